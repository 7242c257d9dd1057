// Pictures that a page carries within itself, as PNGs in `data:` addresses.
#pragma once

#include "gpu/device.h"

namespace shadery::inspect {

std::string toBase64(std::span<const std::uint8_t> bytes);

/// The bytes of an 8-bit image as they are, with row 0 at the top.
std::string pngAddress(const image::Image& image);

/// For the bytes of a whole file.
std::string addressOfPngFile(std::string_view bytes);

/// In sRGB, and opaque.
std::string pngAddress(const gpu::Picture& picture);

/// What a shader gets from a texture's first layer, upright, with no side above `side`.
gpu::Picture previewOf(const image::Image& image, std::uint32_t side);

/// Opaque, and in sRGB unless the texture's bytes are linear.
std::string previewAddress(const image::Image& image, const gpu::Picture& preview);

} // namespace shadery::inspect

// Pictures that a page carries within itself, as PNGs in `data:` addresses.
#pragma once

#include "gpu/device.h"

namespace shadery::inspect {

/// The bytes of an 8-bit image as they are, with row 0 at the top.
std::string pngAddress(const image::Image& image);

/// For the bytes of a whole file.
std::string addressOfPngFile(std::string_view bytes);

/// In sRGB, and opaque.
std::string pngAddress(const gpu::Picture& picture);

/// Of a texture's first layer, upright and opaque, with no side above `side`.
std::string thumbnailAddress(const image::Image& image, std::uint32_t side);

} // namespace shadery::inspect

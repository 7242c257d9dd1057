// Rendered pictures as files. The same pixels give the same bytes.
#pragma once

#include "base/files.h"

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <span>
#include <vector>

namespace shadery::import {

/// Linear RGBA, row 0 at the top.
struct PictureView {
    glm::uvec2 size{0};
    std::span<const glm::vec4> pixels;
};

/// Four bytes a pixel: clamped, with colour in sRGB. A NaN becomes 0.
std::vector<std::uint8_t> toSrgbBytes(const PictureView& picture);

/// An 8-bit sRGB .png, or a linear .exr of 32-bit floats. Alpha is written as it is, never multiplied in.
/// Throws RunError.
void writePictureFile(const Path& file, const PictureView& picture, bool withAlpha = false);

} // namespace shadery::import

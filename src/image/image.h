#pragma once

#include "image/level.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace shadery::image {

enum class ImageShape : std::uint8_t { Flat, Array, Cube, Volume };

/// Always four channels. Srgb8's colour channels are converted when sampled.
enum class TexelFormat : std::uint8_t { Srgb8, Linear8, Float32, Linear16, Float16 };

/// Row 0 is the bottom of the picture, as in Unity, except in a cube's faces, where it is the top.
/// Cube faces are in the order +X, -X, +Y, -Y, +Z, -Z.
struct Image {
    std::string name;
    ImageShape shape = ImageShape::Flat;
    TexelFormat format = TexelFormat::Srgb8;
    std::uint32_t width = 1;
    std::uint32_t height = 1;
    /// Array layers, the 6 faces, or a volume's depth. Only a volume's halves from level to level.
    std::uint32_t layers = 1;
    /// The mip levels, largest first. Each holds its layers in turn, tightly packed.
    std::vector<Level> levels;

    /// Whether it only describes an image, and holds no texels.
    bool isHeader() const { return levels.empty(); }
};

using ImagePointer = std::shared_ptr<const Image>;

} // namespace shadery::image

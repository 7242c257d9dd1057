#include "codecs/image_layout.h"

#include "diagnostics/diagnostic.h"
#include "image/texels.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <numbers>

namespace shadery::codecs {
namespace {

using image::Image;
using image::ImageShape;

/// The cell that holds each face, in reading order.
struct CubeLayout {
    glm::uvec2 grid;
    std::array<int, 6> cells;
    bool lastIsUpsideDown = false;
};

constexpr std::array<CubeLayout, 4> kCubeLayouts = {{{{4, 3}, {6, 4, 1, 9, 5, 7}},
                                                     {{3, 4}, {5, 3, 1, 7, 4, 10}, true},
                                                     {{6, 1}, {0, 1, 2, 3, 4, 5}},
                                                     {{1, 6}, {0, 1, 2, 3, 4, 5}}}};

Image turnedHalfWay(const Image& flat) {
    Image turned = flat;
    for (std::uint32_t y = 0; y < flat.height; ++y)
        for (std::uint32_t x = 0; x < flat.width; ++x)
            image::writeTexel(turned, {x, y, 0}, image::readTexel(flat, {flat.width - 1 - x, flat.height - 1 - y, 0}));
    return turned;
}

std::span<const std::uint8_t> rowOf(const Image& flat, std::size_t row, std::size_t column, std::size_t count) {
    const std::size_t texelBytes = image::bytesPerTexel(flat.format);
    return std::span(flat.levels[0]).subspan((row * flat.width + column) * texelBytes, count * texelBytes);
}

[[noreturn]] void failToStack(const Image& flat, const Image& first) {
    throw InputError("bad-image"_rule,
                     fmt::format("'{}' differs from '{}' in size or bit depth", flat.name, first.name));
}

} // namespace

Image cubeFromFunction(std::string name, image::TexelFormat format, std::uint32_t side,
                       const std::function<glm::vec4(const glm::vec3&)>& valueAt) {
    Image cube = image::blankImage(std::move(name), ImageShape::Cube, format, {side, side, 6});
    for (std::uint32_t y = 0; y < side; ++y) {
        for (std::uint32_t x = 0; x < side; ++x) {
            const glm::vec2 place = (glm::vec2(x, y) + 0.5F) * (2.0F / static_cast<float>(side)) - 1.0F;
            const float u = place.x, v = place.y;
            const glm::vec3 directions[] = {{1, -v, -u}, {-1, -v, u}, {u, 1, v}, {u, -1, -v}, {u, -v, 1}, {-u, -v, -1}};
            for (std::uint32_t face = 0; face < 6; ++face)
                image::writeTexel(cube, {x, y, face}, valueAt(glm::normalize(directions[face])));
        }
    }
    return cube;
}

Image cubeFromProjection(const Image& flat, std::uint32_t side,
                         const std::function<glm::vec4(const glm::vec3&)>& valueAt) {
    return flat.isHeader() ? Image{flat.name, ImageShape::Cube, flat.format, side, side, 6}
                           : cubeFromFunction(flat.name, flat.format, side, valueAt);
}

glm::vec2 panoramaPlace(const glm::vec3& direction) {
    constexpr float kPi = std::numbers::pi_v<float>;
    return {0.5F - std::atan2(direction.z, direction.x) / (2 * kPi), 0.5F + std::asin(direction.y) / kPi};
}

glm::vec4 samplePanorama(const Image& flat, glm::vec2 uv) {
    const glm::ivec2 size(flat.width, flat.height);
    const glm::vec2 place = uv * glm::vec2(size) - 0.5F;
    const glm::ivec2 corner = glm::floor(place);
    const auto texel = [&](int right, int up) {
        return image::readTexel(flat,
                                {(corner.x + right + size.x) % size.x, std::clamp(corner.y + up, 0, size.y - 1), 0});
    };
    const glm::vec2 weight = glm::fract(place);
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), weight.x), glm::mix(texel(0, 1), texel(1, 1), weight.x),
                    weight.y);
}

Image cubeFromPanorama(const Image& flat) {
    return cubeFromProjection(flat, std::max(flat.width / 4, 1U), [&](const glm::vec3& direction) {
        return samplePanorama(flat, panoramaPlace({direction.z, direction.y, -direction.x}));
    });
}

bool holdsSixFaces(const Image& flat) {
    return std::ranges::any_of(kCubeLayouts, [&](const CubeLayout& layout) {
        return flat.width * layout.grid.y == flat.height * layout.grid.x;
    });
}

Image cubeFromLayout(const Image& flat) {
    if (flat.width == 2 * flat.height)
        return cubeFromPanorama(flat);
    for (const CubeLayout& layout : kCubeLayouts) {
        if (flat.width * layout.grid.y != flat.height * layout.grid.x)
            continue;
        std::vector<Image> cells = cutIntoCells(flat, layout.grid), faces;
        for (const int cell : layout.cells)
            faces.push_back(std::move(cells[cell]));
        if (layout.lastIsUpsideDown && !flat.isHeader())
            faces.back() = turnedHalfWay(faces.back());
        return stackImages(faces, ImageShape::Cube);
    }
    throw InputError("bad-image"_rule,
                     fmt::format("'{}' is {}x{}, which is no layout of a cube", flat.name, flat.width, flat.height), {},
                     "give a 2:1 panorama, a 4:3 or 3:4 cross, a 6:1 or 1:6 strip, or a list of six files");
}

std::vector<Image> cutIntoCells(const Image& flat, glm::uvec2 columnsAndRows) {
    const glm::uvec2 size = glm::uvec2(flat.width, flat.height) / columnsAndRows;
    if (size * columnsAndRows != glm::uvec2(flat.width, flat.height))
        throw InputError("bad-image"_rule,
                         fmt::format("'{}' is {}x{}, which does not divide into {} columns and {} rows", flat.name,
                                     flat.width, flat.height, columnsAndRows.x, columnsAndRows.y));
    std::vector<Image> cells;
    for (std::uint32_t row = columnsAndRows.y; row-- > 0;) {
        for (std::uint32_t column = 0; column < columnsAndRows.x; ++column) {
            Image& cell = cells.emplace_back(Image{flat.name, ImageShape::Flat, flat.format, size.x, size.y, 1});
            if (flat.isHeader())
                continue;
            cell.levels.emplace_back();
            for (std::uint32_t y = 0; y < size.y; ++y)
                cell.levels[0].edit().append_range(rowOf(flat, row * size.y + y, column * size.x, size.x));
        }
    }
    return cells;
}

Image inFormat(const Image& flat, image::TexelFormat format) {
    Image result = image::blankImage(flat.name, flat.shape, format, {flat.width, flat.height, 1});
    for (std::uint32_t y = 0; y < flat.height; ++y)
        for (std::uint32_t x = 0; x < flat.width; ++x)
            image::writeTexel(result, {x, y, 0}, image::readTexel(flat, {x, y, 0}));
    return result;
}

Image stackImages(std::span<const Image> flats, ImageShape shape) {
    const Image& first = flats.front();
    const bool isCube = shape == ImageShape::Cube;
    if (isCube && (flats.size() != 6 || first.width != first.height))
        throw InputError("bad-image"_rule, "a cube takes six square images, in the order +X, -X, +Y, -Y, +Z, -Z");
    Image stack{first.name, shape, first.format, first.width, first.height, static_cast<std::uint32_t>(flats.size())};
    stack.levels.resize(first.isHeader() ? 0 : 1);
    for (const Image& flat : flats) {
        if (flat.format != first.format && image::isDeep(flat.format) && image::isDeep(first.format))
            stack.format = image::TexelFormat::Float32;
        else if (flat.format != first.format)
            failToStack(flat, first);
        if (flat.width != first.width || flat.height != first.height || flat.layers != 1)
            failToStack(flat, first);
    }
    for (const Image& flat : flats) {
        const Image widened = flat.format != stack.format && !flat.isHeader() ? inFormat(flat, stack.format) : Image();
        const Image& source = widened.isHeader() ? flat : widened;
        for (std::uint32_t y = 0; !flat.isHeader() && y < flat.height; ++y)
            stack.levels[0].edit().append_range(rowOf(source, isCube ? flat.height - 1 - y : y, 0, flat.width));
    }
    return stack;
}

void packNormals(Image& image, NormalPacking packing) {
    for (std::uint32_t row = 0; packing != NormalPacking::None && row < image.height * image.layers; ++row) {
        for (std::uint32_t x = 0; x < image.width; ++x) {
            const glm::uvec3 place(x, row % image.height, row / image.height);
            const glm::vec4 value = image::readTexel(image, place);
            const glm::vec4 packed = packing == NormalPacking::Dxt5nm
                                         ? glm::vec4(1, value.y, value.y, value.x)
                                         : glm::vec4(value.x, value.y, packing == NormalPacking::Rgb ? value.z : 0, 1);
            image::writeTexel(image, place, packed);
        }
    }
}

} // namespace shadery::codecs

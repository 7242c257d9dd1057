#include "scene/mipmaps.h"

#include "scene/texels.h"

#include <algorithm>
#include <bit>

namespace shadery::scene {
namespace {

struct BoxTap {
    std::uint32_t source = 0;
    float weight = 0;
};

using BoxTaps = std::vector<BoxTap>;

/// For each new texel along one axis, the old ones that it covers. With an odd side, some are covered in part.
std::vector<BoxTaps> boxTaps(std::uint32_t from, std::uint32_t to) {
    std::vector<BoxTaps> taps(to);
    for (std::uint32_t target = 0; target < to; ++target) {
        const std::uint32_t start = target * from, end = start + from;
        for (std::uint32_t source = start / to; source * to < end; ++source) {
            const std::uint32_t overlap = std::min(end, (source + 1) * to) - std::max(start, source * to);
            taps[target].push_back({source, static_cast<float>(overlap) / static_cast<float>(from)});
        }
    }
    return taps;
}

glm::vec4 boxAverage(const Image& image, std::size_t level, const BoxTaps& xs, const BoxTaps& ys, const BoxTaps& zs) {
    glm::vec4 sum(0);
    for (const BoxTap& z : zs)
        for (const BoxTap& y : ys)
            for (const BoxTap& x : xs)
                sum += x.weight * y.weight * z.weight * readTexel(image, {x.source, y.source, z.source}, level);
    return sum;
}

void addMipLevel(Image& image) {
    const std::size_t level = image.levels.size();
    const glm::uvec3 from = levelSize(image, level - 1), to = levelSize(image, level);
    image.levels.emplace_back(bytesPerTexel(image.format) * to.x * to.y * to.z);
    const auto columns = boxTaps(from.x, to.x), rows = boxTaps(from.y, to.y), layers = boxTaps(from.z, to.z);
    for (std::uint32_t z = 0; z < to.z; ++z)
        for (std::uint32_t y = 0; y < to.y; ++y)
            for (std::uint32_t x = 0; x < to.x; ++x)
                writeTexel(image, {x, y, z}, boxAverage(image, level - 1, columns[x], rows[y], layers[z]), level);
}

} // namespace

void generateMips(Image& image) {
    const std::uint32_t depth = image.shape == ImageShape::Volume ? image.layers : 1;
    const auto count = static_cast<std::size_t>(std::bit_width(std::max({image.width, image.height, depth})));
    image.levels.resize(1);
    while (image.levels.size() < count)
        addMipLevel(image);
}

} // namespace shadery::scene

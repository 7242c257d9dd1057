#include "inspect/compare/measure.h"

#include "base/text.h"
#include "image/color.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <cassert>

namespace shadery::inspect {
namespace {

constexpr glm::vec4 kDifferingColor{1, 0, 0, 1};
constexpr glm::vec4 kTintedColor{0.6, 0.45, 0, 1};

/// Squares find a change over a surface; rows and columns, a line too faint to differ pixel by pixel.
constexpr std::array<glm::ivec2, 3> kTintWindows = {{{16, 16}, {64, 1}, {1, 64}}};

/// `actual` as a file would hold it. A value that is a device's last bit or two from rounding to the approved byte
/// counts as that byte: in a flat, dark area the next byte would be a tint of several percent.
float asStored(float approved, float actual) {
    const float level = 255 * image::linearToSrgb(actual > 0 ? std::min(actual, 1.0F) : 0);
    const float slack = 0.02F + 0.001F * level;
    if (std::abs(level - 255 * image::linearToSrgb(approved)) <= 0.5F + slack)
        return approved;
    return image::srgbToLinear(std::round(level) / 255);
}

glm::vec3 toCielab(const glm::vec3& linear) {
    // Rows of sRGB to XYZ, each over its sum, so that white gives ones.
    const auto bent = [&](const glm::vec3& row) {
        const float value = glm::dot(row, linear) / (row.x + row.y + row.z);
        return value > 216.0F / 24389 ? std::cbrt(value) : value * 841 / 108 + 4.0F / 29;
    };
    const float x = bent({0.4124, 0.3576, 0.1805});
    const float y = bent({0.2126, 0.7152, 0.0722});
    const float z = bent({0.0193, 0.1192, 0.9505});
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

class Comparer {
public:
    Comparer(const gpu::Picture& approved, const gpu::Picture& actual, const image::Tolerance& tolerance)
        : approved_(approved.pixels), tolerance_(tolerance), size_(approved.size.width, approved.size.height) {
        result_.difference.size = approved.size;
        for (std::size_t index = 0; index < approved_.size(); ++index) {
            glm::vec3& stored = actual_.emplace_back();
            for (int channel = 0; channel < 3; ++channel)
                stored[channel] = asStored(approved_[index][channel], actual.pixels[index][channel]);
            const float grey = (approved_[index].r + approved_[index].g + approved_[index].b) / 3;
            result_.difference.pixels.emplace_back(glm::vec3(0.15F * grey), 1);
        }
    }

    Comparison run() && {
        measureTint();
        measureSeam(measurePixels());
        return std::move(result_);
    }

private:
    std::size_t indexOf(glm::ivec2 place) const { return static_cast<std::size_t>(place.y) * size_.x + place.x; }
    glm::ivec2 placeOf(std::size_t index) const { return {index % size_.x, index / size_.x}; }

    template <typename Work>
    void forEachIn(glm::ivec2 corner, glm::ivec2 sides, const Work& work) const {
        const glm::ivec2 end = glm::min(corner + sides, size_);
        for (int y = std::max(corner.y, 0); y < end.y; ++y)
            for (int x = std::max(corner.x, 0); x < end.x; ++x)
                work(indexOf({x, y}));
    }

    /// In percent. The change is relative, so that dark pictures are held to the same standard as bright ones.
    glm::vec3 meanChange(glm::ivec2 corner, glm::ivec2 sides) const {
        // Together these keep a few stray pixels from passing for a tint.
        constexpr float kMostForOnePixel = 0.2F;
        const float fewestPixels = std::min<std::size_t>(48, approved_.size());
        glm::vec3 sum{0};
        glm::vec3 count{0};
        forEachIn(corner, sides, [&](std::size_t index) {
            for (int channel = 0; channel < 3; ++channel) {
                const float before = approved_[index][channel];
                const float after = actual_[index][channel];
                if (before == 0 && after == 0)
                    continue;
                sum[channel] += before == 0 ? kMostForOnePixel
                                            : std::clamp(after / before - 1, -kMostForOnePixel, kMostForOnePixel);
                ++count[channel];
            }
        });
        return 100.0F * sum / glm::max(count, fewestPixels);
    }

    void measureTint() {
        constexpr std::array<const char*, 3> kChannelNames = {"red", "green", "blue"};
        std::string fault;
        const auto measure = [&](glm::ivec2 corner, glm::ivec2 sides) {
            const glm::vec3 change = meanChange(corner, sides);
            const std::array amounts = {std::abs(change.r), std::abs(change.g), std::abs(change.b)};
            const auto channel = static_cast<int>(std::ranges::max_element(amounts) - amounts.begin());
            if (amounts[channel] > tolerance_.tint)
                forEachIn(corner, sides, [&](std::size_t index) {
                    if (actual_[index] != glm::vec3(approved_[index]))
                        result_.difference.pixels[index] = kTintedColor;
                });
            if (amounts[channel] <= result_.measures.tint)
                return;
            result_.measures.tint = amounts[channel];
            fault = fmt::format("{} changed by {:+.1f}% in the area from ({}, {}); the 'tint' tolerance is {}%",
                                kChannelNames[channel], change[channel], corner.x, corner.y, tolerance_.tint);
        };
        for (const glm::ivec2 sides : kTintWindows)
            for (int y = 0; y < size_.y; y += sides.y)
                for (int x = 0; x < size_.x; x += sides.x)
                    measure({x, y}, sides);
        if (result_.measures.tint > tolerance_.tint)
            result_.faults.push_back(fault);
    }

    /// Gives the pixels that differ.
    std::vector<bool> measurePixels() {
        std::vector<bool> differs(approved_.size());
        std::size_t count = 0;
        glm::ivec2 worst{0};
        for (std::size_t index = 0; index < approved_.size(); ++index) {
            if (actual_[index] == glm::vec3(approved_[index]))
                continue;
            const double distance = glm::distance(toCielab(approved_[index]), toCielab(actual_[index]));
            if (distance > result_.measures.difference) {
                result_.measures.difference = distance;
                worst = placeOf(index);
            }
            if (distance > tolerance_.difference) {
                differs[index] = true;
                result_.difference.pixels[index] = kDifferingColor;
                ++count;
            }
        }
        result_.measures.pixels = 100.0 * static_cast<double>(count) / static_cast<double>(approved_.size());
        if (result_.measures.pixels > tolerance_.pixels)
            result_.faults.push_back(
                fmt::format("{} changed visibly ({:.3g}%), most at ({}, {}); the 'pixels' tolerance is {}%",
                            counted(count, "pixel"), result_.measures.pixels, worst.x, worst.y, tolerance_.pixels));
        return differs;
    }

    /// Clears the group of touching pixels that holds `start`, and gives the longer side of the box around it.
    int takeGroup(std::vector<bool>& unvisited, std::size_t start) const {
        glm::ivec2 low = placeOf(start);
        glm::ivec2 high = low;
        unvisited[start] = false;
        for (std::vector<glm::ivec2> open = {low}; !open.empty();) {
            const glm::ivec2 place = open.back();
            open.pop_back();
            low = glm::min(low, place);
            high = glm::max(high, place);
            forEachIn(place - 1, {3, 3}, [&](std::size_t index) {
                if (unvisited[index])
                    open.push_back(placeOf(index));
                unvisited[index] = false;
            });
        }
        return std::max(high.x - low.x, high.y - low.y) + 1;
    }

    void measureSeam(std::vector<bool> unvisited) {
        glm::ivec2 start{0};
        for (std::size_t index = 0; index < unvisited.size(); ++index) {
            if (const int length = unvisited[index] ? takeGroup(unvisited, index) : 0; length > result_.measures.seam) {
                result_.measures.seam = length;
                start = placeOf(index);
            }
        }
        if (result_.measures.seam > tolerance_.seam)
            result_.faults.push_back(
                fmt::format("a line or patch {} across starts at ({}, {}); the 'seam' tolerance is {}",
                            counted(result_.measures.seam, "pixel"), start.x, start.y, tolerance_.seam));
    }

    const std::vector<glm::vec4>& approved_;
    const image::Tolerance& tolerance_;
    glm::ivec2 size_;
    std::vector<glm::vec3> actual_;
    Comparison result_;
};

} // namespace

Comparison comparePictures(const gpu::Picture& approved, const gpu::Picture& actual,
                           const image::Tolerance& tolerance) {
    assert(approved.size == actual.size);
    return Comparer(approved, actual, tolerance).run();
}

} // namespace shadery::inspect

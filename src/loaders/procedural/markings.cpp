// A generated atlas of painted markings, for decals.
#include "loaders/procedural/noise.h"
#include "loaders/procedural/painting.h"
#include "loaders/random.h"
#include "loaders/text/font.h"

#include <algorithm>
#include <array>
#include <string>

namespace shadery::loaders {
namespace {

constexpr int kMarkingsAcross = 3, kMarkingTexels = 384;

/// In all of these, `point` runs from -1 to 1 across the cell, and distances are positive inside.
float paintCover(float distance) {
    return glm::clamp(distance * kMarkingTexels / 2 + 0.5F, 0.0F, 1.0F);
}

float insideBox(glm::vec2 point, glm::vec2 halfSides) {
    return std::min(halfSides.x - std::abs(point.x), halfSides.y - std::abs(point.y));
}

float insideArrow(glm::vec2 point) {
    const float head = std::min(point.x - 0.1F, 0.7F * (0.9F - point.x - std::abs(point.y)));
    return std::max(head, insideBox(point + glm::vec2(0.3F, 0), {0.6F, 0.28F}));
}

float insideStripes(glm::vec2 point) {
    return std::min(0.28F * (0.25F - std::abs(glm::fract(2.5F * (point.x + 0.2F * point.y)) - 0.5F)),
                    insideBox(point, {1, 0.94F}));
}

/// A blot, and drops that get smaller as they fly further. Each is x, y and a radius.
std::vector<glm::vec3> splashDrops(std::uint32_t seed) {
    Random random(seed);
    std::vector<glm::vec3> drops = {{0, 0, 0.27F}};
    for (int streak = 0; streak < 14; ++streak) {
        const float angle = glm::radians(random.between(0, 360)), reach = random.between(0.4F, 0.88F);
        for (const float along : {0.45F, 0.6F, 0.72F, 1.0F})
            drops.emplace_back(along * reach * glm::vec2(std::cos(angle), std::sin(angle)),
                               random.between(0.4F, 1) * (0.085F - 0.06F * along));
    }
    return drops;
}

float insideSplash(const std::vector<glm::vec3>& drops, glm::vec2 point) {
    float field = 0;
    for (const glm::vec3& drop : drops) {
        const glm::vec2 offset = point - glm::vec2(drop);
        const float nearness = drop.z * drop.z / (glm::dot(offset, offset) + 1e-6F);
        field += nearness * std::sqrt(nearness);
    }
    return 0.03F * (field - 1);
}

class MarkingPainter {
public:
    MarkingPainter() {
        for (char digit = '0'; digit <= '9'; ++digit)
            digits_.push_back(font_.typeset(std::string{digit}));
    }

    glm::vec4 colorAt(int cell, glm::vec2 point) const {
        switch (cell) {
        case 0: return target(point);
        case 1: return wornPaint(point, warning(point));
        case 2: return wornPaint(point, insideArrow(point));
        case 6: return wornPaint(point, insideStripes(point));
        case 7:
        case 8: return {1, 1, 1, paintCover(insideSplash(splashes_[cell - 7], point))};
        default: return wornPaint(point, lettering(digits_[cell - 2], point, 2) + 0.06F);
        }
    }

private:
    float lettering(const std::vector<PlacedGlyph>& text, glm::vec2 point, float em) const {
        return font_.distanceAt(text, point / em) * em;
    }

    float warning(glm::vec2 point) const {
        return std::max(lettering(warning_, point, 0.62F) + 0.024F, 0.03F - std::abs(insideBox(point, {0.9F, 0.8F})));
    }

    glm::vec4 wornPaint(glm::vec2 point, float distance) const {
        const float wear = wear_.at(point / 2.0F);
        return {1, 1, 1, paintCover(distance + 0.008F * wear) * (1 - 0.85F * glm::smoothstep(0.2F, 0.55F, wear))};
    }

    glm::vec4 target(glm::vec2 point) const {
        constexpr float kRing = 0.155F;
        const float radius = glm::length(point);
        const int ring = static_cast<int>(radius / kRing);
        float ink = radius < 6.5F * kRing ? 0.005F - std::abs(radius - kRing * std::round(radius / kRing)) : -1;
        if (ring >= 1 && ring <= 5) {
            const float middle = std::copysign((static_cast<float>(ring) + 0.5F) * kRing, point.x);
            ink = std::max(ink, lettering(digits_[10 - ring], point - glm::vec2(middle, 0), 0.13F) + 0.003F);
        }
        const glm::vec3 paper = paintColor(0xF1EADA), black = paintColor(0x22303C), red = paintColor(0xD83A26);
        const glm::vec3 ground =
            glm::mix(glm::mix(paper, black, paintCover(4 * kRing - radius)), red, paintCover(2 * kRing - radius));
        const glm::vec3 inkColor = glm::mix(black, paper, paintCover(4 * kRing - radius));
        return {glm::mix(ground, inkColor, paintCover(ink)), paintCover(0.97F - radius)};
    }

    Font font_{diskFiles(), defaultFontFile(), {.resolution = 64}};
    std::vector<PlacedGlyph> warning_ = font_.typeset("LIVE\nFIRE", {.lineSpacing = 0.9F, .letterSpacing = 0.06F});
    std::vector<std::vector<PlacedGlyph>> digits_;
    std::array<std::vector<glm::vec3>, 2> splashes_ = {splashDrops(1), splashDrops(2)};
    NoiseTable wear_{256, {8, 5, 0.8F}, 71};
};

} // namespace

image::Image markingsImage() {
    const MarkingPainter painter;
    return paint(image::TexelFormat::Srgb8, kMarkingsAcross * kMarkingTexels, [&](glm::vec2 uv) {
        const glm::vec2 place = uv * float{kMarkingsAcross};
        const glm::ivec2 cell = place;
        return painter.colorAt((kMarkingsAcross - 1 - cell.y) * kMarkingsAcross + cell.x,
                               glm::fract(place) * 2.0F - 1.0F);
    });
}

} // namespace shadery::loaders

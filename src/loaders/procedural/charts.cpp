// Generated textures with drawn shapes.
#include "loaders/procedural/noise.h"
#include "loaders/procedural/painting.h"
#include "loaders/text/font.h"

#include <string>

namespace shadery::loaders {
namespace {

constexpr int kChartCells = 8;

/// Negative inside.
float roundedSquareDistance(glm::vec2 point, float halfSide, float radius) {
    const glm::vec2 beyond = glm::abs(point) - (halfSide - radius);
    return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F) - radius;
}

bool isDarkCell(glm::ivec2 cell) {
    return (cell.x + cell.y) % 2 == 0;
}

/// `point` runs from -1 to 1 across the hole's cell.
glm::vec4 bulletHole(glm::vec2 point, std::uint32_t seed) {
    const float radius = glm::length(point);
    const glm::vec2 around(std::atan2(point.y, point.x) / glm::radians(360.0F), 0.03F * radius);
    const float pitEdge = 0.17F + 0.05F * fractalNoise(around, {8, 3}, seed);
    const float chipEdge = 0.42F + 0.2F * fractalNoise(around, {8, 4, 0.6F}, seed + 10);
    const float grain = fractalNoise(point / 2.0F, {16, 3, 0.7F}, seed + 20);

    const glm::vec2 bent = around + glm::vec2(0.02F * fractalNoise(point / 2.0F, {4, 3}, seed + 30), 0);
    const float crackReach = 0.72F + 0.5F * fractalNoise(around, {4, 1}, seed + 40);
    const float crackWidth = 0.022F * glm::max(crackReach - radius, 0.0F) + 1e-6F;
    const float crack =
        1 - glm::smoothstep(0.0F, crackWidth, 0.13F * radius * std::abs(fractalNoise(bent, {8, 1}, seed + 50)));
    const float soot =
        0.6F * (1 - glm::smoothstep(0.3F, 0.85F + 0.3F * fractalNoise(around, {16, 2}, seed + 60), radius));
    const float chip = 1 - glm::smoothstep(chipEdge - 0.012F, chipEdge + 0.012F, radius);

    const float facets = fractalNoise(around, {16, 2, 0.7F}, seed + 70);
    const float shade = glm::smoothstep(pitEdge - 0.04F, chipEdge, radius) *
                        (0.8F + 0.5F * facets + 0.4F * grain - 0.3F * point.y / std::max(radius, 0.01F));
    const glm::vec3 color = glm::mix(paintColor(0x141210), paintColor(0xC4BCB0), glm::clamp(shade, 0.0F, 1.0F) * chip);
    const float alpha = std::max({chip, 0.9F * crack, soot * (1 + 0.6F * grain)});
    return {color, alpha * (1 - glm::smoothstep(0.85F, 0.95F, radius))};
}

} // namespace

image::Image checkerImage() {
    const glm::vec3 dark = paintColor(0x666B73), light = paintColor(0xE0E0DC);
    return paint(image::TexelFormat::Srgb8, 512,
                 [&](glm::vec2 uv) { return glm::vec4(isDarkCell(uv * float{kChartCells}) ? dark : light, 1); });
}

image::Image uvImage() {
    constexpr std::uint32_t kSide = 1024;
    constexpr float kCellTexels = float{kSide} / kChartCells, kLabelEm = 0.42F;
    Font font(diskFiles(), defaultFontFile(), {.resolution = 32});
    std::vector<std::vector<PlacedGlyph>> labels;
    for (char row = 0; row < kChartCells; ++row)
        for (char column = 0; column < kChartCells; ++column)
            labels.push_back(font.typeset(std::string{static_cast<char>('A' + column), static_cast<char>('1' + row)}));
    std::array<glm::vec3, 4> corners = {paintColor(0x2447B8), paintColor(0xE8384F), paintColor(0x12B886),
                                        paintColor(0xF5B81F)};
    return paint(image::TexelFormat::Srgb8, kSide, [&](glm::vec2 uv) {
        const glm::ivec2 cell = uv * float{kChartCells};
        const glm::vec2 inside = uv * float{kChartCells} - glm::vec2(cell) - 0.5F;
        const glm::vec2 blend = glm::smoothstep(0.0F, kChartCells - 1.0F, glm::vec2(cell));
        glm::vec3 color =
            glm::mix(glm::mix(corners[0], corners[1], blend.x), glm::mix(corners[2], corners[3], blend.x), blend.y);
        color *= isDarkCell(cell) ? 0.55F : 0.95F;
        const float line = roundedSquareDistance(inside, 0.488F, 0.04F);
        const float label =
            (font.distanceAt(labels[cell.y * kChartCells + cell.x], inside / kLabelEm) + 0.012F) * kLabelEm;
        return glm::vec4(
            glm::mix(color, glm::vec3(0.92F), glm::clamp(std::max(line, label) * kCellTexels + 0.5F, 0.0F, 1.0F)), 1);
    });
}

image::Image distanceFieldImage() {
    constexpr float kSpread = 0.05F, kEm = 0.31F, kBoldening = 0.008F;
    Font font(diskFiles(), defaultFontFile(), {.resolution = 96, .spread = (kSpread + kBoldening) / kEm});
    const std::vector<PlacedGlyph> text = font.typeset("SDF", {.letterSpacing = 0.04F});
    return paint(image::TexelFormat::Linear8, 512, [&](glm::vec2 uv) {
        const glm::vec2 point = uv - 0.5F;
        const float letters = font.distanceAt(text, (point - glm::vec2(0, 0.045F)) / kEm) * kEm + kBoldening;
        const float frame = 0.014F - std::abs(roundedSquareDistance(point, 0.42F, 0.14F));
        const float dots =
            0.026F -
            glm::length(glm::vec2(std::min(std::abs(point.x), std::abs(std::abs(point.x) - 0.12F)), point.y + 0.2F));
        return glm::vec4(1, 1, 1, 0.5F + 0.5F * std::max({letters, frame, dots}) / kSpread);
    });
}

image::Image holesImage() {
    return paint(image::TexelFormat::Srgb8, 512, [](glm::vec2 uv) {
        const glm::uvec2 cell = uv * 2.0F;
        return bulletHole(glm::fract(uv * 2.0F) * 2.0F - 1.0F, 1 + cell.x + 2 * cell.y);
    });
}

} // namespace shadery::loaders

#include "inspect/unrounded_color.h"

#include "inspect/pixel_place.h"
#include "pipeline/builder.h"
#include "pipeline/color_format.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace shadery::inspect {

namespace {

/// Whether an index of a draw means the same in both.
bool haveSameDraws(const frame::Frame& first, const frame::Frame& second) {
    const auto drawsMatch = [&](const frame::Draw& one, const frame::Draw& other) {
        const frame::Shading &shading = first.shadings[one.shading], &twin = second.shadings[other.shading];
        return one.object == other.object && one.subMesh == other.subMesh && shading.pass == twin.pass &&
               shading.state == twin.state;
    };
    return std::ranges::equal(first.passes, second.passes, [&](const frame::Pass& one, const frame::Pass& other) {
        return std::ranges::equal(one.draws(), other.draws(), drawsMatch);
    });
}

} // namespace

glm::vec4 unroundedColor(const scene::Scene& scene, const frame::Frame& drawn, Pixel pixel, const PixelHistory& history,
                         compiler::Compiler& compiler, gpu::Device& device) {
    const glm::vec4& stored = history.color;
    if (pipeline::colorFormatOf(scene.settingsOf(scene.camera())) != frame::Format::Rg11B10Float)
        return stored;
    scene::Scene wider = scene;
    wider.pipeline.preservesAlpha = true;
    frame::Frame frame = pipeline::buildFrame(wider, drawn.textures[drawn.picture].size, compiler);
    narrowToPixel(frame, pixel);
    if (haveSameDraws(drawn, frame))
        dropIdleDraws(frame, pixel, history.events);
    // With statistics, as the history was run, so that passes into other targets are not compiled again.
    const glm::vec4 exact = device.execute(frame, {.statistics = true}).picture.at(pixel.x, pixel.y);
    // Blue has five bits of mantissa, and each blend may lose the last of them. Blends that read a negative value or
    // the target's alpha part the two pictures by more.
    constexpr float kRounding = 4.F / 32, kSmallest = 1e-5F;
    const glm::vec3 kept = glm::max(glm::vec3(exact), 0.F);
    const glm::bvec3 apart = glm::greaterThan(glm::abs(kept - glm::vec3(stored)), kept * kRounding + kSmallest);
    return glm::any(apart) ? stored : exact;
}

} // namespace shadery::inspect

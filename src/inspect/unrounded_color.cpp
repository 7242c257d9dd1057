#include "inspect/unrounded_color.h"

#include "inspect/pixel_place.h"
#include "pipeline/builder.h"
#include "pipeline/color_format.h"

#include <glm/glm.hpp>

namespace shadery::inspect {

glm::vec4 unroundedColor(const scene::Scene& scene, frame::Size size, glm::uvec2 pixel, const glm::vec4& stored,
                         compiler::Compiler& compiler, gpu::Device& device) {
    if (pipeline::colorFormatOf(scene.settingsOf(scene.camera())) != frame::Format::Rg11B10Float)
        return stored;
    scene::Scene wider = scene;
    wider.pipeline.preservesAlpha = true;
    frame::Frame frame = pipeline::buildFrame(wider, size, compiler);
    narrowToPixel(frame, pixel);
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

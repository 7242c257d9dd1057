// A pixel's colour with the digits and the sign that a B10G11R11 target drops.
#pragma once

#include "inspect/pixel_history.h"
#include "scene/scene.h"

namespace shadery::inspect {

/// `history` is that of the pixel in `drawn`, the scene's frame. If the target only rounded the last value that it was
/// given, or clamped it to 0, this is that value. Otherwise it is the history's colour.
glm::vec4 unroundedColor(const scene::Scene& scene, const frame::Frame& drawn, Pixel pixel, const PixelHistory& history,
                         compiler::Compiler& compiler, gpu::Device& device);

} // namespace shadery::inspect

// The decal projectors that a camera draws, as renderers with the values that URP gives each.
#pragma once

#include "pipeline/camera_context.h"
#include "scene/features/decals.h"

#include <deque>

namespace shadery::pipeline {

/// From 1 down to 0 at the draw distance, which counts from the sphere around the box. Nothing beyond it.
std::optional<float> distanceFadeOf(const scene::Renderer& box, const glm::vec3& eye, float maxDrawDistance);

class Projectors {
public:
    /// Leaves out those that are too far away.
    Projectors(CameraContext& camera, const scene::Decals& decals);
    Projectors(const Projectors&) = delete;

    /// By their materials' draw order.
    const Renderers& inOrder() const { return ordered_; }

private:
    std::deque<scene::Renderer> objects_;
    std::deque<Renderer> renderers_;
    Renderers ordered_;
};

} // namespace shadery::pipeline

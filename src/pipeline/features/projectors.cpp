#include "pipeline/features/projectors.h"

#include "pipeline/forward/rendering_layers.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace shadery::pipeline {
namespace {

/// The shader fades by a + b c (c - 2), with c the angle's cosine: linearly in ((1 - c) / 2)^2, between the two angles
/// as shares of 180 degrees.
glm::vec2 angleFadeTermsOf(const scene::DecalProjector& projector) {
    const glm::vec2 shares = projector.angleFade / 180.0F;
    if (shares.x >= 1)
        return {0, 0};
    const float range = std::max(shares.y - shares.x, 1e-4F);
    return {1 - (0.25F - shares.x) / range, -0.25F / range};
}

/// `_NormalToWorld`: the image's axes and the direction to the projector, with other values in the spare places.
glm::mat4 packedProjectorOf(const scene::Renderer& box, float fade) {
    const scene::DecalProjector& projector = *box.projector;
    const glm::mat3 axes(box.toWorld);
    return {glm::vec4(axes[0] / projector.size.x, projector.tiling.x),
            glm::vec4(axes[2] / projector.size.y, projector.tiling.y),
            glm::vec4(axes[1] / projector.size.z, projector.offset.x),
            glm::vec4(projector.opacity * fade, angleFadeTermsOf(projector), projector.offset.y)};
}

double drawOrderOf(const scene::Material& material) {
    const auto value = material.values.find("_DrawOrder");
    const Numbers* numbers = value != material.values.end() ? std::get_if<Numbers>(&value->second) : nullptr;
    return numbers != nullptr && !numbers->empty() && std::isfinite(numbers->front()) ? std::trunc(numbers->front())
                                                                                      : 0;
}

/// Unity breaks ties between materials by their instance IDs, which no file holds. Here the first to be used wins.
void sortProjectors(Renderers& renderers) {
    std::map<const scene::Material*, std::pair<double, std::size_t>> ranks;
    for (const Renderer* renderer : renderers) {
        const scene::Material& material = *renderer->object->materials.front();
        ranks.try_emplace(&material, drawOrderOf(material), ranks.size());
    }
    std::ranges::stable_sort(renderers, {},
                             [&](const Renderer* each) { return ranks.at(each->object->materials.front().get()); });
}

} // namespace

std::optional<float> distanceFadeOf(const scene::Renderer& box, const glm::vec3& eye, float maxDrawDistance) {
    const scene::DecalProjector& projector = *box.projector;
    const float radius = glm::length(glm::mat3(box.toWorld) * glm::vec3(0.5F));
    const float reach = std::min(projector.drawDistance, maxDrawDistance) + radius;
    const float left = reach - glm::distance(eye, glm::vec3(box.toWorld[3]));
    if (!(left >= 0))
        return std::nullopt;
    const float fading = reach * (1 - projector.startFade);
    return left < fading ? left / fading : 1;
}

Projectors::Projectors(CameraContext& camera, const scene::Decals& decals) {
    const LayerStorage storage = layerStorageOf(camera.context);
    for (const Renderer* source : camera.culled.projectors) {
        const scene::Renderer& box = *source->object;
        const std::optional<float> fade = distanceFadeOf(box, camera.view.camera().toWorld[3], decals.maxDrawDistance);
        if (!fade || glm::determinant(glm::mat3(box.toWorld)) == 0)
            continue;
        const std::uint32_t layers = box.projector->renderingLayers & storage.mask;
        if (decals.decalLayers && layers != box.projector->renderingLayers && layers != storage.mask)
            camera.context.omit("high-decal-layer", box.name);
        scene::Renderer& object = objects_.emplace_back(box);
        object.properties["_NormalToWorld"] = numbersOf(packedProjectorOf(box, *fade));
        object.properties["_DecalLayerMaskFromDecal"] = Numbers{storage.isInteger ? floatWithBits(layers) : layers};
        Renderer& renderer = renderers_.emplace_back(*source);
        renderer.object = &object;
        if (decals.technique == scene::Decals::Technique::ScreenSpace)
            assignLights(camera, renderer);
        ordered_.push_back(&renderer);
    }
    sortProjectors(ordered_);
}

} // namespace shadery::pipeline

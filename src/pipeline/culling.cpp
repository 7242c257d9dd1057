#include "pipeline/culling.h"

#include "pipeline/drawing/shadings.h"
#include "pipeline/effects/effects.h"
#include "scene/feature.h"
#include "scene/visibility.h"
#include "urp/queues.h"

#include <algorithm>

namespace shadery::pipeline {
namespace {

using CullReason = frame::CulledObject::Reason;

/// Why the renderer is in none of the camera's passes, not even those of shadows.
std::optional<CullReason> whyLeftOut(const scene::Renderer& renderer, const scene::Visibility& visibility) {
    if (!visibility.showsLayerOf(renderer))
        return CullReason::Layer;
    if (!visibility.showsLodOf(renderer))
        return CullReason::Lod;
    return std::nullopt;
}

/// With the layers that the camera's features draw added to its renderer's masks.
urp::Settings settingsForCulling(const scene::Scene& scene, const scene::Camera& camera) {
    urp::Settings settings = scene.settingsOf(camera);
    for (const auto& feature : scene.featuresOf(camera))
        if (const auto* draw = std::get_if<scene::DrawPass>(&feature->settings)) {
            settings.opaqueLayers |= draw->layers;
            settings.transparentLayers |= draw->layers;
        }
    return settings;
}

/// The layer masks of URP's renderer hold for the camera's passes only, so what they leave out still casts.
bool isWhollyMasked(const scene::Renderer& renderer, const urp::Settings& settings) {
    const auto isMasked = [&](const scene::MaterialPointer& material) {
        const bool isOpaque = urp::kOpaqueQueues.contains(queueOf(material));
        return !scene::hasLayer(isOpaque ? settings.opaqueLayers : settings.transparentLayers, renderer.layer);
    };
    return renderer.materials.empty() ? isMasked(nullptr) : std::ranges::all_of(renderer.materials, isMasked);
}

/// Puts the renderer in the lists that it belongs to. Returns why the camera does not draw it.
std::optional<CullReason> admitRenderer(const scene::Renderer& source, frame::RendererId id, const View& view,
                                        const urp::Settings& settings, CullingResults& results) {
    results.notes.addAll(source.notes);
    if (!source.mesh)
        return CullReason::NoMesh;
    Renderer& renderer = results.all.emplace_back(source, id);
    if (source.onScreen) {
        (source.onlyCamera ? results.overlayCanvases : results.onScreen).push_back(&renderer);
        return std::nullopt;
    }
    if (source.castsShadows)
        results.casters.push_back(&renderer);
    if (!source.projector && source.onlyShadows)
        return CullReason::OnlyShadows;
    if (!source.projector && isWhollyMasked(source, settings))
        return CullReason::RendererMask;
    const std::optional<CullReason> plane = view.planeHiding(renderer.bounds);
    if (!plane && source.projector)
        results.projectors.push_back(&renderer);
    else if (!plane)
        results.visible.push_back(&renderer);
    return plane;
}

scene::Shadows allowedShadows(const scene::Light& light, const urp::Settings& settings) {
    const bool isDirectional = light.type == scene::LightType::Directional;
    if (!(isDirectional ? settings.mainShadows : settings.additionalShadows))
        return scene::Shadows::None;
    return settings.softShadows ? light.shadows : std::min(light.shadows, scene::Shadows::Hard);
}

bool shinesInto(const View& view, const scene::Light& light) {
    if (light.type == scene::LightType::Directional)
        return true;
    return light.range > 0 && view.sees({light.toWorld[3], glm::vec3(light.range)});
}

} // namespace

CullingResults cull(const scene::Scene& scene, const View& view) {
    const urp::Settings settings = settingsForCulling(scene, view.camera());
    const scene::Visibility visibility(scene, view.camera());
    CullingResults results;
    // The lists point into these, which therefore must not move.
    results.all.reserve(scene.renderers.size());
    results.lights.reserve(scene.lights.size());

    for (const scene::Renderer& renderer : scene.renderers) {
        const auto id = static_cast<frame::RendererId>(&renderer - scene.renderers.data());
        std::optional<CullReason> reason = whyLeftOut(renderer, visibility);
        if (!reason && renderer.effect)
            results.effects.push_back(
                std::make_shared<const scene::Renderer>(facingView(renderer, view, settings.gammaSpace)));
        if (!reason)
            reason = admitRenderer(renderer.effect ? *results.effects.back() : renderer, id, view, settings, results);
        if (reason)
            results.culled.push_back({renderer.name, *reason, id});
    }

    const scene::Light* main = visibility.mainLight();
    for (const scene::Light& light : scene.lights) {
        if (light.intensity <= 0 || light.baking == scene::Baking::Full || !visibility.shows(light) ||
            !shinesInto(view, light))
            continue;
        results.lights.emplace_back(light).shadows = allowedShadows(light, settings);
        if (&light == main)
            results.mainLight = &results.lights.back();
    }
    return results;
}

} // namespace shadery::pipeline

// The reasons that lie with the camera and the pipeline.
#include "inspect/culled/reasons.h"

#include "base/text.h"
#include "pipeline/drawing/shadings.h"
#include "pipeline/features/projectors.h"
#include "pipeline/forward/deferred.h"
#include "scene/effects/effect.h"
#include "scene/feature.h"

#include <fmt/format.h>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace shadery::inspect {
namespace {

CullReason whyNoMesh(const scene::Renderer& renderer) {
    if (!renderer.effect)
        return {"no-mesh", "It has no mesh."};
    const scene::Effect& effect = *renderer.effect;
    if (!effect.system)
        return {"empty", "Its points make no ribbon."};
    if (!effect.particleStyle)
        return {"empty", "Its particles have no trail at this time."};
    if (effect.particleStyle->mode == scene::ParticleStyle::Mode::None)
        return {"empty", "Its Render Mode is None, or Mesh without a mesh."};
    return {"empty", "It shows no particle at this time."};
}

/// Those of `lightModes` that the shader has a pass for.
std::vector<std::string> lightModesAmong(const scene::Material& material, const urp::LightModes& lightModes) {
    std::vector<std::string> tags;
    for (const compiler::Pass* pass : pipeline::passesWith({.shader = material.shader}, lightModes))
        tags.push_back(pass->lightMode);
    return tags;
}

std::optional<CullReason> whyPassDisabled(const scene::Material& material, const urp::LightModes& lightModes) {
    const std::vector<std::string> tags = lightModesAmong(material, lightModes);
    if (tags.empty() || !pipeline::passesWith(material, lightModes).empty())
        return std::nullopt;
    return CullReason{"pass-disabled",
                      fmt::format("Material '{}' turns off its {} pass.", material.name, join(tags, " and "))};
}

std::string describeLightModes(const compiler::Shader& shader) {
    std::vector<std::string> tags;
    for (const compiler::Pass& pass : shader.passes)
        if (!std::ranges::contains(tags, pass.lightMode))
            tags.push_back(pass.lightMode);
    return tags.empty() ? "no pass" : "only " + join(tags, ", ");
}

} // namespace

const scene::MaterialPointer& materialInSlot(const scene::Renderer& renderer, std::size_t slot) {
    static const scene::MaterialPointer kNone;
    return renderer.materials.empty() ? kNone : renderer.materials[std::min(slot, renderer.materials.size() - 1)];
}

CullExplainer::CullExplainer(const scene::Scene& scene)
    : scene_(scene), camera_(scene.camera()), settings_(scene.settingsOf(camera_)), visibility_(scene) {}

std::string CullExplainer::layerOf(const scene::Renderer& renderer) const {
    constexpr std::array<std::string_view, 6> kBuiltIn = {"Default", "TransparentFX", "Ignore Raycast",
                                                          "",        "Water",         "UI"};
    const std::size_t layer = renderer.layer;
    std::string_view name = layer < kBuiltIn.size() ? kBuiltIn[layer] : "";
    if (layer < scene_.layerNames.size())
        name = scene_.layerNames[layer];
    return name.empty() ? fmt::format("layer {}", layer) : fmt::format("layer '{}' ({})", name, layer);
}

CullReason CullExplainer::whyLod(const scene::LodMembership& lod) const {
    const std::uint32_t shown = visibility_.shownLevelOf(lod.group);
    if (shown == 0)
        return {"lod", "Its LOD Group is too small on the screen for any level."};
    return {"lod", fmt::format("Its LOD Group shows LOD {}, and it is in LOD {}.", std::countr_zero(shown),
                               std::countr_zero(lod.levels))};
}

CullReason CullExplainer::whyMasked(const scene::Renderer& renderer, bool isOpaque) const {
    return {"renderer-mask", fmt::format("The URP renderer's {} Layer Mask leaves out {}.",
                                         isOpaque ? "Opaque" : "Transparent", layerOf(renderer))};
}

CullReason CullExplainer::whyCulled(const scene::Renderer& renderer, frame::CulledObject::Reason reason) const {
    using enum frame::CulledObject::Reason;
    switch (reason) {
    case Left: return {"left", "Its bounds lie left of the view."};
    case Right: return {"right", "Its bounds lie right of the view."};
    case Below: return {"below", "Its bounds lie below the view."};
    case Above: return {"above", "Its bounds lie above the view."};
    case Near: return {"near", "Its bounds lie behind the near plane."};
    case Far: return {"far", fmt::format("Its bounds lie beyond the far plane, at {:g} m.", camera_.farPlane)};
    case OnlyShadows: return {"only-shadows", "It only casts shadows."};
    case NoMesh: return whyNoMesh(renderer);
    case Lod: return whyLod(*renderer.lod);
    case RendererMask:
        return whyMasked(renderer, urp::kOpaqueQueues.contains(pipeline::queueOf(materialInSlot(renderer, 0))));
    case Layer: break;
    }
    if (renderer.onlyCamera && *renderer.onlyCamera != scene_.chosenCamera)
        return {"other-camera", "Its Canvas is for another camera or display."};
    return {"layer", fmt::format("The camera's Culling Mask leaves out {}.", layerOf(renderer))};
}

CullReason CullExplainer::whyNoPass(const scene::Material& material, bool isOpaque) const {
    const compiler::Shader& shader = *material.shader;
    const urp::LightModes forward = urp::lightModesFor({urp::PassUse::Forward});
    if (std::optional<CullReason> disabled = whyPassDisabled(material, forward))
        return *std::move(disabled);
    if (!lightModesAmong(material, forward).empty()) {
        if (isOpaque && urp::isDeferred(settings_.path) && !pipeline::showsWhenDeferred(shader))
            return {"no-pass", fmt::format("Shader '{}' has no UniversalGBuffer or UniversalForwardOnly pass, which "
                                           "the Deferred path needs.",
                                           shader.name)};
        return {"unsupported",
                fmt::format("Its triangles cannot be regrouped into what shader '{}' takes.", shader.name)};
    }
    if (!lightModesAmong(material, urp::lightModesFor({urp::PassUse::Decal})).empty())
        return {"no-feature", fmt::format("Shader '{}' is a decal, which URP draws on a mesh only if the Decal "
                                          "feature has a DBuffer.",
                                          shader.name)};
    if (isOpaque && urp::isDeferred(settings_.path) && !lightModesAmong(material, {"UniversalGBuffer"}).empty())
        return {"unsupported", fmt::format("Shadery draws no G-buffer, and shader '{}' has no forward pass to stand "
                                           "in for it.",
                                           shader.name)};
    return {"no-pass", fmt::format("Shader '{}' has no pass that this camera draws: it has {}.", shader.name,
                                   describeLightModes(shader))};
}

CullReason CullExplainer::whyNoDecal(const scene::Renderer& box) const {
    const scene::Decals* decals = nullptr;
    for (const auto& feature : scene_.featuresOf(camera_))
        if (decals == nullptr)
            decals = std::get_if<scene::Decals>(&feature->settings);
    if (decals == nullptr)
        return {"no-feature", "The URP renderer has no Decal feature."};
    if (glm::determinant(glm::mat3(box.toWorld)) == 0)
        return {"empty", "Its box is empty."};
    if (!pipeline::distanceFadeOf(box, camera_.toWorld[3], decals->maxDrawDistance))
        return {"distance", fmt::format("It lies beyond its draw distance of {:g} m.",
                                        std::min(box.projector->drawDistance, decals->maxDrawDistance))};
    const scene::Material& material = *box.materials.front();
    const urp::LightModes modes = {"DBufferProjector", "DecalScreenSpaceProjector"};
    if (material.role == scene::MaterialRole::Error)
        return {"no-material", "Its material is missing or broken, so a magenta box shows in its place."};
    if (lightModesAmong(material, modes).empty())
        return {"no-pass", fmt::format("Shader '{}' is not a decal shader, so a magenta box shows in its place.",
                                       material.shader->name)};
    return whyPassDisabled(material, modes)
        .value_or(CullReason{"no-pass", fmt::format("The Decal feature's technique draws no pass of shader '{}' here.",
                                                    material.shader->name)});
}

CullReason CullExplainer::whyNoDraw(const scene::Renderer& renderer, std::size_t slot) const {
    if (renderer.projector)
        return whyNoDecal(renderer);
    if (renderer.onScreen && renderer.onlyCamera && scene_.isStereo)
        return {"other-camera", "In stereo, URP lays an overlay canvas over neither eye."};
    const std::vector<geometry::SubMesh>& subMeshes = renderer.mesh->subMeshes;
    if (!renderer.effect && (subMeshes.empty() || subMeshes[std::min(slot, subMeshes.size() - 1)].indexCount == 0))
        return {"empty", subMeshes.size() > 1 ? "The sub-mesh has no triangles." : "Its mesh has no triangles."};

    const scene::MaterialPointer& material = materialInSlot(renderer, slot);
    const int queue = pipeline::queueOf(material);
    const bool isOpaque = urp::kOpaqueQueues.contains(queue);
    if (!isOpaque && !urp::kTransparentQueues.contains(queue))
        return {"no-pass",
                fmt::format("Material '{}' has the render queue {}, which URP does not draw.", material->name, queue)};
    if (!renderer.onScreen &&
        !scene::hasLayer(isOpaque ? settings_.opaqueLayers : settings_.transparentLayers, renderer.layer))
        return whyMasked(renderer, isOpaque);
    if (!material || !material->shader)
        return {"no-material", "It has no material."};
    return whyNoPass(*material, isOpaque && !renderer.onScreen);
}

} // namespace shadery::inspect

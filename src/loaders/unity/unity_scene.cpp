#include "loaders/unity/unity_scene.h"

#include "loaders/particles/simulate.h"
#include "loaders/unity/baked/baked_light.h"
#include "loaders/unity/camera_choice.h"
#include "loaders/unity/components/light_2d.h"
#include "loaders/unity/components/table.h"
#include "loaders/unity/environment.h"
#include "loaders/unity/features/table.h"
#include "loaders/unity/pipeline_settings.h"
#include "loaders/unity/ui/canvases.h"
#include "loaders/unity/volume_profile.h"
#include "scene/absence.h"
#include "scene/camera_order.h"
#include "scene/visibility.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace shadery::loaders::unity {
namespace {

/// A fault in an asset that the picture does not use must not fail the command, so it stays with its renderer.
void reportShownRenderers(Reading& reading) {
    for (const scene::Camera* camera : scene::drawingCamerasOf(reading.scene)) {
        const scene::Visibility visibility(reading.scene, *camera);
        for (scene::Renderer& renderer : reading.scene.renderers)
            if (visibility.shows(renderer))
                for (Diagnostic& note : std::exchange(renderer.notes, {}))
                    reading.assets.note(std::move(note));
    }
    std::erase_if(reading.scene.renderers,
                  [](const scene::Renderer& each) { return !each.mesh && each.notes.empty(); });
}

void addOmissionsIn(scene::LayerMask layers, Reading& reading) {
    for (const auto& [layer, omissions] : reading.omissionsIn)
        if (scene::hasLayer(layers, layer))
            reading.scene.omissions.addAll(omissions);
}

/// What they draw otherwise than Unity, and what they would see but the scene does not hold.
void reportDrawingCameras(Reading& reading) {
    scene::LayerMask layers = 0;
    for (const scene::Camera* camera : scene::drawingCamerasOf(reading.scene)) {
        layers |= camera->cullingMask;
        const Component& data = cameraDataOf(reading, *camera);
        warnOfOtherRendering(reading.assets, data["m_RendererIndex"].integer(-1));
        omitUnhonoured(reading.scene.omissions, camera->name, data,
                       {{"m_UseScreenCoordOverride", 0, "screen-coordinate-override"}});
    }
    addOmissionsIn(layers, reading);
}

void appendHierarchy(const scene::Scene& prefab, scene::Scene& host) {
    const auto moved = [first = static_cast<scene::GameObjectId>(host.gameObjects.size())](scene::GameObjectId id) {
        return id == scene::kNoGameObject ? id : first + id;
    };
    for (const scene::GameObject& object : prefab.gameObjects)
        host.gameObjects.push_back({object.name, moved(object.parent)});
    for (scene::RendererSource source : prefab.sources) {
        source.gameObject = moved(source.gameObject);
        source.cause = moved(source.cause);
        host.sources.push_back(source);
    }
}

} // namespace

scene::Scene loadScene(Assets& assets, const Path& file, const std::string& cameraName) {
    const UnityFile& text = assets.text(file);
    const World world(assets, file);
    Reading reading{.assets = assets, .world = world, .scene = {.cameras = {}, .pipeline = pipelineSettingsOf(assets)}};
    if (const project::Document* settings = text.findClass("RenderSettings"))
        reading.renderSettings = {.file = &text, .document = settings};
    reading.scene.defaultProfiles = defaultVolumeProfiles(assets);
    const Yaml& lightingLink = text.parseClass("LightmapSettings")["m_LightingDataAsset"];
    reading.lighting = LightingData(assets, world, lightingLink);
    readComponents(reading);

    reading.scene.pipelineAsset = urpAssetOf(assets).file;
    reading.scene.layerNames = assets.settings().layerNames;
    chooseCameras(reading, cameraName);
    applyGlobalLights2D(reading);
    readCanvases(reading);
    const std::optional<project::MaterialAsset> skybox = assets.materialAsset(skyboxLinkOf(reading, nullptr));
    reading.scene.environment = readRenderSettings(assets, reading.renderSettings, skybox ? &*skybox : nullptr);
    addBakedLight(reading, lightingLink);
    applySavedSkyLight(assets, reading.renderSettings, lightingLink, reading.lighting.skyCube(),
                       reading.scene.environment);
    addRendererFeatures(reading);
    addTextureCameras(reading);
    reportShownRenderers(reading);
    if (reading.scene.camera().gameObject == scene::kNoGameObject)
        assets.note(Severity::Warning, "approximated"_rule,
                    "the scene has no active camera, so the view takes in all its objects", wholeFile(text.path()));

    reportDrawingCameras(reading);

    return std::move(reading.scene);
}

std::vector<scene::Renderer> loadPrefab(Assets& assets, const Path& file, scene::Scene& host) {
    const World world(assets, file);
    Reading reading{.assets = assets, .world = world};
    readComponents(reading);
    addPrefabCanvases(reading);
    omitGlobalLights2D(reading);
    for (const scene::Light& light : reading.scene.lights)
        reading.scene.omissions.add("light", light.name);
    for (const scene::ReflectionProbe& probe : reading.scene.reflectionProbes)
        if (probe.cube.image || probe.realTime)
            reading.scene.omissions.add("reflection-probe", probe.name);
    addOmissionsIn(scene::kAllLayers, reading);
    host.omissions.addAll(reading.scene.omissions);

    reading.scene.camera().picksLodLevels = false;
    reportShownRenderers(reading);
    const scene::Visibility visibility(reading.scene);
    std::vector<scene::Renderer> renderers;
    for (const scene::Renderer& each : reading.scene.renderers) {
        const bool hasSource = each.source != scene::kNoSource;
        if (visibility.shows(each)) {
            scene::Renderer& renderer = renderers.emplace_back(each);
            renderer.lod.reset();
            renderer.gameObject = scene::kNoGameObject;
            renderer.source += hasSource ? static_cast<scene::SourceId>(host.sources.size()) : 0;
        } else if (hasSource) {
            reading.scene.sources[each.source].absence = scene::Absence::CoarseLod;
        }
    }
    appendHierarchy(reading.scene, host);
    particles::boundWholeEffects(renderers);
    const bool isOff = !world.gameObjects().empty() && std::ranges::none_of(world.gameObjects(), &GameObject::isActive);
    if (renderers.empty())
        assets.note(Severity::Warning, "not-drawn"_rule,
                    fmt::format("{} has no mesh to draw{}", displayPath(file),
                                isOff ? ", since its root GameObject is not active" : ""));
    return renderers;
}

} // namespace shadery::loaders::unity

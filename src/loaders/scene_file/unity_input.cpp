// Where Unity's assets enter a load: as the input, or named in a scene file.
#include "diagnostics/option_names.h"
#include "lang/graph/generate.h"
#include "loaders/scene_file/passes.h"
#include "loaders/scene_file/post.h"
#include "loaders/unity/environment.h"
#include "loaders/unity/features/table.h"
#include "loaders/unity/pipeline_settings.h"
#include "loaders/unity/unity_scene.h"
#include "loaders/unity/volume_profile.h"
#include "platform/files.h"
#include "scene/visibility.h"

#include <fmt/format.h>

namespace shadery::loaders {
namespace {

unity::Assets& assetsAround(Loader& loader, const Path& file) {
    std::shared_ptr<unity::Assets>& assets = loader.unityAssets[project::Home::of(loader.compiler.files(), file)];
    if (!assets)
        assets = std::make_shared<unity::Assets>(loader.compiler, file, loader.overrides.quality, loader.log);
    return *assets;
}

bool namesPipelineAsset(const Overrides& overrides) {
    return !overrides.pipeline.empty() && overrides.pipeline != "stage";
}

/// Its objects are on the Default layer, and were not made for this renderer's masks.
void showDefaultLayer(unity::Assets& assets, urp::Settings& settings) {
    settings.prepassLayers |= 1U;
    for (const auto& [mask, name] :
         {std::pair(&settings.opaqueLayers, "Opaque"), std::pair(&settings.transparentLayers, "Transparent")}) {
        if (scene::hasLayer(*mask, 0))
            continue;
        *mask |= 1U;
        assets.note(Severity::Note, "pipeline-setting"_rule,
                    fmt::format("the renderer's {} Layer Mask leaves out the Default layer, which is drawn here all "
                                "the same",
                                name),
                    wholeFile(unity::urpAssetOf(assets).renderer().file));
    }
}

/// The URP asset with its default renderer. The scene file's own features follow that renderer's.
void takeProjectPipeline(unity::Assets& assets, scene::Scene& scene) {
    const project::UrpAsset& urp = unity::urpAssetOf(assets);
    unity::warnOfOtherRendering(assets);
    scene.pipeline = unity::pipelineSettingsOf(assets);
    scene.pipelineAsset = urp.file;
    scene.layerNames = assets.settings().layerNames;
    scene.defaultProfiles = unity::defaultVolumeProfiles(assets);
    showDefaultLayer(assets, scene.pipeline);
    scene.features.insert_range(scene.features.begin(), unity::readFeatures(assets, urp.renderer()));
}

void noteMaskedLayers(unity::Assets& assets, const urp::Settings& settings, const Prefab& prefab, const Path& file) {
    for (const scene::Renderer& renderer : prefab.renderers)
        if (!scene::hasLayer(settings.opaqueLayers & settings.transparentLayers, renderer.layer))
            assets.note(Severity::Note, "pipeline-setting"_rule,
                        fmt::format("a Layer Mask of the project's renderer leaves out layer {}, so only a renderer "
                                    "feature may draw the objects on it",
                                    renderer.layer),
                        wholeFile(file), spellOption("pipeline", "stage") + " draws every layer");
}

} // namespace

std::shared_ptr<scene::Material> readUnityMaterial(Loader& loader, const Path& file) {
    unity::Assets& assets = assetsAround(loader, file);
    return assets.build(assets.materialAsset(file));
}

std::vector<std::shared_ptr<scene::Material>> linkedUnityMaterials(const Loader& loader) {
    std::vector<std::shared_ptr<scene::Material>> materials;
    for (const auto& [home, assets] : loader.unityAssets)
        if (assets)
            materials.append_range(assets->sharedMaterials());
    return materials;
}

scene::VolumeProfilePointer readUnityProfile(Loader& loader, const Path& file) {
    return unity::readVolumeProfile(assetsAround(loader, file), file);
}

void addGraphTextures(Loader& loader, scene::Material& material) {
    if (graph::isGraphFile(material.shader->path))
        assetsAround(loader, material.shader->path).addGraphTextures(material);
}

Prefab readPrefab(Loader& loader, const Path& file) {
    unity::Assets& assets = assetsAround(loader, file);
    Prefab prefab{unity::loadPrefab(assets, file, loader.result.base)};
    std::vector<const scene::Renderer*> all;
    for (const scene::Renderer& renderer : prefab.renderers)
        all.push_back(&renderer);
    prefab.bounds = scene::boundsOf(all);
    noteMaskedLayers(assets, loader.result.base.pipeline, prefab, file);
    return prefab;
}

std::shared_ptr<scene::Material> readSubjectMaterial(Loader& loader) {
    const Path& file = loader.overrides.subjectAsset;
    unity::Assets& assets = assetsAround(loader, file);
    const project::MaterialAsset material = assets.materialAsset(file);
    if (!unity::isBuiltInSkybox(material))
        return assets.build(material);
    scene::Environment& environment = loader.result.base.environment;
    unity::applySkybox(assets, material, environment);
    environment.fog = {};
    return nullptr;
}

void applyProjectSettings(Loader& loader) {
    const Overrides& overrides = loader.overrides;
    const Path file = loader.projectFile();
    scene::Scene& scene = loader.result.base;
    const bool isStage = overrides.subject || !overrides.subjectAsset.empty();
    const bool isAskedFor = namesPipelineAsset(overrides) || !overrides.quality.empty();
    const bool isGamma =
        isStage && (scene.pipeline.gammaSpace || project::usesGammaSpace(loader.compiler.projectOf(file)));
    if (overrides.pipeline != "stage" && (isStage || isAskedFor)) {
        // A named asset may be of another project, in which its links lead.
        unity::Assets& assets = assetsAround(loader, namesPipelineAsset(overrides) ? Path(overrides.pipeline) : file);
        if (namesPipelineAsset(overrides))
            assets.useUrpAsset(overrides.pipeline);
        if (assets.quality().urp || isAskedFor)
            takeProjectPipeline(assets, scene);
    }
    // The subject's textures are imported for its own project's colour space.
    if (isStage)
        scene.pipeline.gammaSpace = isGamma;
}

SceneFile loadUnityScene(const Path& file, compiler::Compiler& compiler, const Overrides& overrides) {
    if (!overrides.mesh.empty())
        throw RunError(spellOption("mesh") + " is for a stage, but the input is a Unity scene");
    if (overrides.pipeline == "stage")
        throw RunError(spellOption("pipeline", "stage") + " is for a stage, but the input is a Unity scene");
    Loader loader{compiler, overrides};
    loader.log.files.add(std::filesystem::absolute(file).lexically_normal());
    unity::Assets& assets = assetsAround(loader, file);
    if (namesPipelineAsset(overrides))
        assets.useUrpAsset(overrides.pipeline);
    loader.result.base = unity::loadScene(assets, file, overrides.camera);
    for (const scene::Renderer* shown : scene::Visibility(loader.result.base).renderers())
        if (!shown->projector)
            loader.result.colliders.push_back(shown - loader.result.base.renderers.data());
    addProjectValues(loader);
    describeScriptedFeatures(loader);
    applyOverrides(loader);
    return loader.finish();
}

} // namespace shadery::loaders

#include "stripping/settings.h"

#include "project/settings.h"

#include <algorithm>
#include <cassert>

namespace shadery::stripping {
namespace {

using project::UnityFile;
using project::Yaml;

const std::map<std::string_view, int> kFieldDefaults = {
    // A URP asset
    {"m_MSAA", 1},
    {"m_MainLightRenderingMode", 1},
    {"m_MainLightShadowsSupported", 1},
    {"m_AdditionalLightsRenderingMode", 1},
    {"m_AdditionalLightShadowsSupported", 0},
    {"m_SoftShadowsSupported", 0},
    {"m_MixedLightingSupported", 1},
    {"m_SupportsLightCookies", 1},
    {"m_SupportsLightLayers", 0},
    {"m_ReflectionProbeBlending", 0},
    {"m_ReflectionProbeBoxProjection", 0},
    {"m_ReflectionProbeAtlas", 1},
    {"m_EnableLODCrossFade", 1},
    {"m_LODCrossFadeDitheringType", 1},
    {"m_ShEvalMode", 0},
    {"m_LightProbeSystem", 0},
    {"m_ProbeVolumeSHBands", 1},
    {"m_GPUResidentDrawerMode", 0},
    {"m_UseFastSRGBLinearConversion", 0},
    {"m_AllowPostProcessAlphaOutput", 0},
    {"m_SoftShadowQuality", 2},
    // A renderer
    {"m_RenderingMode", 0},
    {"m_AccurateGbufferNormals", 0},
    {"m_ClusteredRendering", 0},
    {"m_UseNativeRenderPass", 0},
    // Its features
    {"m_Active", 1},
    {"AfterOpaque", 0},
    {"technique", 0},
    {"decalLayers", 0},
    {"surfaceData", 2},
    {"normalBlend", 0},
    // URP's global settings
    {"m_StripUnusedVariants", 1},
    {"m_StripScreenCoordOverrideVariants", 1},
    {"m_UseBicubicLightmapSampling", 0},
    {"useReflectionProbeRotation", 1},
    {"m_EnableRenderCompatibilityMode", 0},
    // The graphics settings
    {"m_InstancingStripping", 0},
    {"m_BrgStripping", 0},
    {"m_FogStripping", 0},
    {"m_FogKeepLinear", 1},
    {"m_FogKeepExp", 1},
    {"m_FogKeepExp2", 1},
    {"m_LightmapStripping", 0},
    {"m_LightmapKeepPlain", 1},
    {"m_LightmapKeepDirCombined", 1},
    {"m_LightmapKeepDynamicPlain", 1},
    {"m_LightmapKeepDynamicDirCombined", 1},
    {"m_LightmapKeepShadowMask", 1},
    {"m_LightmapKeepSubtractive", 1},
    // A scene's lighting settings
    {"m_EnableRealtimeLightmaps", 0},
    {"m_LightmapsBakeMode", 1},
    {"m_MixedBakeMode", 2},
};

constexpr std::string_view kRenderer2dScript = "11145981673336645838492a2d98e247";
constexpr std::pair<std::string_view, RendererFeature::Kind> kFeatureScripts[] = {
    {"f62c9c65cf3354c93be831c8bc075510", RendererFeature::Kind::AmbientOcclusion},
    {"e32e72b6a3f58a24c9033e2b9275eea0", RendererFeature::Kind::ScreenSpaceShadows},
    {project::kDecalFeatureScript, RendererFeature::Kind::Decals},
};

/// By PlayerKind, as the quality settings and the XR settings spell them.
constexpr const char* kPlayerNames[] = {"Standalone", "Android", "iPhone", "WebGL"};

PlayerKind playerOf(urp::Platform platform) {
    using enum urp::Platform;
    if (platform == VulkanMobile || platform == Gles3)
        return PlayerKind::Android;
    if (platform == WebGl || platform == WebGpu)
        return PlayerKind::Web;
    return platform == MetalMobile ? PlayerKind::Ios : PlayerKind::Desktop;
}

Renderer rendererOf(const project::RendererAsset& asset) {
    Renderer renderer{.file = asset.file, .isUniversal = asset.isUniversal};
    if (!asset.fields)
        return renderer;
    renderer.is2d = (*asset.fields)["m_Script"].reference().guid == kRenderer2dScript;
    renderer.fields = Fields(*asset.fields);
    for (const auto* features : {&asset.inactiveFeatures, &asset.features})
        for (const project::RendererFeature& feature : *features)
            if (const std::optional<RendererFeature::Kind> kind = featureKindOf(feature.script))
                renderer.features.push_back({*kind, Fields(*feature.fields)});
    return renderer;
}

class BuildSettingsReader {
public:
    BuildSettingsReader(const project::Project& project, urp::Platform platform)
        : project_(project),
          settings_{.platform = platform, .player = playerOf(platform), .unity = project.unityVersion()} {}

    BuildSettings read(const project::BuildContents& contents) {
        withSettings("GraphicsSettings", [&](const Yaml& fields) { readGraphics(fields); });
        withSettings("EditorBuildSettings", [&](const Yaml& fields) {
            withLinked(fields["m_configObjects"]["com.unity.xr.management.loader_settings"],
                       [&](const UnityFile& file) { readXr(file); });
        });
        readQualityLevels();
        for (const Path& scene : contents.scenes)
            withFile(scene, [&](const UnityFile& file) { readScene(file); });
        const std::vector<std::string> packages =
            project::dependenciesOf(project_.files(), project_.home().projectRoot, {});
        settings_.hasEntitiesGraphics = std::ranges::contains(packages, "com.unity.entities.graphics") ||
                                        std::ranges::contains(packages, "com.unity.rendering.hybrid");
        return std::move(settings_);
    }

private:
    template <typename Use>
    void withFile(const Path& path, const Use& use) {
        withDefaultsOnError([&] { use(UnityFile(project_.files(), path)); });
    }

    template <typename Read>
    void withDefaultsOnError(const Read& read) {
        try {
            read();
        } catch (const InputError& error) {
            Diagnostic warning = error.diagnostics().front();
            warning.severity = Severity::Warning;
            warning.message += ", so its settings have their defaults";
            addOnce(settings_.warnings, std::move(warning));
        }
    }

    template <typename Use>
    void withSettings(const std::string& name, const Use& use) {
        const Path path = project_.home().projectRoot / "ProjectSettings" / (name + ".asset");
        if (!project_.home().projectRoot.empty() && project_.files().exists(path))
            withFile(path, [&](const UnityFile& file) { use(file.parseClass(name)); });
    }

    /// Empty unless the link leads to another file.
    Path fileOf(const Yaml& link) const {
        const project::Reference asset = link.reference();
        return asset.guid.empty() || asset.isBuiltIn() ? Path() : project_.findAsset(asset.guid);
    }

    template <typename Use>
    void withLinked(const Yaml& link, const Use& use) {
        if (const Path path = fileOf(link); !path.empty())
            withFile(path, use);
    }

    void readGraphics(const Yaml& fields) {
        settings_.graphics = Fields(fields);
        settings_.isKnown = true;
        for (const char* map : {"m_SRPDefaultSettings", "m_RenderPipelineGlobalSettingsMap"})
            withLinked(fields[map]["UnityEngine.Rendering.Universal.UniversalRenderPipeline"],
                       [&](const UnityFile& file) { settings_.global = Fields(file.parseClass("MonoBehaviour")); });
    }

    void readXr(const UnityFile& file) {
        for (const project::Document& document : file.documents()) {
            const Yaml& providers = file.parse(document);
            if (providers["m_Name"].text != playerName() + " Providers")
                continue;
            for (const Yaml& loader : providers["m_Loaders"].children) {
                // Those for a phone's camera are named ARCore and ARKit.
                const std::string name = fileOf(loader).stem().string();
                settings_.usesXr = true;
                settings_.isStereo |= !name.starts_with("AR") && !name.starts_with("Simulation");
            }
        }
    }

    std::string playerName() const { return kPlayerNames[static_cast<int>(settings_.player)]; }

    void readQualityLevels() {
        const project::ProjectSettings all = project::readProjectSettings(project_);
        for (const Diagnostic& warning : all.warnings)
            addOnce(settings_.warnings, warning);
        for (const project::QualityLevel& level : all.levels)
            if (level.urp && !std::ranges::contains(level.excludedPlayers, playerName()))
                addAsset(*level.urp);
        // Before Unity 2022.2 the default asset counts even if no quality level uses it.
        if (all.defaultUrp && (settings_.assets.empty() || settings_.unity < project::Version{2022, 2, 0}))
            addAsset(*all.defaultUrp);
        const std::optional<project::UrpAsset>& current = all.levels[all.currentLevel].urp;
        settings_.softShadowQuality = (current ? fieldsOfAsset(*current) : Fields())["m_SoftShadowQuality"];
    }

    Fields fieldsOfAsset(const project::UrpAsset& urp) {
        Fields fields;
        withDefaultsOnError([&] { fields = Fields(*urp.fields); });
        return fields;
    }

    void addAsset(const project::UrpAsset& urp) {
        if (std::ranges::contains(settings_.assets, urp.file, &PipelineAsset::file))
            return;
        PipelineAsset asset{urp.file, fieldsOfAsset(urp), {}, urp.defaultRenderer};
        for (const project::RendererAsset& each : urp.renderers) {
            asset.renderers.push_back({.file = each.file, .isUniversal = each.isUniversal});
            withDefaultsOnError([&] { asset.renderers.back() = rendererOf(each); });
        }
        settings_.assets.push_back(std::move(asset));
    }

    void readScene(const UnityFile& file) {
        constexpr const char* kFogModes[] = {"m_FogKeepLinear", "m_FogKeepExp", "m_FogKeepExp2"};
        if (const Yaml& fog = file.parseClass("RenderSettings"); fog["m_Fog"].flag())
            settings_.sceneModes.insert(kFogModes[std::clamp(fog["m_FogMode"].integer(3), 1, 3) - 1]);

        const Yaml& lightmaps = file.parseClass("LightmapSettings");
        const Path baked = fileOf(lightmaps["m_LightingDataAsset"]);
        if (baked.empty())
            return;
        const Yaml& own = file.parseClass("LightingSettings");
        Fields lighting(own ? own : lightmaps);
        withLinked(lightmaps["m_LightingSettings"],
                   [&](const UnityFile& linked) { lighting = Fields(linked.parseClass("LightingSettings")); });
        readLightmapModes(lighting, project_.files().namesIn(baked.parent_path()));
    }

    /// The baked data is binary, but the lightmaps beside it are named by their kind.
    void readLightmapModes(const Fields& lighting, const std::vector<std::string>& bakedFiles) {
        const auto has = [&](std::string_view kind) {
            return std::ranges::any_of(bakedFiles, [&](const std::string& name) { return name.contains(kind); });
        };
        constexpr int kSubtractive = 1;
        if (lighting.isOn("m_EnableRealtimeLightmaps"))
            settings_.sceneModes.insert(lighting.isOn("m_LightmapsBakeMode") ? "m_LightmapKeepDynamicDirCombined"
                                                                             : "m_LightmapKeepDynamicPlain");
        if (!has("_comp_light"))
            return;
        settings_.sceneModes.insert(has("_comp_dir") ? "m_LightmapKeepDirCombined" : "m_LightmapKeepPlain");
        if (has("_comp_shadowmask"))
            settings_.sceneModes.insert("m_LightmapKeepShadowMask");
        if (lighting["m_MixedBakeMode"] == kSubtractive)
            settings_.sceneModes.insert("m_LightmapKeepSubtractive");
    }

    const project::Project& project_;
    BuildSettings settings_;
};

} // namespace

std::optional<RendererFeature::Kind> featureKindOf(std::string_view script) {
    for (const auto& [guid, kind] : kFeatureScripts)
        if (script == guid)
            return kind;
    return std::nullopt;
}

Fields::Fields(const Yaml& object) {
    collect(object);
}

// Unity 6 writes a setting's old place first and its new place after, so the last one counts.
void Fields::collect(const Yaml& node) {
    if (!node.text.empty() && kFieldDefaults.contains(node.key))
        set(node.key, node.integer());
    for (const Yaml& child : node.children)
        collect(child);
}

int Fields::operator[](std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? kFieldDefaults.at(name) : found->second;
}

void Fields::set(std::string_view name, int value) {
    assert(kFieldDefaults.contains(name));
    values_[std::string(name)] = value;
}

BuildSettings readBuildSettings(const project::Project& project, const project::BuildContents& contents,
                                urp::Platform platform) {
    return BuildSettingsReader(project, platform).read(contents);
}

} // namespace shadery::stripping

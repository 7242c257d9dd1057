#include "project/settings.h"

#include <algorithm>
#include <cmath>

namespace shadery::project {
namespace {

using SharedFile = std::shared_ptr<const UnityFile>;

constexpr std::string_view kUrpAssetScript = "bf2edee5c58d82540a51f03df9d42094";
/// The second is the Forward Renderer, which became the Universal Renderer in URP 12.
constexpr std::string_view kUniversalRendererScripts[] = {"de640fe3d0db1804a85f9fc8f5cadab6",
                                                          "f971995892640ec4f807ef396269e91e"};

template <typename Enum>
Enum enumOf(const Yaml& value, Enum fallback, Enum last) {
    return static_cast<Enum>(std::clamp(value.integer(static_cast<int>(fallback)), 0, static_cast<int>(last)));
}

/// The table names most fields. Those that follow are not one field each.
void readAssetSettings(const Yaml& fields, urp::Settings& settings) {
    // Before URP 10 the choice was between 1, 2 and 4, in another field.
    settings.shadowCascades = 1 << std::clamp(fields["m_ShadowCascades"].integer(), 0, 2);
    for (const urp::Setting& setting : urp::settingTable()) {
        const Yaml& field = fields[setting.assetField];
        if (setting.assetField.empty() || field.text.empty())
            continue;
        const double value = setting.type == urp::Setting::Type::Real ? field.number() : field.integer();
        if (!std::isnan(value))
            setting.access.set(settings, setting.clamp(value));
    }
    settings.hdrPrecision = fields["m_HDRColorBufferPrecision"].flag() ? 64 : 32;
    settings.upscaling = enumOf(fields["m_UpscalingFilter"], settings.upscaling, urp::Upscaling::Stp);
    settings.softShadowQuality =
        static_cast<urp::SoftQuality>(std::clamp(fields["m_SoftShadowQuality"].integer(2), 1, 3) - 1);
    constexpr int kSmallestSide = 256, kLargestSide = 8192;
    for (int* side : {&settings.shadowResolution, &settings.additionalShadowResolution})
        *side = std::clamp(*side, kSmallestSide, kLargestSide);
    const Yaml &three = fields["m_Cascade3Split"], &four = fields["m_Cascade4Split"];
    const std::vector<float> splits[] = {{},
                                         {fields["m_Cascade2Split"].real(0.25F)},
                                         {three["x"].real(0.1F), three["y"].real(0.3F)},
                                         {four["x"].real(0.067F), four["y"].real(0.2F), four["z"].real(0.467F)}};
    settings.cascadeSplits = splits[settings.shadowCascades - 1];
}

urp::SettingValues readRendererValues(const Yaml& fields) {
    const Yaml& stencil = fields["m_DefaultStencilState"];
    // Before version 3 of the asset, the prepass draws the layers of the opaque pass.
    const Yaml& prepass = fields[fields["m_AssetVersion"].integer() > 2 ? "m_PrepassLayerMask" : "m_OpaqueLayerMask"];
    const std::pair<std::string_view, const Yaml*> sources[] = {
        {"transparent_shadows", &fields["m_ShadowTransparentReceive"]},
        {"stencil_override", &stencil["overrideStencilState"]},
        {"stencil_reference", &stencil["stencilReference"]},
        {"stencil_compare", &stencil["stencilCompareFunction"]},
        {"stencil_pass", &stencil["passOperation"]},
        {"stencil_fail", &stencil["failOperation"]},
        {"stencil_depth_fail", &stencil["zFailOperation"]},
        {"prepass_layers", &prepass["m_Bits"]}};
    urp::SettingValues values;
    for (const auto& [key, field] : sources)
        if (const urp::Setting& setting = urp::settingNamed(key); !field->text.empty())
            values[&setting] = setting.clamp(static_cast<std::uint32_t>(field->wideInteger()));
    return values;
}

class SettingsReader {
public:
    explicit SettingsReader(const Project& project) : project_(project) {}

    ProjectSettings settings;

    void readPlayer() {
        withSettings("ProjectSettings.asset", "PlayerSettings", [&](const Yaml& fields) {
            settings.gammaSpace = !fields["m_ActiveColorSpace"].flag(true);
            settings.preservesAlpha = fields["preserveFramebufferAlpha"].flag();
            settings.clampsBlendShapes = fields["legacyClampBlendShapeWeights"].flag();
            for (const Yaml& player : fields["m_BuildTargetGroupLightmapEncodingQuality"].children)
                if (player["m_BuildTarget"].text == "Standalone")
                    settings.lightmapEncoding =
                        enumOf(player["m_EncodingQuality"], LightmapEncoding::FullHdr, LightmapEncoding::FullHdr);
        });
    }

    /// Of a file that no link leads to. Empty if it holds none.
    std::optional<UrpAsset> readUrpFile(const Path& path) {
        std::optional<UrpAsset> result;
        withFile(path, [&](const SharedFile& file) {
            for (const Document& document : file->documents())
                if (!result && document.className == "MonoBehaviour")
                    result = urpAssetIn(SharedFields(file, &file->parse(document)));
        });
        return result;
    }

    void readQuality() {
        std::optional<UrpAsset>& shared = settings.defaultUrp;
        withSettings("GraphicsSettings.asset", "GraphicsSettings", [&](const Yaml& fields) {
            shared = readUrp(fields["m_CustomRenderPipeline"].reference());
            const Yaml& axis = fields["m_TransparencySortAxis"];
            settings.transparencySortMode = fields["m_TransparencySortMode"].integer();
            settings.transparencySortAxis = {axis["x"].real(), axis["y"].real(), axis["z"].real(1)};
        });
        withSettings("QualitySettings.asset", "QualitySettings", [&](const Yaml& fields) {
            for (const Yaml& level : fields["m_QualitySettings"].children) {
                const Reference own = level["customRenderPipeline"].reference();
                const int mipLimit = level["globalTextureMipmapLimit"].integer(level["textureQuality"].integer());
                settings.levels.push_back(
                    {level["name"].text, own ? readUrp(own) : shared,
                     enumOf(level["anisotropicTextures"], Anisotropy::PerTexture, Anisotropy::Forced),
                     std::clamp(mipLimit, 0, 3), level["lodBias"].real(1)});
                settings.levels.back().distanceShadowmask = level["shadowmaskMode"].flag(true);
                settings.levels.back().realTimeProbes = level["realtimeReflectionProbes"].flag(true);
                settings.levels.back().skinWeights =
                    std::clamp(level["skinWeights"].integer(level["blendWeights"].integer(4)), 1, 255);
                for (const Yaml& player : level["excludedTargetPlatforms"].children)
                    settings.levels.back().excludedPlayers.push_back(player.text);
            }
            settings.currentLevel = std::max(fields["m_CurrentQuality"].integer(), 0);
            for (const Yaml& player : fields["m_PerPlatformDefaultQuality"].children)
                settings.playerLevels[std::string(player.key)] = std::max(player.integer(), 0);
        });
        if (settings.levels.empty())
            settings.levels.push_back({.urp = shared});
        settings.currentLevel = std::min(settings.currentLevel, settings.levels.size() - 1);
    }

    void readLayers() {
        withSettings("TagManager.asset", "TagManager", [&](const Yaml& fields) {
            for (const Yaml& layer : fields["layers"].children)
                settings.layerNames.push_back(layer.text);
            for (const Yaml& layer : fields["m_SortingLayers"].children)
                settings.sortingLayers.push_back(static_cast<std::uint32_t>(layer["uniqueID"].wideInteger()));
        });
    }

    void readRenderingLayers() {
        withSettings("TagManager.asset", "TagManager", [&](const Yaml& fields) {
            const std::vector<Yaml>& names = fields["m_RenderingLayers"].children;
            for (std::size_t layer = 1; !names.empty() && layer < 32; ++layer)
                if (layer >= names.size() || names[layer].text.empty())
                    settings.renderingLayers &= ~(1U << layer);
        });
    }

private:
    template <typename Read>
    void withFile(const Path& path, const Read& read) {
        if (!std::ranges::contains(settings.files, path))
            settings.files.push_back(path);
        try {
            read(std::make_shared<const UnityFile>(project_.files(), path));
        } catch (const InputError& error) {
            Diagnostic warning = error.diagnostics().front();
            if (warning.rule != "merge-conflict"_rule)
                warning.severity = Severity::Warning;
            warning.message += ", so its settings have their defaults";
            addOnce(settings.warnings, std::move(warning));
        }
    }

    template <typename Read>
    void withSettings(const char* name, const char* className, const Read& read) {
        const Path path = project_.home().projectRoot / "ProjectSettings" / name;
        if (!project_.home().projectRoot.empty() && project_.files().exists(path))
            withFile(path, [&](const SharedFile& file) { read(file->parseClass(className)); });
    }

    template <typename Read>
    void withAsset(const Reference& asset, const Read& read) {
        if (const Path path = asset ? project_.findAsset(asset.guid) : Path(); !path.empty())
            withFile(path, [&](const SharedFile& file) {
                if (const Document* document = file->find(asset.fileId))
                    read(SharedFields(file, &file->parse(*document)));
            });
    }

    RendererAsset readRenderer(const Reference& asset) {
        RendererAsset renderer;
        withAsset(asset, [&](const SharedFields& object) {
            const Yaml& fields = *object;
            renderer.fields = object;
            renderer.file = fields.file->path();
            // A derived class has another script, and is known by its fields.
            renderer.isUniversal =
                std::ranges::contains(kUniversalRendererScripts, fields["m_Script"].reference().guid) ||
                static_cast<bool>(fields["m_OpaqueLayerMask"]);
            renderer.mode = enumOf(fields["m_RenderingMode"], renderer.mode, urp::RenderingMode::DeferredPlus);
            // URP resets the mode when it upgrades an asset from before version 2.
            if (fields["m_AssetVersion"].integer() > 1)
                renderer.depthCopy = enumOf(fields["m_CopyDepthMode"], renderer.depthCopy, urp::DepthCopy::Prepass);
            constexpr int kForcedPriming = 2;
            renderer.forcesPriming = fields["m_DepthPrimingMode"].integer() >= kForcedPriming;
            renderer.primesDepth = fields["m_DepthPrimingMode"].integer() > 0;
            renderer.values = readRendererValues(fields);
            constexpr std::array kFormatsWithoutStencil = {90, 91, 93};
            renderer.hasStencil =
                !std::ranges::contains(kFormatsWithoutStencil, fields["m_DepthAttachmentFormat"].integer());
            renderer.opaqueLayers = fields["m_OpaqueLayerMask"]["m_Bits"].wideInteger(-1);
            renderer.transparentLayers = fields["m_TransparentLayerMask"]["m_Bits"].wideInteger(-1);
            for (const Yaml& link : fields["m_RendererFeatures"].children)
                if (const Reference feature = link.reference(); !feature.guid.empty())
                    withAsset(feature, [&](const SharedFields& other) { addFeature(renderer, other); });
                else if (const Document* document = fields.file->find(feature.fileId))
                    addFeature(renderer, SharedFields(object, &fields.file->parse(*document)));
        });
        return renderer;
    }

    static void addFeature(RendererAsset& renderer, const SharedFields& object) {
        constexpr int kScreenSpace = 2;
        const Yaml& fields = *object;
        const RendererFeature feature{fields["m_Name"].text, fields["m_Script"].reference().guid, object};
        const bool isActive = fields["m_Active"].flag(true);
        (isActive ? renderer.features : renderer.inactiveFeatures).push_back(feature);
        if (isActive && feature.script == kDecalFeatureScript)
            renderer.hasDBufferDecals = fields["m_Settings"]["technique"].integer() != kScreenSpace;
    }

    std::optional<UrpAsset> readUrp(const Reference& asset) {
        std::optional<UrpAsset> result;
        withAsset(asset, [&](const SharedFields& object) { result = urpAssetIn(object); });
        return result;
    }

    std::optional<UrpAsset> urpAssetIn(const SharedFields& object) {
        const Yaml& fields = *object;
        if (fields["m_Script"].reference().guid != kUrpAssetScript && !fields["m_RequireDepthTexture"])
            return std::nullopt;
        UrpAsset urp{.file = fields.file->path(), .fields = object};
        readAssetSettings(fields, urp.settings);
        urp.shadowTiers = {fields["m_AdditionalLightsShadowResolutionTierLow"].integer(urp.shadowTiers[0]),
                           fields["m_AdditionalLightsShadowResolutionTierMedium"].integer(urp.shadowTiers[1]),
                           fields["m_AdditionalLightsShadowResolutionTierHigh"].integer(urp.shadowTiers[2])};
        urp.usesProbeVolumes = fields["m_LightProbeSystem"].flag();
        urp.srpBatcher = fields["m_UseSRPBatcher"].flag(true);
        urp.renderers.clear();
        for (const Yaml& renderer : fields["m_RendererDataList"].children)
            urp.renderers.push_back(readRenderer(renderer.reference()));
        if (urp.renderers.empty())
            urp.renderers.push_back(readRenderer(fields["m_RendererData"].reference()));
        urp.defaultRenderer =
            std::min<std::size_t>(fields["m_DefaultRendererIndex"].integer(), urp.renderers.size() - 1);
        return urp;
    }

    const Project& project_;
};

} // namespace

std::string RendererFeature::className(const Project& project) const {
    // Unity wants a scripted object's class in a file of the same name.
    if (const Path file = script.empty() ? Path() : project.findAsset(script); file.extension() == ".cs")
        return file.stem().string();
    // "Assembly::Namespace.Class", in Unity 6.
    const std::string& identifier = (*fields)["m_EditorClassIdentifier"].text;
    const std::string written = identifier.substr(identifier.find_last_of(":.") + 1);
    return written.empty() ? name : written;
}

const RendererAsset& UrpAsset::renderer(int index) const {
    return renderers[index >= 0 && index < std::ssize(renderers) ? index : defaultRenderer];
}

ProjectSettings readProjectSettings(const Project& project) {
    SettingsReader reader(project);
    reader.readPlayer();
    reader.readQuality();
    if (std::ranges::any_of(reader.settings.levels,
                            [](const QualityLevel& level) { return level.urp && level.urp->settings.renderingLayers; }))
        reader.readRenderingLayers();
    reader.readLayers();
    reader.settings.usesXr = project.usesXr();
    return std::move(reader.settings);
}

bool replaceUrpAsset(const Project& project, const Path& file, std::size_t level, ProjectSettings& settings) {
    SettingsReader reader(project);
    reader.settings = std::move(settings);
    std::optional<UrpAsset> urp = reader.readUrpFile(file);
    settings = std::move(reader.settings);
    if (!urp)
        return false;
    settings.levels[level].urp = std::move(urp);
    return true;
}

bool usesGammaSpace(const Project& project) {
    SettingsReader reader(project);
    reader.readPlayer();
    return reader.settings.gammaSpace;
}

} // namespace shadery::project

#include "workspace/changes/saved_settings.h"

#include "base/digest.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace shadery::workspace::changes {
namespace {

using project::Yaml;

/// A longer list is only said to have changed.
constexpr std::size_t kLongestToldList = 16;

// clang-format off
const std::set<std::string_view> kUnseenSavedFields = {
    "serializedVersion", "m_Version", "version", "k_AssetVersion", "k_AssetPreviousVersion", "m_AssetVersion",
    "m_RendererFeatureMap", "m_Name", "m_ObjectHideFlags", "m_EditorHideFlags", "m_EditorClassIdentifier",
    "m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset", "m_PrefabParentObject", "m_PrefabInternal",
    "m_GameObject", "m_Component", "m_Children", "m_Father", "m_RootOrder", "m_LocalEulerAnglesHint", "m_Icon",
    "m_ConstrainProportionsScale", "m_NavMeshLayer", "m_SelectedEditorRenderState", "m_IndirectSpecularColor",
    "m_AdvancedMode", "m_RendererFeatures", "components", "m_Roots", "m_ShowCascades", "m_BoundingSphereOverride",
    "m_UseBoundingSphereOverride", "m_SortingLayerID", "m_ColliderPaths", "m_CompositePaths", "m_GIWorkflowMode",
    "m_RendererData",
    // An importer's.
    "userData", "assetBundleName", "assetBundleVariant", "spriteID", "internalID", "internalIDToNameTable",
    "fileIDToRecycleName", "nameFileIdTable", "buildTarget", "isReadable", "streamingMipmaps", "streamingMipmapsPriority",
    "maxTextureSizeSet", "compressionQualitySet", "textureFormatSet", "pSDShowRemoveMatteOption",
    "generateCubemap",
};

constexpr std::string_view kWrapModeNames = "Repeat,Clamp,Mirror,Mirror Once";
constexpr std::string_view kLightModeNames = "Disabled,Per Pixel,Per Vertex";

struct SavedField {
    std::string_view key;
    std::string_view label;
    std::string_view choices;
    /// Empty for any.
    std::string_view className;
    /// Older importers save -1 or -100 for a setting that was never touched, which then is this.
    std::optional<int> untouched;
};

/// A field without a row is shown by its name and number.
constexpr SavedField kSavedFields[] = {
    {"textureType", "Texture Type", "Default,Normal map,Editor GUI,,Cookie,,Lightmap,Cursor,Sprite,,Single Channel,Shadowmask,Directional Lightmap"},
    {"textureShape", "Texture Shape", ",2D,Cube,,2D Array,,,,3D"},
    {"sRGBTexture", "sRGB", kOffOn},
    {"enableMipMap", "Generate Mipmaps", kOffOn},
    {"alphaUsage", "Alpha Source", "None,Input Texture Alpha,From Gray Scale"},
    {"alphaIsTransparency", "Alpha Is Transparency", kOffOn},
    {"convertToNormalMap", "Create from Grayscale", kOffOn},
    {"flipGreenChannel", "Flip Green Channel", kOffOn},
    {"filterMode", "Filter Mode", "Point,Bilinear,Trilinear", "TextureImporter", 1},
    {"aniso", "Aniso Level", "", "TextureImporter", 1},
    {"mipBias", "Mip Bias", "", "TextureImporter", 0},
    {"wrapU", "Wrap Mode U", kWrapModeNames, "TextureImporter", 0},
    {"wrapV", "Wrap Mode V", kWrapModeNames, "TextureImporter", 0},
    {"wrapW", "Wrap Mode W", kWrapModeNames, "TextureImporter", 0},
    {"nPOTScale", "Non-Power of 2", "None,To Nearest,To Larger,To Smaller"},
    {"maxTextureSize", "Max Size"},
    {"textureCompression", "Compression", "None,Normal Quality,High Quality,Low Quality"},
    {"crunchedCompression", "Use Crunch Compression", kOffOn},
    {"overridden", "Override", kOffOn},
    {"spriteMode", "Sprite Mode", "None,Single,Multiple,Polygon"},
    {"spritePixelsToUnits", "Pixels Per Unit"},

    {"m_RequireDepthTexture", "Depth Texture", kOffOn},
    {"m_RequireOpaqueTexture", "Opaque Texture", kOffOn},
    {"m_SupportsHDR", "HDR", kOffOn},
    {"m_MSAA", "MSAA", ",off,2x,,4x,,,,8x"},
    {"m_MainLightRenderingMode", "Main Light", kLightModeNames},
    {"m_AdditionalLightsRenderingMode", "Additional Lights", kLightModeNames},
    {"m_MainLightShadowsSupported", "Main Light Shadows", kOffOn},
    {"m_AdditionalLightShadowsSupported", "Additional Light Shadows", kOffOn},
    {"m_SoftShadowsSupported", "Soft Shadows", kOffOn},
    {"m_UseSRPBatcher", "SRP Batcher", kOffOn},
    {"m_ColorGradingMode", "Grading Mode", "Low Dynamic Range,High Dynamic Range"},
    {"m_RendererDataList", "Renderer"},
    {"m_RenderingMode", "Rendering Path", "Forward,Deferred,Forward+,Deferred+"},
    {"m_DepthPrimingMode", "Depth Priming Mode", "Disabled,Auto,Forced"},
    {"m_RenderPostProcessing", "Post Processing", kOffOn},
    {"m_Active", "Active", kOffOn},
    {"active", "Active", kOffOn},
    {"mode", "Mode", "None,Neutral,ACES", "Tonemapping"},
    {"mode", "Mode", "Off,Gaussian,Bokeh", "DepthOfField"},

    {"m_IsActive", "Active", kOffOn},
    {"m_Enabled", "Enabled", kOffOn},
    {"m_TagString", "Tag"},
    {"m_Materials", "Material"},
    {"m_CastShadows", "Cast Shadows", "Off,On,Two Sided,Shadows Only"},
    {"m_ReceiveShadows", "Receive Shadows", kOffOn},
    {"m_Type", "Type", "Spot,Directional,Point,Area,Disc", "Light"},
    {"m_Shadows.m_Type", "Shadow Type", "No Shadows,Hard Shadows,Soft Shadows", "Light"},
    {"m_Lightmapping", "Mode", ",Mixed,Baked,,Realtime", "Light"},
    {"m_ClearFlags", "Background Type", ",Skybox,Solid Color,Depth Only,Uninitialized"},
    {"m_BackGroundColor", "Background"},
    {"orthographic", "Projection", "Perspective,Orthographic", "Camera"},
    {"m_Fog", "Fog", kOffOn},
    {"m_FogMode", "Fog Mode", ",Linear,Exponential,Exponential Squared"},
    {"m_AmbientMode", "Ambient Source", "Skybox,Gradient,,Color"},
    {"m_ActiveColorSpace", "Color Space", "Gamma,Linear"},
};
// clang-format on

bool isUnseen(std::string_view key) {
    // URP works the second kind out at each build.
    return kUnseenSavedFields.contains(key) || key.starts_with("m_Prefilter");
}

/// By the whole path, or else by its last key.
const SavedField* savedFieldOf(std::string_view path, std::string_view className) {
    for (const std::string_view key : {path, path.substr(path.rfind('.') + 1)})
        for (const SavedField& field : kSavedFields)
            if (field.key == key && (field.className.empty() || field.className == className))
                return &field;
    return nullptr;
}

void appendContents(const Yaml& saved, std::string& text) {
    text.append(saved.key).append(":").append(saved.text).append(saved.packed).append("{");
    for (const Yaml& child : saved.children)
        if (!isUnseen(child.key))
            appendContents(child, text);
    text += '}';
}

Value opaqueValue(const Yaml& saved) {
    std::string text;
    appendContents(saved, text);
    return {.identity = digestOf(text)};
}

Value scalarValue(const Yaml& saved, const SavedField* field) {
    constexpr std::size_t kLongestNumber = 24, kLongestText = 60;
    const std::optional<double> number = saved.text.size() <= kLongestNumber ? parseNumber(saved.text) : std::nullopt;
    if (!number)
        return saved.text.size() > kLongestText || !saved.packed.empty()
                   ? opaqueValue(saved)
                   : Value{.text = saved.text.empty() ? "none" : quote(saved.text)};
    if (field != nullptr && field->untouched && (*number == -1 || *number == -100))
        return choiceValue(*field->untouched, field->choices);
    Value value = choiceValue(*number, field != nullptr ? field->choices : "");
    // A mask's lowest bit is no rounding error.
    if (std::abs(*number) > 1e5 && !saved.text.contains('.'))
        value.identity = saved.text;
    return value;
}

bool isVectorField(const Yaml& saved) {
    return saved.children.size() <= 4 && std::ranges::all_of(saved.children, [](const Yaml& child) {
               return child.key.size() == 1 && parseNumber(child.text).has_value();
           });
}

class SettingGatherer {
public:
    SettingGatherer(std::string_view className, const project::Project& project)
        : className_(className), project_(project) {}

    /// `owner` is the label of the group that they are in, and `element` that of the list's element.
    void addMembers(const Yaml& group, const std::string& path, const std::string& owner, const std::string& element) {
        for (const Yaml& member : group.children) {
            if (isUnseen(member.key))
                continue;
            const std::string inner = path.empty() ? std::string(member.key) : fmt::format("{}.{}", path, member.key);
            const SavedField* field = savedFieldOf(inner, className_);
            std::string label = field != nullptr ? std::string(field->label) : labelOf(member.key);
            if (field == nullptr && !owner.empty() && !owner.ends_with("Settings"))
                label = member.key == "m_Bits" ? owner : owner + " " + label;
            add(member, inner, label, element, field);
        }
    }

    SettingMap settings;

private:
    void add(const Yaml& saved, const std::string& path, const std::string& label, const std::string& element,
             const SavedField* field) {
        const auto set = [&](Value value) { settings[path] = {element + label, std::move(value)}; };
        if (saved.children.empty()) {
            set(scalarValue(saved, field));
        } else if (saved["fileID"]) {
            if (const project::Reference link = saved.reference(); !link || !link.guid.empty())
                set(assetValue(project_, link));
        } else if (const Yaml& overrides = saved["m_OverrideState"]) {
            addVolumeParameter(saved["m_Value"], overrides.flag(), path, label, field);
        } else if (saved["m_Curve"] || saved["key0"] || saved["minMaxState"]) {
            set(saved["minMaxState"].text == "0" ? scalarValue(saved["scalar"], field) : opaqueValue(saved));
        } else if (saved.children.front().key.empty()) {
            addElements(saved, path, label, element);
        } else if (isVectorField(saved)) {
            Value vector;
            for (const Yaml& component : saved.children)
                vector.numbers.push_back(component.number());
            set(std::move(vector));
        } else {
            addMembers(saved, path, label, element);
        }
    }

    void addVolumeParameter(const Yaml& value, bool isOverridden, const std::string& path, const std::string& label,
                            const SavedField* field) {
        if (isOverridden)
            add(value, path, label, "", field);
        else
            settings[path] = {label, {"unset"}};
    }

    void addElements(const Yaml& list, const std::string& path, const std::string& label, const std::string& element) {
        const std::vector<Yaml>& items = list.children;
        if (items.size() > kLongestToldList) {
            settings[path] = {element + label, opaqueValue(list)};
            return;
        }
        if (items.front()["buildTarget"]) {
            // A platform's settings count only where they override the default's.
            for (const Yaml& item : items) {
                const std::string& platform = item["buildTarget"].text;
                if (platform == "DefaultTexturePlatform")
                    addMembers(item, "", "", "");
                else if (item["overridden"].flag())
                    addMembers(item, platform, "", labelOf(platform) + " ");
                if (platform != "DefaultTexturePlatform")
                    settings[platform + ".overridden"] = {labelOf(platform) + " Override",
                                                          choiceValue(item["overridden"].number(), kOffOn),
                                                          choiceValue(0, kOffOn)};
            }
            return;
        }
        // Under the key of an empty list, which reads as none.
        settings[path] = {element + label, {counted(items.size(), "item")}};
        for (std::size_t index = 0; index < items.size(); ++index)
            add(items[index], fmt::format("{}.{:02}", path, index),
                items.size() == 1 ? label : fmt::format("{} {}", label, index), element, nullptr);
    }

    std::string_view className_;
    const project::Project& project_;
};

} // namespace

SettingMap settingsOfFields(const Yaml& fields, std::string_view className, const project::Project& project) {
    SettingGatherer gatherer(className, project);
    gatherer.addMembers(fields, "", "", "");
    return std::move(gatherer.settings);
}

std::optional<Setting> settingOfOverride(const Yaml& modification, const project::Project& project) {
    const std::string& path = modification["propertyPath"].text;
    std::vector<std::string> labels;
    for (const std::string& key : split(path, '.')) {
        if (isUnseen(key))
            return std::nullopt;
        const SavedField* field = savedFieldOf(key, "");
        if (key != "Array")
            labels.push_back(field != nullptr ? std::string(field->label)
                                              : labelOf(key.starts_with("data[") ? key.substr(key.find('[')) : key));
    }
    const project::Reference link = modification["objectReference"].reference();
    if (link && link.guid.empty())
        return std::nullopt;
    return Setting{join(labels, " "),
                   link ? assetValue(project, link) : scalarValue(modification["value"], savedFieldOf(path, "")),
                   Value{"the prefab's"}};
}

} // namespace shadery::workspace::changes

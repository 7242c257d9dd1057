#include "workspace/changes/graph_settings.h"

#include "base/digest.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace shadery::workspace::changes {
namespace {

using nlohmann::json;

// clang-format off
const std::set<std::string_view> kUnseenGraphFields = {
    // Identity, and the file's format.
    "m_Type", "m_ObjectId", "m_SGVersion", "m_Version", "m_NodeVersion", "m_Guid", "m_GuidSerialized", "m_Name",
    "m_DefaultReferenceName", "m_OverrideReferenceName", "m_DefaultRefNameVersion", "m_RefNameGeneratedByDisplayName",
    "m_SerializedDescriptor", "m_SerializedSubGraph", "m_PropertyGuidSerialized", "m_KeywordGuidSerialized",
    "m_PropertyGuids", "m_PropertyIds", "m_Dropdowns", "m_Slots", "m_Datas",
    // The editor's looks.
    "m_DrawState", "m_Group", "m_GroupGuidSerialized", "m_PreviewExpanded", "m_PreviewMode", "m_CustomColors",
    "m_DismissedVersion", "synonyms", "m_Width", "m_Height", "m_UseCustomSlotLabel", "m_CustomSlotLabel",
    "m_IsEditable", "m_CustomEditorGUI", "customAttributes", "m_customAttributes",
    // Derived, or read elsewhere.
    "_maskInput", "IsFirstSlotValid", "channel", "m_matrix", "serializedType", "m_TwoSided", "m_FunctionSource",
    "m_FunctionBody",
};

/// Their slots hold their values.
const std::set<std::string_view> kNodesWithStaleValue = {"Vector1Node", "Vector2Node", "Vector3Node", "Vector4Node", "GradientNode"};

/// Unity keeps their old behaviour until the user updates the node.
const std::set<std::string_view> kNodesWithVersions = {"ColorNode", "SampleGradient", "NoiseSineWaveNode"};

constexpr std::string_view kSpaceNames = "Object,View,World,Tangent,Absolute World,Screen";
constexpr std::string_view kScreenModeNames = "Default,Raw,Center,Tiled,Pixel";
constexpr std::string_view kUvNames = "UV0,UV1,UV2,UV3,UV4,UV5,UV6,UV7";
constexpr std::string_view kFilterNames = "Linear,Point,Trilinear";
constexpr std::string_view kWrapNames = "Repeat,Clamp,Mirror,MirrorOnce";
constexpr std::string_view kDepthTestNames = "Disabled,Never,Less,Equal,LEqual,Greater,NotEqual,GEqual,Always";

struct GraphField {
    std::string_view path;
    std::string_view label;
    std::string_view choices;
    /// What a file from before the field means.
    std::optional<int> fallback;
    /// The end of the classes that the row is for. Empty for all; the first row that fits counts.
    std::string_view type;
};

/// A field without a row is shown by its name and number.
constexpr GraphField kGraphFields[] = {
    {"m_Precision", "Precision", "Inherit,Single,Half,Graph", 0},
    {"m_BlendMode", "Mode", "Default,Reoriented", {}, "NormalBlendNode"},
    {"m_BlendMode", "Mode", "Burn,Darken,Difference,Dodge,Divide,Exclusion,Hard Light,Hard Mix,Lighten,Linear Burn,"
                            "Linear Dodge,Linear Light,Linear Light Add Sub,Multiply,Negation,Overlay,Pin Light,Screen,"
                            "Soft Light,Subtract,Vivid Light,Overwrite", {}, "BlendNode"},
    {"m_BlendMode", "Blend Mode", "Disabled,Alpha,Premultiply,Additive,Multiply,Custom", {}, "FullscreenData"},
    {"m_Conversion.from", "From", "RGB,Linear,HSV", {}, "ColorspaceConversionNode"},
    {"m_Conversion.to", "To", "RGB,Linear,HSV", {}, "ColorspaceConversionNode"},
    {"m_Conversion.from", "From", kSpaceNames},
    {"m_Conversion.to", "To", kSpaceNames},
    {"m_ConversionType", "Type", "Position,Direction,Normal"},
    {"m_Space", "Space", kSpaceNames},
    {"m_InputSpace", "Input Space", kSpaceNames},
    {"m_NormalOutputSpace", "Normal Output Space", kSpaceNames},
    {"m_OutputSpace", "Output Space", "Tangent,World"},
    {"m_NormalMapSpace", "Space", "Tangent,Object"},
    {"m_TextureType", "Type", "Default,Normal"},
    {"m_MipSamplingMode", "Mip Sampling Mode", "Standard,LOD,Gradient,Bias", 0},
    {"m_ScreenSpaceType", "Mode", kScreenModeNames},
    {"m_DepthSamplingMode", "Sampling", "Linear 01,Raw,Eye"},
    {"m_OutputChannel", "Channel", kUvNames},
    {"m_Channel", "Channel", "Red,Green,Blue,Alpha"},
    {"m_ChannelMask", "Channels", "none,R,G,RG,B,RB,GB,RGB,A,RA,GA,RGA,BA,RBA,GBA,RGBA"},
    {"convertedMask", "Mask"},
    {"m_ComparisonType", "Mode", "Equal,Not Equal,Less,Less Or Equal,Greater,Greater Or Equal"},
    {"m_constant", "Constant", "PI,TAU,PHI,E,SQRT2"},
    {"m_ExponentialBase", "Base", "E,2"},
    {"m_LogBase", "Base", "E,2,10"},
    {"m_ReciprocalMethod", "Method", "Default,Fast"},
    {"m_Unit", "Unit", "Radians,Degrees"},
    {"m_HueMode", "Range", "Degrees,Normalized"},
    {"m_HashType", "Hash Type", "Deterministic,Legacy", 1},
    {"m_ClampType", "Clamp", "Fastest,Nicest", 0},
    {"m_Axis", "Mode", "Row,Column"},
    {"m_MatrixType", "Matrix", "Model,Inverse Model,View,Inverse View,Projection,Inverse Projection,View Projection,"
                               "Inverse View Projection"},
    {"m_Material", "Material", "Iron,Silver,Aluminium,Gold,Copper,Chromium,Nickel,Titanium,Cobalt,Platinum"},
    {"m_BufferType", "Source Buffer", "Normal World Space,Motion Vectors,Blit Source"},
    {"m_Color.color", "Color"},
    {"m_Color.mode", "Mode", "Default,HDR"},
    {"m_SerializableColorKeys", "Colors"},
    {"m_SerializableAlphaKeys", "Alphas"},
    {"m_SerializableMode", "Mode", "Blend,Fixed,Perceptual"},
    {"m_filter", "Filter", kFilterNames},
    {"m_wrap", "Wrap", kWrapNames},
    {"m_SourceType", "Type", "File,String"},
    {"m_FunctionName", "Name"},
    {"customBlockNodeName", "Name"},
    {"m_DropdownSelectedEntries", "Dropdowns"},

    {"m_Value", "default", "", {}, "ShaderProperty"},
    {"m_Value", "default", "", {}, "ShaderKeyword"},
    {"m_Value", "default", "", {}, "ShaderDropdown"},
    {"m_Value.m_filter", "Filter", kFilterNames},
    {"m_Value.m_wrap", "Wrap", kWrapNames},
    {"m_GeneratePropertyBlock", "Exposed"},
    {"m_FloatType", "Mode", "Default,Slider,Integer,Enum"},
    {"m_RangeValues", "range"},
    {"m_ColorMode", "Mode", "Default,HDR"},
    {"m_DefaultType", "Mode", "White,Black,Grey,Normal Map,Linear Grey,Red"},
    {"useTilingAndOffset", "Use Tiling and Offset", kOffOn, 0},
    {"overrideHLSLDeclaration", "Override Property Declaration", kOffOn, 0},
    {"hlslDeclarationOverride", "Shader Declaration", "Do Not Declare,Global,Per Material,Hybrid Per Instance"},
    {"m_KeywordType", "Type", "Boolean,Enum"},
    {"m_KeywordDefinition", "Definition", "Shader Feature,Multi Compile,Predefined,Dynamic Branch"},
    {"m_KeywordScope", "Scope", "Local,Global"},

    {"m_SurfaceType", "Surface Type", "Opaque,Transparent", 0},
    {"m_AlphaMode", "Blending Mode", "Alpha,Premultiply,Additive,Multiply", 0},
    {"m_RenderFace", "Render Face", "Both,Back,Front", 2},
    {"m_ZWriteControl", "Depth Write", "Auto,Force Enabled,Force Disabled", 0},
    {"m_ZTestMode", "Depth Test", kDepthTestNames, 4},
    {"m_DepthTestMode", "Depth Test", kDepthTestNames},
    {"m_AlphaClip", "Alpha Clipping", kOffOn, 0},
    {"m_CastShadows", "Cast Shadows", kOffOn, 1},
    {"m_ReceiveShadows", "Receive Shadows", kOffOn, 1},
    {"m_AllowMaterialOverride", "Allow Material Override", kOffOn, 0},
    {"m_SupportsLODCrossFade", "Supports LOD Cross Fade", kOffOn, 0},
    {"m_AdditionalMotionVectorMode", "Additional Motion Vectors", "None,Time-Based,Custom", 0},
    {"m_WorkflowMode", "Workflow Mode", "Specular,Metallic"},
    {"m_NormalDropOffSpace", "Fragment Normal Space", "Tangent,Object,World"},
    {"m_ClearCoat", "Clear Coat", kOffOn, 0},
    {"m_BlendModePreserveSpecular", "Preserve Specular Lighting"},
};
// clang-format on

/// Of a number, vector, colour, matrix, gradient or list of them, in the order that Unity shows.
void gatherNumbers(const json& saved, std::vector<double>& numbers) {
    if (saved.is_number() || saved.is_boolean())
        numbers.push_back(saved.is_number() ? saved.get<double>() : (saved.get<bool>() ? 1 : 0));
    else if (saved.is_object() && (saved.contains("x") || saved.contains("r"))) {
        for (const char* component : {"x", "y", "z", "w", "r", "g", "b", "a"})
            if (saved.contains(component))
                gatherNumbers(saved[component], numbers);
    } else if (saved.is_structured()) {
        for (const auto& [key, member] : saved.items())
            if (key != "serializedVersion" && key != "m_ColorSpace")
                gatherNumbers(member, numbers);
    }
}

bool isTextureField(const json& saved) {
    return saved.contains("m_SerializedTexture") || saved.contains("m_SerializedCubemap");
}

bool isOneValue(const json& saved) {
    return !saved.is_object() || isTextureField(saved) ||
           std::ranges::any_of(std::array{"x", "r", "e00", "key0"},
                               [&](const char* key) { return saved.contains(key); });
}

/// A keyword's entries, or a Sub Graph node's choices.
Value namesValue(const graph::Field& list) {
    std::vector<std::string> names;
    std::string identity;
    for (const graph::Field& item : list.items()) {
        names.push_back(quote(item.isGroup() ? item["displayName"].text() : item.text()));
        identity += names.back() + (item.isGroup() ? item["referenceName"].text() : "");
    }
    return {.text = names.empty() ? "none" : listOf(names), .identity = identity};
}

Value savedGraphValue(const json& saved, const graph::Field& field, const project::Project& project) {
    if (isTextureField(saved))
        return graphAssetValue(field.assetGuid(), project);
    if (saved.is_string())
        return {.text = quote(field.text()), .identity = digestOf(field.text())};
    if (saved.is_boolean())
        return choiceValue(field.number(), kOffOn);
    if (saved.is_array() && (saved.empty() || saved.front().is_string() || saved.front().contains("displayName")))
        return namesValue(field);
    Value value;
    gatherNumbers(saved, value.numbers);
    // A list of keys is no vector, however short.
    if (saved.is_array())
        value.numbers.resize(value.numbers.size() + 4);
    return value;
}

void addGraphSettings(const graph::Object& object, const json& group, const std::string& start,
                      const project::Project& project, SettingMap& settings) {
    for (const auto& [key, saved] : group.items()) {
        const std::string path = start + key;
        if (kUnseenGraphFields.contains(key) || saved.is_null() || saved.contains("m_Id"))
            continue;
        if (!isOneValue(saved)) {
            addGraphSettings(object, saved, path + ".", project, settings);
            continue;
        }
        Setting& setting = settings[path] = {labelOf(key), savedGraphValue(saved, {&saved, object, key}, project)};
        const auto* row = std::ranges::find_if(kGraphFields, [&](const GraphField& each) {
            return each.path == path && object.type.ends_with(each.type);
        });
        if (row == std::end(kGraphFields))
            continue;
        setting.label = row->label;
        if (!row->choices.empty() && saved.is_number())
            setting.value = choiceValue(saved.get<double>(), row->choices);
        if (row->fallback)
            setting.fallback = choiceValue(*row->fallback, row->choices);
    }
}

/// Unity saves fields that its present choices leave unused.
void trimToWhatCounts(const graph::Object& object, SettingMap& settings) {
    if (kNodesWithStaleValue.contains(object.type))
        settings.erase("m_Value");
    if (object.type == "Vector1ShaderProperty" && object["m_FloatType"].integer() != 1)
        settings.erase("m_RangeValues");
    if (!object["overrideHLSLDeclaration"].flag())
        settings.erase("hlslDeclarationOverride");
    const auto value = settings.find("m_Value");
    if (value == settings.end())
        return;
    // A slider's other two are its range.
    constexpr std::pair<std::string_view, std::size_t> kWidths[] = {
        {"SliderNode", 1}, {"Vector2ShaderProperty", 2}, {"Vector3ShaderProperty", 3}};
    for (const auto& [type, width] : kWidths)
        if (object.type == type)
            value->second.value.numbers.resize(width);
}

} // namespace

Value graphAssetValue(const std::string& guid, const project::Project& project) {
    return assetValue(project, {guid.empty() ? 0 : 1, guid});
}

SettingMap settingsOfObject(const graph::Object& object, const project::Project& project) {
    SettingMap settings;
    addGraphSettings(object, *object.json, "", project, settings);
    trimToWhatCounts(object, settings);
    if (kNodesWithVersions.contains(object.type))
        settings["m_SGVersion"] = {"Version", numberValue(object.version())};
    if (object["m_TwoSided"].flag())
        settings["m_RenderFace"] = {"Render Face", {"Both", {0}}, Value{"Front", {2}}};
    if (object.type == "CustomFunctionNode" && object["m_SourceType"].flag())
        settings["m_FunctionBody"] = {"Body", codeValue(object["m_FunctionBody"].text())};
    else if (object.type == "CustomFunctionNode")
        settings["m_FunctionSource"] = {"Source", graphAssetValue(object["m_FunctionSource"].text(), project)};
    return settings;
}

Value constantOfSlot(const graph::Object& slot, const project::Project& project) {
    const auto named = [&](const char* key, std::string_view choices, std::string_view end) {
        return Value{.text = spell(choiceValue(slot[key].number(), choices)) + std::string(end)};
    };
    for (const char* key : {"m_Texture", "m_TextureArray", "m_Cubemap"})
        if (slot[key].exists())
            return graphAssetValue(slot[key].assetGuid(), project);
    if (slot.type == "UVMaterialSlot")
        return named("m_Channel", kUvNames, "");
    if (slot.type == "ScreenPositionMaterialSlot")
        return named("m_ScreenSpaceType", kScreenModeNames, " screen position");
    if (slot["m_Space"].exists())
        return named("m_Space", kSpaceNames, " Space");
    if (!slot["m_Value"].exists() || slot.type == "VertexColorMaterialSlot")
        return {.text = "its default"};
    return savedGraphValue((*slot.json)["m_Value"], slot["m_Value"], project);
}

} // namespace shadery::workspace::changes

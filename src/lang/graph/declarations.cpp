#include "lang/graph/declarations.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::graph {
namespace {

enum Placement { NotDeclared, Global, PerMaterial };

struct TextureSpelling {
    Type type;
    const char* shaderLab;
    const char* macro;
    const char* builder;
};

constexpr TextureSpelling kTextureSpellings[] = {
    {Type::Texture2D, "2D", "TEXTURE2D", "UnityBuildTexture2DStructNoScale"},
    {Type::Texture2DArray, "2DArray", "TEXTURE2D_ARRAY", "UnityBuildTexture2DArrayStruct"},
    {Type::Texture3D, "3D", "TEXTURE3D", "UnityBuildTexture3DStruct"},
    {Type::Cubemap, "Cube", "TEXTURECUBE", "UnityBuildTextureCubeStruct"},
};

std::string_view wordFor(const Field& field, std::initializer_list<std::string_view> words) {
    const auto index = static_cast<std::size_t>(field.integer());
    if (index >= words.size())
        field.refuse(fmt::format("has the unknown value {}", field.integer()));
    return words.begin()[index];
}

std::string_view fallbackTextureOf(const Object& holder, Type type) {
    return type != Type::Texture2D
               ? ""
               : wordFor(holder["m_DefaultType"], {"white", "black", "grey", "bump", "linearGrey", "red"});
}

bool isExposed(const Object& input) {
    return input["m_GeneratePropertyBlock"].flag(true);
}

LineOrigin originOfInput(const Object& input, const char* kind) {
    return {input.span(), fmt::format("the {} '{}'", kind, input["m_Name"].text())};
}

/// Such as `[HideInInspector] _Name ("Name", `.
std::string headingOf(const Object& input, std::string_view attributes, const std::string& name) {
    return fmt::format("{}{}{} (\"{}\", ", input["m_Hidden"].flag() ? "[HideInInspector] " : "", attributes, name,
                       plainText(input["m_Name"].text()));
}

/// ShaderLab has no spelling for infinity.
std::string shaderLabNumber(const Field& field) {
    constexpr double kLargest = 3.4e38;
    const double number = field.number();
    return fmt::format("{}", static_cast<float>(number == number ? std::clamp(number, -kLargest, kLargest) : 0));
}

std::string numberPropertyLine(const Object& property, const std::string& name) {
    enum FloatType { Plain, Slider, Integer };
    const Field value = property["m_Value"];
    const bool isColor = property.type.starts_with("Color");
    if (widthOf(typeOf(property)) > 1) {
        std::vector<std::string> numbers;
        for (const char component : std::string_view(isColor ? "rgba" : "xyzw"))
            numbers.push_back(shaderLabNumber(value[std::string(1, component)]));
        const std::string attributes = fmt::format("{}{}", property["isMainColor"].flag() ? "[MainColor] " : "",
                                                   property["m_ColorMode"].flag() ? "[HDR] " : "");
        return fmt::format("{}{}) = ({})", headingOf(property, attributes, name), isColor ? "Color" : "Vector",
                           join(numbers, ", "));
    }
    // Its value is a link to an asset, which only HDRP reads.
    if (property.type.starts_with("DiffusionProfile"))
        return headingOf(property, "", name) + "Float) = 0";
    const int floatType = property["m_FloatType"].integer();
    const std::string type = floatType == Slider
                                 ? fmt::format("Range({}, {})", shaderLabNumber(property["m_RangeValues.x"]),
                                               shaderLabNumber(property["m_RangeValues.y"]))
                             : floatType == Integer ? "Int"
                                                    : "Float";
    return fmt::format("{}{}) = {}", headingOf(property, typeOf(property) == Type::Boolean ? "[ToggleUI] " : "", name),
                       type, floatType == Integer ? std::to_string(value.integer()) : shaderLabNumber(value));
}

} // namespace

std::string keywordEntryName(const Object& keyword, const Field& entry) {
    std::string suffix = entry["referenceName"].text();
    if (!std::ranges::all_of(suffix, isNameCharacter))
        entry["referenceName"].refuse(fmt::format("is '{}', which is not a valid HLSL name", suffix));
    return suffix.empty() ? suffix : referenceNameOf(keyword) + "_" + suffix;
}

Value Declarations::addProperty(const Object& property) {
    if (const auto known = properties_.find(&property); known != properties_.end())
        return known->second;
    const LineOrigin origin = originOfInput(property, "property");
    const Type type = typeOf(property);
    Value& value = properties_[&property];
    if (type == Type::Gradient)
        return value = gradientOf(property["m_Value"]);
    if (type == Type::Sampler)
        return value = addSampler(property["m_Value"]);
    if (type == Type::VirtualTexture)
        return value = addVirtualTexture(property, origin);
    // Early editors let two properties have one name, and Unity declares the first.
    const std::string name = referenceNameOf(property);
    if (const auto twin = named_.find(name); twin != named_.end() && twin->second.type == type)
        return value = twin->second;
    value = isVector(type) || isMatrix(type) ? addNumbers(property, origin) : addTextureProperty(property, origin);
    return named_[name] = value;
}

void Declarations::addTargetInput(const TargetInput& input) {
    if (named_.contains(input.name))
        return;
    propertyBlock_.add(input.property);
    if (!input.perMaterial.empty())
        perMaterial_.add(input.perMaterial);
    if (!input.global.empty())
        globals_.add(input.global);
}

Value Declarations::addTextureProperty(const Object& property, const LineOrigin& origin) {
    const Type type = typeOf(property);
    TextureUse use{.name = referenceNameOf(property),
                   .type = type,
                   .fallback = fallbackTextureOf(property, type),
                   .guid = property["m_Value"].assetGuid(),
                   .hasTiling = property["useTilingAndOffset"].flag()};
    const std::string attributes =
        fmt::format("{}{}{}", property["isMainTexture"].flag() ? "[MainTexture] " : "",
                    use.fallback == "bump" ? "[Normal] " : "", use.hasTiling ? "" : "[NoScaleOffset] ");
    if (isExposed(property))
        use.heading = headingOf(property, attributes, use.name);
    return addTexture(use, origin);
}

Value Declarations::addNumbers(const Object& property, const LineOrigin& origin) {
    constexpr int kHalfPrecision = 2;
    const std::string name = referenceNameOf(property);
    const Type type = typeOf(property);
    const int precision = property["m_Precision"].integer();
    const Object& graph = property.document->root();
    const bool graphIsHalf =
        graph["m_GraphPrecision"].integer() == kHalfPrecision || graph["m_ConcretePrecision"].flag();
    const bool isHalf = precision == kHalfPrecision || (precision != 1 && graphIsHalf);
    int placement = isExposed(property) || isMatrix(type) ? PerMaterial : Global;
    if (property["overrideHLSLDeclaration"].flag())
        placement = property["hlslDeclarationOverride"].integer();
    // Every matrix is stored as a 4x4.
    const Value stored{isMatrix(type) ? Type::Matrix4 : type, name, isHalf};
    if (placement != NotDeclared)
        (placement == Global ? globals_ : perMaterial_)
            .add(fmt::format("{} {};", hlslTypeOf(stored.type, isHalf), name), origin);
    if (isExposed(property) && !isMatrix(type))
        propertyBlock_.add(numberPropertyLine(property, name), origin);
    // Unity passes an HDR colour on unconverted. From versions 1 and 3 of the property, it counts as linear.
    if (property["m_ColorMode"].flag() && property.version() % 2 == 1)
        return {type, fmt::format("ShaderyHdrColor({})", name), isHalf};
    return *convert(stored, type);
}

Value Declarations::addTexture(const TextureUse& use, const LineOrigin& origin) {
    const auto* spelling = std::ranges::find(kTextureSpellings, use.type, &TextureSpelling::type);
    if (spelling == std::end(kTextureSpellings))
        throw InputError("graph-type"_rule, origin.subject + " should be a texture", origin.span);
    if (!use.heading.empty())
        propertyBlock_.add(fmt::format("{}{}{}) = \"{}\" {{}}",
                                       use.guid.empty() ? "" : "[DefaultAsset(" + use.guid + ")] ", use.heading,
                                       spelling->shaderLab, use.fallback),
                           origin);
    globals_.add(fmt::format("{0}({1}); SAMPLER(sampler{1});", spelling->macro, use.name), origin);
    Value value{use.type,
                fmt::format("{}({})", use.hasTiling ? "UnityBuildTexture2DStruct" : spelling->builder, use.name)};
    value.members = {{"tex", use.name}, {"samplerstate", "sampler" + use.name}};
    if (use.type != Type::Texture2D)
        return value;
    Listing& uniforms = use.heading.empty() ? globals_ : perMaterial_;
    uniforms.add(fmt::format("float4 {}_TexelSize;", use.name), origin);
    if (use.hasTiling)
        uniforms.add(fmt::format("float4 {}_ST;", use.name), origin);
    value.members["texelSize"] = use.name + "_TexelSize";
    value.members["scaleTranslate"] = use.hasTiling ? use.name + "_ST" : "float4(1, 1, 0, 0)";
    return value;
}

// URP has no virtual texturing, and samples the layers as ordinary textures.
Value Declarations::addVirtualTexture(const Object& property, const LineOrigin& origin) {
    Value value{Type::VirtualTexture, referenceNameOf(property)};
    int index = 0;
    for (const Field& layer : property["m_Value.layers"].items()) {
        const std::string name = nameIn(layer["layerRefName"]);
        const std::string heading =
            fmt::format("[NoScaleOffset] {} (\"{}\", ", name, plainText(layer["layerName"].text()));
        addTexture({name, Type::Texture2D, "white", layer["layerTexture"].assetGuid(), heading}, origin);
        value.members[fmt::format("layer{}", index++)] =
            fmt::format("{0}, sampler{0}, {1}", name, layer["layerTextureType"].integer());
    }
    return value;
}

Value Declarations::addFixedTexture(Type type, const Object& holder) {
    TextureUse use{.type = type, .fallback = fallbackTextureOf(holder, type)};
    for (const char* key : {"m_Texture", "m_TextureArray", "m_Cubemap", "m_Value"})
        if (holder[key].exists() && use.guid.empty())
            use.guid = holder[key].assetGuid();
    const std::string key = fmt::format("{} {} {}", hlslTypeOf(type, false), use.fallback, use.guid);
    if (const auto known = fixedTextures_.find(key); known != fixedTextures_.end())
        return known->second;
    use.name = fmt::format("_GraphTexture{}", fixedTextures_.size() + 1);
    use.heading = fmt::format("[HideInInspector] [NonModifiableTextureData] {}{} (\"Texture\", ",
                              use.fallback == "bump" ? "[Normal] " : "", use.name);
    return fixedTextures_[key] = addTexture(use, {holder.span(), "a texture of the graph"});
}

Value Declarations::addSampler(const Field& state) {
    const Field anisotropy = state["m_aniso"].exists() ? state["m_aniso"] : state["m_anisotropic"];
    const std::string name =
        fmt::format("SamplerState_{}_{}{}", wordFor(state["m_filter"], {"Linear", "Point", "Trilinear"}),
                    wordFor(state["m_wrap"], {"Repeat", "Clamp", "Mirror", "MirrorOnce"}),
                    wordFor(anisotropy, {"", "_Aniso2", "_Aniso4", "_Aniso8", "_Aniso16"}));
    if (samplers_.insert(name).second)
        globals_.add(fmt::format("SAMPLER({});", name));
    return {.type = Type::Sampler,
            .text = fmt::format("UnityBuildSamplerStateStruct({})", name),
            .members = {{"samplerstate", name}}};
}

void Declarations::addKeyword(const Object& keyword, bool mayExpose) {
    const std::string name = referenceNameOf(keyword);
    const std::string_view pragma =
        wordFor(keyword["m_KeywordDefinition"], {"shader_feature", "multi_compile", "", "dynamic_branch"});
    if (!keywords_.insert(name).second || pragma.empty())
        return;
    const LineOrigin origin = originOfInput(keyword, "keyword");
    const bool isEnum = keyword["m_KeywordType"].flag();
    std::vector<std::string> entries;
    std::vector<std::string> suffixes;
    for (const Field& entry : isEnum ? keyword["m_Entries"].items() : std::vector<Field>()) {
        const std::string macro = keywordEntryName(keyword, entry);
        entries.push_back(macro.empty() ? "_" : macro);
        suffixes.push_back(macro.empty() ? "None" : entry["referenceName"].text());
    }
    constexpr int kVertexStage = 1, kFragmentStage = 2;
    const int stages = keyword["m_KeywordStages"].integer();
    const char* stage = stages == kVertexStage ? "_vertex" : stages == kFragmentStage ? "_fragment" : "";
    pragmas_.add(fmt::format("#pragma {}{}{} {}", pragma, keyword["m_KeywordScope"].flag() ? "" : "_local", stage,
                             isEnum ? join(entries, " ") : "_ " + name),
                 origin);
    // The first version exposed a Boolean by its name alone.
    const bool endsInOn = !isEnum && name.ends_with("_ON") && name != "_ON";
    const bool exposed = keyword.version() == 0 ? isEnum || endsInOn : isExposed(keyword);
    if (!mayExpose || !exposed || !keyword["m_IsEditable"].flag(true))
        return;
    const std::string attribute =
        isEnum ? fmt::format("[KeywordEnum({})] ", join(suffixes, ", ")) : fmt::format("[Toggle({})] ", name);
    propertyBlock_.add(fmt::format("{}Float) = {}",
                                   headingOf(keyword, attribute, name.substr(0, name.size() - (endsInOn ? 3 : 0))),
                                   keyword["m_Value"].integer()),
                       origin);
}

Listing Declarations::pragmasAndDefines() const {
    Listing listing = pragmas_;
    for (const std::string& macro : defines_)
        listing.add("#define " + macro);
    return listing;
}

Listing Declarations::uniforms() const {
    Listing listing;
    listing.add("CBUFFER_START(UnityPerMaterial)");
    listing.append(perMaterial_, 1);
    listing.add("CBUFFER_END");
    listing.append(globals_);
    return listing;
}

} // namespace shadery::graph

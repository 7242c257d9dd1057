// A material is compared by the values that reach its shader, wherever they come from.
#include "base/text.h"
#include "compiler/material_shader.h"
#include "workspace/changes/kinds.h"

#include <algorithm>

namespace shadery::workspace::changes {
namespace {

using shaderlab::Property;
using shaderlab::PropertyType;

constexpr std::string_view kBlendFactorNames = "Zero,One,DstColor,SrcColor,OneMinusDstColor,SrcAlpha,OneMinusSrcColor,"
                                               "DstAlpha,OneMinusDstAlpha,SrcAlphaSaturate,OneMinusSrcAlpha";

/// What URP's inspector offers, for a shader that has its `_Surface`.
constexpr std::pair<std::string_view, std::string_view> kSurfaceChoices[] = {
    {"_Surface", "Opaque,Transparent"},
    {"_Blend", "Alpha,Premultiply,Additive,Multiply"},
    {"_WorkflowMode", "Specular,Metallic"},
    {"_Cull", "Off,Front,Back"},
    {"_AlphaClip", kOffOn},
    {"_ZWrite", kOffOn},
    {"_SrcBlend", kBlendFactorNames},
    {"_DstBlend", kBlendFactorNames},
    {"_SrcBlendAlpha", kBlendFactorNames},
    {"_DstBlendAlpha", kBlendFactorNames},
};

/// URP's inspector copies the second of each into the first, for the light baker.
constexpr std::pair<std::string_view, std::string_view> kMirroredProperties[] = {{"_Color", "_BaseColor"},
                                                                                 {"_MainTex", "_BaseMap"}};

struct MaterialVersion {
    explicit MaterialVersion(const FileVersion& version)
        : project(version.compiler.projectOf(version.file)),
          asset(project::readMaterial(project, project::UnityFile(project.files(), version.file))) {
        try {
            shader = compiler::loadShaderOf(version.compiler, asset, version.file);
        } catch (const InputError&) {
            shader = nullptr; // Then every saved value counts.
        }
    }

    const project::Project& project;
    project::MaterialAsset asset;
    compiler::ShaderPointer shader;
};

Value shaderValueOf(const MaterialVersion& material) {
    Value value = assetValue(material.project, material.asset.shader);
    if (material.shader)
        value.text = quote(material.shader->name);
    return value;
}

Value parentValueOf(const MaterialVersion& material) {
    if (material.asset.ancestors.empty())
        return assetValue(material.project, material.asset.missingParent);
    const Path& parent = material.asset.ancestors.back();
    return {.text = quote(parent.filename().string()), .identity = project::guidOf(material.project.files(), parent)};
}

/// Without a shader: those that both versions have saved.
std::vector<Property> savedProperties(const project::MaterialAsset& before, const project::MaterialAsset& after) {
    std::vector<Property> properties;
    const auto add = [&](const auto& old, const auto& saved, PropertyType type) {
        for (const auto& [name, value] : saved)
            if (old.contains(name))
                properties.push_back({.name = name, .type = type});
    };
    add(before.textures, after.textures, PropertyType::Texture2D);
    add(before.colors, after.colors, PropertyType::Color);
    add(before.floats, after.floats, PropertyType::Float);
    add(before.integers, after.integers, PropertyType::Integer);
    return properties;
}

Value namedNumber(double number, const Property& property, const compiler::Shader* shader) {
    Value value = numberValue(number);
    for (const auto& [name, arguments] : property.attributes) {
        if (name.contains("Toggle"))
            return choiceValue(number, kOffOn);
        for (std::size_t at = 0; at < arguments.size(); ++at)
            if ((name == "KeywordEnum" && static_cast<double>(at) == number) ||
                (name == "Enum" && at % 2 == 0 && at + 1 < arguments.size() &&
                 parseNumber(trim(arguments[at + 1])) == number))
                value.text = quote(arguments[at]);
    }
    for (const auto& [name, choices] : kSurfaceChoices)
        if (name == property.name && value.text.empty() && shader != nullptr && shader->findProperty("_Surface"))
            return choiceValue(number, choices);
    return value;
}

Value effectiveValueOf(const MaterialVersion& material, const Property& wanted) {
    const Property* own = material.shader ? material.shader->findProperty(wanted.name) : nullptr;
    Value value = defaultValueOf(own != nullptr && own->type == wanted.type ? *own : wanted, material.project);
    const project::MaterialAsset& asset = material.asset;
    if (wanted.isTexture()) {
        const auto slot = asset.textures.find(wanted.name);
        return slot != asset.textures.end() ? assetValue(material.project, slot->second.texture)
                                            : (value.identity.empty() ? Value{.text = "none"} : value);
    }
    if (wanted.type == PropertyType::Color || wanted.type == PropertyType::Vector) {
        if (const auto color = asset.colors.find(wanted.name); color != asset.colors.end())
            value.numbers.assign(color->second.begin(), color->second.end());
        return value;
    }
    const auto& numbers = wanted.type == PropertyType::Integer ? asset.integers : asset.floats;
    const auto number = numbers.find(wanted.name);
    return namedNumber(number != numbers.end() ? number->second : value.numbers.front(), wanted, material.shader.get());
}

/// The inspector's label for a name that Shader Graph made up, such as "Vector1_5F3A90C1".
std::string shownNameOf(const Property& property) {
    constexpr std::size_t kShortestHash = 6;
    const std::string end = property.name.substr(property.name.rfind('_') + 1);
    const bool isMadeUp = end.size() >= kShortestHash && end.find_first_not_of("0123456789abcdefABCDEF") == end.npos;
    return quote(isMadeUp && !property.label.empty() ? property.label : property.name);
}

SettingMap settingsOfProperty(const MaterialVersion& material, const Property& property) {
    const std::string name = shownNameOf(property);
    SettingMap settings = {{"", {name, effectiveValueOf(material, property)}}};
    if (property.isTexture()) {
        const auto slot = material.asset.textures.find(property.name);
        const auto [x, y, u, v] =
            (slot != material.asset.textures.end() ? slot->second : project::TextureSlot()).scaleOffset;
        settings["1"] = {name + " tiling", {.numbers = {x, y}}};
        settings["2"] = {name + " offset", {.numbers = {u, v}}};
    }
    return settings;
}

bool isBookkeeping(const Property& property, const compiler::Shader* shader) {
    if (property.name == "_QueueControl" || property.name.starts_with("unity_") ||
        property.hasAttribute("NonModifiableTextureData"))
        return true;
    return shader != nullptr && property.hasAttribute("HideInInspector") &&
           std::ranges::any_of(kMirroredProperties, [&](const auto& mirror) {
               return mirror.first == property.name && shader->findProperty(mirror.second) != nullptr;
           });
}

/// A material keeps the keywords of its earlier shaders.
std::set<std::string> keywordsInUse(const MaterialVersion& material, const compiler::Shader* shader) {
    std::set<std::string> keywords = material.asset.keywords;
    std::erase_if(keywords, [&](const std::string& each) { return shader && !shader->declaresKeyword(each); });
    return keywords;
}

std::set<std::string> passesOff(const MaterialVersion& material, const compiler::Shader* shader) {
    std::set<std::string> passes;
    for (const std::string& name : material.asset.disabledPasses) {
        if (shader == nullptr) {
            passes.insert(toUpper(name));
            continue;
        }
        for (const compiler::Pass& pass : shader->passes)
            if (equalsIgnoringCase(pass.lightMode, name))
                passes.insert(pass.lightMode);
    }
    return passes;
}

SettingMap settingsOfMaterial(const MaterialVersion& material) {
    SettingMap settings = {{"instancing", {"GPU instancing", choiceValue(material.asset.instancing ? 1 : 0, kOffOn)}}};
    if (material.asset.queue || material.shader)
        settings["queue"] = {"Render queue",
                             numberValue(material.asset.queue ? *material.asset.queue : material.shader->queue)};
    return settings;
}

} // namespace

Sentences materialChanges(const FileVersion& before, const FileVersion& after) {
    const MaterialVersion old(before), now(after);
    const compiler::Shader* shader = now.shader.get();
    const auto origins = [](const MaterialVersion& material) {
        return SettingMap{{"1", {"Shader", shaderValueOf(material)}}, {"2", {"Parent", parentValueOf(material)}}};
    };
    Sentences sentences;
    compareSettings(origins(old), origins(now), "", sentences);

    std::vector<Property> properties = shader != nullptr ? shader->properties : savedProperties(old.asset, now.asset);
    std::ranges::stable_partition(properties,
                                  [](const Property& each) { return !each.hasAttribute("HideInInspector"); });
    for (const Property& property : properties)
        if (!isBookkeeping(property, shader))
            compareSettings(settingsOfProperty(old, property), settingsOfProperty(now, property), "", sentences);

    compareNames("Keyword", keywordsInUse(old, shader), keywordsInUse(now, shader), "on", "off", sentences);
    compareNames("Pass", passesOff(old, shader), passesOff(now, shader), "off", "on", sentences);
    compareSettings(settingsOfMaterial(old), settingsOfMaterial(now), "", sentences);
    return sentences;
}

} // namespace shadery::workspace::changes

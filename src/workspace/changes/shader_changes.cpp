// What a shader declares: properties, passes, keywords and render states.
#include "base/text.h"
#include "lang/shaderlab/state_names.h"
#include "workspace/changes/kinds.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::workspace::changes {
namespace {

using shaderlab::StateValue;

constexpr std::string_view kPropertyTypeNames = "Float,Range,Int,Integer,Color,Vector,2D,2DArray,3D,Cube,CubeArray,Any";

std::string stateNumber(const StateValue& state) {
    return state.property.empty() ? fmt::format("{}", state.constant) : quote("[" + state.property + "]");
}

/// ShaderLab takes any number in place of a name.
template <auto Last>
std::string stateName(const StateValue& state) {
    const bool isNamed = state.property.empty() && state.constant >= 0 && state.constant <= static_cast<int>(Last);
    return isNamed ? shaderlab::spell(static_cast<decltype(Last)>(static_cast<int>(state.constant)))
                   : stateNumber(state);
}

std::string stateSwitch(const StateValue& state) {
    if (!state.property.empty())
        return stateNumber(state);
    return state.constant != 0 ? "On" : "Off";
}

std::string stateMask(const StateValue& state) {
    if (!state.property.empty() || state.constant < 1 || state.constant > 15)
        return stateNumber(state);
    std::string channels;
    for (int bit = 0; bit < 4; ++bit)
        if ((static_cast<int>(state.constant) & (8 >> bit)) != 0)
            channels += "RGBA"[bit];
    return channels;
}

/// The second only where it differs, as ShaderLab has it.
std::string statePair(const std::string& first, const std::string& second) {
    return first == second ? first : first + ", " + second;
}

SettingMap settingsOfPass(const compiler::Pass& pass) {
    using namespace shaderlab;
    const RenderState& state = pass.state;
    SettingMap settings;
    const auto add = [&](const std::string& label, std::string text) { settings[label] = {label, {std::move(text)}}; };
    add("LightMode", quote(pass.lightMode));
    settings["LightMode"].value.identity = toLower(pass.lightMode);
    add("Cull", stateName<Cull::Back>(state.cull));
    add("ZTest", stateName<Compare::Always>(state.depthTest));
    add("ZWrite", stateSwitch(state.depthWrite));
    add("ZClip", stateSwitch(state.depthClip));
    add("AlphaToMask", stateSwitch(state.alphaToMask));
    add("Conservative", stateSwitch(state.conservative));
    add("Offset", fmt::format("({}, {})", stateNumber(state.offsetFactor), stateNumber(state.offsetUnits)));
    add("Stencil Ref", stateNumber(state.stencilReference));
    add("Stencil ReadMask", stateNumber(state.stencilReadMask));
    add("Stencil WriteMask", stateNumber(state.stencilWriteMask));
    const StencilFace &front = state.stencilFront, &back = state.stencilBack;
    add("Stencil Comp", statePair(stateName<Compare::Always>(front.compare), stateName<Compare::Always>(back.compare)));
    add("Stencil Pass",
        statePair(stateName<StencilOp::DecrementWrap>(front.pass), stateName<StencilOp::DecrementWrap>(back.pass)));
    add("Stencil Fail",
        statePair(stateName<StencilOp::DecrementWrap>(front.fail), stateName<StencilOp::DecrementWrap>(back.fail)));
    add("Stencil ZFail", statePair(stateName<StencilOp::DecrementWrap>(front.depthFail),
                                   stateName<StencilOp::DecrementWrap>(back.depthFail)));

    const TargetState& target = state.targets.front();
    const auto factors = [](const StateValue& source, const StateValue& destination) {
        return stateName<BlendFactor::OneMinusSrcAlpha>(source) + " " +
               stateName<BlendFactor::OneMinusSrcAlpha>(destination);
    };
    const std::string blend = statePair(factors(target.sourceColor, target.destinationColor),
                                        factors(target.sourceAlpha, target.destinationAlpha));
    add("Blend", blend == "One Zero" ? "Off" : blend);
    add("BlendOp", statePair(stateName<BlendOp::Max>(target.colorOp), stateName<BlendOp::Max>(target.alphaOp)));
    add("ColorMask", stateMask(target.colorMask));
    return settings;
}

/// By their names, or else their light modes.
std::map<std::string, const compiler::Pass*> passesByTitle(const compiler::Shader& shader) {
    std::map<std::string, const compiler::Pass*> passes;
    std::map<std::string, int> uses;
    for (const compiler::Pass* pass : shader.allPasses()) {
        const std::string& title = pass->name.empty() ? pass->lightMode : pass->name;
        const int use = ++uses[title];
        passes[use == 1 ? title : fmt::format("{} {}", title, use)] = pass;
    }
    return passes;
}

std::set<std::string> declaredKeywords(const compiler::Shader& shader) {
    std::set<std::string> keywords;
    for (const compiler::Pass* pass : shader.allPasses())
        for (const shaderlab::KeywordSet& set : pass->keywordSets)
            keywords.insert(set.entries.begin(), set.entries.end());
    keywords.erase("");
    return keywords;
}

SettingMap settingsOfDeclaration(const shaderlab::Property& property, const project::Project& project) {
    SettingMap settings = {{"1", {"type", choiceValue(static_cast<int>(property.type), kPropertyTypeNames)}},
                           {"2", {"default", defaultValueOf(property, project)}}};
    if (property.type == shaderlab::PropertyType::Range)
        settings["3"] = {"range", {.numbers = {property.rangeMin, property.rangeMax}}};
    // The attributes that change what a value means. The others only lay out the inspector.
    for (const char* attribute : {"HDR", "Gamma", "Normal", "MainTexture", "MainColor"})
        settings[attribute] = {attribute, choiceValue(property.hasAttribute(attribute) ? 1 : 0, kOffOn)};
    return settings;
}

template <typename Item>
std::set<std::string> namesIn(const std::map<std::string, Item>& items) {
    std::set<std::string> names;
    for (const auto& [name, item] : items)
        names.insert(name);
    return names;
}

std::map<std::string, SettingMap> declarationsOf(const compiler::Shader& shader, const FileVersion& version) {
    std::map<std::string, SettingMap> declarations;
    for (const shaderlab::Property& property : shader.properties)
        declarations[property.name] = settingsOfDeclaration(property, version.compiler.projectOf(version.file));
    return declarations;
}

SettingMap settingsOfShader(const compiler::Shader& shader) {
    return {{"1", {"Name", {quote(shader.name)}}},
            {"2", {"Queue", numberValue(shader.queue)}},
            {"3", {"Fallback", {shader.fallback.empty() ? "none" : quote(shader.fallback)}}},
            {"4", {"ForceNoShadowCasting", choiceValue(shader.castsShadows ? 0 : 1, kOffOn)}}};
}

} // namespace

Value defaultValueOf(const shaderlab::Property& property, const project::Project& project) {
    using enum shaderlab::PropertyType;
    if (property.type == Color || property.type == Vector)
        return {.numbers = {property.defaultValue.begin(), property.defaultValue.end()}};
    if (!property.isTexture())
        return numberValue(property.defaultValue.front());
    constexpr std::int64_t kTextureId = 2'800'000;
    const auto asset = std::ranges::find(property.attributes, "DefaultAsset", &shaderlab::Attribute::name);
    if (asset != property.attributes.end() && !asset->arguments.empty())
        return assetValue(project, {kTextureId, asset->arguments.front()});
    return {.text = property.defaultTexture.empty() ? "none" : quote(property.defaultTexture)};
}

Sentences shaderChanges(const FileVersion& before, const FileVersion& after) {
    const compiler::ShaderPointer old = before.compiler.loadPartly(before.file);
    const compiler::ShaderPointer now = after.compiler.loadPartly(after.file);
    // What could not be read would seem to be removed.
    if (!old->errors.empty() || !now->errors.empty())
        return {};
    Sentences sentences;
    compareSettings(settingsOfShader(*old), settingsOfShader(*now), "", sentences);

    const auto oldProperties = declarationsOf(*old, before), properties = declarationsOf(*now, after);
    compareNames("Property", namesIn(oldProperties), namesIn(properties), "added", "removed", sentences);
    for (const auto& [name, settings] : properties)
        if (const auto found = oldProperties.find(name); found != oldProperties.end())
            compareSettings(found->second, settings, quote(name) + " ", sentences);

    const auto oldPasses = passesByTitle(*old), passes = passesByTitle(*now);
    compareNames("Pass", namesIn(oldPasses), namesIn(passes), "added", "removed", sentences);
    for (const auto& [title, pass] : passes)
        if (const auto found = oldPasses.find(title); found != oldPasses.end())
            compareSettings(settingsOfPass(*found->second), settingsOfPass(*pass), "Pass " + quote(title) + ": ",
                            sentences);
    compareNames("Keyword", declaredKeywords(*old), declaredKeywords(*now), "added", "removed", sentences);
    return sentences;
}

} // namespace shadery::workspace::changes

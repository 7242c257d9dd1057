#include "ide/completion/lab_words.h"

#include "base/text.h"
#include "lang/shaderlab/vocabulary.h"
#include "urp/light_modes.h"
#include "urp/pipeline_tag.h"

#include <algorithm>

namespace shadery::ide::completion {
namespace {

using LabWords = std::span<const std::string_view>;

struct TagRow {
    std::string_view name;
    bool isForPass = false;
    std::string_view meaning;
    /// Empty where another table has them.
    std::string_view values;
};

constexpr TagRow kTagRows[] = {
    {"LightMode", true, "When URP draws the pass", ""},
    {"RenderPipeline", false, "The pipeline that may use the SubShader", urp::kPipelineTag},
    {"Queue", false, "The order of drawing", ""},
    {"RenderType", false, "The kind of surface", "Opaque Transparent TransparentCutout Background Overlay"},
    {"UniversalMaterialType", false, "How the deferred renderer lights it", "Lit SimpleLit ComplexLit Unlit"},
    {"IgnoreProjector", false, "Whether projectors leave it out", "True False"},
    {"ForceNoShadowCasting", false, "Whether it never casts shadows", "True False"},
    {"DisableBatching", false, "Whether dynamic batching leaves it out", "True False LODFading"},
    {"PreviewType", false, "The shape in the inspector's preview", "Sphere Plane Skybox"},
    {"CanUseSpriteAtlas", false, "Whether it works with packed sprites", "True False"},
};

constexpr std::pair<std::string_view, std::string_view> kPropertyAttributes[] = {
    {"MainTexture", "What Material.mainTexture stands for"},
    {"MainColor", "What Material.color stands for"},
    {"HDR", "A linear colour that may exceed 1"},
    {"Normal", "Expects a normal map"},
    {"NoScaleOffset", "Hides tiling and offset"},
    {"HideInInspector", "Hides the property"},
    {"Toggle", "(KEYWORD): a checkbox that turns a keyword on"},
    {"ToggleOff", "(KEYWORD): a checkbox that turns a keyword off"},
    {"ToggleUI", "A checkbox without a keyword"},
    {"KeywordEnum", "(A, B): a list that turns on _NAME_A or _NAME_B"},
    {"Enum", "(Type) or (A, 0, B, 1): a list of numbers"},
    {"IntRange", "A slider of whole numbers"},
    {"PowerSlider", "(power): a slider that is finer near its start"},
    {"Header", "(text): a heading above the property"},
    {"Space", "(pixels): a gap above the property"},
    {"Gamma", "A number or vector that is given in sRGB"},
    {"PerRendererData", "Comes from the renderer's property block"},
};

void offerTags(const LabPlace& place, Offers& offers) {
    const LabWords words = LabWords(place.words).first(place.words.size() - (place.isInString ? 1 : 0));
    const auto written = [&](std::string_view word) {
        return place.isInString ? std::string(word) : '"' + std::string(word) + '"';
    };
    if (words.size() < 2 || words.back() != "=") {
        const bool isInPass = std::ranges::contains(place.blocks, "pass");
        for (const TagRow& tag : kTagRows)
            offers.addDescribed(written(tag.name), CompletionKind::Keyword,
                                tag.isForPass == isInPass ? Rank::Language : Rank::Rare, std::string(tag.meaning));
        return;
    }
    const std::string_view name = words[words.size() - 2].substr(1);
    std::vector<std::string> values;
    for (const TagRow& tag : kTagRows)
        if (equalsIgnoringCase(tag.name, name))
            values = split(tag.values, ' ');
    if (equalsIgnoringCase(name, "Queue"))
        values = shaderlab::queueNames();
    using enum urp::PassUse;
    if (equalsIgnoringCase(name, "LightMode"))
        for (const auto mode : urp::lightModesFor({Forward, GBuffer, Shadow, Depth, DepthNormals, Decal, Other}))
            values.emplace_back(mode);
    for (const std::string& value : values)
        offers.add(written(value), CompletionKind::Value);
}

// [Attribute]... _Name ("Label", Type) = default
void offerInProperties(const LabPlace& place, Offers& offers) {
    const LabWords line = LabWords(place.words).subspan(place.lineStart);
    if (line.empty())
        return;
    const std::string_view before = line.size() < 2 ? "" : line[line.size() - 2];
    if (place.isInString && before == "=")
        offers.addAll(split("white black gray bump red linearGray", ' '), CompletionKind::Value);
    else if (line.back() == "," && before.starts_with('"'))
        offers.addAll(shaderlab::propertyTypeNames(), CompletionKind::Type);
    else if (line.back() == "[")
        for (const auto& [name, meaning] : kPropertyAttributes)
            offers.addDescribed(name, CompletionKind::Keyword, Rank::Language, std::string(meaning));
}

/// False if the line's last command has all its values.
bool offerStateValues(LabWords line, std::span<const shaderlab::Command> commands, Offers& offers) {
    const shaderlab::Command* command = nullptr;
    std::size_t lacking = 0;
    for (const std::string_view word : line) {
        const auto named =
            std::ranges::find_if(commands, [&](const auto& each) { return equalsIgnoringCase(each.name, word); });
        if (named != commands.end())
            command = &*named;
        if (command == nullptr)
            continue;
        // A blend command's number is that of a render target.
        const bool isValue =
            isNameStart(word.front()) || (isDigit(word.front()) && !command->name.starts_with("Blend"));
        if (named != commands.end() || word == ",")
            lacking = command->values;
        else if (equalsIgnoringCase(word, "Off"))
            lacking = 0;
        else if (isValue && lacking > 0)
            --lacking;
    }
    if (lacking > 0)
        offers.addAll(command->choices, CompletionKind::Value);
    return lacking > 0;
}

void offerCommands(std::optional<shaderlab::Level> level, std::span<const shaderlab::Command> commands,
                   Offers& offers) {
    if (level)
        offers.addAll(shaderlab::structureWords(*level), CompletionKind::Keyword);
    for (const shaderlab::CodeWord& word : shaderlab::kCodeWords)
        if (level && word.language != shaderlab::Language::Glsl && (word.isInclude || level == shaderlab::Level::Pass))
            offers.add(word.opening, CompletionKind::Keyword);
    for (const shaderlab::Command& command : commands)
        offers.addDescribed(command.name, CompletionKind::Keyword, Rank::Language, command.takes);
}

std::optional<shaderlab::Level> levelNamed(std::string_view block) {
    constexpr std::string_view kNames[] = {"shader", "category", "subshader", "pass"};
    const auto* found = std::ranges::find(kNames, block);
    return found == std::end(kNames) ? std::nullopt : std::optional(static_cast<shaderlab::Level>(found - kNames));
}

} // namespace

void offerProperty(const shaderlab::Property& property, Rank rank, Offers& offers) {
    offers.addDescribed(property.name, CompletionKind::Property, rank, property.label);
}

void offerShaderLab(const LabPlace& place, std::span<const shaderlab::Property> properties, Offers& offers) {
    if (place.blocks.empty())
        return place.words.empty() ? offers.add("Shader", CompletionKind::Keyword) : void();
    const std::string& block = place.blocks.back();
    if (block == "tags")
        return offerTags(place, offers);
    if (block == "properties")
        return offerInProperties(place, offers);
    const std::optional<shaderlab::Level> level = levelNamed(block);
    if (place.isInString || (!level && block != "stencil"))
        return;
    const LabWords line = LabWords(place.words).subspan(place.lineStart);
    const std::string last = line.empty() ? "" : toLower(line.back());
    if (last == "[") {
        for (const shaderlab::Property& property : properties)
            if (property.type <= shaderlab::PropertyType::Integer)
                offerProperty(property, Rank::OwnFile, offers);
        return;
    }
    if (last == "fallback")
        return offers.add("Off", CompletionKind::Value);
    std::vector<shaderlab::Command> commands;
    if (level != shaderlab::Level::Shader)
        commands = level ? shaderlab::stateCommands() : shaderlab::stencilCommands();
    if (!offerStateValues(line, commands, offers) && last != "name" && last != "lod")
        offerCommands(level, commands, offers);
}

} // namespace shadery::ide::completion

#include "lang/shaderlab/pragmas.h"

#include "base/text.h"
#include "lang/shaderlab/vocabulary.h"
#include "urp/keywords.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace shadery::shaderlab {
namespace {

/// Keyword sets that a pragma stands for, separated by `|`.
constexpr std::pair<std::string_view, std::string_view> kShortcuts[] = {
    {"multi_compile_fog", "_ FOG_LINEAR FOG_EXP FOG_EXP2"},
    {"multi_compile_instancing", "_ INSTANCING_ON"},
    {"multi_compile_particles", "_ SOFTPARTICLES_ON"},
    {"multi_compile_shadowcaster", "SHADOWS_DEPTH SHADOWS_CUBE"},
    {"multi_compile_shadowcollector", "_ SHADOWS_SPLIT_SPHERES|_ SHADOWS_SINGLE_CASCADE"},
    {"multi_compile_fwdbase", "DIRECTIONAL|_ LIGHTPROBE_SH|_ SHADOWS_SCREEN|_ SHADOWS_SHADOWMASK|_ LIGHTMAP_ON|"
                              "_ LIGHTMAP_SHADOW_MIXING|_ DIRLIGHTMAP_COMBINED|_ DYNAMICLIGHTMAP_ON|_ VERTEXLIGHT_ON"},
    {"multi_compile_fwdbasealpha", "DIRECTIONAL|_ LIGHTPROBE_SH|_ LIGHTMAP_ON|_ DIRLIGHTMAP_COMBINED|"
                                   "_ DYNAMICLIGHTMAP_ON|_ VERTEXLIGHT_ON"},
    {"multi_compile_fwdadd", "POINT DIRECTIONAL SPOT POINT_COOKIE DIRECTIONAL_COOKIE"},
    {"multi_compile_fwdadd_fullshadows", "POINT DIRECTIONAL SPOT POINT_COOKIE DIRECTIONAL_COOKIE|_ SHADOWS_SOFT|"
                                         "_ SHADOWS_SHADOWMASK|_ LIGHTMAP_SHADOW_MIXING"},
    {"multi_compile_lightpass", "POINT DIRECTIONAL SPOT POINT_COOKIE DIRECTIONAL_COOKIE|_ SHADOWS_SOFT"},
    {"multi_compile_prepassfinal", "_ LIGHTPROBE_SH|_ UNITY_HDR_ON|_ LIGHTMAP_ON|_ DIRLIGHTMAP_COMBINED|"
                                   "_ DYNAMICLIGHTMAP_ON|_ SHADOWS_SHADOWMASK"},
};

constexpr std::pair<std::string_view, KeywordKind> kKeywordPragmas[] = {
    {"multi_compile", KeywordKind::MultiCompile},
    {"shader_feature", KeywordKind::ShaderFeature},
    {"dynamic_branch", KeywordKind::DynamicBranch},
};

/// An option that ends in `:` passes its value on to the macro.
constexpr std::pair<std::string_view, const char*> kInstancingOptions[] = {
    {"assumeuniformscaling", "UNITY_ASSUME_UNIFORM_SCALING"},
    {"nomatrices", "UNITY_DONT_INSTANCE_OBJECT_MATRICES"},
    {"renderinglayer", "UNITY_INSTANCED_RENDERING_LAYER"},
    {"lodfade", "UNITY_INSTANCED_LOD_FADE"},
    {"maxcount:", "UNITY_MAX_INSTANCE_COUNT="},
    {"forcemaxcount:", "UNITY_FORCE_MAX_INSTANCE_COUNT="},
    {"procedural:", "UNITY_INSTANCING_PROCEDURAL_FUNC="},
};

/// Those that are read here, and those that change nothing that Shadery does: Unity's, old ones, and HLSL's own.
constexpr std::string_view kPragmaNames =
    "vertex fragment geometry hull domain kernel surface raytracing target require only_renderers exclude_renderers "
    "multi_compile multi_compile_local shader_feature shader_feature_local dynamic_branch dynamic_branch_local "
    "multi_compile_fog multi_compile_instancing skip_variants instancing_options editor_sync_compilation "
    "enable_d3d11_debug_symbols enable_debug_symbols enable_ray_tracing_shader_debug_symbols skip_optimizations "
    "disable_optimizations hlslcc_bytecode_disassembly disable_fastmath enable_cbuffer use_dxc never_use_dxc "
    "prefer_hlslcc hardware_tier_variants max_recursion_depth rendertarget_format_hint "
    "disable_total_cbuffer_size_check "
    "fragmentoption profileoption glsl glsl_no_auto_normalization debug argument PSSL_target_output_format "
    "warning message def";

constexpr std::string_view kRendererNames =
    "d3d11 vulkan metal gles3 webgpu glcore gles d3d12 playstation ps4 ps5 xboxone xboxseries switch switch2 "
    "d3d11_9x d3d9 opengl xbox360 ps3 psp2 n3ds wiiu flash nomrt";

/// The stages that the end of a keyword pragma's name stands for. Empty if Unity knows no such ending.
std::optional<unsigned> stagesOfSuffix(std::string_view suffix) {
    if (suffix.empty() || suffix == "_raytracing")
        return kEveryStage;
    const auto stage = std::ranges::find(kStageNames, suffix.substr(1));
    return stage == kStageNames.end() ? std::nullopt : std::optional(1U << (stage - kStageNames.begin()));
}

/// Without the commas and semicolons that people put between them.
std::vector<std::string> plainWords(std::span<const std::string> words) {
    std::string text = join(words, " ");
    std::ranges::replace_if(text, [](char each) { return each == ',' || each == ';'; }, ' ');
    std::vector<std::string> plain = split(text, ' ');
    std::erase(plain, "");
    return plain;
}

urp::Features featureOfStage(Stage stage) {
    constexpr urp::Features kNeededByStage[] = {0,
                                                urp::kTessellation,
                                                urp::kTessellation,
                                                urp::kGeometry,
                                                0,
                                                urp::kCompute | urp::kRandomWrite | urp::kMultisampledTextures |
                                                    urp::kCubeArrays};
    return kNeededByStage[static_cast<int>(stage)];
}

class PragmaReader {
public:
    explicit PragmaReader(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    void read(const Pragma& pragma) {
        const std::string& name = pragma.words.front();
        const std::vector<std::string> arguments(pragma.words.begin() + 1, pragma.words.end());
        const auto stage = std::ranges::find(kStageNames, name == "kernel" ? "compute" : name);
        if (stage != kStageNames.end())
            readEntry(static_cast<Stage>(stage - kStageNames.begin()), pragma);
        else if (name == "target")
            readTarget(pragma);
        else if (name == "require")
            readRequirements(pragma, arguments);
        else if (name == "only_renderers" || name == "exclude_renderers")
            readRenderers(pragma, plainWords(arguments));
        else if (name == "skip_variants")
            result_.skipped.insert_range(arguments);
        else if (name == "instancing_options")
            readInstancingOptions(arguments);
        else if (name == "surface" || name == "raytracing")
            result_.foreignKind = pragma;
        else if (!readKeywords(pragma, arguments))
            warnIfUnknown(pragma, name.substr(0, name.find('(')), "pragma", split(kPragmaNames, ' '));
    }

    ProgramPragmas finish() {
        for (const urp::Platform platform : urp::everyPlatform())
            if (onlyRenderers_ && !allowed_.contains(platform))
                result_.excluded.emplace(platform, *onlyRenderers_);
        std::ranges::stable_sort(result_.entries, {}, &EntryPragma::stage);
        for (KeywordSet& set : result_.keywordSets) {
            if (isProcedural_ && std::ranges::contains(set.entries, urp::keyword::kInstancing))
                set.entries.emplace_back("PROCEDURAL_INSTANCING_ON");
            std::erase_if(set.entries, [&](const std::string& keyword) { return result_.skipped.contains(keyword); });
        }
        std::erase_if(result_.keywordSets,
                      [](const KeywordSet& set) { return std::ranges::all_of(set.entries, &std::string::empty); });
        const auto declares = [&](std::string_view keyword) {
            return std::ranges::any_of(result_.keywordSets, [&](const KeywordSet& set) {
                return std::ranges::contains(set.entries, keyword);
            });
        };
        if (instancesLightmaps_ && declares("INSTANCING_ON") && declares("LIGHTMAP_ON"))
            result_.defines.emplace_back("UNITY_INSTANCED_LIGHTMAPSTS");
        return std::move(result_);
    }

private:
    void report(const Pragma& pragma, const std::string& message) {
        addOnce(diagnostics_, {.rule = "bad-pragma"_rule, .message = message, .span = pragma.span()});
    }

    void warn(const Pragma& pragma, RuleId rule, std::string message, std::string help) {
        if (!pragma.inLibrary)
            result_.warnings.push_back(
                {Severity::Warning, rule, std::move(message), pragma.span(), {}, std::move(help)});
    }

    void warnIfUnknown(const Pragma& pragma, const std::string& word, const char* kind,
                       const std::vector<std::string>& known) {
        if (!std::ranges::contains(known, word))
            warn(pragma, "unknown-pragma"_rule, fmt::format("Unity knows no {} '{}'", kind, word),
                 suggestName(word, known));
    }

    void readRenderers(const Pragma& pragma, const std::vector<std::string>& renderers) {
        for (const std::string& renderer : renderers)
            warnIfUnknown(pragma, renderer, "renderer", split(kRendererNames, ' '));
        const bool excludes = pragma.words.front() == "exclude_renderers";
        if (!excludes)
            onlyRenderers_ = pragma;
        for (const urp::PlatformFacts& facts : urp::platformTable()) {
            if (!std::ranges::contains(renderers, facts.renderer))
                continue;
            if (excludes)
                result_.excluded.emplace(facts.platform, pragma);
            else
                allowed_.insert(facts.platform);
        }
    }

    // #pragma require FEATURE... [: KEYWORD...]
    void readRequirements(const Pragma& pragma, const std::vector<std::string>& words) {
        const std::string text = join(words, " ");
        const std::size_t colon = text.find(':');
        TargetPragma requirement{.pragma = pragma};
        if (colon != std::string::npos)
            requirement.keywords = plainWords(std::array{text.substr(colon + 1)});
        for (const std::string& name : plainWords(std::array{text.substr(0, colon)})) {
            if (const std::optional<urp::Features> feature = urp::findFeature(name))
                requirement.features |= *feature;
            else
                warnIfUnknown(pragma, name, "feature", urp::featureNames(urp::kEveryFeature));
        }
        if ((requirement.features & (urp::kCompute | urp::kRandomWrite)) != 0)
            requirement.target = 45;
        result_.targets.push_back(std::move(requirement));
    }

    void readEntry(Stage stage, const Pragma& pragma) {
        if (pragma.words.size() < 2)
            return report(pragma, "#pragma " + pragma.words.front() + " needs a function's name");
        EntryPragma entry{stage, pragma.words[1].substr(0, pragma.words[1].find(';')), pragma};
        if (stage == Stage::Compute)
            entry.defines.assign(pragma.words.begin() + 2, pragma.words.end());
        else
            std::erase_if(result_.entries, [&](const EntryPragma& earlier) { return earlier.stage == stage; });
        result_.entries.push_back(std::move(entry));
    }

    void readTarget(const Pragma& pragma) {
        const std::string model = pragma.words.size() < 2 ? "" : pragma.words[1];
        const std::optional<double> number = model == "es3.0"   ? 3.5
                                             : model == "es3.1" ? 4.5
                                             : model == "gl4.1" ? 4.6
                                                                : parseNumber(model);
        if (!number || !(*number >= 2 && *number < 10))
            return report(pragma, "#pragma target needs a shader model, such as 3.5");
        const int target = static_cast<int>(std::lround(*number * 10));
        result_.targets.push_back(
            {target, plainWords(std::span(pragma.words).subspan(2)), urp::featuresOfTarget(target), pragma});
    }

    void readInstancingOptions(const std::vector<std::string>& options) {
        for (const std::string& option : options) {
            isProcedural_ |= option.starts_with("procedural:");
            instancesLightmaps_ &= option != "nolightmap";
            for (const auto& [name, macro] : kInstancingOptions)
                if (name.ends_with(':') ? option.starts_with(name) : option == name)
                    result_.defines.push_back(macro + option.substr(name.size()));
        }
    }

    /// False if it is no keyword pragma that Unity knows.
    bool readKeywords(const Pragma& pragma, const std::vector<std::string>& keywords) {
        const std::string_view name = pragma.words.front();
        for (const auto& [shortcut, sets] : kShortcuts) {
            if (name != shortcut)
                continue;
            for (const std::string& set : split(sets, '|'))
                addSet({}, split(set, ' '), pragma);
            return true;
        }
        for (const auto& [prefix, kind] : kKeywordPragmas) {
            if (!name.starts_with(prefix))
                continue;
            constexpr std::string_view kLocal = "_local";
            const std::string_view rest = name.substr(prefix.size());
            const std::optional<unsigned> stages =
                stagesOfSuffix(rest.substr(rest.starts_with(kLocal) ? kLocal.size() : 0));
            addSet({.kind = kind, .local = rest.contains(kLocal), .stages = stages.value_or(kEveryStage)}, keywords,
                   pragma);
            return stages.has_value();
        }
        return false;
    }

    void warnOfRepeats(const KeywordSet& set, const Pragma& pragma) {
        for (const std::string& keyword : set.entries) {
            const auto first = result_.declarations.find(keyword);
            // The shortcuts overlap by design, and they name no keyword.
            if (first == result_.declarations.end() || !std::ranges::contains(pragma.words, keyword) ||
                !std::ranges::contains(first->second.words, keyword))
                continue;
            warn(pragma, "repeated-keyword"_rule,
                 fmt::format("the keyword {} is in an earlier set of this pass too", keyword),
                 "keep it in one of them");
        }
    }

    void addSet(KeywordSet set, const std::vector<std::string>& keywords, const Pragma& pragma) {
        constexpr std::size_t kMostKeywords = 512;
        if (keywords.size() > kMostKeywords || result_.declarations.size() > kMostKeywords)
            throw InputError("limit"_rule,
                             "the program has more than the limit of " + std::to_string(kMostKeywords) + " keywords",
                             pragma.span());
        if (set.kind != KeywordKind::MultiCompile && keywords.size() == 1)
            set.entries.emplace_back();
        for (const std::string& word : keywords) {
            // Unity lets a keyword be any word; one with stray punctuation can never be tested.
            const std::string keyword = word.find_first_not_of('_') == std::string::npos ? "" : word;
            if (!std::ranges::contains(set.entries, keyword))
                set.entries.push_back(keyword);
        }
        if (const auto same = std::ranges::find(result_.keywordSets, set.entries, &KeywordSet::entries);
            same != result_.keywordSets.end()) {
            same->stages |= set.stages;
            return;
        }
        warnOfRepeats(set, pragma);
        for (const std::string& keyword : set.entries)
            if (!keyword.empty())
                result_.declarations.emplace(keyword, pragma);
        result_.keywordSets.push_back(std::move(set));
    }

    Diagnostics& diagnostics_;
    ProgramPragmas result_;
    /// What several `only_renderers` name adds up.
    urp::Platforms allowed_;
    std::optional<Pragma> onlyRenderers_;
    bool isProcedural_ = false;
    bool instancesLightmaps_ = true;
};

} // namespace

std::vector<std::string> pragmaNames() {
    std::vector<std::string> names = split(kPragmaNames, ' ');
    for (const auto& pragma : kKeywordPragmas)
        for (const char* local : {"", "_local"})
            for (const Stage stage : {Stage::Fragment, Stage::Vertex})
                names.push_back(fmt::format("{}{}_{}", pragma.first, local, stageName(stage)));
    for (const auto& shortcut : kShortcuts)
        names.emplace_back(shortcut.first);
    return names;
}

bool declaresKeywords(std::string_view pragma) {
    return std::ranges::any_of(kKeywordPragmas, [&](const auto& each) { return pragma.starts_with(each.first); }) &&
           std::ranges::none_of(kShortcuts, [&](const auto& each) { return pragma == each.first; });
}

std::vector<std::string> shortcutKeywords() {
    std::vector<std::string> keywords;
    for (const auto& shortcut : kShortcuts)
        for (const std::string& set : split(shortcut.second, '|'))
            keywords.append_range(split(set, ' '));
    std::erase(keywords, "_");
    return keywords;
}

std::vector<std::string> pragmaChoices(std::string_view pragma) {
    if (pragma == "target")
        return split("2.0 2.5 3.0 3.5 4.0 4.5 4.6 5.0", ' ');
    if (pragma == "require")
        return urp::featureNames(urp::kEveryFeature);
    if (pragma == "only_renderers" || pragma == "exclude_renderers")
        return split(kRendererNames, ' ');
    std::vector<std::string> options;
    if (pragma == "instancing_options") {
        for (const auto& option : kInstancingOptions)
            options.emplace_back(option.first);
        options.append_range(split("nolightmap nolightprobe nolodfade", ' '));
    }
    return options;
}

bool TargetPragma::appliesTo(const Keywords& variant) const {
    return keywords.empty() || std::ranges::any_of(keywords, [&](const auto& each) { return variant.contains(each); });
}

urp::Features ProgramPragmas::featuresFor(const Keywords& variant) const {
    urp::Features features = 0;
    for (const TargetPragma& each : targets)
        if (each.appliesTo(variant))
            features |= each.features;
    for (const EntryPragma& entry : entries)
        features |= featureOfStage(entry.stage);
    return features;
}

const Pragma* ProgramPragmas::askerOf(urp::Features features, const Keywords& variant) const {
    for (const EntryPragma& entry : entries)
        if ((featureOfStage(entry.stage) & features) != 0)
            return &entry.pragma;
    for (const TargetPragma& each : targets)
        if (each.appliesTo(variant) && (each.features & features) != 0)
            return &each.pragma;
    return nullptr;
}

bool ProgramPragmas::isSeenBy(Stage stage, const std::string& keyword, urp::Platform platform) const {
    return std::ranges::any_of(keywordSets, [&](const KeywordSet& set) {
        return urp::factsOf(platform).seesKeyword(stage, set.stages) && std::ranges::contains(set.entries, keyword);
    });
}

bool ProgramPragmas::runsOn(urp::Platform platform, const Keywords& variant) const {
    return !excluded.contains(platform) && (featuresFor(variant) & ~urp::factsOf(platform).features) == 0;
}

int ProgramPragmas::targetFor(const Keywords& variant) const {
    int highest = 0;
    for (const TargetPragma& each : targets)
        if (each.appliesTo(variant))
            highest = std::max(highest, each.target);
    if (highest == 0)
        highest = 25;
    // Unity's includes instance only from 3.5, and its own shaders ask for 2.0.
    for (const char* keyword :
         {urp::keyword::kInstancing, "PROCEDURAL_INSTANCING_ON", "STEREO_INSTANCING_ON", "STEREO_MULTIVIEW_ON"})
        if (variant.contains(keyword))
            highest = std::max(highest, 35);
    // A stage's pragma implies the model that the stage needs.
    constexpr int kNeededByStage[] = {0, 46, 46, 40, 0, 50};
    for (const EntryPragma& entry : entries)
        highest = std::max(highest, kNeededByStage[static_cast<int>(entry.stage)]);
    return highest;
}

ProgramPragmas interpretPragmas(std::span<const Pragma> pragmas, Diagnostics& diagnostics) {
    PragmaReader reader(diagnostics);
    for (const Pragma& pragma : pragmas)
        reader.read(pragma);
    return reader.finish();
}

} // namespace shadery::shaderlab

#include "compiler/pass_builds.h"

#include "base/text.h"
#include "compiler/analysis.h"
#include "compiler/platform_rules.h"
#include "lang/ir/validate.h"
#include "lang/spirv/generate.h"
#include "lang/spirv/tools.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::compiler {
namespace {

/// Of the IR, and of the SPIR-V that is written for this alone.
Diagnostics faultsOfShadery(const Analysis& analysis) {
    Diagnostics faults;
    const auto judge = [&](Stage stage, const std::string& complaint) {
        if (!complaint.empty())
            faults.push_back(
                {.rule = "invalid-spirv"_rule,
                 .message = fmt::format("Shadery made an invalid {} module: {}", stageName(stage), complaint),
                 .span = analysis.pass.span});
    };
    for (const AnalysedStage& stage : analysis.stages)
        if (stage.function != nullptr)
            judge(stage.stage, ir::validate(*stage.function));
    for (const auto& [stage, words] :
         spirv::generateProgram(*analysis.program, {{}, analysis.pass.source->roundsHalves()}).stages)
        judge(stage, spirv::validate(words));
    return faults;
}

void addStereoKeywords(shaderlab::ProgramPragmas& pragmas, const urp::PlatformFacts& platform) {
    const std::string keyword(platform.stereoKeyword);
    if (!keyword.empty() && !pragmas.declarations.contains(keyword) && !pragmas.skipped.contains(keyword))
        pragmas.keywordSets.push_back({.entries = {"", keyword}});
}

} // namespace

bool Outcome::hasOwnDifference(urp::Platform other) const {
    return std::ranges::any_of(differences, [&](const hlsl::RivalDifference& each) {
        return each.isOwn && (each.rivals & rivalOf(other)) != 0;
    });
}

Diagnostics Outcome::on(urp::Platform other) const {
    Diagnostics all = diagnostics;
    if (const auto verdict = verdicts.find(other); verdict != verdicts.end())
        all.append_range(verdict->second);
    return all;
}

PassBuilds::PassBuilds(const Surroundings& surroundings, const Pass& pass, const CheckOptions& options)
    : surroundings_(surroundings), pass_(pass), options_(options) {
    const bool addsStereo = options.addsStereo && pass.subShader;
    for (const urp::PlatformFacts& facts : urp::platformTable()) {
        const bool readsOtherPragmas = (pass.source->pragmaRivals & rivalOf(facts.platform)) != 0;
        std::shared_ptr<const ProgramSource> source = pass.source;
        if (readsOtherPragmas || addsStereo) {
            ProgramSource own = *pass.source;
            try {
                if (readsOtherPragmas)
                    own.rereadPragmas(surroundings, facts.platform, pass);
            } catch (const InputError& error) {
                faults_[facts.platform] = error.diagnostics();
            }
            if (addsStereo)
                addStereoKeywords(own.pragmas, facts);
            source = std::make_shared<ProgramSource>(std::move(own));
        }
        spaces_.try_emplace(facts.platform, source->pragmas.keywordSets, options.keywords, options.keepsFeatures);
        sources_[facts.platform] = std::move(source);
    }
}

const shaderlab::ProgramPragmas& PassBuilds::pragmasOn(urp::Platform platform) const {
    return sources_.at(platform)->pragmas;
}

bool PassBuilds::readsPragmasAlike(const Outcome& outcome, urp::Platform platform) const {
    const shaderlab::ProgramPragmas &here = pragmasOn(outcome.platform), &there = pragmasOn(platform);
    const auto functionOf = &shaderlab::EntryPragma::function;
    return here.targetFor(outcome.variant) == there.targetFor(outcome.variant) &&
           here.featuresFor(outcome.variant) == there.featuresFor(outcome.variant) && here.defines == there.defines &&
           std::ranges::equal(here.entries, there.entries, {}, functionOf, functionOf);
}

bool PassBuilds::serves(const Outcome& outcome, urp::Platform platform) const {
    if (outcome.platform == platform)
        return true;
    const auto differs = [&](const hlsl::RivalDifference& each) { return (each.rivals & rivalOf(platform)) != 0; };
    if (!readsPragmasAlike(outcome, platform) || std::ranges::any_of(outcome.differences, differs))
        return false;
    const shaderlab::ProgramPragmas &here = pragmasOn(outcome.platform), &there = pragmasOn(platform);
    const auto isSeenAlike = [&](const std::string& keyword) {
        return !outcome.consulted.contains(keyword) ||
               std::ranges::all_of(here.entries, [&](const shaderlab::EntryPragma& entry) {
                   return here.isSeenBy(entry.stage, keyword, outcome.platform) ==
                          there.isSeenBy(entry.stage, keyword, platform);
               });
    };
    return std::ranges::all_of(outcome.variant, isSeenAlike);
}

const Outcome* PassBuilds::build(urp::Platform platform, const shaderlab::Keywords& variant,
                                 const std::function<void(const Analysis&)>& inspect) {
    if (!pragmasOn(platform).runsOn(platform, variant) || !faults_[platform].empty())
        return nullptr;
    // URP's own particle shaders declare both, and could not be built if Unity compiled them together.
    if (variant.contains("DOTS_INSTANCING_ON") && variant.contains("PROCEDURAL_INSTANCING_ON"))
        return nullptr;
    std::map<urp::Platform, Outcome>& known = outcomes_[variant];
    for (const auto& [other, outcome] : known)
        if (serves(outcome, platform))
            return &outcome;
    return &known.emplace(platform, compile(platform, variant, inspect)).first->second;
}

Outcome PassBuilds::compile(urp::Platform platform, const shaderlab::Keywords& variant,
                            const std::function<void(const Analysis&)>& inspect) {
    if (options_.beforeEach)
        options_.beforeEach();
    ++compiledCount_;
    shaderlab::Keywords keywords = variant;
    if (options_.keywords.contains(shaderlab::kGammaKeyword))
        keywords.insert(shaderlab::kGammaKeyword);
    const Analysis analysis = analyseFor(platform, *sources_.at(platform), surroundings_, pass_, keywords);
    Outcome outcome{.diagnostics = withoutFollowOns(analysis.diagnostics),
                    .consulted = analysis.consulted,
                    .testedTogether = analysis.testedTogether,
                    .differences = analysis.differences,
                    .platform = platform,
                    .variant = variant};
    if (analysis.program) {
        if (options_.validate)
            outcome.diagnostics.append_range(faultsOfShadery(analysis));
        for (const urp::Platform each : options_.platforms) {
            Diagnostics& verdict = outcome.verdicts[each];
            verdict = judgeForPlatform(analysis, pragmasOn(each), urp::factsOf(each));
            if (pass_.source->graph)
                pass_.source->graph->blameNodes(verdict);
        }
        if (inspect)
            inspect(analysis);
        if (options_.inspectEach)
            options_.inspectEach(analysis, platform);
    }
    hasSupportedVariant_ |= !std::ranges::contains(outcome.diagnostics, "unsupported"_rule, &Diagnostic::rule);
    return outcome;
}

Diagnostics withoutFollowOns(Diagnostics diagnostics) {
    const auto unsupported = std::ranges::find(diagnostics, "unsupported"_rule, &Diagnostic::rule);
    return unsupported == diagnostics.end() ? std::move(diagnostics) : Diagnostics{*unsupported};
}

} // namespace shadery::compiler

#include "lang/ir/link.h"

#include "lang/ir/link/interface.h"
#include "lang/ir/link/live_faults.h"
#include "lang/ir/link/reach.h"
#include "lang/ir/link/registers.h"
#include "lang/ir/link/sampler_names.h"
#include "lang/ir/link/unwritten_outputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace shadery::ir {
namespace {

constexpr std::size_t kMostSamplers = 16;

std::size_t countSamplers(const Reflection& reflection, const std::set<std::uint32_t>& bindings) {
    std::size_t count = 0;
    for (const std::uint32_t binding : bindings) {
        const Resource& resource = reflection.resources[binding];
        if (resource.kind == ResourceKind::Sampler || resource.kind == ResourceKind::TextureWithSampler)
            count += resource.count;
    }
    return count;
}

/// Direct3D's compiler judges what is left after optimising.
void judgeLiveCode(const LinkedStage& stage, const LiveCode& code, const Reflection& reflection, Binder& binder,
                   Reporter& reporter) {
    for (const Function* function : code.calledWithOutputs)
        judgeOutParameters(*function, reporter);
    // Whatever uses such a parameter's value would only repeat that.
    reporter.throwIfErrors();
    reportLiveFaults(stage, code, reporter);
    judgeStageOutputs(stage.entry, code.writtenOutputs, reporter);
    if (stage.patch.function != nullptr)
        judgeStageOutputs(stage.patch, code.writtenPatchOutputs, reporter);

    std::set<std::uint32_t> samplers;
    for (const LiveUse& use : code.uses) {
        samplers.insert_range(binder.bindingsOf(use.sampler));
        if (use.method != nullptr)
            binder.noteSampling(*use.method, use.texture, use.sampler);
    }
    if (const std::size_t count = countSamplers(reflection, samplers); count > kMostSamplers)
        reporter
            .error(stage.entry.function->location, "too-many-samplers"_rule,
                   fmt::format("the {} stage uses {} samplers, but the limit is {}", stageName(stage.stage), count,
                               kMostSamplers))
            .help = "several textures can share one sampler";
    reporter.throwIfErrors();
}

/// All that a stage can reach is bound, live or not. Gives nothing for a stage that is too long to follow, if it can be
/// compiled without that.
std::optional<LiveCode> bindAndJudge(LinkedStage& stage, Reflection& reflection, Reporter& reporter) {
    Binder binder(stage.stage, stage.bindings, reflection.resources, reporter);
    const bool isInDoubt = bindWhatIsReached(stage, binder, reporter);
    std::optional<LiveCode> code;
    try {
        code = findLiveCode(stage);
    } catch (const InputError&) {
        std::set<std::uint32_t> handles;
        for (const auto& [use, binding] : stage.bindings.handles)
            handles.insert(binding);
        if (isInDoubt || countSamplers(reflection, handles) > kMostSamplers)
            throw;
        reporter.warning(stage.entry.function->location, "check-incomplete"_rule,
                         fmt::format("'{}' is too long to follow, so its loops, indices, outputs and sampler names "
                                     "are not checked",
                                     stage.entry.function->name));
        return std::nullopt;
    }
    judgeLiveCode(stage, *code, reflection, binder, reporter);
    stage.liveUses = code->uses;
    return code;
}

// A sampler may be named after a texture that only another stage uses.
void judgeSamplerNamesOfPass(const LinkedProgram& program, std::span<const LiveCode> stages, Diagnostics& diagnostics) {
    std::set<std::string> textures;
    for (const LiveCode& code : stages)
        textures.merge(liveTextureNames(code));
    for (std::size_t at = 0; at < stages.size(); ++at) {
        Reporter reporter(*program.stages[at].sources, diagnostics);
        judgeSamplerNames(stages[at], textures, reporter);
        reporter.throwIfErrors();
    }
}

LinkedProgram linkStages(std::span<const EntryPoint> entries, Diagnostics& diagnostics) {
    LinkedProgram program;
    std::vector<LiveCode> liveCode;
    for (std::size_t at = 0; at < entries.size(); ++at) {
        const EntryPoint& entry = entries[at];
        Reporter reporter(*entry.sources, diagnostics);
        LinkedStage stage{.stage = entry.stage, .sources = entry.sources, .entry = {entry.function}};
        if (at > 0)
            stage.incoming = program.stages.back().outgoing;
        const bool feedsRasteriser = at + 1 == entries.size() || entries[at + 1].stage == Stage::Fragment;
        linkInterface(stage, feedsRasteriser, program.reflection, reporter);
        if (std::optional<LiveCode> code = bindAndJudge(stage, program.reflection, reporter))
            liveCode.push_back(std::move(*code));
        judgeRegisters(stage, reporter);
        program.stages.push_back(std::move(stage));
    }
    if (liveCode.size() == entries.size())
        judgeSamplerNamesOfPass(program, liveCode, diagnostics);
    return program;
}

} // namespace

LinkResult link(std::span<const EntryPoint> entries, const Span& pass) {
    LinkResult result;
    try {
        result.program = linkStages(entries, result.diagnostics);
    } catch (const InputError& error) {
        result.diagnostics = error.diagnostics();
        if (!result.diagnostics.back().span)
            result.diagnostics.back().span = pass;
    }
    return result;
}

} // namespace shadery::ir

#include "compiler/check.h"

#include "compiler/pass_check.h"
#include "compiler/platform_rules.h"
#include "project/settings.h"

#include <algorithm>

namespace shadery::compiler {
namespace {

struct Tally {
    DiagnosticSet sure;
    DiagnosticSet doubtful;
    std::size_t variantsCompiled = 0;
    bool hasSupportedVariant = false;
};

struct PassResult {
    Findings findings;
    std::size_t variantsCompiled = 0;
    bool hasSupportedVariant = false;
};

PassResult resultOf(PassBuilds builds, const CheckOptions& options) {
    PassResult result;
    const auto add = [&](const Diagnostics& diagnostics) {
        for (const Diagnostic& diagnostic : diagnostics)
            result.findings.push_back({diagnostic, diagnostic});
    };
    // A graph's pragmas are Shadery's.
    if (const ProgramSource& source = *builds.pass().source; !source.graph)
        add(source.pragmas.warnings);
    try {
        checkPass(builds, options, result.findings);
    } catch (const InputError& error) {
        add(error.diagnostics());
    }
    result.variantsCompiled = builds.compiledCount();
    result.hasSupportedVariant = builds.hasSupportedVariant();
    return result;
}

/// Each pass is checked by itself, so the tally is the same in whatever order they end.
void checkPasses(std::vector<PassBuilds> passes, const Path& file, const CheckOptions& options, Tally& tally) {
    std::vector<PassResult> results(passes.size());
    options.forEach(passes.size(), [&](std::size_t index) {
        // A pass that is borrowed from another shader is checked with that one.
        if (passes[index].pass().source->file->path == file)
            results[index] = resultOf(std::move(passes[index]), options);
    });
    for (const PassResult& result : results) {
        for (const Finding& finding : result.findings)
            if (!tally.sure.contains(finding.fault))
                (finding.isSure ? tally.sure : tally.doubtful).add(finding.diagnostic);
        tally.variantsCompiled += result.variantsCompiled;
        tally.hasSupportedVariant |= result.hasSupportedVariant;
    }
}

/// Each once, with all the platforms that say it.
void addForPlatforms(const urp::Platforms& team, const std::function<Diagnostics(urp::Platform)>& judge, Tally& tally) {
    Diagnostics all;
    for (const urp::Platform platform : team) {
        for (const Diagnostic& diagnostic : judge(platform)) {
            addOnce(all, diagnostic);
            Diagnostic& kept =
                *std::ranges::find_if(all, [&](const Diagnostic& each) { return holds({&each, 1}, diagnostic); });
            kept.severity = std::max(kept.severity, diagnostic.severity);
            if (!std::ranges::contains(kept.platforms, urp::factsOf(platform).name))
                kept.platforms.emplace_back(urp::factsOf(platform).name);
        }
    }
    tally.sure.addAll(all);
}

void checkPragmas(const Shader& shader, std::vector<PassBuilds>& passes, const urp::Platforms& team, Tally& tally) {
    const auto judge = [&](urp::Platform platform) {
        std::vector<PassPragmas> own;
        Diagnostics found;
        for (PassBuilds& each : passes) {
            found.append_range(each.faultsOn(platform));
            // The shadow pass of a Fallback is in none of this shader's SubShaders.
            if (!each.pass().subShader || each.pass().subShader.file() == FileId(shader.path))
                own.push_back({&each.pass(), &each.pragmasOn(platform)});
        }
        std::ranges::stable_sort(own, {}, [](const PassPragmas& each) { return each.pass->subShader.begin; });
        if (shader.errors.empty() && !shader.refusal)
            found.append_range(judgeSubShaders(shader, own, platform));
        if (!own.empty() && own.front().pass->source->graph)
            own.front().pass->source->graph->blameNodes(found);
        return found;
    };
    addForPlatforms(team, judge, tally);
}

/// One message says what Shadery lacks. If that is the whole file, the status says so, and it is a note. If it leaves
/// a part unchecked, it is a warning.
CheckResult settled(const Tally& tally) {
    CheckResult result{.variantsCompiled = tally.variantsCompiled};
    bool isUnsupported = false;
    DiagnosticSet all = tally.sure;
    all.addAll(tally.doubtful.list());
    for (Diagnostic diagnostic : all.list()) {
        if (diagnostic.rule == "unsupported"_rule && diagnostic.severity == Severity::Error) {
            if (isUnsupported)
                continue;
            isUnsupported = true;
            diagnostic.severity = tally.hasSupportedVariant ? Severity::Warning : Severity::Note;
        }
        result.diagnostics.push_back(std::move(diagnostic));
    }
    if (hasErrors(result.diagnostics)) {
        result.status = Status::Error;
    } else if (isUnsupported) {
        result.status = Status::Unsupported;
        result.isPartlyChecked = tally.hasSupportedVariant;
        if (!result.isPartlyChecked)
            std::erase_if(result.diagnostics, [](const Diagnostic& each) { return each.rule != "unsupported"_rule; });
    }
    return result;
}

} // namespace

void oneByOne(std::size_t count, const std::function<void(std::size_t)>& job) {
    for (std::size_t index = 0; index < count; ++index)
        job(index);
}

CheckResult checkShader(Compiler& compiler, const Shader& shader, const CheckOptions& options) {
    Tally tally;
    DiagnosticSet& found = tally.sure;
    found.addAll(shader.errors);
    if (shader.refusal)
        found.add(*shader.refusal);
    // What a graph's node approximates limits only a picture, and so does the platform that it was loaded for.
    for (const Diagnostic& note : shader.notes)
        if (note.severity != Severity::Note && note.rule != "approximated"_rule &&
            note.rule != "excluded-renderer"_rule)
            found.add(note);

    std::vector<PassBuilds> passes;
    for (const Pass* pass : shader.allPasses())
        if (pass->source)
            passes.emplace_back(compiler.surroundingsOf(*pass), *pass, options);
    checkPragmas(shader, passes, options.platforms, tally);
    checkPasses(std::move(passes), shader.path, options, tally);
    // TextMesh Pro brings such shaders into most projects. An error in their other passes counts, but nothing else.
    if (shader.isForAnotherPipeline)
        tally.hasSupportedVariant = false;
    return settled(tally);
}

CheckResult refusedWith(const InputError& error) {
    Tally tally;
    tally.sure.addAll(withoutFollowOns(error.diagnostics()));
    return settled(tally);
}

void adoptProject(CheckOptions& options, const project::Project& project) {
    if (project::usesGammaSpace(project))
        options.keywords.insert(shaderlab::kGammaKeyword);
    if (options.platforms.empty())
        options.platforms = project.platforms();
    options.addsStereo = project.usesXr();
}

CheckResult checkFile(Compiler& compiler, const Path& file, CheckOptions options) {
    try {
        adoptProject(options, compiler.projectOf(file));
        return checkShader(compiler, *compiler.loadPartly(file), options);
    } catch (const InputError& error) {
        return refusedWith(error);
    }
}

} // namespace shadery::compiler

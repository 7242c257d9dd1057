#include "apps/lsp/checking.h"

#include "compiler/pass_builds.h"
#include "lint/baseline.h"

#include <algorithm>

namespace shadery::lsp {
namespace {

struct CheckGivenUp {};

bool holdsOffset(const compiler::Pass& pass, std::size_t offset) {
    const std::vector<hlsl::Token>& tokens = pass.source->blocks.back()->tokens;
    return !tokens.empty() && pass.span.begin <= offset && offset <= tokens.back().location.offset;
}

bool readsFile(const compiler::Analysis& analysis, FileId file, const Documents& documents) {
    const auto isFile = [&](const Origin& origin) {
        return origin.file != nullptr && origin.macro.empty() && documents.ownName(origin.file->id) == file;
    };
    return std::ranges::any_of(analysis.stages, [&](const compiler::AnalysedStage& stage) {
        return stage.sources != nullptr && std::ranges::any_of(stage.sources->origins(), isFile);
    });
}

/// Empty if the pass is not for the platform.
std::optional<compiler::Analysis> analyseChosen(const Moment& moment, const compiler::Pass& pass) {
    const compiler::Surroundings surroundings = moment.snapshot->compiler().surroundingsOf(pass);
    compiler::CheckOptions options{.keywords = moment.choice.keywords};
    compiler::adoptProject(options, surroundings.project);
    const urp::Platform usual = pass.source->platform;
    const urp::Platform platform =
        moment.choice.platform.value_or(options.platforms.contains(usual) ? usual : *options.platforms.begin());
    shaderlab::Keywords variant = shaderlab::selectVariant(pass.keywordSets, options.keywords, {});
    if (!pass.source->pragmas.runsOn(platform, variant))
        return std::nullopt;
    if (options.keywords.contains(shaderlab::kGammaKeyword))
        variant.insert(shaderlab::kGammaKeyword);
    return compiler::analyseFor(platform, *pass.source, surroundings, pass, variant);
}

void lookAtOnePass(const Moment& moment, const compiler::Shader& shader, FileId edited, std::size_t offset,
                   FirstLook& look) {
    std::vector<const compiler::Pass*> passes = shader.allPasses();
    std::erase_if(passes,
                  [&](const compiler::Pass* pass) { return !pass->source || pass->source->file->path != shader.path; });
    const bool isOwnText = edited.path() == shader.path;
    const auto holder = std::ranges::find_if(passes, [&](const auto* pass) { return holdsOffset(*pass, offset); });
    const std::size_t first = isOwnText && holder != passes.end() ? holder - passes.begin() : look.pass;
    for (std::size_t turn = 0; turn < passes.size(); ++turn) {
        const std::size_t index = (first + turn) % passes.size();
        const std::optional<compiler::Analysis> analysis = analyseChosen(moment, *passes[index]);
        if (analysis && (isOwnText || readsFile(*analysis, edited, moment.documents))) {
            look.pass = index;
            look.errors.append_range(compiler::withoutFollowOns(analysis->diagnostics));
            return;
        }
    }
}

Diagnostics lintWithBaseline(const workspace::Snapshot& snapshot, const Path& file, compiler::CheckOptions options) {
    lint::Linter& linter = snapshot.linter();
    DiagnosticSet found;
    found.addAll(linter.check(file, std::move(options)).diagnostics);
    found.addAll(linter.checkProjects({}));
    Diagnostics diagnostics = found.list();
    if (const Path& baseline = linter.configFor(file).baseline; !baseline.empty())
        lint::Baseline(snapshot.compiler().files(), baseline).subtractFrom(diagnostics);
    return diagnostics;
}

} // namespace

bool isProgramFile(FileId file) {
    const std::string extension = extensionOf(file.path());
    return extension == ".shader" || extension == ".compute";
}

FirstLook lookFirst(const Moment& moment, FileId subject, FileId edited, std::size_t offset, std::size_t usualPass) {
    FirstLook look{.pass = usualPass};
    try {
        const compiler::ShaderPointer shader = moment.snapshot->compiler().loadPartly(subject.path());
        look.errors = shader->errors;
        lookAtOnePass(moment, *shader, edited, offset, look);
    } catch (const InputError& error) {
        look.errors = compiler::withoutFollowOns(error.diagnostics());
    } catch (const RunError&) {
        return look; // The whole check says why.
    }
    std::erase_if(look.errors, [](const Diagnostic& each) {
        return each.severity != Severity::Error || each.rule == "unsupported"_rule;
    });
    return look;
}

std::optional<WholeCheck> checkWhole(const workspace::Snapshot& snapshot, FileId subject,
                                     const std::function<bool()>& isStale) {
    const auto giveUpIfStale = [&] {
        if (isStale())
            throw CheckGivenUp();
    };
    WholeCheck check;
    try {
        check.diagnostics = lintWithBaseline(snapshot, subject.path(), {.beforeEach = giveUpIfStale});
    } catch (const CheckGivenUp&) {
        return std::nullopt;
    } catch (const InputError& error) {
        check.diagnostics = error.diagnostics();
    } catch (const RunError& error) {
        check.diagnostics = {{.rule = "bad-config"_rule, .message = error.what(), .help = error.help()}};
    }
    const compiler::Dependencies& dependencies = snapshot.compiler().dependencies();
    check.files = dependencies.usedBy(subject);
    check.files.insert(subject);
    check.lacksSomething = dependencies.outdatedBy({}).contains(subject);
    return check;
}

} // namespace shadery::lsp

#include "apps/cli/main/check_report.h"

#include "apps/cli/common/library_mismatch.h"
#include "apps/cli/common/print.h"
#include "apps/cli/common/shard.h"
#include "apps/cli/main/check_baseline.h"
#include "apps/cli/main/check_platforms.h"
#include "apps/cli/main/commands.h"
#include "diagnostics/record.h"
#include "platform/files.h"
#include "platform/process.h"
#include "workspace/file_journal.h"
#include "workspace/snapshot.h"

#include <algorithm>
#include <ranges>

namespace shadery::cli {

inline auto fieldsOf(CheckedFile& file) {
    auto& [path, status, variants, library] = file;
    return std::tie(path, status, variants, library);
}

inline auto fieldsOf(CheckReport& report) {
    auto& [files, platforms, diagnostics, heldBack, libraryMismatches] = report;
    return std::tie(files, platforms, diagnostics, heldBack, libraryMismatches);
}

namespace {

std::vector<compiler::CheckResult> checkWithProgress(const workspace::Snapshot& snapshot, std::span<const Path> files,
                                                     const workspace::Snapshot::OptionsFor& optionsFor) {
    if (files.size() < 2 || !platform::isTerminal(stderr))
        return snapshot.checkAll(files, optionsFor);
    const auto show = [&](std::size_t done) { printSafely(stderr, "\rchecked {} of {}", done, files.size()); };
    std::vector<compiler::CheckResult> results = snapshot.checkAll(files, optionsFor, show);
    printSafely(stderr, "\r\x1b[K");
    return results;
}

bool wasChecked(const compiler::CheckResult& result) {
    return result.status != compiler::Status::Unsupported || result.isPartlyChecked;
}

/// Such a keyword changes nothing, so the variant that the user asked for was never compiled.
Diagnostics undeclaredKeywords(const CheckOptions& options, compiler::Compiler& compiler, std::span<const Path> files) {
    std::set<std::string> unknown(options.keywords.begin(), options.keywords.end());
    unknown.erase(shaderlab::kGammaKeyword);
    std::vector<std::string> declared;
    for (const Path& file : files) {
        if (unknown.empty())
            break;
        try {
            if (compiler.projectOf(file).usesXr())
                for (const urp::PlatformFacts& platform : urp::platformTable())
                    unknown.erase(std::string(platform.stereoKeyword));
            Diagnostics ignored;
            for (const compiler::Pass* pass : loadWithKeywords(compiler, file, {}, ignored).shader->allPasses())
                for (const shaderlab::KeywordSet& set : pass->keywordSets)
                    for (const std::string& keyword : set.entries)
                        unknown.erase(declared.emplace_back(keyword));
        } catch (const InputError&) {
            continue; // Its check has said why.
        }
    }
    Diagnostics warnings;
    for (const std::string& keyword : unknown)
        warnings.push_back(unknownKeyword(keyword, declared));
    return warnings;
}

/// A lone shader has no links, and finding shared GUIDs reads every `.meta`.
std::vector<Path> linkedPaths(const CheckOptions& options, const compiler::Compiler& compiler) {
    const auto hasLinks = [&](const Path& path) {
        return compiler.files().isFolder(path) || extensionOf(path) == ".mat";
    };
    if (std::ranges::none_of(options.inputs, hasLinks))
        return {};
    std::vector<Path> linked = compiler.filesRead();
    linked.append_range(options.inputs);
    return linked;
}

/// Whatever bears on the report must be read through the host's files, or the cache would miss a change to it.
CheckReport makeCheckReport(const CheckOptions& options, const Host& host) {
    const CheckInputs inputs = findCheckInputs(*host.files, options.inputs);
    const std::vector<Path> files = filesOfShard(inputs.files, parseShard(options.shard));
    const auto optionsFor = [&](const Path& file) { return checkOptionsFor(options, inputs, file); };
    const workspace::Snapshot snapshot(host, {options.compiler});
    compiler::Compiler& compiler = snapshot.compiler();
    lint::Linter& linter = snapshot.linter();
    const platform::Output baselineFile = baselineFileFor(options, linter.configFor(options.inputs.front()));
    std::optional<lint::Baseline> baseline;
    if (!baselineFile.file.empty())
        baseline.emplace(compiler.files(), baselineFile.file);

    const auto check = [&](const Path& file) { return linter.check(file, optionsFor(file)); };
    const std::vector<compiler::CheckResult> results = checkWithProgress(snapshot, files, optionsFor);
    DiagnosticSet found;
    found.addAll(inputs.unreadable);
    workspace::gatherDiagnostics(files, results, found);
    found.addAll(linter.checkProjects(linkedPaths(options, compiler)));

    CheckReport report{.diagnostics = found.list()};
    if (options.updatesBaseline) {
        updateBaseline(*baseline, options, compiler, files, results, report.diagnostics);
        platform::writeOutput(baselineFile, baseline->text());
    }
    if (baseline)
        report.heldBack = baseline->subtractFrom(report.diagnostics);
    report.diagnostics.append_range(undeclaredKeywords(options, compiler, inputs.files));
    // A shard may hold nothing to check, while the run as a whole does.
    if (std::ranges::none_of(results, wasChecked) &&
        (files.size() == inputs.files.size() || std::ranges::none_of(inputs.files, wasChecked, check)))
        report.diagnostics.push_back(
            {Severity::Warning, "nothing-checked"_rule, "nothing was checked: every file is unsupported"});

    report.platforms = checkedPlatforms(options.platforms, linter, files.empty() ? options.inputs : files);
    for (const auto& [file, result] : std::views::zip(files, results))
        report.files.push_back(
            {displayPath(file), result.status, result.variantsCompiled, compiler.projectOf(file).describeLibrary()});
    report.libraryMismatches = findLibraryMismatches(compiler, files);
    return report;
}

} // namespace

compiler::CheckOptions checkOptionsFor(const CheckOptions& options, const CheckInputs& inputs, const Path& file) {
    const bool isOneOfManyMaterials = extensionOf(file) == ".mat" && !inputs.named.contains(file);
    return {.coverage = isOneOfManyMaterials ? compiler::Coverage::Material : options.coverage,
            .keywords = {options.keywords.begin(), options.keywords.end()},
            .validate = options.validate,
            .platforms = options.platforms};
}

CheckReport findCheckReport(const CheckOptions& options) {
    Host host = nativeHost();
    if (host.cache == nullptr || options.updatesBaseline)
        return makeCheckReport(options, host);
    const std::string key =
        Record::pack(std::string("report"), userFolder().string(), host.library.string(), options.request);
    if (const std::optional<std::string> entry = host.cache->find(key)) {
        std::string answers;
        std::string packed;
        Record::unpack(*entry, answers, packed);
        if (workspace::givesSameAnswers(*host.files, answers)) {
            CheckReport report;
            Record::unpack(packed, report);
            return report;
        }
    }
    const auto journal = std::make_shared<workspace::FileJournal>(host.files);
    host.files = journal;
    CheckReport report = makeCheckReport(options, host);
    host.cache->store(key, Record::pack(journal->record(), Record::pack(report)));
    return report;
}

} // namespace shadery::cli

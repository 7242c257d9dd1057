#include "apps/cli/common/library_mismatch.h"
#include "apps/cli/common/print.h"
#include "apps/cli/common/program.h"
#include "apps/cli/common/report.h"
#include "apps/cli/common/shard.h"
#include "apps/cli/main/check_fixes.h"
#include "apps/cli/main/check_platforms.h"
#include "apps/cli/main/check_report.h"
#include "apps/cli/main/commands.h"
#include "base/text.h"
#include "lint/manual.h"
#include "platform/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

namespace shadery::cli {
namespace {

constexpr const char* kStatusNames[] = {"ok", "error", "unsupported"};

Json fixInputs(const CheckOptions& options) {
    const CheckInputs inputs = findCheckInputs(diskFiles(), options.inputs);
    return fixFiles(options, filesOfShard(inputs.files, parseShard(options.shard)),
                    [&](const Path& file) { return checkOptionsFor(options, inputs, file); });
}

void printSummary(const CheckReport& report) {
    const auto files = [&](compiler::Status status) {
        return std::ranges::count(report.files, status, &CheckedFile::status);
    };
    std::size_t variants = 0;
    for (const CheckedFile& file : report.files)
        variants += file.variants;
    printSafely(stderr, "{}, {}: {} ok, {} with errors, {} unsupported; {}; for {}\n",
                counted(report.files.size(), "file"), counted(variants, "variant"), files(compiler::Status::Ok),
                files(compiler::Status::Error), files(compiler::Status::Unsupported),
                counted(std::ranges::count(report.diagnostics, Severity::Warning, &Diagnostic::severity), "warning"),
                join(report.platforms, ", "));
}

/// An imported pack can bring hundreds of materials that are pink for one reason. This comes after the baseline, which
/// so knows each of them.
Diagnostics withPinkMaterialsGrouped(const Diagnostics& diagnostics) {
    const auto isPink = [](const Diagnostic& each) { return each.rule == "not-drawn"_rule; };
    std::map<std::string, std::size_t> counts;
    for (const Diagnostic& diagnostic : diagnostics | std::views::filter(isPink))
        ++counts[diagnostic.message];
    Diagnostics grouped;
    for (const Diagnostic& diagnostic : diagnostics) {
        const std::size_t count = isPink(diagnostic) ? std::exchange(counts[diagnostic.message], 0) : 1;
        if (count > 0)
            grouped.push_back(diagnostic);
        if (count > 1)
            grouped.back().notes.push_back(
                {{}, fmt::format("the same is true of {}; --verbose lists each", counted(count - 1, "more material"))});
    }
    return grouped;
}

Json filesToJson(std::span<const CheckedFile> files) {
    Json list = Json::array();
    for (const CheckedFile& file : files)
        list.push_back({{"path", file.path},
                        {"status", kStatusNames[static_cast<int>(file.status)]},
                        {"variants", file.variants},
                        {"library", file.library}});
    return list;
}

} // namespace

int runCheck(CommandLine& line) {
    const CheckOptions options = parseCheckOptions(line);
    const Json fixed = options.fixes ? fixInputs(options) : Json::array();
    const CheckReport report = findCheckReport(options);
    const Diagnostics& diagnostics = report.diagnostics;
    if (options.verbose)
        noteLibraries({std::from_range, report.files | std::views::transform(&CheckedFile::library)});
    noteLibraryMismatches(report.libraryMismatches);
    if (report.heldBack > 0)
        printSafely(stderr, "note: the baseline hides {}\n", counted(report.heldBack, "finding"));

    if (options.format == Format::Json) {
        printJson({{"files", filesToJson(report.files)},
                   {"platforms", report.platforms},
                   {"diagnostics", diagnosticsToJson(withPlatforms(diagnostics, report.platforms))},
                   {"fixed", fixed}});
    } else {
        const Diagnostics shown = options.verbose ? diagnostics : withPinkMaterialsGrouped(diagnostics);
        if (options.format == Format::Sarif)
            printJson(diagnosticsToSarif(diagnostics, versionNumber(), lint::explanationOf));
        else if (options.format == Format::Github)
            std::ranges::for_each(shown, [](const Diagnostic& each) { fmt::print("{}", githubAnnotation(each)); });
        else
            printDiagnostics(stdout, shown);
        std::fflush(stdout);
        printSummary(report);
        if (!options.fixes)
            offerFixes(diagnostics);
    }
    return exitStatusFor(diagnostics, options.strict);
}

} // namespace shadery::cli

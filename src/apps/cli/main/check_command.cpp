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
#include <ranges>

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
    if (report.heldBack > 0)
        printSafely(stderr, "note: the baseline holds back {}\n", counted(report.heldBack, "finding"));

    if (options.format == Format::Json) {
        printJson({{"files", filesToJson(report.files)},
                   {"platforms", report.platforms},
                   {"diagnostics", diagnosticsToJson(withPlatforms(diagnostics, report.platforms))},
                   {"fixed", fixed}});
    } else {
        if (options.format == Format::Sarif)
            printJson(diagnosticsToSarif(diagnostics, versionNumber(), lint::explanationOf));
        else if (options.format == Format::Github)
            std::ranges::for_each(diagnostics,
                                  [](const Diagnostic& each) { fmt::print("{}", githubAnnotation(each)); });
        else
            printDiagnostics(stdout, diagnostics);
        std::fflush(stdout);
        printSummary(report);
        if (!options.fixes)
            offerFixes(diagnostics);
    }
    return exitStatusFor(diagnostics, options.strict);
}

} // namespace shadery::cli

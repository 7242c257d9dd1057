// The fourth program: `diff`, which alone links libgit2.
#include "apps/cli/common/print.h"
#include "apps/cli/common/program.h"
#include "apps/cli/diff/diff_text.h"
#include "apps/cli/diff/subject.h"
#include "apps/cli/draw/draw_options.h"
#include "apps/cli/draw/progress_bar.h"
#include "session/diff/comparer.h"

#include <algorithm>

namespace shadery::cli {
namespace {

namespace diff = session::diff;

struct DiffOptions : DrawOptions {
    Path output;
    std::optional<std::vector<std::string>> afterDashes;
};

DiffOptions parseDiffOptions(CommandLine& line) {
    DiffOptions options;
    options.device = "cpu";
    addDrawOptions(line, options, {.inputs = Inputs::BaseAndPaths, .formats = {Format::Github}});
    line.describe("--size", "Set the size of the pictures in pixels. The default is `480x270`.");
    line.describe("--platform", "Draw and check for only this platform. By default, Shadery draws for `vulkan` and "
                                "checks for all of your project's platforms. " +
                                    platformChoicesHelp());
    line.describe("--device", "Choose what draws, as for `shadery render`. Only `cpu`, the software device, is sure to "
                              "give the same picture every time.");
    line.describe("--format", "Choose how the results are printed. `github` prints the new errors and warnings as "
                              "annotations for GitHub Actions.");
    line.describe("--verbose", "List every asset in a group, and also the assets that have not changed.");
    line.add("-o,--output DIR", options.output,
             "Write the report into this folder. The default is `.shadery-diff` in the repository.");
    options.afterDashes = line.takeAfterDashes();
    line.parse();
    return options;
}

diff::Settings diffSettingsOf(const DiffOptions& options) {
    diff::Settings settings{.compiler = options.compiler,
                            .input = {{}, options.previewScene, options.overrides},
                            .time = options.time,
                            .device = deviceOptions(options),
                            .timeoutSeconds = options.timeout};
    settings.size = requestedSize(options).value_or(settings.size);
    if (options.platform)
        settings.platforms = {*options.platform};
    // One frame that hangs must not end the run.
    settings.device.timedOut = nullptr;
    settings.device.timeoutSeconds = 0;
    // A wrong name is refused now, and not for each item.
    if (!options.previewScene.empty())
        loaders::findPreviewScene(options.previewScene);
    return settings;
}

diff::Result compareWithProgress(diff::Comparer& comparer) {
    std::optional<ProgressBar> bar;
    return comparer.run([&](std::size_t done, std::size_t all) {
        if (!bar)
            bar.emplace(static_cast<int>(all), "item");
        bar->show(static_cast<int>(done));
    });
}

void printDiffResult(const DiffOptions& options, const diff::Result& result, const diff::ReportFolder& folder,
                     bool hasReport) {
    printDiagnostics(stderr, result.notes);
    if (options.format == Format::Json) {
        Json json = diffToJson(result, folder.path());
        json["report"] = hasReport ? Json(displayPath(folder.page())) : Json();
        json["summary"] = hasReport ? Json(displayPath(folder.summary())) : Json();
        printJson(json);
    } else if (options.format == Format::Github) {
        for (const Diagnostic& finding : newFindingsOf(result))
            fmt::print("{}", githubAnnotation(finding));
    } else {
        printDiff(result, options.verbose);
        printDiagnostics(stdout, newFindingsOf(result));
    }
    std::fflush(stdout);
    printSafely(stderr, "compared against {}, {}{}\n", result.base, summarise(result),
                result.items.empty() ? "" : "; see " + displayPath(folder.page()));
}

int runDiff(CommandLine& line) {
    const DiffOptions options = parseDiffOptions(line);
    diff::Settings settings = diffSettingsOf(options);
    DiffSubject subject = openDiffSubject(options.inputs, options.afterDashes);
    settings.paths = subject.paths;
    diff::ReportFolder folder(options.output, subject.base.root);
    std::erase_if(subject.base.changes,
                  [&](const revision::FileChange& change) { return folder.isOwnFile(change.path); });

    diff::Comparer comparer(subject.base, settings, folder);
    diff::Result result = compareWithProgress(comparer);
    result.base = subject.name;
    const bool hasReport = folder.writeReport(result);
    printDiffResult(options, result, folder, hasReport);
    const int status = std::ranges::contains(result.items, diff::Status::Broken, &diff::Item::status)
                           ? kExitInputErrors
                           : exitStatusFor(newFindingsOf(result), options.strict);
    if (comparer.abandonedFrame())
        std::_Exit(status);
    return status;
}

} // namespace
} // namespace shadery::cli

int main(int argumentCount, char** arguments) {
    using namespace shadery::cli;
    return runProgram(Program::Diff, {{"diff", runDiff}}, argumentCount, arguments);
}

#include "apps/cli/common/print.h"
#include "apps/cli/common/report.h"
#include "apps/cli/common/shard.h"
#include "apps/cli/draw/commands.h"
#include "apps/cli/draw/draw_options.h"
#include "base/text.h"
#include "platform/files.h"
#include "session/image_tests/test_inputs.h"
#include "session/image_tests/test_runner.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::cli {
namespace {

struct TestOptions : DrawOptions {
    bool update = false;
    bool keepsReport = false;
    Path output;
    std::string shard = "1/1";
};

TestOptions parseTestOptions(CommandLine& line) {
    TestOptions options;
    addDrawOptions(line, options, {.inputs = Inputs::Paths});
    line.describe("PATH", "These are the files to test, which can be anything that `shadery render` takes. For a "
                          "folder, the tests are its .scene.yaml files and every file that has an approved picture.");
    line.describe("--size", "Set the picture's size in pixels. By default, it is the scene file's `test.size` or "
                            "`size`, then the size of the approved picture, and otherwise 640x360.");
    line.describe("--time", "Draw the scene at this many seconds after the scene file's `test.time`.");
    line.describe("--device",
                  "Tests always use the software device, so `auto` and `cpu` mean the same, and a GPU is refused.");
    line.describe(
        "--format",
        "Choose how the results are printed. `json` prints `tests`, `device`, `report`, `junit` and `diagnostics`. "
        "Each test has `path`, `status`, `approved`, `faults`, `measures`, `pictures` and `approve`.");
    line.addFlag(
        "--update", options.update,
        "Approve the pictures that are missing, damaged or failing, or that get new options. Other approved pictures "
        "are left exactly as they are. Each file is replaced in one step, so an interrupted run cannot damage one.");
    line.addFlag("--keep-report", options.keepsReport,
                 "Keep the report.html and junit.xml of an earlier run, instead of replacing them.");
    line.add("-o,--output DIR", options.output,
             "Write the reports and pictures into this folder. The default is `shadery-results`.");
    addShardOption(line, options.shard);
    line.parse();
    return options;
}

session::TestSettings testSettingsOf(const TestOptions& options) {
    loaders::TestOptions given{
        inputOf(options), options.time, requestedSize(options), {}, options.compiler.unityVersion};
    given.halfPrecision = options.compiler.halfPrecision;
    given.platform = options.platform;
    if (deviceOptions(options).choice == gpu::DeviceChoice::Gpu)
        throw RunError("tests are always drawn on the software device, so that they give the same picture every time: "
                       "leave out --device " +
                       options.device);
    return {.given = given,
            .packages = options.compiler.packages,
            .validation = deviceOptions(options).validation,
            .timeoutSeconds = options.timeout,
            .update = options.update};
}

struct ResultFiles {
    platform::Output html;
    platform::Output junit;
};

/// Each shard has names of its own, so that their folders can be merged.
ResultFiles resultFilesIn(const session::ResultFolder& folder, Shard shard) {
    const std::string ending = shard.count == 1 ? "" : fmt::format("-{}-{}", shard.index, shard.count);
    return {folder.output("report" + ending + ".html"), folder.output("junit" + ending + ".xml")};
}

/// For a POSIX shell, and for zsh, which also expands a word that starts with `=`.
std::string quoteForShell(const std::string& word) {
    constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:=";
    if (!word.empty() && word.front() != '=' && word.find_first_not_of(kPlain) == std::string::npos)
        return word;
    std::string quoted = "'";
    for (const char character : word)
        quoted += character == '\'' ? std::string("'\\''") : std::string(1, character);
    return quoted + "'";
}

/// It has this run's options, so that it approves the picture that this run drew, and it keeps the report, which holds
/// the other tests' commands.
std::string commandToApprove(const CommandLine& line, const std::string& input) {
    std::vector<std::string> words = {line.program(), "test", input.starts_with('-') ? "./" + input : input};
    words.append_range(line.givenOptions({"--update", "--keep-report", "--shard", "--format", "--strict"}));
    words.insert(words.end(), {"--update", "--keep-report"});
    std::ranges::transform(words, words.begin(), quoteForShell);
    return join(words, " ");
}

void printTestLine(const inspect::TestResult& result) {
    printSafely("{:8}{}\n", result.verdictName(), result.input);
    for (const std::string& fault : result.faults)
        printSafely("{:8}  {}\n", "", fault);
    std::fflush(stdout);
}

Json testToJson(const inspect::TestResult& result) {
    Json entry = {{"path", result.input},        {"status", result.verdictName()},
                  {"approved", result.approved}, {"faults", result.faults},
                  {"measures", nullptr},         {"pictures", Json::object()}};
    entry["approve"] = result.canBeApproved ? Json(result.approveCommand) : Json();
    if (const auto& measures = result.measures)
        entry["measures"] = {{"difference", measures->difference},
                             {"pixels", measures->pixels},
                             {"seam", measures->seam},
                             {"tint", measures->tint}};
    for (const inspect::ResultPicture& picture : result.pictures)
        entry["pictures"][picture.role] = picture.file;
    return entry;
}

} // namespace

int runTest(CommandLine& line) {
    const TestOptions options = parseTestOptions(line);
    const session::TestInputs inputs = session::findTestInputs(options.inputs);
    const Shard shard = parseShard(options.shard);
    const std::vector<Path> files = filesOfShard(inputs.files, shard);
    const session::ResultFolder folder(options.output);
    const session::TestSettings settings = testSettingsOf(options);
    compiler::Compiler compiler(nativeHost(), options.compiler);
    noteLibraries(options, compiler, options.inputs);
    session::TestRunner runner(settings, folder);

    std::vector<inspect::TestResult> results;
    DiagnosticSet found;
    found.addAll(inputs.unreadable);
    printDiagnostics(stderr, inputs.unreadable);
    const Diagnostics& notes = found.list();
    Json tests = Json::array();
    for (const Path& file : files) {
        inspect::TestResult& result = results.emplace_back(runner.run(file));
        if (result.canBeApproved)
            result.approveCommand = commandToApprove(line, result.input);
        if (options.format == Format::Json)
            tests.push_back(testToJson(result));
        else
            printTestLine(result);
        const std::size_t known = notes.size();
        found.addAll(result.notes);
        printDiagnostics(stderr, std::span(notes).subspan(known));
    }

    // A run that passes writes nothing unasked, but it must not leave an earlier run's failures on show.
    const bool allAreFine = std::ranges::all_of(results, &inspect::TestResult::isFine);
    const ResultFiles reports = resultFilesIn(folder, shard);
    const bool writesReports =
        !options.keepsReport && (!allAreFine || !options.output.empty() || std::filesystem::exists(reports.junit.file));
    if (writesReports) {
        const auto marked = [](std::string text) { return platform::withOutputMark(std::move(text), "<!-- ", " -->"); };
        platform::writeOutput(reports.html, marked(inspect::resultsToHtml(results, runner.deviceName())));
        platform::writeOutput(reports.junit, marked(inspect::resultsToJunit(results)));
    }
    if (inputs.leftOut > 0)
        printSafely(stderr, "note: left out {} (shaders, materials or Unity scenes) with no approved picture\n",
                    counted(inputs.leftOut, "file"));
    printSafely(stderr, "{}{}\n", inspect::summarise(results),
                allAreFine || !writesReports ? "" : "; see " + displayPath(reports.html.file));
    if (options.format == Format::Json)
        printJson({{"tests", tests},
                   {"device", runner.deviceName()},
                   {"report", writesReports ? Json(displayPath(reports.html.file)) : Json()},
                   {"junit", writesReports ? Json(displayPath(reports.junit.file)) : Json()},
                   {"diagnostics", diagnosticsToJson(notes)}});
    const int verdict = allAreFine ? exitStatusFor(notes, options.strict) : kExitInputErrors;
    const int status = runner.couldNotRun() ? kExitCannotRun : verdict;
    if (runner.abandonedFrame()) {
        std::fflush(stdout);
        std::_Exit(status);
    }
    return status;
}

} // namespace shadery::cli

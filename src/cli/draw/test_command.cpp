#include "cli/draw/test_command.h"

#include "base/text.h"
#include "cli/common/report.h"
#include "cli/common/shard.h"
#include "cli/draw/test_inputs.h"
#include "cli/draw/test_runner.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::cli {
namespace {

constexpr const char* kDefaultResultFolder = "shadery-results";

struct ResultFiles {
    Path html;
    Path junit;
};

/// Each shard has names of its own, so that their folders can be merged.
ResultFiles resultFilesIn(const Path& folder, Shard shard) {
    const std::string ending = shard.count == 1 ? "" : fmt::format("-{}-{}", shard.index, shard.count);
    return {folder / ("report" + ending + ".html"), folder / ("junit" + ending + ".xml")};
}

void printTestLine(const inspect::TestResult& result) {
    fmt::print("{:8}{}\n", result.verdictName(), result.input);
    for (const std::string& fault : result.faults)
        fmt::print("{:8}  {}\n", "", fault);
    std::fflush(stdout);
}

Json testToJson(const inspect::TestResult& result) {
    Json entry = {{"path", result.input},        {"status", result.verdictName()},
                  {"approved", result.approved}, {"faults", result.faults},
                  {"measures", nullptr},         {"pictures", Json::object()}};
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

int runTest(const CommandLine& line) {
    const TestInputs inputs = findTestInputs(line.inputs);
    const Shard shard = parseShard(line.shard);
    const std::vector<Path> files = filesOfShard(inputs.files, shard);
    const Path folder = line.output.empty() ? kDefaultResultFolder : line.output;
    if (std::filesystem::is_regular_file(folder))
        throw RunError(displayPath(folder) + " is a file; name a folder for the results with -o");
    TestRunner runner(line, folder);

    std::vector<inspect::TestResult> results;
    Diagnostics notes;
    Json tests = Json::array();
    for (const Path& file : files) {
        const inspect::TestResult& result = results.emplace_back(runner.run(file));
        if (line.json)
            tests.push_back(testToJson(result));
        else
            printTestLine(result);
        const std::size_t known = notes.size();
        for (const Diagnostic& note : result.notes)
            addOnce(notes, note);
        printDiagnostics(stderr, std::span(notes).subspan(known));
    }

    // A run that passes writes nothing unasked, but it must not leave an earlier run's failures on show.
    const bool allAreFine = std::ranges::all_of(results, &inspect::TestResult::isFine);
    const ResultFiles reports = resultFilesIn(folder, shard);
    const bool writesReports = !allAreFine || !line.output.empty() || std::filesystem::exists(reports.junit);
    if (writesReports) {
        writeFile(reports.html, inspect::resultsToHtml(results, runner.deviceName()));
        writeFile(reports.junit, inspect::resultsToJunit(results));
    }
    if (inputs.leftOut > 0)
        fmt::print(stderr, "note: left out {} (shaders, materials or Unity scenes) with no approved picture\n",
                   counted(inputs.leftOut, "file"));
    fmt::print(stderr, "{}{}\n", inspect::summarise(results), allAreFine ? "" : "; see " + displayPath(reports.html));
    if (line.json)
        printJson({{"tests", tests},
                   {"device", runner.deviceName()},
                   {"report", writesReports ? Json(displayPath(reports.html)) : Json()},
                   {"junit", writesReports ? Json(displayPath(reports.junit)) : Json()},
                   {"diagnostics", diagnosticsToJson(notes)}});
    const int verdict = allAreFine ? exitStatusFor(notes, line.strict) : kExitInputErrors;
    const int status = runner.couldNotRun() ? kExitCannotRun : verdict;
    if (runner.abandonedFrame()) {
        std::fflush(stdout);
        std::_Exit(status);
    }
    return status;
}

} // namespace shadery::cli

#include "base/platform.h"
#include "base/text.h"
#include "cli/common/report.h"
#include "cli/common/shard.h"
#include "cli/main/check_formats.h"
#include "cli/main/commands.h"
#include "lint/baseline.h"
#include "lint/linter.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace shadery::cli {
namespace {

constexpr const char* kStatusNames[] = {"ok", "error", "unsupported"};

std::vector<Path> filesToCheck(const std::vector<Path>& inputs) {
    const std::vector<std::string> shaders = {".shader", ".compute", ".shadergraph", ".raytrace"};
    const std::vector<std::string> others = {".shadersubgraph", ".mat", ".hlsl", ".cginc"};
    std::vector<Path> files;
    for (const Path& input : inputs) {
        const std::string extension = extensionOf(input);
        if (std::filesystem::is_directory(input))
            files.append_range(project::findFiles(input, shaders));
        else if (std::ranges::contains(shaders, extension) || std::ranges::contains(others, extension))
            files.push_back(input);
        else
            throw RunError(input.string() + " is not a .shader, .shadergraph, .mat, .compute, .hlsl or .cginc file");
    }
    if (files.empty())
        throw RunError("there are no shaders in " + inputs.front().string());
    return files;
}

std::vector<compiler::CheckResult> checkOnAllCores(lint::Linter& linter, const std::vector<Path>& files,
                                                   const compiler::CheckOptions& options) {
    std::vector<compiler::CheckResult> results(files.size());
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const bool showsProgress = files.size() > 1 && platform::isTerminal(stderr);
    const auto work = [&] {
        for (std::size_t index = next++; index < files.size(); index = next++) {
            results[index] = linter.check(files[index], options);
            if (showsProgress)
                fmt::print(stderr, "\rchecked {} of {}", ++done, files.size());
        }
    };
    std::vector<std::future<void>> workers;
    while (workers.size() + 1 < std::min<std::size_t>(std::thread::hardware_concurrency(), files.size()))
        workers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& worker : workers)
        worker.get();
    if (showsProgress)
        fmt::print(stderr, "\r\x1b[K");
    return results;
}

void printSummary(const std::vector<compiler::CheckResult>& results, const Diagnostics& diagnostics) {
    const auto files = [&](compiler::Status status) {
        return std::ranges::count(results, status, &compiler::CheckResult::status);
    };
    std::size_t variants = 0;
    for (const compiler::CheckResult& result : results)
        variants += result.variantsCompiled;
    fmt::print(stderr, "{}, {}: {} ok, {} with errors, {} unsupported; {}\n", counted(results.size(), "file"),
               counted(variants, "variant"), files(compiler::Status::Ok), files(compiler::Status::Error),
               files(compiler::Status::Unsupported),
               counted(std::ranges::count(diagnostics, Severity::Warning, &Diagnostic::severity), "warning"));
}

/// Empty if there is none.
Path baselineFileFor(const CommandLine& line, const lint::Config& config) {
    const Path file = line.baseline.empty() ? config.baseline : line.baseline;
    if (line.updatesBaseline && file.empty())
        throw RunError("--update-baseline needs --baseline FILE, or 'baseline:' in shadery.yaml");
    if (line.updatesBaseline && parseShard(line.shard).count > 1)
        throw RunError("--update-baseline needs all the findings, so it cannot go with --shard");
    if (!line.updatesBaseline && !file.empty() && !std::filesystem::exists(file))
        throw RunError(fmt::format("there is no baseline {}; write it with --update-baseline", displayPath(file)));
    return file;
}

} // namespace

int runCheck(const CommandLine& line) {
    const std::vector<Path> files = filesOfShard(filesToCheck(line.inputs), parseShard(line.shard));
    compiler::Compiler compiler(line.compiler);
    lint::Linter linter(compiler, line.config);
    std::optional<lint::Baseline> baseline;
    if (const Path file = baselineFileFor(line, linter.configFor(line.inputs.front())); !file.empty())
        baseline.emplace(file);
    const compiler::CheckOptions options{.coverage = line.variants == "first" ? compiler::Coverage::First
                                                     : line.variants == "all" ? compiler::Coverage::All
                                                                              : compiler::Coverage::Cover,
                                         .keywords = {line.keywords.begin(), line.keywords.end()},
                                         .validate = line.validate};
    noteLibraries(line, compiler, files);
    const std::vector<compiler::CheckResult> results = checkOnAllCores(linter, files, options);
    Diagnostics diagnostics;
    Json fileList = Json::array();
    for (std::size_t index = 0; index < files.size(); ++index) {
        for (const Diagnostic& diagnostic : results[index].diagnostics)
            addOnce(diagnostics, diagnostic);
        if (line.json)
            fileList.push_back({{"path", displayPath(files[index])},
                                {"status", kStatusNames[static_cast<int>(results[index].status)]},
                                {"variants", results[index].variantsCompiled},
                                {"library", compiler.projectOf(files[index]).describeLibrary()}});
    }
    if (line.updatesBaseline)
        baseline->update(diagnostics, line.inputs);
    if (const std::size_t known = baseline ? baseline->subtractFrom(diagnostics) : 0; known > 0)
        fmt::print(stderr, "note: the baseline holds back {}\n", counted(known, "finding"));
    if (line.json) {
        printJson({{"files", fileList}, {"diagnostics", diagnosticsToJson(diagnostics)}});
    } else {
        if (line.format == "sarif")
            printJson(diagnosticsToSarif(diagnostics));
        else if (line.format == "github")
            printGithubAnnotations(diagnostics);
        else
            printDiagnostics(stdout, diagnostics);
        std::fflush(stdout);
        printSummary(results, diagnostics);
    }
    return exitStatusFor(diagnostics, line.strict);
}

} // namespace shadery::cli

// The speed targets of docs/evidence.md. Each is a ratio of two things measured in this one run.
#include "bench/bench.h"

#include "platform/process.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace shadery::bench {
namespace {

constexpr std::pair<const char*, void (*)(const Settings&)> kBenchmarks[] = {
    {"compiler", measureCompiler},
    {"project", measureProjects},
    {"earlier", measureAgainstEarlier},
    {"scaling", measureScaling},
    {"objects", measureManyObjects},
    {"render", measureRepeatedRender},
    {"lit", measureLit},
    {"examples", measureExamples},
    {"reload", measureReload},
    {"diff", measureDiff},
    {"lsp", measureLsp},
    {"textures", measureTextures},
    {"memory", measureTextureMemory},
    {"scenes", measureScenes},
    {"pixel", measureFirstPixel},
    {"pipelines", measureManyShaders},
};

int runBenchmarks(int argumentCount, char** arguments) {
    Settings settings;
    std::vector<std::string> chosen;
    std::vector<std::string> names;
    for (const auto& [name, measure] : kBenchmarks)
        names.emplace_back(name);
    bool onlyFloor = false;
    CLI::App app("Measures Shadery against its speed targets.", "./dev bench");
    app.add_option("NAME", chosen, "Only these benchmarks")->check(CLI::IsMember(names));
    app.add_option("--packages", settings.packages, "A folder with URP 17's own packages")
        ->check(CLI::ExistingDirectory);
    app.add_option("--project", settings.projects, "Projects to check")->check(CLI::ExistingDirectory);
    app.add_option("--earlier", settings.earlier, "Another build's shadery, to check the first project in turns with")
        ->check(CLI::ExistingFile);
    app.add_option("--scene", settings.scenes, "A scene to render repeatedly")->check(CLI::ExistingFile);
    app.add_option("--device", settings.device)->check(CLI::IsMember({"cpu", "gpu"}));
    app.add_flag("--floor", onlyFloor)->group("");
    CLI11_PARSE(app, argumentCount, arguments);
    const Path cache = settings.scratch.path() / "cache";
    platform::setDefaultVariable("SHADERY_CACHE", cache.string());
    platform::setDefaultVariable("MESA_SHADER_CACHE_DIR", (cache / "pipelines").string());
    if (onlyFloor)
        printFloor(settings);
    for (const auto& [name, measure] : kBenchmarks)
        if (!onlyFloor && (chosen.empty() || std::ranges::contains(chosen, name)))
            runApart([&] { measure(settings); });
    return 0;
}

} // namespace

void report(std::string_view work, std::string_view figures, std::string_view target, bool holds) {
    fmt::print("{:7}{}: {} (target: {})\n", holds ? "holds" : "MISSED", work, figures, target);
    std::fflush(stdout);
}

} // namespace shadery::bench

int main(int argumentCount, char** arguments) {
    try {
        return shadery::bench::runBenchmarks(argumentCount, arguments);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench: %s\n", error.what());
        return 2;
    }
}

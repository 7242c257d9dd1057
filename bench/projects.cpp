// `check` of whole projects: on all cores, and from the cache.
#include "bench/bench.h"

#include <fmt/format.h>

namespace shadery::bench {
namespace {

Usage checkProject(const Settings& settings, const Path& project, bool usesCache, const RunOptions& options) {
    std::vector<std::string> arguments = {"check", project.string()};
    if (!settings.packages.empty())
        arguments.insert(arguments.end(), {"--packages", settings.packages.string()});
    if (!usesCache)
        arguments.emplace_back("--no-cache");
    return runShadery(settings, arguments, options);
}

void measureCores(const Settings& settings, const Path& project) {
    const double alone = checkProject(settings, project, false, {.repeats = 3, .onOneCore = true}).milliseconds;
    const double together = checkProject(settings, project, false, {.repeats = 3}).milliseconds;
    report(absolutePath(project).filename().string() + " on all cores",
           fmt::format("{:.0f} ms, on one {:.0f} ms: {:.2f}x", together, alone, alone / together), "1.8x on two",
           alone / together >= 1.8);
}

void measureFromCache(const Settings& settings, const Path& project) {
    // The first of these runs fills the cache.
    const Usage cached = checkProject(settings, project, true, {});
    const Usage anew = checkProject(settings, project, false, {.repeats = 2});
    if (cached.output != anew.output)
        throw RunError("the cache changes the findings of " + project.string());
    const double ratio = anew.milliseconds / cached.milliseconds;
    report(
        absolutePath(project).filename().string() + " from the cache",
        fmt::format("{:.1f} ms, and {:.0f} ms without: {:.1f}x faster", cached.milliseconds, anew.milliseconds, ratio),
        "10x, if over a second without", ratio >= 10 || anew.milliseconds <= 1000);
}

} // namespace

void measureProjects(const Settings& settings) {
    measureCores(settings, settings.projects.front());
    for (const Path& project : settings.projects)
        measureFromCache(settings, project);
}

} // namespace shadery::bench

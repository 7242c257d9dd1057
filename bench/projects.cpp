// `check` of whole projects: on all cores, and from the cache.
#include "bench/bench.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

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

void measureAgainstEarlier(const Settings& settings) {
    if (settings.earlier.empty())
        return;
    const Path& project = settings.projects.front();
    std::vector<std::array<double, 3>> turns(5);
    for (auto& [ratio, now, before] : turns) {
        before =
            runProgram(settings, {settings.earlier.string(), "check", project.string(), "--no-cache"}, {.repeats = 1})
                .processorMilliseconds;
        now = runShadery(settings, {"check", project.string(), "--no-cache"}, {.repeats = 1}).processorMilliseconds;
        ratio = now / before;
    }
    std::ranges::sort(turns);
    const auto [ratio, now, before] = turns[turns.size() / 2];
    report(absolutePath(project).filename().string() + " against the earlier build",
           fmt::format("{:.0f} ms of processor time, against {:.0f} ms: {:.2f}", now, before, ratio),
           "0.5 of commit 2b70268's, for lilToon", ratio <= 0.5);
}

} // namespace shadery::bench

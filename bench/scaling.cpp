// Ten times the input may cost twelve times the time and memory.
#include "bench/bench.h"
#include "bench/scaling_inputs.h"

#include "platform/process.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace shadery::bench {
namespace {

enum class Job : std::uint8_t { Render, Check, CachedCheck, Json, Sarif, NewBaseline, Baseline };

struct Growth {
    const char* things;
    void (*write)(const Path& root, int count);
    int count;
    std::vector<Job> jobs;
};

const Growth kGrowths[] = {
    {"materials", writeManyMaterials, 2000, {Job::Check, Job::CachedCheck, Job::Render}},
    {"prefab instances", writeManyObjects, 8000, {Job::Render}},
    {"textures", writeManyTextures, 1000, {Job::Render}},
    {"damaged textures", writeManyDamagedTextures, 1000, {Job::Render}},
    {"findings in one file",
     writeFindingsInOneFile,
     1500,
     {Job::Check, Job::Json, Job::Sarif, Job::NewBaseline, Job::Baseline}},
    {"findings, ten to a file",
     writeFindingsInManyFiles,
     2000,
     {Job::Check, Job::Json, Job::Sarif, Job::NewBaseline, Job::Baseline}},
    {"shaders that lack an include", writeManyMissingIncludes, 200, {Job::Check}},
    {"scripts that find no shader", writeManyShaderFinds, 1000, {Job::Check}},
};

/// In the order of Job.
constexpr const char* kJobNames[] = {"render",
                                     "check",
                                     "cached check",
                                     "check as JSON",
                                     "check as SARIF",
                                     "check, writing a baseline",
                                     "check with a baseline"};

std::vector<std::string> argumentsFor(const Settings& settings, Job job, const Path& root) {
    if (job == Job::Render)
        return {"render", (root / "Assets/Wall.unity").string(), "--size",    "320x180", "--device", settings.device,
                "-o",     (root / "picture.png").string(),       "--no-cache"};
    std::vector<std::string> arguments = {"check", root.string()};
    if (job != Job::CachedCheck)
        arguments.emplace_back("--no-cache");
    if (job == Job::Json || job == Job::Sarif)
        arguments.insert(arguments.end(), {"--format", job == Job::Json ? "json" : "sarif"});
    if (job == Job::NewBaseline || job == Job::Baseline)
        arguments.insert(arguments.end(), {"--baseline", (root / "baseline.json").string()});
    if (job == Job::NewBaseline)
        arguments.emplace_back("--update-baseline");
    return arguments;
}

/// `roots` hold one thing, the usual number, and ten times that. The first shows what starting costs.
void measureGrowth(const Settings& settings, const Growth& growth, Job job, const std::array<Path, 3>& roots) {
    std::array<double, 3> times = {INFINITY, INFINITY, INFINITY};
    std::array<double, 3> sizes = times;
    // In turns, so that a busy moment costs all alike.
    for (std::size_t turn = 0; turn < 2 * roots.size(); ++turn) {
        const std::size_t index = turn % roots.size();
        const Usage usage = runShadery(settings, argumentsFor(settings, job, roots[index]), {.repeats = 1});
        times[index] = std::min(times[index], usage.processorMilliseconds);
        sizes[index] = std::min(sizes[index], usage.megabytes);
    }
    const auto describe = [](const std::array<double, 3>& costs, const char* what, const char* unit) {
        return fmt::format("{:.1f}x the {} ({:.0f} and {:.0f} {}, of which {:.0f} to start)", costs[2] / costs[1], what,
                           costs[1], costs[2], unit, costs[0]);
    };
    report(fmt::format("ten times {} {}, {}", growth.count, growth.things, kJobNames[static_cast<int>(job)]),
           describe(times, "processor time", "ms") + ", " + describe(sizes, "memory", "MB"), "12x",
           times[2] <= 12 * times[1] && sizes[2] <= 12 * sizes[1]);
}

} // namespace

void measureScaling(const Settings& settings) {
    // Compiling the same few pipelines each time would hide what grows.
    platform::setDefaultVariable("MESA_SHADER_CACHE_DISABLE", "false");
    const Path folder = settings.scratch.path() / "scaling";
    const std::array roots = {folder / "one", folder / "usual", folder / "large"};
    for (const Growth& growth : kGrowths) {
        runApart([&] {
            std::filesystem::remove_all(folder);
            growth.write(roots[0], 1);
            growth.write(roots[1], growth.count);
            growth.write(roots[2], 10 * growth.count);
        });
        for (const Job job : growth.jobs)
            runApart([&] { measureGrowth(settings, growth, job, roots); });
    }
}

} // namespace shadery::bench

// What the benchmarks share. They run in the repository's root.
#pragma once

#include "gpu/device.h"
#include "support/temporary_folder.h"

#include <chrono>
#include <vector>

namespace shadery::bench {

struct Settings {
    /// A folder with Unity's own packages, or empty.
    Path packages;
    /// What the project benchmarks check.
    std::vector<Path> projects = {"examples"};
    /// Those whose repeated renders are measured.
    std::vector<Path> scenes;
    /// Another build of `shadery`, or empty.
    Path earlier;
    std::string device = "cpu";
    test::TemporaryFolder scratch;
};

struct Usage {
    double milliseconds = 0;
    double megabytes = 0;
    std::string output;
    /// Of the last run, on all its threads.
    double processorMilliseconds = 0;
};

struct RunOptions {
    int repeats = 9;
    bool onOneCore = false;
    /// Whether the output also holds what went to stderr.
    bool withErrors = false;
};

/// The fastest of several runs of a whole process. Throws RunError if it could not run.
Usage runProgram(const Settings& settings, const std::vector<std::string>& command, const RunOptions& options = {});
Usage runShadery(const Settings& settings, std::vector<std::string> arguments, const RunOptions& options = {});

/// In a process of its own. A program's peak memory counts that of the process that started it, which must stay small.
void runApart(const std::function<void()>& work);

/// The fastest of several calls.
template <typename Work>
double millisecondsOf(const Work& work, int repeats = 1) {
    double fastest = 0;
    for (int run = 0; run < repeats; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        fastest = run == 0 ? taken.count() : std::min(fastest, taken.count());
    }
    return fastest;
}

/// One line of the table.
void report(std::string_view work, std::string_view figures, std::string_view target, bool holds);

// compiling.cpp
/// The yardstick: both stages of a self-contained shader.
double glslangMilliseconds(const Settings& settings, int repeats = 9);
void measureCompiler(const Settings& settings);
// projects.cpp
void measureProjects(const Settings& settings);
void measureAgainstEarlier(const Settings& settings);

// scaling.cpp
void measureScaling(const Settings& settings);

// diff.cpp
void measureDiff(const Settings& settings);

// loading.cpp
void measureTextures(const Settings& settings);
void measureTextureMemory(const Settings& settings);
void measureScenes(const Settings& settings);

// first_run.cpp
void measureFirstPixel(const Settings& settings);
void measureManyShaders(const Settings& settings);

// lsp.cpp
void measureLsp(const Settings& settings);

// reload.cpp
void measureReload(const Settings& settings);

// drawing.cpp
gpu::DeviceOptions deviceFor(const Settings& settings);
void measureManyObjects(const Settings& settings);
void measureRepeatedRender(const Settings& settings);
void measureLit(const Settings& settings);
void measureExamples(const Settings& settings);
/// For a process of its own: prints the milliseconds that opening the device and running the stage's frame take.
void printFloor(const Settings& settings);

} // namespace shadery::bench

// What Shadery finds on this machine, and whether it can work with that.
#include "apps/cli/common/cache_folder.h"
#include "apps/cli/common/print.h"
#include "apps/cli/common/program.h"
#include "apps/cli/common/report.h"
#include "apps/cli/draw/commands.h"
#include "apps/cli/draw/draw_options.h"
#include "base/text.h"
#include "codecs/image_library.h"
#include "diagnostics/deadline.h"
#include "gpu/device.h"
#include "gpu/device_list.h"
#include "loaders/scene_file.h"
#include "loaders/text/font.h"
#include "pipeline/builder.h"
#include "platform/cache.h"
#include "platform/files.h"
#include "platform/import_cache.h"

#include <fmt/format.h>

namespace shadery::cli {
namespace {

std::string describeProgram(const CommonOptions& /*options*/) {
    return fmt::format("shadery {} in {}", versionNumber(), installRoot().string());
}

std::string describeData(const CommonOptions& /*options*/) {
    for (const Path& path :
         {dataFolder() / "shaderlib", dataFolder() / "stages", dataFolder() / "report", loaders::defaultFontFile()})
        if (!std::filesystem::exists(path))
            throw RunError(path.string() + " is missing; install Shadery again");
    // It throws if it cannot be loaded.
    codecs::imageLibrary();
    return dataFolder().string();
}

std::string describeShaderLibrary(const CommonOptions& options) {
    compiler::Compiler compiler(nativeHost(), options.compiler);
    return compiler.projectOf(options.inputs.empty() ? "." : options.inputs.front()).describeLibrary();
}

std::string describeCache(const CommonOptions& options) {
    const Path folder = cacheFolder(options);
    return folder.empty() ? "off"
                          : fmt::format("{}, with {} of at most {} MB of results, and {} of at most {} MB of imports",
                                        folder.string(), cache::bytesIn(folder) >> 20, cache::kMostBytes >> 20,
                                        import_cache::bytesIn(folder) >> 20, import_cache::kMostBytes >> 20);
}

std::string describeEntry(const gpu::DeviceEntry& device) {
    return fmt::format("{}, {}{}{}", device.name, device.driver, device.lacks.empty() ? "" : ": not used, as it lacks ",
                       join(device.lacks, ", "));
}

std::string describeCpu(const CommonOptions& /*options*/) {
    return describeEntry(gpu::describeSoftwareDevice());
}

std::string describeGpus(const CommonOptions& /*options*/) {
    const gpu::GpuList found = gpu::listGpus();
    std::vector<std::string> gpus;
    for (const gpu::DeviceEntry& device : found.gpus)
        gpus.push_back(fmt::format("{}: {}", gpus.size() + 1, describeEntry(device)));
    gpus.append_range(found.failures);
    return gpus.empty() ? "no GPU has a Vulkan driver, and Shadery does not need one" : join(gpus, "; ");
}

/// Takes the whole path from ShaderLab to pixels, with the device that `render` would choose.
std::string drawTrialFrame(const CommonOptions& /*options*/) {
    constexpr frame::Size kSize{16, 16};
    compiler::Compiler compiler{nativeHost()};
    const loaders::SceneFile previewScene = loaders::loadSceneFile(loaders::findPreviewScene("flat"), compiler);
    gpu::Device device;
    device.execute(
        pipeline::buildFrame(loaders::evaluate(previewScene, 0, {kSize.width, kSize.height}), kSize, compiler));
    return "drew a frame on " + device.name();
}

struct Examination {
    const char* name;
    /// Throws if Shadery cannot work so.
    std::string (*describe)(const CommonOptions& options);
};

constexpr std::array kExaminations = {
    Examination{"program", describeProgram},
    Examination{"data", describeData},
    Examination{"library", describeShaderLibrary},
    Examination{"cache", describeCache},
    Examination{"cpu", describeCpu},
    Examination{"gpu", describeGpus},
    Examination{"trial", drawTrialFrame},
};

} // namespace

int runDoctor(CommandLine& line) {
    CommonOptions options;
    addCommonOptions(line, options, {.inputs = Inputs::OptionalPaths});
    line.describe("PATH", "Show which shader library and Unity version are used for this file or project. The default "
                          "is the current folder.");
    line.parse();
    setTimeLimit(kDefaultTimeout);
    Json checks = Json::array();
    bool allAreFine = true;
    for (const auto& [name, describe] : kExaminations) {
        std::string detail;
        bool isFine = true;
        try {
            detail = describe(options);
        } catch (const std::exception& error) {
            detail = trim(error.what());
            isFine = allAreFine = false;
        }
        checks.push_back({{"name", name}, {"ok", isFine}, {"detail", detail}});
        if (options.format != Format::Json)
            printSafely("{:9}{}{}\n", name, isFine ? "" : "FAILED: ", detail);
        // A driver may crash in the next.
        std::fflush(stdout);
    }
    if (options.format == Format::Json)
        printJson({{"ok", allAreFine}, {"checks", checks}});
    return allAreFine ? kExitFine : kExitCannotRun;
}

} // namespace shadery::cli

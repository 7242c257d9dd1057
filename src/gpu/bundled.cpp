#include "gpu/bundled.h"

#include "diagnostics/diagnostic.h"
#include "platform/files.h"
#include "platform/libraries.h"
#include "platform/process.h"

#include <fmt/format.h>

#include <random>

namespace shadery::gpu {
namespace {

/// A checkout, an install and a conda environment each bring a Vulkan loader, and keep the driver beside it.
Path loaderFolder() {
    const Path loader = platform::libraryThatExports("vkEnumerateInstanceVersion");
    if (loader.empty())
        throw RunError("could not find the file of the Vulkan loader");
    return loader.parent_path();
}

Path softwareDriverFile() {
    return loaderFolder() / platform::libraryFileName("vulkan_lvp");
}

} // namespace

PFN_vkGetInstanceProcAddrLUNARG loadSoftwareDriver() {
    // Every driver exports the same names, so this one is not linked: its symbols must not stand in for a GPU's.
    const auto entry = platform::loadSymbol(softwareDriverFile(), "vk_icdGetInstanceProcAddr");
    if (!entry)
        throw RunError(fmt::format("could not load the software device: {}", entry.error()));
    return reinterpret_cast<PFN_vkGetInstanceProcAddrLUNARG>(*entry);
}

void withOnlySoftwareDriver(const std::function<void()>& start) {
    // The loader wants a manifest, which an install does not have.
    const Path manifest =
        std::filesystem::temp_directory_path() / fmt::format("shadery-driver-{}.json", std::random_device()());
    writeFile(
        manifest,
        fmt::format(R"({{"file_format_version": "1.0.1", "ICD": {{"api_version": "1.3.0", "library_path": {:?}}}}})",
                    softwareDriverFile().string()));
    platform::setVariable("VK_DRIVER_FILES", manifest.string());
    start();
    platform::setVariable("VK_DRIVER_FILES", std::nullopt);
    std::filesystem::remove(manifest);
}

void exposeValidationLayer() {
    platform::setDefaultVariable("VK_ADD_LAYER_PATH",
                                 (loaderFolder().parent_path() / "share/vulkan/explicit_layer.d").string());
}

} // namespace shadery::gpu

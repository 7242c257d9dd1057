#include "gpu/bundled.h"

#include "base/diagnostic.h"
#include "base/files.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include <cstdlib>

namespace shadery::gpu {
namespace {

/// A checkout, an install and a conda environment each bring a Vulkan loader, and keep the driver beside it.
Path loaderFolder() {
    Dl_info loader{};
    if (dladdr(reinterpret_cast<void*>(&vkEnumerateInstanceVersion), &loader) == 0)
        throw RunError("could not find the file of the Vulkan loader");
    return std::filesystem::canonical(loader.dli_fname).parent_path();
}

} // namespace

PFN_vkGetInstanceProcAddrLUNARG loadSoftwareDriver() {
    // Every driver exports the same names, so this one is not linked: its symbols must not stand in for a GPU's.
    void* library = dlopen((loaderFolder() / "libvulkan_lvp.so").c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* entry = library != nullptr ? dlsym(library, "vk_icdGetInstanceProcAddr") : nullptr;
    if (entry == nullptr)
        throw RunError(fmt::format("could not load the software device: {}", dlerror()));
    return reinterpret_cast<PFN_vkGetInstanceProcAddrLUNARG>(entry);
}

void exposeValidationLayer() {
    setenv("VK_ADD_LAYER_PATH", (loaderFolder().parent_path() / "share/vulkan/explicit_layer.d").c_str(), 0);
}

} // namespace shadery::gpu

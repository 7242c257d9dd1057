#include "gpu/bundled.h"

#include "base/diagnostic.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include <cstdlib>

namespace shadery::gpu {

PFN_vkGetInstanceProcAddrLUNARG loadSoftwareDriver() {
    // Every driver exports the same names, so this one is not linked: its symbols must not stand in for a GPU's.
    void* library = dlopen(SHADERY_SOFTWARE_DRIVER, RTLD_LAZY | RTLD_LOCAL);
    void* entry = library != nullptr ? dlsym(library, "vk_icdGetInstanceProcAddr") : nullptr;
    if (entry == nullptr)
        throw RunError(fmt::format("could not load the software device: {}", dlerror()));
    return reinterpret_cast<PFN_vkGetInstanceProcAddrLUNARG>(entry);
}

void exposeValidationLayer() {
    setenv("VK_ADD_LAYER_PATH", SHADERY_LAYER_FOLDER, 0);
}

} // namespace shadery::gpu

// The driver and the layer that come with Shadery. They are found without an ICD file or an activated environment.
#pragma once

#include <vulkan/vulkan_core.h>

#include <functional>

namespace shadery::gpu {

/// The software driver's entry point. The library stays loaded. Throws RunError.
PFN_vkGetInstanceProcAddrLUNARG loadSoftwareDriver();

/// The other way to that driver, which needs no extension: while `start` runs, the Vulkan loader finds no other.
void withOnlySoftwareDriver(const std::function<void()>& start);

/// Tells the Vulkan loader where the validation layer is, unless the user has done so.
void exposeValidationLayer();

} // namespace shadery::gpu

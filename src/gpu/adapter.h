// What Shadery needs of a physical device, and the choice of one.
#pragma once

#include "gpu/instance.h"

namespace shadery::gpu {

struct Adapter {
    std::unique_ptr<Instance> instance;
    VkPhysicalDevice physical = VK_NULL_HANDLE;
    VkPhysicalDeviceProperties properties{};
    std::uint32_t queueFamily = 0;
};

/// Throws RunError, saying what each GPU lacks.
Adapter chooseAdapter(const DeviceOptions& options, SurfaceExtensions surfaceExtensions = {});

/// With the features that frames need, and those that only some shaders need where the adapter has them.
VkDevice createDevice(const Adapter& adapter, bool withSwapchain);

} // namespace shadery::gpu

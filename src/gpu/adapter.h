// What Shadery needs of a physical device, and the choice of one.
#pragma once

#include "gpu/instance.h"

namespace shadery::gpu {

/// An open device.
struct Adapter {
    struct Closer {
        void operator()(VkDevice handle) const { vkDestroyDevice(handle, nullptr); }
    };

    std::unique_ptr<Instance> instance;
    VkPhysicalDevice physical = VK_NULL_HANDLE;
    VkPhysicalDeviceProperties properties{};
    std::uint32_t queueFamily = 0;
    std::unique_ptr<VkDevice_T, Closer> device;
    /// Set if the software device stands in for a GPU or a driver that failed.
    std::string whyNoGpu;
};

/// Whether it is the software device, and can keep images in memory that it is handed.
bool takesHostMemory(VkPhysicalDevice physical);

/// The first of the wanted devices that is fit and opens. Throws RunError, saying what is wrong with each.
Adapter openAdapter(const DeviceOptions& options, SurfaceExtensions surfaceExtensions = {});

} // namespace shadery::gpu

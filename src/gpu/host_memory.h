// Memory for the software device's large textures. Its own comes in small pages, and taking those from the system costs
// several times as much as filling them.
#pragma once

#include "gpu/context.h"
#include "platform/memory.h"

namespace shadery::gpu {

class HostMemory {
public:
    /// Whether an image is better off here, and may be.
    static bool suits(const Context& context, const VkImageCreateInfo& info);

    /// Creates the image, which the caller must destroy, in memory of its own.
    static std::pair<VkImage, std::unique_ptr<HostMemory>> createImage(const Context& context, VkImageCreateInfo info);

    HostMemory(const Context& context, const VkMemoryRequirements& needs);
    HostMemory(const HostMemory&) = delete;
    HostMemory& operator=(const HostMemory&) = delete;
    ~HostMemory() { vkFreeMemory(device_, memory_, nullptr); }

private:
    VkDevice device_;
    platform::LargePages pages_;
    VkDeviceMemory memory_ = VK_NULL_HANDLE;
};

} // namespace shadery::gpu

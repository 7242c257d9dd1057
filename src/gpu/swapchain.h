// A window's images. Drawing waits for the queue, so there is one frame at a time and no semaphore.
#pragma once

#include "gpu/context.h"

namespace shadery::gpu {

class Swapchain {
public:
    /// Takes the surface over. Throws RunError if the device cannot present to it.
    Swapchain(const Context& context, VkSurfaceKHR surface);

    /// Its bytes are shown as they are, so they are sRGB.
    VkFormat format() const { return format_.format; }

    /// Clears an image, has `draw` record into it, and shows it. False if the window changed meanwhile, so that nothing
    /// was shown.
    bool present(frame::Size size, const std::function<void(VkCommandBuffer)>& draw);

private:
    struct SurfaceCloser {
        VkInstance instance;
        void operator()(VkSurfaceKHR surface) const { vkDestroySurfaceKHR(instance, surface, nullptr); }
    };

    bool create(frame::Size size);
    void record(VkCommandBuffer commands, std::uint32_t index, const std::function<void(VkCommandBuffer)>& draw) const;

    const Context& context_;
    std::unique_ptr<VkSurfaceKHR_T, SurfaceCloser> surface_;
    VkSurfaceFormatKHR format_{};
    Fence acquired_;
    Owned<VkSwapchainKHR, vkCreateSwapchainKHR, vkDestroySwapchainKHR> chain_;
    std::vector<VkImage> images_;
    std::vector<ImageView> views_;
    VkExtent2D extent_{};
    /// What the chain was made for. None if it must be made again.
    std::optional<frame::Size> size_;
};

} // namespace shadery::gpu

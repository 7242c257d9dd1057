// An open device: its queue and its memory.
#pragma once

#include "gpu/adapter.h"
#include "gpu/features.h"
#include "gpu/labels.h"

#include <vk_mem_alloc.h>

namespace shadery::gpu {

/// The frame needs more than this device has.
struct DeviceUnfit : RunError {
    using RunError::RunError;
};

class Context {
public:
    explicit Context(const DeviceOptions& options, SurfaceExtensions surfaceExtensions = {});

    VkInstance instance() const { return adapter_.instance->get(); }
    VkQueue queue() const { return queue_; }
    std::uint32_t queueFamily() const { return adapter_.queueFamily; }
    VkDevice device() const { return adapter_.device.get(); }
    VkPhysicalDevice physical() const { return adapter_.physical; }
    VmaAllocator allocator() const { return allocator_.get(); }
    const VkPhysicalDeviceProperties& properties() const { return adapter_.properties; }
    const VkPhysicalDeviceLimits& limits() const { return adapter_.properties.limits; }
    const Features& features() const { return features_; }
    const std::string& whyNoGpu() const { return adapter_.whyNoGpu; }
    const Labels& labels() const { return labels_; }
    bool isSoftware() const { return adapter_.properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU; }

    bool takesHostMemory() const { return takesHostMemory_; }

    /// Records commands, runs them and waits.
    void submit(const std::function<void(VkCommandBuffer)>& record) const;

    /// Throws DeviceUnfit if `feature`, one of features(), is missing. A shader's own needs are checked as it is
    /// loaded.
    void require(VkBool32 feature, std::string_view what) const;

    /// Throws DeviceUnfit if `needed` of `what` is more than the device's `limit`.
    void requireAtMost(std::uint64_t needed, std::uint64_t limit, std::string_view what) const;

private:
    struct Closer {
        void operator()(VmaAllocator allocator) const { vmaDestroyAllocator(allocator); }
    };

    Adapter adapter_;
    std::unique_ptr<VmaAllocator_T, Closer> allocator_;
    Features features_{adapter_.physical};
    bool takesHostMemory_ = gpu::takesHostMemory(adapter_.physical);
    Labels labels_;
    VkQueue queue_ = VK_NULL_HANDLE;
};

/// Recorded commands, which can run while the caller records the next.
class Commands {
public:
    /// `record` may itself submit: those commands run first.
    Commands(const Context& context, const std::function<void(VkCommandBuffer)>& record);
    Commands(const Commands&) = delete;
    Commands& operator=(const Commands&) = delete;
    /// Waits, if they are running.
    ~Commands();

    void start();
    void finish();

private:
    VkResult wait() const;

    const Context& context_;
    CommandPool pool_;
    Fence ended_;
    VkCommandBuffer buffer_ = VK_NULL_HANDLE;
    bool isRunning_ = false;
};

} // namespace shadery::gpu

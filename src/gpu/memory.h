// Buffers and images that own their memory.
#pragma once

#include "gpu/context.h"

#include <span>

namespace shadery::gpu {

/// Frees a buffer or an image together with its allocation.
struct Release {
    VmaAllocator allocator = VK_NULL_HANDLE;
    VmaAllocation allocation = VK_NULL_HANDLE;

    void operator()(VkBuffer buffer) const { vmaDestroyBuffer(allocator, buffer, allocation); }
    void operator()(VkImage image) const { vmaDestroyImage(allocator, image, allocation); }
};

/// The host reads it if `usage` makes it the destination of transfers, and else writes it.
class Buffer {
public:
    Buffer(const Context& context, VkDeviceSize size, VkBufferUsageFlags usage);

    VkBuffer get() const { return buffer_.get(); }
    void write(VkDeviceSize offset, std::span<const std::byte> bytes) const;
    const std::byte* read() const;

private:
    std::unique_ptr<VkBuffer_T, Release> buffer_;
};

class Image {
public:
    Image(const Context& context, const VkImageCreateInfo& info, VkImageViewType viewType);

    VkImage get() const { return image_.get(); }
    VkFormat format() const { return format_; }

    /// The aspect that shaders and copies see: colour or depth.
    VkImageAspectFlags mainAspect() const;
    bool hasStencil() const { return format_ == VK_FORMAT_D32_SFLOAT_S8_UINT; }
    VkImageView sampledView() const { return sampledView_.get(); }
    VkImageView attachmentView() const { return hasStencil() ? depthStencilView_.get() : sampledView_.get(); }

    /// Orders the next use after all earlier ones, and changes the layout for it.
    void transition(VkCommandBuffer commands, VkImageLayout layout);
    VkImageLayout layout() const { return layout_; }

    /// Lets the next transition drop the contents.
    void discard() { layout_ = VK_IMAGE_LAYOUT_UNDEFINED; }

private:
    VkImageAspectFlags allAspects() const;

    std::unique_ptr<VkImage_T, Release> image_;
    VkFormat format_;
    ImageView sampledView_;
    ImageView depthStencilView_;
    VkImageLayout layout_ = VK_IMAGE_LAYOUT_UNDEFINED;
};

/// Makes all earlier writes visible to `access` in `stages`.
void memoryBarrier(VkCommandBuffer commands, VkPipelineStageFlags2 stages, VkAccessFlags2 access);

} // namespace shadery::gpu

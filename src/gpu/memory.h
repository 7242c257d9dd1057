// Buffers and images that own their memory.
#pragma once

#include "gpu/context.h"
#include "gpu/host_memory.h"

#include <map>
#include <span>
#include <tuple>

namespace shadery::gpu {

/// Frees a buffer or an image together with its allocation.
struct Release {
    VmaAllocator allocator = VK_NULL_HANDLE;
    VmaAllocation allocation = VK_NULL_HANDLE;

    void operator()(VkBuffer buffer) const { vmaDestroyBuffer(allocator, buffer, allocation); }
    void operator()(VkImage image) const { vmaDestroyImage(allocator, image, allocation); }
};

/// A buffer that the host reads it can write too.
enum class HostAccess : std::uint8_t { None, Writes, Reads };

class Buffer {
public:
    Buffer(const Context& context, VkDeviceSize size, VkBufferUsageFlags usage, HostAccess access = HostAccess::Writes);

    VkBuffer get() const { return buffer_.get(); }
    void write(VkDeviceSize offset, std::span<const std::byte> bytes) const;
    const std::byte* read() const;

private:
    std::unique_ptr<VkBuffer_T, Release> buffer_;
};

/// Some of an image's mips and layers.
struct Subresources {
    std::uint32_t firstMip = 0;
    std::uint32_t mips = 1;
    std::uint32_t firstLayer = 0;
    std::uint32_t layers = 1;

    auto operator<=>(const Subresources&) const = default;

    VkImageSubresourceRange range(VkImageAspectFlags aspects) const {
        return {aspects, firstMip, mips, firstLayer, layers};
    }
};

/// Knows the layout that the commands recorded so far leave each mip of each layer in.
class Image {
public:
    Image(const Context& context, const VkImageCreateInfo& info);

    VkImage get() const { return image_.get(); }
    VkFormat format() const { return info_.format; }
    VkSampleCountFlagBits samples() const { return info_.samples; }
    bool isVolume() const { return info_.imageType == VK_IMAGE_TYPE_3D; }
    VkExtent3D extent(std::uint32_t mip) const;
    Subresources whole() const { return {0, info_.mipLevels, 0, info_.arrayLayers}; }

    /// The aspect that shaders and the host see: colour or depth.
    VkImageAspectFlags mainAspect() const;
    VkImageAspectFlags allAspects() const;
    bool hasStencil() const { return format() == VK_FORMAT_D32_SFLOAT_S8_UINT; }

    /// Made on first use.
    VkImageView shaderView(VkImageViewType type, const Subresources& part) { return view(type, mainAspect(), part); }
    VkImageView attachmentView(const Subresources& part);

    /// Orders the next use after all earlier ones, and changes the layout for it.
    void transition(VkCommandBuffer commands, VkImageLayout layout, const Subresources& part);
    void transition(VkCommandBuffer commands, VkImageLayout layout) { transition(commands, layout, whole()); }
    bool isIn(VkImageLayout layout, const Subresources& part) const;

    /// Lets the next transition drop the contents.
    void discard();

    /// Each overwrites the whole image: with zeros or that depth, or with one that is like it.
    void clear(VkCommandBuffer commands, float depth);
    void copyFrom(VkCommandBuffer commands, Image& source);

private:
    VkImageView view(VkImageViewType type, VkImageAspectFlags aspects, const Subresources& part);
    std::size_t indexOf(std::uint32_t mip, std::uint32_t layer) const { return (mip * info_.arrayLayers) + layer; }

    VkDevice device_;
    VkImageCreateInfo info_;
    /// Null if the allocator holds its memory.
    std::unique_ptr<HostMemory> hostMemory_;
    std::unique_ptr<VkImage_T, Release> image_;
    std::map<std::tuple<VkImageViewType, VkImageAspectFlags, Subresources>, ImageView> views_;
    std::vector<VkImageLayout> layouts_;
};

/// Makes all earlier writes visible to `access` in `stages`.
void memoryBarrier(VkCommandBuffer commands, VkPipelineStageFlags2 stages, VkAccessFlags2 access);

} // namespace shadery::gpu

#include "gpu/host_memory.h"

#include <bit>

namespace shadery::gpu {
namespace {

constexpr VkExternalMemoryHandleTypeFlagBits kHostHandle = VK_EXTERNAL_MEMORY_HANDLE_TYPE_HOST_ALLOCATION_BIT_EXT;

/// The device takes only whole pages, of which no system's ordinary ones are larger than this.
VkDeviceSize inWholeHostPages(VkDeviceSize bytes) {
    constexpr VkDeviceSize kPage = 65536;
    return (bytes + kPage - 1) / kPage * kPage;
}

} // namespace

bool HostMemory::suits(const Context& context, const VkImageCreateInfo& info) {
    constexpr std::uint64_t kLeastTexels = std::uint64_t{1} << 19;
    const std::uint64_t texels =
        std::uint64_t{info.extent.width} * info.extent.height * info.extent.depth * info.arrayLayers;
    if (!context.takesHostMemory() || texels < kLeastTexels ||
        info.usage != (VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT))
        return false;
    const VkPhysicalDeviceExternalImageFormatInfo handle{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTERNAL_IMAGE_FORMAT_INFO, .handleType = kHostHandle};
    const VkPhysicalDeviceImageFormatInfo2 asked{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_FORMAT_INFO_2,
                                                 .pNext = &handle,
                                                 .format = info.format,
                                                 .type = info.imageType,
                                                 .tiling = info.tiling,
                                                 .usage = info.usage,
                                                 .flags = info.flags};
    VkExternalImageFormatProperties external{.sType = VK_STRUCTURE_TYPE_EXTERNAL_IMAGE_FORMAT_PROPERTIES};
    VkImageFormatProperties2 answer{.sType = VK_STRUCTURE_TYPE_IMAGE_FORMAT_PROPERTIES_2, .pNext = &external};
    return vkGetPhysicalDeviceImageFormatProperties2(context.physical(), &asked, &answer) == VK_SUCCESS &&
           (external.externalMemoryProperties.externalMemoryFeatures & VK_EXTERNAL_MEMORY_FEATURE_IMPORTABLE_BIT) != 0;
}

std::pair<VkImage, std::unique_ptr<HostMemory>> HostMemory::createImage(const Context& context,
                                                                        VkImageCreateInfo info) {
    const VkExternalMemoryImageCreateInfo external{.sType = VK_STRUCTURE_TYPE_EXTERNAL_MEMORY_IMAGE_CREATE_INFO,
                                                   .handleTypes = kHostHandle};
    info.pNext = &external;
    VkImage image = VK_NULL_HANDLE;
    check(vkCreateImage(context.device(), &info, nullptr, &image), "create an image");
    try {
        VkMemoryRequirements needs{};
        vkGetImageMemoryRequirements(context.device(), image, &needs);
        auto memory = std::make_unique<HostMemory>(context, needs);
        check(vkBindImageMemory(context.device(), image, memory->memory_, 0), "create an image");
        return {image, std::move(memory)};
    } catch (...) {
        vkDestroyImage(context.device(), image, nullptr);
        throw;
    }
}

HostMemory::HostMemory(const Context& context, const VkMemoryRequirements& needs)
    : device_(context.device()), pages_(inWholeHostPages(needs.size)) {
    const VkImportMemoryHostPointerInfoEXT pointer{.sType = VK_STRUCTURE_TYPE_IMPORT_MEMORY_HOST_POINTER_INFO_EXT,
                                                   .handleType = kHostHandle,
                                                   .pHostPointer = pages_.start()};
    const VkMemoryAllocateInfo info{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                    .pNext = &pointer,
                                    .allocationSize = inWholeHostPages(needs.size),
                                    .memoryTypeIndex =
                                        static_cast<std::uint32_t>(std::countr_zero(needs.memoryTypeBits))};
    check(pages_.start() == nullptr ? VK_ERROR_OUT_OF_DEVICE_MEMORY
                                    : vkAllocateMemory(device_, &info, nullptr, &memory_),
          "create an image");
}

} // namespace shadery::gpu

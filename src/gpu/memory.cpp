#include "gpu/memory.h"

namespace shadery::gpu {
namespace {

ImageView createView(VkDevice device, const Image& image, VkImageViewType type, VkImageAspectFlags aspects) {
    const VkImageViewCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
        .image = image.get(),
        .viewType = type,
        .format = image.format(),
        .subresourceRange = {aspects, 0, VK_REMAINING_MIP_LEVELS, 0, VK_REMAINING_ARRAY_LAYERS}};
    return {device, info, "create an image view"};
}

void checkImageFits(const Context& context, const VkImageCreateInfo& info) {
    VkImageFormatProperties most{};
    check(vkGetPhysicalDeviceImageFormatProperties(context.physical(), info.format, info.imageType, info.tiling,
                                                   info.usage, info.flags, &most),
          "use an image of this shape and format");
    context.requireAtMost(info.extent.width, most.maxExtent.width, "texels in an image's width");
    context.requireAtMost(info.extent.height, most.maxExtent.height, "texels in an image's height");
    context.requireAtMost(info.extent.depth, most.maxExtent.depth, "texels in an image's depth");
    context.requireAtMost(info.arrayLayers, most.maxArrayLayers, "layers in an image");
}

} // namespace

Buffer::Buffer(const Context& context, VkDeviceSize size, VkBufferUsageFlags usage) {
    const bool readBack = (usage & VK_BUFFER_USAGE_TRANSFER_DST_BIT) != 0;
    const VmaAllocationCreateFlags access = readBack ? VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT
                                                     : VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
    const VmaAllocationCreateInfo memory{.flags = access | VMA_ALLOCATION_CREATE_MAPPED_BIT,
                                         .usage = VMA_MEMORY_USAGE_AUTO};
    const VkBufferCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = std::max<VkDeviceSize>(size, 1), .usage = usage};
    Release release{context.allocator()};
    VkBuffer buffer = VK_NULL_HANDLE;
    check(vmaCreateBuffer(release.allocator, &info, &memory, &buffer, &release.allocation, nullptr), "create a buffer");
    buffer_ = {buffer, release};
}

void Buffer::write(VkDeviceSize offset, std::span<const std::byte> bytes) const {
    if (bytes.empty())
        return;
    const Release& owner = buffer_.get_deleter();
    check(vmaCopyMemoryToAllocation(owner.allocator, bytes.data(), owner.allocation, offset, bytes.size()),
          "fill a buffer");
}

const std::byte* Buffer::read() const {
    const Release& owner = buffer_.get_deleter();
    check(vmaInvalidateAllocation(owner.allocator, owner.allocation, 0, VK_WHOLE_SIZE), "read a buffer");
    VmaAllocationInfo info{};
    vmaGetAllocationInfo(owner.allocator, owner.allocation, &info);
    return static_cast<const std::byte*>(info.pMappedData);
}

Image::Image(const Context& context, const VkImageCreateInfo& info, VkImageViewType viewType) : format_(info.format) {
    checkImageFits(context, info);
    const VmaAllocationCreateInfo memory{.usage = VMA_MEMORY_USAGE_AUTO};
    Release release{context.allocator()};
    VkImage image = VK_NULL_HANDLE;
    check(vmaCreateImage(release.allocator, &info, &memory, &image, &release.allocation, nullptr), "create an image");
    image_ = {image, release};
    sampledView_ = createView(context.device(), *this, viewType, mainAspect());
    if (hasStencil())
        depthStencilView_ = createView(context.device(), *this, viewType, allAspects());
}

VkImageAspectFlags Image::mainAspect() const {
    const bool depth = format_ == VK_FORMAT_D16_UNORM || format_ == VK_FORMAT_D32_SFLOAT || hasStencil();
    return depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
}

VkImageAspectFlags Image::allAspects() const {
    return hasStencil() ? mainAspect() | VK_IMAGE_ASPECT_STENCIL_BIT : mainAspect();
}

void Image::transition(VkCommandBuffer commands, VkImageLayout layout) {
    // A frame has a dozen passes that each depend on the last, so finer stages would gain nothing.
    const VkImageMemoryBarrier2 barrier{
        .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
        .srcStageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
        .srcAccessMask = VK_ACCESS_2_MEMORY_WRITE_BIT,
        .dstStageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
        .dstAccessMask = VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT,
        .oldLayout = std::exchange(layout_, layout),
        .newLayout = layout,
        .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .image = get(),
        .subresourceRange = {allAspects(), 0, VK_REMAINING_MIP_LEVELS, 0, VK_REMAINING_ARRAY_LAYERS}};
    const VkDependencyInfo dependency{
        .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .imageMemoryBarrierCount = 1, .pImageMemoryBarriers = &barrier};
    vkCmdPipelineBarrier2(commands, &dependency);
}

void memoryBarrier(VkCommandBuffer commands, VkPipelineStageFlags2 stages, VkAccessFlags2 access) {
    const VkMemoryBarrier2 barrier{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                   .srcStageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
                                   .srcAccessMask = VK_ACCESS_2_MEMORY_WRITE_BIT,
                                   .dstStageMask = stages,
                                   .dstAccessMask = access};
    const VkDependencyInfo dependency{
        .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .memoryBarrierCount = 1, .pMemoryBarriers = &barrier};
    vkCmdPipelineBarrier2(commands, &dependency);
}

} // namespace shadery::gpu

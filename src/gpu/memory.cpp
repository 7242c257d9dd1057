#include "gpu/memory.h"

#include <algorithm>

namespace shadery::gpu {
namespace {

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

// A frame has a dozen passes that each depend on the last, so finer stages would gain nothing.
VkImageMemoryBarrier2 layoutBarrier(VkImage image, const VkImageSubresourceRange& range, VkImageLayout from,
                                    VkImageLayout to) {
    return {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
            .srcStageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
            .srcAccessMask = VK_ACCESS_2_MEMORY_WRITE_BIT,
            .dstStageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
            .dstAccessMask = VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT,
            .oldLayout = from,
            .newLayout = to,
            .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
            .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
            .image = image,
            .subresourceRange = range};
}

} // namespace

Buffer::Buffer(const Context& context, VkDeviceSize size, VkBufferUsageFlags usage, HostAccess access) {
    VmaAllocationCreateInfo memory{.usage = VMA_MEMORY_USAGE_AUTO};
    if (access == HostAccess::Reads)
        memory.flags = VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT | VMA_ALLOCATION_CREATE_MAPPED_BIT;
    else if (access == HostAccess::Writes)
        memory.flags = VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT | VMA_ALLOCATION_CREATE_MAPPED_BIT;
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

Image::Image(const Context& context, const VkImageCreateInfo& info)
    : device_(context.device()), info_(info),
      layouts_(std::size_t{info.mipLevels} * info.arrayLayers, VK_IMAGE_LAYOUT_UNDEFINED) {
    checkImageFits(context, info);
    const VmaAllocationCreateInfo memory{.usage = VMA_MEMORY_USAGE_AUTO};
    Release release{context.allocator()};
    VkImage image = VK_NULL_HANDLE;
    if (HostMemory::suits(context, info))
        std::tie(image, hostMemory_) = HostMemory::createImage(context, info);
    else
        check(vmaCreateImage(release.allocator, &info, &memory, &image, &release.allocation, nullptr),
              "create an image");
    image_ = {image, release};
}

VkExtent3D Image::extent(std::uint32_t mip) const {
    const auto shrunk = [mip](std::uint32_t side) { return std::max(side >> mip, 1U); };
    return {shrunk(info_.extent.width), shrunk(info_.extent.height), shrunk(info_.extent.depth)};
}

VkImageAspectFlags Image::mainAspect() const {
    const bool depth = format() == VK_FORMAT_D16_UNORM || format() == VK_FORMAT_D32_SFLOAT || hasStencil();
    return depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
}

VkImageAspectFlags Image::allAspects() const {
    return hasStencil() ? mainAspect() | VK_IMAGE_ASPECT_STENCIL_BIT : mainAspect();
}

VkImageView Image::view(VkImageViewType type, VkImageAspectFlags aspects, const Subresources& part) {
    ImageView& made = views_[{type, aspects, part}];
    if (made.get() == VK_NULL_HANDLE) {
        const VkImageViewCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                         .image = get(),
                                         .viewType = type,
                                         .format = format(),
                                         .subresourceRange = part.range(aspects)};
        made = {device_, info, "create an image view"};
    }
    return made.get();
}

VkImageView Image::attachmentView(const Subresources& part) {
    return view(part.layers > 1 ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D, allAspects(), part);
}

bool Image::isIn(VkImageLayout layout, const Subresources& part) const {
    for (std::uint32_t mip = part.firstMip; mip < part.firstMip + part.mips; ++mip)
        for (std::uint32_t layer = part.firstLayer; layer < part.firstLayer + part.layers; ++layer)
            if (layouts_[indexOf(mip, layer)] != layout)
                return false;
    return true;
}

void Image::transition(VkCommandBuffer commands, VkImageLayout layout, const Subresources& part) {
    // A barrier has one old layout. Mostly one serves the whole part; if not, each mip of each layer gets its own.
    const VkImageLayout first = layouts_[indexOf(part.firstMip, part.firstLayer)];
    const bool isUniform = isIn(first, part);
    std::vector<VkImageMemoryBarrier2> barriers;
    if (isUniform)
        barriers.push_back(layoutBarrier(get(), part.range(allAspects()), first, layout));
    for (std::uint32_t mip = part.firstMip; mip < part.firstMip + part.mips; ++mip)
        for (std::uint32_t layer = part.firstLayer; layer < part.firstLayer + part.layers; ++layer) {
            VkImageLayout& current = layouts_[indexOf(mip, layer)];
            if (!isUniform)
                barriers.push_back(layoutBarrier(get(), {allAspects(), mip, 1, layer, 1}, current, layout));
            current = layout;
        }
    const VkDependencyInfo dependency{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                                      .imageMemoryBarrierCount = countOf(barriers),
                                      .pImageMemoryBarriers = barriers.data()};
    vkCmdPipelineBarrier2(commands, &dependency);
}

void Image::discard() {
    std::ranges::fill(layouts_, VK_IMAGE_LAYOUT_UNDEFINED);
}

void Image::clear(VkCommandBuffer commands, float depth) {
    constexpr VkImageLayout kLayout = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    transition(commands, kLayout);
    const VkImageSubresourceRange range = whole().range(allAspects());
    const VkClearValue zeros{};
    const VkClearDepthStencilValue depthAndStencil{depth, 0};
    if (mainAspect() == VK_IMAGE_ASPECT_DEPTH_BIT)
        vkCmdClearDepthStencilImage(commands, get(), kLayout, &depthAndStencil, 1, &range);
    else
        vkCmdClearColorImage(commands, get(), kLayout, &zeros.color, 1, &range);
}

void Image::copyFrom(VkCommandBuffer commands, Image& source) {
    source.transition(commands, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
    transition(commands, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    for (std::uint32_t mip = 0; mip < info_.mipLevels; ++mip) {
        const VkImageSubresourceLayers layers{allAspects(), mip, 0, info_.arrayLayers};
        const VkImageCopy region{.srcSubresource = layers, .dstSubresource = layers, .extent = extent(mip)};
        vkCmdCopyImage(commands, source.get(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, get(),
                       VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &region);
    }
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

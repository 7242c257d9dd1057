#include "gpu/swapchain.h"

#include <algorithm>

namespace shadery::gpu {
namespace {

constexpr VkImageSubresourceRange kWholeWindowImage{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};

VkSurfaceFormatKHR chooseSurfaceFormat(const Context& context, VkSurfaceKHR surface) {
    VkBool32 isSupported = VK_FALSE;
    check(vkGetPhysicalDeviceSurfaceSupportKHR(context.physical(), context.queueFamily(), surface, &isSupported),
          "ask about the window");
    std::array<VkSurfaceFormatKHR, 64> formats{};
    std::uint32_t count = countOf(formats);
    if (isSupported == VK_TRUE &&
        vkGetPhysicalDeviceSurfaceFormatsKHR(context.physical(), surface, &count, formats.data()) >= 0)
        for (const VkSurfaceFormatKHR& each : std::span(formats).first(count))
            if ((each.format == VK_FORMAT_B8G8R8A8_UNORM || each.format == VK_FORMAT_R8G8B8A8_UNORM) &&
                each.colorSpace == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                return each;
    throw RunError(
        fmt::format("{} cannot show 8-bit colour on this display", std::string_view(context.properties().deviceName)));
}

void changeWindowLayout(VkCommandBuffer commands, VkImage image, VkImageLayout from, VkImageLayout to) {
    const VkImageMemoryBarrier2 barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
                                        .srcStageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
                                        .srcAccessMask = VK_ACCESS_2_MEMORY_WRITE_BIT,
                                        .dstStageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
                                        .dstAccessMask = VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT,
                                        .oldLayout = from,
                                        .newLayout = to,
                                        .image = image,
                                        .subresourceRange = kWholeWindowImage};
    const VkDependencyInfo dependency{
        .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .imageMemoryBarrierCount = 1, .pImageMemoryBarriers = &barrier};
    vkCmdPipelineBarrier2(commands, &dependency);
}

} // namespace

Swapchain::Swapchain(const Context& context, VkSurfaceKHR surface)
    : context_(context), surface_(surface, {context.instance()}), format_(chooseSurfaceFormat(context, surface)),
      acquired_(context.device(), VkFenceCreateInfo{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO}, "create a fence") {}

bool Swapchain::create(frame::Size size) {
    check(vkQueueWaitIdle(context_.queue()), "finish showing the window");
    VkSurfaceCapabilitiesKHR able{};
    check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(context_.physical(), surface_.get(), &able),
          "ask about the window");
    extent_ = {std::clamp(size.width, able.minImageExtent.width, able.maxImageExtent.width),
               std::clamp(size.height, able.minImageExtent.height, able.maxImageExtent.height)};
    if (extent_.width != size.width || extent_.height != size.height)
        return false;
    const VkCompositeAlphaFlagsKHR firstAlpha = able.supportedCompositeAlpha & -able.supportedCompositeAlpha;
    const VkSwapchainCreateInfoKHR info{.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                                        .surface = surface_.get(),
                                        .minImageCount = able.minImageCount,
                                        .imageFormat = format_.format,
                                        .imageColorSpace = format_.colorSpace,
                                        .imageExtent = extent_,
                                        .imageArrayLayers = 1,
                                        .imageUsage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                                        .preTransform = able.currentTransform,
                                        .compositeAlpha = static_cast<VkCompositeAlphaFlagBitsKHR>(firstAlpha),
                                        .presentMode = VK_PRESENT_MODE_FIFO_KHR,
                                        .clipped = VK_TRUE,
                                        .oldSwapchain = chain_.get()};
    views_.clear();
    chain_ = {context_.device(), info, "create the window's images"};
    std::uint32_t count = 0;
    check(vkGetSwapchainImagesKHR(context_.device(), chain_.get(), &count, nullptr), "list the window's images");
    images_.resize(count);
    check(vkGetSwapchainImagesKHR(context_.device(), chain_.get(), &count, images_.data()), "list the window's images");
    for (VkImage image : images_)
        views_.emplace_back(context_.device(),
                            VkImageViewCreateInfo{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                                  .image = image,
                                                  .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                                  .format = format_.format,
                                                  .subresourceRange = kWholeWindowImage},
                            "create an image view");
    size_ = size;
    return true;
}

void Swapchain::record(VkCommandBuffer commands, std::uint32_t index,
                       const std::function<void(VkCommandBuffer)>& draw) const {
    const VkRenderingAttachmentInfo color{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                          .imageView = views_[index].get(),
                                          .imageLayout = VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL,
                                          .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                          .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                                          .clearValue = {.color = {{0.075F, 0.08F, 0.09F, 1}}}};
    const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                               .renderArea = {{0, 0}, extent_},
                               .layerCount = 1,
                               .colorAttachmentCount = 1,
                               .pColorAttachments = &color};
    changeWindowLayout(commands, images_[index], VK_IMAGE_LAYOUT_UNDEFINED, color.imageLayout);
    vkCmdBeginRendering(commands, &info);
    draw(commands);
    vkCmdEndRendering(commands);
    changeWindowLayout(commands, images_[index], color.imageLayout, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
}

bool Swapchain::present(frame::Size size, const std::function<void(VkCommandBuffer)>& draw) {
    if (size_ != size && !create(size))
        return false;
    const auto succeeded = [&](VkResult result, const char* action) {
        if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR)
            size_.reset();
        else
            check(result, action);
        return result != VK_ERROR_OUT_OF_DATE_KHR;
    };
    VkDevice device = context_.device();
    VkSwapchainKHR chain = chain_.get();
    VkFence fence = acquired_.get();
    std::uint32_t index = 0;
    if (!succeeded(vkAcquireNextImageKHR(device, chain, UINT64_MAX, VK_NULL_HANDLE, fence, &index),
                   "get the window's image"))
        return false;
    check(vkWaitForFences(device, 1, &fence, VK_TRUE, UINT64_MAX), "wait for the window's image");
    check(vkResetFences(device, 1, &fence), "reset a fence");
    context_.submit([&](VkCommandBuffer commands) { record(commands, index, draw); });
    const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                .swapchainCount = 1,
                                .pSwapchains = &chain,
                                .pImageIndices = &index};
    return succeeded(vkQueuePresentKHR(context_.queue(), &info), "show the window");
}

} // namespace shadery::gpu

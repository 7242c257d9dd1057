#include "gpu/targets.h"

#include <glm/gtc/packing.hpp>

#include <cassert>
#include <cstring>

namespace shadery::gpu {
namespace {

template <typename Value>
Value loadTexel(const std::byte* bytes) {
    Value value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

glm::vec4 decodeHalves(const std::byte* bytes) {
    static const std::vector<float> table = [] {
        std::vector<float> values(1U << 16);
        for (std::size_t bits = 0; bits < values.size(); ++bits)
            values[bits] = glm::unpackHalf1x16(static_cast<std::uint16_t>(bits));
        return values;
    }();
    const auto halves = loadTexel<std::array<std::uint16_t, 4>>(bytes);
    return {table[halves[0]], table[halves[1]], table[halves[2]], table[halves[3]]};
}

glm::vec4 decodeDepth16(const std::byte* bytes) {
    return {loadTexel<std::uint16_t>(bytes) / 65535.F, 0, 0, 1};
}

glm::vec4 decodeDepth32(const std::byte* bytes) {
    return {loadTexel<float>(bytes), 0, 0, 1};
}

struct TargetFormatRow {
    VkFormat format;
    /// As copied to a buffer, which leaves stencil out.
    std::size_t texelBytes;
    glm::vec4 (*decode)(const std::byte*);
};

const TargetFormatRow& rowOf(frame::TargetFormat format) {
    static constexpr std::array<TargetFormatRow, 5> kRows = {{
        {VK_FORMAT_R16G16B16A16_SFLOAT, 8, decodeHalves},
        {VK_FORMAT_R32G32B32A32_SFLOAT, 16, loadTexel<glm::vec4>},
        {VK_FORMAT_D16_UNORM, 2, decodeDepth16},
        {VK_FORMAT_D32_SFLOAT, 4, decodeDepth32},
        {VK_FORMAT_D32_SFLOAT_S8_UINT, 4, decodeDepth32},
    }};
    return kRows[static_cast<std::size_t>(format)];
}

} // namespace

void Targets::reset(const std::vector<frame::Target>& targets, Diagnostics& notes) {
    slots_.resize(targets.size());
    for (frame::TargetId id = 0; id < targets.size(); ++id) {
        Slot& slot = slots_[id];
        if (slot.description != targets[id])
            slot = {targets[id], std::nullopt};
        if (slot.image)
            slot.image->discard();
        if (const std::uint32_t count = samples(id); count != targets[id].samples)
            addOnce(notes, {.severity = Severity::Note,
                            .rule = "approximated",
                            .message = fmt::format("this device has no {}x MSAA, so {}x is used", targets[id].samples,
                                                   count)});
    }
}

VkSampleCountFlagBits Targets::samples(frame::TargetId target) const {
    const VkPhysicalDeviceLimits& limits = context_.limits();
    const VkSampleCountFlags supported = limits.framebufferColorSampleCounts & limits.framebufferDepthSampleCounts &
                                         limits.framebufferStencilSampleCounts & limits.sampledImageColorSampleCounts &
                                         limits.sampledImageDepthSampleCounts & limits.sampledImageStencilSampleCounts;
    // A count is its own bit, and every device has 4.
    const std::uint32_t wanted = slots_[target].description.samples;
    const bool available = std::has_single_bit(wanted) && (supported & wanted) != 0;
    return available ? static_cast<VkSampleCountFlagBits>(wanted) : VK_SAMPLE_COUNT_4_BIT;
}

Image& Targets::image(frame::TargetId target) {
    Slot& slot = slots_[target];
    if (slot.image)
        return *slot.image;
    const frame::Target& description = slot.description;
    context_.requireAtMost(description.size.width, context_.limits().maxFramebufferWidth, "pixels in a target's width");
    context_.requireAtMost(description.size.height, context_.limits().maxFramebufferHeight,
                           "pixels in a target's height");
    const VkImageUsageFlags attachment = frame::isDepth(description.format)
                                             ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                             : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                 .imageType = VK_IMAGE_TYPE_2D,
                                 .format = rowOf(description.format).format,
                                 .extent = {description.size.width, description.size.height, 1},
                                 .mipLevels = 1,
                                 .arrayLayers = 1,
                                 .samples = samples(target),
                                 .usage = attachment | VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT};
    return slot.image.emplace(context_, info, VK_IMAGE_VIEW_TYPE_2D);
}

Picture Targets::read(frame::TargetId target) {
    const frame::Target& description = slots_[target].description;
    assert(description.samples == 1);
    const TargetFormatRow& row = rowOf(description.format);
    const auto [width, height] = description.size;
    const std::size_t count = std::size_t{width} * height;

    Image& source = image(target);
    const Buffer buffer(context_, count * row.texelBytes, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    context_.submit([&](VkCommandBuffer commands) {
        source.transition(commands, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
        const VkBufferImageCopy region{.imageSubresource = {source.mainAspect(), 0, 0, 1},
                                       .imageExtent = {width, height, 1}};
        vkCmdCopyImageToBuffer(commands, source.get(), source.layout(), buffer.get(), 1, &region);
        memoryBarrier(commands, VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT);
    });

    Picture picture{.size = description.size};
    picture.pixels.reserve(count);
    const std::byte* bytes = buffer.read();
    for (std::size_t y = height; y-- > 0;)
        for (std::size_t x = 0; x < width; ++x)
            picture.pixels.push_back(row.decode(bytes + (((y * width) + x) * row.texelBytes)));
    return picture;
}

} // namespace shadery::gpu

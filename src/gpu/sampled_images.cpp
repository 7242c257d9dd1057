#include "gpu/sampled_images.h"

#include "image/texels.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

namespace shadery::gpu {
namespace {

VkFormat nativeFormat(image::TexelFormat format) {
    constexpr std::array kNative = {VK_FORMAT_R8G8B8A8_SRGB, VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_R32G32B32A32_SFLOAT,
                                    VK_FORMAT_R16G16B16A16_UNORM, VK_FORMAT_R16G16B16A16_SFLOAT};
    return kNative[static_cast<std::size_t>(format)];
}

VkFormat formatFor(const image::Image& image, const ir::Resource& resource) {
    if (resource.comparison)
        return VK_FORMAT_D32_SFLOAT;
    if (resource.texelKind == ir::NumberKind::Float)
        return nativeFormat(image.format);
    return resource.texelKind == ir::NumberKind::Int ? VK_FORMAT_R32G32B32A32_SINT : VK_FORMAT_R32G32B32A32_UINT;
}

/// A byte as it is stored, or a deeper channel's value.
float storedChannel(const image::Image& image, std::size_t level, std::size_t channel) {
    if (!image::isDeep(image.format))
        return image.levels[level][channel];
    const glm::uvec3 size = image::levelSize(image, level);
    const std::size_t texel = channel / 4, row = texel / size.x;
    return image::readTexel(image, {texel % size.x, row % size.y, row / size.y}, level)[static_cast<int>(channel % 4)];
}

/// Depth is the red channel as stored; an integer is a channel's byte, or its float without the fraction.
std::vector<std::uint32_t> convertTexels(const image::Image& image, std::size_t level, VkFormat to) {
    const bool floats = image::isDeep(image.format);
    const std::size_t channels = 4 * image.levels[level].size() / image::bytesPerTexel(image.format);
    const bool depth = to == VK_FORMAT_D32_SFLOAT;
    std::vector<std::uint32_t> words;
    for (std::size_t channel = 0; channel < channels; channel += depth ? 4 : 1) {
        const float value = storedChannel(image, level, channel);
        if (depth)
            words.push_back(std::bit_cast<std::uint32_t>(std::fmin(std::fmax(floats ? value : value / 255, 0.F), 1.F)));
        else
            words.push_back(static_cast<std::uint32_t>(
                static_cast<std::int64_t>(std::fmin(std::fmax(double{value}, INT32_MIN), UINT32_MAX))));
    }
    return words;
}

VkImageCreateInfo describeImage(const image::Image& image, VkImageViewType viewType, VkFormat format) {
    VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                           .imageType = VK_IMAGE_TYPE_2D,
                           .format = format,
                           .extent = {image.width, image.height, 1},
                           .mipLevels = countOf(image.levels),
                           .arrayLayers = image.layers,
                           .samples = VK_SAMPLE_COUNT_1_BIT,
                           .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
    if (image.shape == image::ImageShape::Cube) {
        info.flags = VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
    } else if (viewType == VK_IMAGE_VIEW_TYPE_3D) {
        info.imageType = VK_IMAGE_TYPE_3D;
        info.extent.depth = std::exchange(info.arrayLayers, 1);
    } else if (viewType == VK_IMAGE_VIEW_TYPE_1D || viewType == VK_IMAGE_VIEW_TYPE_1D_ARRAY) {
        // A 1D texture is the bottom row.
        info.imageType = VK_IMAGE_TYPE_1D;
        info.extent.height = 1;
        info.mipLevels = std::min<std::uint32_t>(info.mipLevels, std::bit_width(image.width));
    }
    return info;
}

/// The size of all levels in that format.
VkDeviceSize uploadedBytes(const image::Image& image, VkFormat format) {
    VkDeviceSize bytes = 0;
    for (const image::Level& level : image.levels)
        bytes += level.size();
    if (format == nativeFormat(image.format))
        return bytes;
    return bytes / image::bytesPerTexel(image.format) * sizeof(std::uint32_t) *
           (format == VK_FORMAT_D32_SFLOAT ? 1 : 4);
}

Image upload(const Context& context, const image::Image& source, VkImageViewType viewType, VkFormat format,
             const Buffer& staging) {
    assert(!source.levels.empty());
    const VkImageCreateInfo info = describeImage(source, viewType, format);
    Image image(context, info);
    context.labels().name(image.get(), source.name);
    VkDeviceSize offset = 0;
    context.submit([&](VkCommandBuffer commands) {
        image.transition(commands, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        for (std::uint32_t level = 0; level < info.mipLevels; ++level) {
            std::span<const std::byte> bytes = std::as_bytes(std::span(source.levels[level]));
            std::vector<std::uint32_t> converted;
            if (format != nativeFormat(source.format)) {
                converted = convertTexels(source, level, format);
                bytes = std::as_bytes(std::span(converted));
            }
            staging.write(offset, bytes);
            const auto shrunk = [level](std::uint32_t side) { return std::max(side >> level, 1U); };
            const VkBufferImageCopy region{
                .bufferOffset = std::exchange(offset, offset + bytes.size()),
                .bufferImageHeight = shrunk(source.height),
                .imageSubresource = {image.mainAspect(), level, 0, info.arrayLayers},
                .imageExtent = {shrunk(info.extent.width), shrunk(info.extent.height), shrunk(info.extent.depth)}};
            vkCmdCopyBufferToImage(commands, staging.get(), image.get(), VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1,
                                   &region);
        }
        image.transition(commands, VK_IMAGE_LAYOUT_READ_ONLY_OPTIMAL);
    });
    source.levels.front().pageOut();
    return image;
}

Sampler createSampler(const Context& context, const image::Sampler& settings, std::optional<VkCompareOp> comparison) {
    constexpr std::array kAddressModes = {VK_SAMPLER_ADDRESS_MODE_REPEAT, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                                          VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT,
                                          VK_SAMPLER_ADDRESS_MODE_MIRROR_CLAMP_TO_EDGE};
    const auto address = [&](std::size_t axis) { return kAddressModes[static_cast<std::size_t>(settings.wrap[axis])]; };
    const VkPhysicalDeviceLimits& limits = context.limits();
    const VkFilter filter = settings.filter == image::Filter::Point ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
    const VkSamplerCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
        .magFilter = filter,
        .minFilter = filter,
        .mipmapMode = settings.filter == image::Filter::Trilinear ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                                                  : VK_SAMPLER_MIPMAP_MODE_NEAREST,
        .addressModeU = address(0),
        .addressModeV = address(1),
        .addressModeW = address(2),
        .mipLodBias = std::clamp(settings.mipBias, -limits.maxSamplerLodBias, limits.maxSamplerLodBias),
        .anisotropyEnable = settings.anisotropy > 1 && filter == VK_FILTER_LINEAR ? VK_TRUE : VK_FALSE,
        .maxAnisotropy = std::clamp(static_cast<float>(settings.anisotropy), 1.F, limits.maxSamplerAnisotropy),
        .compareEnable = comparison ? VK_TRUE : VK_FALSE,
        .compareOp = comparison.value_or(VK_COMPARE_OP_NEVER),
        .maxLod = VK_LOD_CLAMP_NONE};
    if (info.anisotropyEnable == VK_TRUE)
        context.require(context.features().v10.samplerAnisotropy, "samplerAnisotropy");
    if (std::ranges::contains(std::array{info.addressModeU, info.addressModeV, info.addressModeW},
                              VK_SAMPLER_ADDRESS_MODE_MIRROR_CLAMP_TO_EDGE))
        context.require(context.features().v12.samplerMirrorClampToEdge, "samplerMirrorClampToEdge");
    return {context.device(), info, "create a sampler"};
}

} // namespace

VkImageViewType viewTypeFor(const ir::Resource& resource) {
    switch (resource.shape) {
    case ir::TextureShape::Flat1D: return resource.arrayed ? VK_IMAGE_VIEW_TYPE_1D_ARRAY : VK_IMAGE_VIEW_TYPE_1D;
    case ir::TextureShape::Flat2D: return resource.arrayed ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D;
    case ir::TextureShape::Cube: return resource.arrayed ? VK_IMAGE_VIEW_TYPE_CUBE_ARRAY : VK_IMAGE_VIEW_TYPE_CUBE;
    default: return VK_IMAGE_VIEW_TYPE_3D;
    }
}

VkImageView SampledImages::view(const image::ImagePointer& image, const ir::Resource& resource) {
    auto& forms = images_.get(image, [] { return std::map<Form, Image>(); });
    const Form form{viewTypeFor(resource), formatFor(*image, resource)};
    auto found = forms.find(form);
    if (found == forms.end()) {
        if (const VkDeviceSize bytes = uploadedBytes(*image, form.second); !staging_ || bytes > stagingBytes_) {
            staging_.emplace(context_, bytes, VK_BUFFER_USAGE_TRANSFER_SRC_BIT);
            stagingBytes_ = bytes;
        }
        found = forms.emplace(form, upload(context_, *image, form.first, form.second, *staging_)).first;
        if (constexpr VkDeviceSize kMostKept = VkDeviceSize{32} << 20; stagingBytes_ > kMostKept)
            staging_.reset();
    }
    return found->second.shaderView(form.first, found->second.whole());
}

VkSampler SampledImages::sampler(const image::Sampler& settings, std::optional<VkCompareOp> comparison) {
    Sampler& sampler = samplers_[{settings, comparison}];
    if (sampler.get() == VK_NULL_HANDLE)
        sampler = createSampler(context_, settings, comparison);
    return sampler.get();
}

} // namespace shadery::gpu

#include "gpu/frame_textures.h"

#include "gpu/read_back.h"

#include <bit>

namespace shadery::gpu {
namespace {

VkFormat vulkanFormat(frame::Format format) {
    using enum frame::Format;
    switch (format) {
    case R8: return VK_FORMAT_R8_UNORM;
    case Rgba8: return VK_FORMAT_R8G8B8A8_UNORM;
    case Rgba8Srgb: return VK_FORMAT_R8G8B8A8_SRGB;
    case Rg11B10Float: return VK_FORMAT_B10G11R11_UFLOAT_PACK32;
    case Rgba16Float: return VK_FORMAT_R16G16B16A16_SFLOAT;
    case R32Float: return VK_FORMAT_R32_SFLOAT;
    case Rgba32Float: return VK_FORMAT_R32G32B32A32_SFLOAT;
    case Rg8: return VK_FORMAT_R8G8_UNORM;
    case Rgb10A2: return VK_FORMAT_A2B10G10R10_UNORM_PACK32;
    case Rgba16: return VK_FORMAT_R16G16B16A16_UNORM;
    case R16Float: return VK_FORMAT_R16_SFLOAT;
    case Rg16Float: return VK_FORMAT_R16G16_SFLOAT;
    case Rg32Float: return VK_FORMAT_R32G32_SFLOAT;
    case R32Uint: return VK_FORMAT_R32_UINT;
    case Depth16: return VK_FORMAT_D16_UNORM;
    case Depth32: return VK_FORMAT_D32_SFLOAT;
    case Depth32Stencil8: return VK_FORMAT_D32_SFLOAT_S8_UINT;
    }
    std::unreachable();
}

VkImageUsageFlags usageOf(const frame::Texture& texture, bool isStorage) {
    VkImageUsageFlags usage =
        VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    if (frame::isDepth(texture.format))
        usage |= VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
    else if (texture.shape != image::ImageShape::Volume)
        usage |= VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    // Only on demand: some formats lack it, and it costs a GPU its compression.
    if (isStorage)
        usage |= VK_IMAGE_USAGE_STORAGE_BIT;
    return usage;
}

/// The layers that are read back side by side.
std::uint32_t layersShown(const frame::Texture& texture, const frame::View& view) {
    return texture.holdsEyes ? view.within(texture).layers : 1;
}

} // namespace

Subresources subresourcesOf(const frame::View& view) {
    return {view.firstMip, view.mips, view.firstLayer, view.layers};
}

void FrameTextures::reset(const frame::Frame& frame, const std::set<frame::TextureId>& storage, Diagnostics& notes) {
    farDepth_ = frame.isDepthReversed ? 0 : 1;
    slots_.resize(frame.textures.size());
    for (const frame::TextureId id : frame.textures.ids()) {
        const frame::Texture& texture = frame.textures[id];
        Slot& slot = slots_[id];
        if (slot.description != texture || slot.isStorage != storage.contains(id))
            slot = {.description = texture, .isStorage = storage.contains(id)};
        slot.isPrepared = false;
        slot.seen.reset();
        slot.spare.reset();
        if (const std::uint32_t count = samplesFor(texture); count != texture.samples)
            addOnce(notes,
                    {.severity = Severity::Warning,
                     .rule = "approximated"_rule,
                     .message = fmt::format("this device has no {}x MSAA, so {}x is used", texture.samples, count)});
    }
}

VkSampleCountFlagBits FrameTextures::samplesFor(const frame::Texture& description) const {
    const VkPhysicalDeviceLimits& limits = context_.limits();
    const VkSampleCountFlags supported = limits.framebufferColorSampleCounts & limits.framebufferDepthSampleCounts &
                                         limits.framebufferStencilSampleCounts & limits.sampledImageColorSampleCounts &
                                         limits.sampledImageDepthSampleCounts & limits.sampledImageStencilSampleCounts;
    // A count is its own bit, and every device has 4.
    const std::uint32_t wanted = description.samples;
    const bool available = std::has_single_bit(wanted) && (supported & wanted) != 0;
    return available ? static_cast<VkSampleCountFlagBits>(wanted) : VK_SAMPLE_COUNT_4_BIT;
}

PassFormats FrameTextures::formatsOf(const frame::Raster& raster) const {
    context_.requireAtMost(raster.colors.size(), context_.limits().maxColorAttachments, "colour targets in a pass");
    const auto textureOf = [&](const frame::Attachment& attachment) -> const frame::Texture& {
        return slots_[attachment.view.texture].description;
    };
    PassFormats formats{.colorCount = countOf(raster.colors),
                        .samples = samplesFor(textureOf(raster.firstAttachment()))};
    for (std::size_t index = 0; index < raster.colors.size(); ++index)
        formats.colors[index] = vulkanFormat(textureOf(raster.colors[index]).format);
    if (raster.depth)
        formats.depth = vulkanFormat(textureOf(*raster.depth).format);
    if (formats.depth == VK_FORMAT_D32_SFLOAT_S8_UINT)
        formats.stencil = formats.depth;
    return formats;
}

Image FrameTextures::createImage(const Slot& slot, VkSampleCountFlagBits samples) const {
    const frame::Texture& texture = slot.description;
    context_.requireAtMost(texture.size.width, context_.limits().maxFramebufferWidth, "pixels in a target's width");
    context_.requireAtMost(texture.size.height, context_.limits().maxFramebufferHeight, "pixels in a target's height");
    const bool isCube = texture.shape == image::ImageShape::Cube;
    const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                 .flags = isCube ? VkImageCreateFlags{VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT} : 0,
                                 .imageType =
                                     texture.shape == image::ImageShape::Volume ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D,
                                 .format = vulkanFormat(texture.format),
                                 .extent = {texture.size.width, texture.size.height, texture.depthOf(0)},
                                 .mipLevels = texture.mips,
                                 .arrayLayers = texture.arrayLayers(),
                                 .samples = samples,
                                 .usage = usageOf(texture, slot.isStorage)};
    Image made(context_, info);
    context_.labels().name(made.get(), texture.name);
    return made;
}

FrameTextures::Saved* FrameTextures::savedFor(const frame::Texture& description) {
    const auto found = saved_.find(description.name);
    return found != saved_.end() && found->second.description == description ? &found->second : nullptr;
}

Image& FrameTextures::prepare(VkCommandBuffer commands, frame::TextureId id, std::optional<frame::View> replaced) {
    Slot& slot = slots_[id];
    if (slot.isPrepared)
        return *slot.image;
    if (!slot.image)
        slot.image = createImage(slot, samplesFor(slot.description));
    slot.isPrepared = true;
    Image& image = *slot.image;
    image.discard();
    if (replaced && subresourcesOf(*replaced) == image.whole())
        return image;
    if (Saved* saved = savedFor(slot.description))
        image.copyFrom(commands, saved->image);
    else
        image.clear(commands, farDepth_);
    return image;
}

void FrameTextures::advance() {
    std::map<std::string, Saved> next;
    context_.submit([&](VkCommandBuffer commands) {
        for (const frame::TextureId id : slots_.ids()) {
            const frame::Texture& texture = slots_[id].description;
            if (texture.lifetime != frame::Lifetime::Kept)
                continue;
            Image& current = prepare(commands, id);
            Saved* earlier = savedFor(texture);
            Saved saved =
                earlier != nullptr ? std::move(*earlier) : Saved{texture, createImage(slots_[id], current.samples())};
            saved.image.copyFrom(commands, current);
            next.emplace(texture.name, std::move(saved));
        }
    });
    saved_ = std::move(next);
}

Buffer FrameTextures::createHostBuffer(frame::Format format, frame::Size size) const {
    return {context_, std::size_t{size.width} * size.height * frame::factsOf(format).bytes,
            VK_BUFFER_USAGE_TRANSFER_DST_BIT, HostAccess::Reads};
}

void FrameTextures::download(const frame::View& view, const Buffer& buffer) {
    Slot& slot = slots_[view.texture];
    const std::uint32_t layers = layersShown(slot.description, view);
    const std::uint32_t width = slot.description.sizeOf(view.firstMip).width;
    const VkDeviceSize rowBytes = VkDeviceSize{width} * frame::factsOf(slot.description.format).bytes;
    for (std::uint32_t index = 0; index < layers; ++index)
        context_.submit([&](VkCommandBuffer commands) {
            const std::uint32_t layer = view.firstLayer + index;
            Image* source = &prepare(commands, view.texture);
            if (slot.description.samples > 1) {
                if (!slot.resolved)
                    slot.resolved = createImage(slot, VK_SAMPLE_COUNT_1_BIT);
                resolveLayer(commands, *source, layer, *slot.resolved);
                source = &*slot.resolved;
            }
            copyToHost(commands, *source, view.firstMip, layer, buffer, index * rowBytes, layers * width);
        });
}

Picture FrameTextures::read(const frame::View& view) {
    const frame::Texture& texture = slots_[view.texture].description;
    frame::Size size = texture.sizeOf(view.firstMip);
    size.width *= layersShown(texture, view);
    const Buffer buffer = createHostBuffer(texture.format, size);
    download(view, buffer);
    return decodeRect(texture.format, size, buffer.read(), {.size = size});
}

Patch FrameTextures::readChanges(frame::TextureId id) {
    Slot& slot = slots_[id];
    const frame::Format format = slot.description.format;
    const frame::Size size = slot.description.shownSize();
    if (!slot.spare)
        slot.spare = createHostBuffer(format, size);
    download({id}, *slot.spare);
    const std::byte* bytes = slot.spare->read();
    const frame::Rect rect =
        slot.seen ? differingRect(format, size, slot.seen->read(), bytes) : frame::Rect{.size = size};
    std::swap(slot.seen, slot.spare);
    return {rect.x, size.height - rect.y - rect.size.height, decodeRect(format, size, bytes, rect)};
}

} // namespace shadery::gpu

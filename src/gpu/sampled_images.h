// Images and samplers on the device.
#pragma once

#include "gpu/cache.h"
#include "gpu/memory.h"

#include <map>

namespace shadery::gpu {

VkImageViewType viewTypeFor(const ir::Resource& resource);

class SampledImages {
public:
    explicit SampledImages(const Context& context) : context_(context) {}

    /// The image in the form that `resource` reads: Vulkan wants integer formats for integer textures, and a depth
    /// format for comparisons. Its shape must suit the resource.
    VkImageView view(const image::ImagePointer& image, const ir::Resource& resource);

    VkSampler sampler(const image::Sampler& settings, std::optional<VkCompareOp> comparison);

    void dropOrphans() { images_.dropOrphans(); }

private:
    using Form = std::pair<VkImageViewType, VkFormat>;

    const Context& context_;
    Cache<image::Image, std::map<Form, Image>> images_;
    /// Serves one upload after another, since fresh memory costs more than the copy.
    std::optional<Buffer> staging_;
    VkDeviceSize stagingBytes_ = 0;
    std::map<std::pair<image::Sampler, std::optional<VkCompareOp>>, Sampler> samplers_;
};

} // namespace shadery::gpu

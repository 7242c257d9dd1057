// The descriptor sets of one frame, and the buffer that they point into.
#pragma once

#include "gpu/targets.h"
#include "gpu/textures.h"

namespace shadery::gpu {

class Descriptors {
public:
    Descriptors(const Context& context, const frame::Frame& frame, Textures& textures, Targets& targets,
                Diagnostics& notes, bool readsDataBack);

    /// At most once for each of the frame's draws.
    VkDescriptorSet create(const frame::Draw& draw, VkDescriptorSetLayout layout);

    /// Once the frame has run.
    std::vector<std::byte> readData() const;

private:
    VkDescriptorBufferInfo bufferInfo(const spirv::Resource& resource, const frame::Binding& binding) const;
    VkDescriptorImageInfo imageInfo(const frame::Effect& effect, const spirv::Resource& resource,
                                    const frame::Binding& binding);
    scene::Sampler usableSampler(const frame::Effect& effect, const spirv::Resource& resource, scene::Sampler sampler);

    const Context& context_;
    const frame::Frame& frame_;
    Textures& textures_;
    Targets& targets_;
    Diagnostics& notes_;
    Buffer data_;
    DescriptorPool pool_;
    // Kept between draws for their capacity.
    std::vector<VkWriteDescriptorSet> writes_;
    std::vector<VkDescriptorBufferInfo> buffers_;
    std::vector<VkDescriptorImageInfo> images_;
};

} // namespace shadery::gpu

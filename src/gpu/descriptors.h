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

    /// Once all that was recorded has run: its sets may then be written again.
    void recycle();

    /// Once the frame has run.
    std::vector<std::byte> readData() const;

private:
    struct Set {
        VkDescriptorSet handle = VK_NULL_HANDLE;
        /// The draw whose bindings it holds.
        const frame::Draw* draw = nullptr;
    };

    struct Sets {
        std::vector<Set> all;
        std::size_t used = 0;
    };

    Set& takeSet(VkDescriptorSetLayout layout);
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
    std::map<VkDescriptorSetLayout, Sets> sets_;
    std::size_t allocated_ = 0;
    // Kept between draws for their capacity.
    std::vector<VkWriteDescriptorSet> writes_;
    std::vector<VkDescriptorBufferInfo> buffers_;
    std::vector<VkDescriptorImageInfo> images_;
};

} // namespace shadery::gpu

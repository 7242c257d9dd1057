// A compiled program on the device: its layout, which follows from its reflection, and its pipelines.
#pragma once

#include "gpu/context.h"

#include <map>

namespace shadery::gpu {

VkDescriptorType descriptorType(ir::ResourceKind kind);

/// Every layout has it. See spirv::Program::patchControlPoints.
inline constexpr VkPushConstantRange kFirstPatchRange{VK_SHADER_STAGE_ALL_GRAPHICS, 0, sizeof(std::int32_t)};

/// A missing attachment's format is VK_FORMAT_UNDEFINED.
struct PassFormats {
    std::uint32_t colorCount = 0;
    std::array<VkFormat, frame::kMostColorTargets> colors{};
    VkFormat depth = VK_FORMAT_UNDEFINED;
    VkFormat stencil = VK_FORMAT_UNDEFINED;
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;

    auto operator<=>(const PassFormats&) const = default;
};

class DeviceProgram {
public:
    /// `program` must outlive every call.
    DeviceProgram(const Context& context, const spirv::Program& program);

    VkDescriptorSetLayout setLayout() const { return setLayout_.get(); }
    VkPipelineLayout layout() const { return layout_.get(); }
    VkPipeline pipeline(const frame::DrawState& state, const PassFormats& formats);
    bool hasPipeline(const frame::DrawState& state, const PassFormats& formats) const {
        return pipelines_.contains(keyOf(state, formats));
    }
    VkPipeline computePipeline();

private:
    /// The state that cannot be set while drawing.
    struct Key {
        PassFormats formats;
        std::array<frame::TargetState, frame::kMostColorTargets> targets;
        bool depthClip = true;
        bool alphaToMask = false;
        bool wireframe = false;

        auto operator<=>(const Key&) const = default;
    };

    Key keyOf(const frame::DrawState& state, const PassFormats& formats) const;
    Pipeline createPipeline(const Key& key) const;

    const Context* context_;
    VkDevice device_;
    const spirv::Program* program_;
    SetLayout setLayout_;
    PipelineLayout layout_;
    std::vector<ShaderModule> modules_;
    std::map<Key, Pipeline> pipelines_;
    Pipeline compute_;
};

} // namespace shadery::gpu

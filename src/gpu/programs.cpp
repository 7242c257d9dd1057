#include "gpu/programs.h"

#include "gpu/draw_state.h"
#include "gpu/meshes.h"
#include "gpu/stage_limits.h"
#include "lang/spirv/device_constants.h"

#include <algorithm>

namespace shadery::gpu {
namespace {

// Vulkan numbers its stage bits in pipeline order too, so a resource's stage mask needs no translation.
constexpr VkShaderStageFlagBits stageBit(Stage stage) {
    return static_cast<VkShaderStageFlagBits>(1U << static_cast<unsigned>(stage));
}
static_assert(stageBit(Stage::Hull) == VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT &&
              stageBit(Stage::Fragment) == VK_SHADER_STAGE_FRAGMENT_BIT &&
              stageBit(Stage::Compute) == VK_SHADER_STAGE_COMPUTE_BIT);

void checkProgramFits(const Context& context, const spirv::Program& program) {
    using enum ir::ResourceKind;
    const VkPhysicalDeviceLimits& limits = context.limits();
    context.requireAtMost(program.vertexInputs.size(),
                          std::min(limits.maxVertexInputBindings, limits.maxVertexInputAttributes), "vertex inputs");
    context.requireAtMost(program.patchControlPoints, limits.maxTessellationPatchSize, "control points in a patch");
    for (const spirv::StageCode& code : program.stages) {
        std::map<ir::ResourceKind, std::uint64_t> counts;
        for (const ir::Resource& resource : program.resources)
            if ((resource.stages & stageBit(code.stage)) != 0)
                counts[resource.kind] += resource.count;
        context.requireAtMost(counts[UniformBuffer], limits.maxPerStageDescriptorUniformBuffers,
                              "constant buffers in one stage");
        context.requireAtMost(counts[StorageBuffer], limits.maxPerStageDescriptorStorageBuffers,
                              "structured buffers in one stage");
        context.requireAtMost(counts[Texture] + counts[TextureWithSampler], limits.maxPerStageDescriptorSampledImages,
                              "textures in one stage");
        context.requireAtMost(counts[StorageTexture], limits.maxPerStageDescriptorStorageImages,
                              "read-write textures in one stage");
        context.requireAtMost(counts[Sampler] + counts[TextureWithSampler], limits.maxPerStageDescriptorSamplers,
                              "samplers in one stage");
    }
}

SetLayout createSetLayout(VkDevice device, const spirv::Program& program) {
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    bindings.reserve(program.resources.size());
    for (const ir::Resource& resource : program.resources)
        bindings.push_back({resource.binding, descriptorType(resource.kind), resource.count, resource.stages});
    const VkDescriptorSetLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                               .bindingCount = countOf(bindings),
                                               .pBindings = bindings.data()};
    return {device, info, "create a descriptor set layout"};
}

VkPrimitiveTopology topologyOf(const spirv::Program& program) {
    if (program.patchControlPoints > 0)
        return VK_PRIMITIVE_TOPOLOGY_PATCH_LIST;
    switch (program.geometryInputVertices) {
    case 1: return VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
    case 2: return VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
    default: return VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
    }
}

constexpr VkBool32 kConstantIsSet = VK_TRUE;
constexpr VkSpecializationMapEntry kSoftwareEntry{spirv::kIsSoftwareDeviceConstant, 0, sizeof kConstantIsSet};
constexpr VkSpecializationInfo kOnSoftwareDevice{1, &kSoftwareEntry, sizeof kConstantIsSet, &kConstantIsSet};

/// The parts of a pipeline that follow from the program alone.
struct ProgramState {
    std::vector<VkPipelineShaderStageCreateInfo> stages;
    std::vector<VkVertexInputBindingDescription> bindings;
    std::vector<VkVertexInputAttributeDescription> attributes;
    VkPipelineVertexInputStateCreateInfo input{.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
    VkPipelineInputAssemblyStateCreateInfo assembly{.sType =
                                                        VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO};
    VkPipelineTessellationStateCreateInfo patches{.sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO};

    ProgramState(const spirv::Program& program, std::span<const ShaderModule> modules, bool isSoftware) {
        for (std::size_t index = 0; index < modules.size(); ++index)
            stages.push_back({.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                              .stage = stageBit(program.stages[index].stage),
                              .module = modules[index].get(),
                              .pName = "main",
                              .pSpecializationInfo = isSoftware ? &kOnSoftwareDevice : nullptr});
        for (const ir::VertexInput& vertexInput : program.vertexInputs) {
            attributes.push_back({vertexInput.location, countOf(bindings), vertexFormat(vertexInput), 0});
            bindings.push_back({countOf(bindings), 0, VK_VERTEX_INPUT_RATE_VERTEX});
        }
        input.vertexBindingDescriptionCount = countOf(bindings);
        input.pVertexBindingDescriptions = bindings.data();
        input.vertexAttributeDescriptionCount = countOf(attributes);
        input.pVertexAttributeDescriptions = attributes.data();
        assembly.topology = topologyOf(program);
        patches.patchControlPoints = program.patchControlPoints;
    }
};

constexpr VkPipelineViewportStateCreateInfo kOneViewport{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
constexpr VkPipelineDepthStencilStateCreateInfo kOpenDepthStencil{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO};
constexpr VkPipelineDynamicStateCreateInfo kOpenState{.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                      .dynamicStateCount = kDynamicStates.size(),
                                                      .pDynamicStates = kDynamicStates.data()};

} // namespace

VkDescriptorType descriptorType(ir::ResourceKind kind) {
    constexpr std::array kTypes = {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,         VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                   VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,          VK_DESCRIPTOR_TYPE_SAMPLER,
                                   VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE};
    return kTypes.at(static_cast<std::size_t>(kind));
}

DeviceProgram::DeviceProgram(const Context& context, const spirv::Program& program)
    : context_(&context), device_(context.device()), program_(&program) {
    checkStagesFit(context, program);
    checkProgramFits(context, program);
    setLayout_ = createSetLayout(device_, program);
    VkDescriptorSetLayout set = setLayout_.get();
    const VkPipelineLayoutCreateInfo layout{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                            .setLayoutCount = 1,
                                            .pSetLayouts = &set,
                                            .pushConstantRangeCount = 1,
                                            .pPushConstantRanges = &kFirstPatchRange};
    layout_ = {device_, layout, "create a pipeline layout"};
    for (const spirv::StageCode& code : program.stages) {
        const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                            .codeSize = code.words.size() * sizeof(std::uint32_t),
                                            .pCode = code.words.data()};
        modules_.emplace_back(device_, info, "load a shader");
    }
}

DeviceProgram::Key DeviceProgram::keyOf(const frame::DrawState& state, const PassFormats& formats) const {
    const auto writes = [&](std::uint32_t target) { return (program_->colorTargets >> target & 1U) != 0; };
    Key key{.formats = formats,
            .depthClip = state.depthClip,
            .alphaToMask = writes(0) && state.alphaToMask,
            .wireframe = state.wireframe};
    for (std::uint32_t index = 0; index < formats.colorCount; ++index) {
        frame::TargetState& target = key.targets[index];
        target = state.targets[index];
        // A channel that the shader does not write would be undefined.
        if (!writes(index))
            target.mask = 0;
        // Integers do not blend.
        if (formats.colors[index] == VK_FORMAT_R32_UINT)
            target.color = target.alpha = {};
    }
    return key;
}

VkPipeline DeviceProgram::pipeline(const frame::DrawState& state, const PassFormats& formats) {
    const Key key = keyOf(state, formats);
    Pipeline& pipeline = pipelines_[key];
    if (pipeline.get() == VK_NULL_HANDLE)
        pipeline = createPipeline(key);
    return pipeline.get();
}

VkPipeline DeviceProgram::computePipeline() {
    if (compute_.get() != VK_NULL_HANDLE)
        return compute_.get();
    const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                           .stage =
                                               ProgramState(*program_, modules_, context_->isSoftware()).stages.front(),
                                           .layout = layout_.get()};
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateComputePipelines(device_, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "create a pipeline");
    compute_ = {device_, pipeline};
    return pipeline;
}

Pipeline DeviceProgram::createPipeline(const Key& key) const {
    if (!key.depthClip)
        context_->require(context_->features().v10.depthClamp, "depthClamp");
    if (key.wireframe)
        context_->require(context_->features().v10.fillModeNonSolid, "fillModeNonSolid");
    const ProgramState program(*program_, modules_, context_->isSoftware());
    const std::uint32_t colorCount = key.formats.colorCount;
    const VkPipelineRenderingCreateInfo rendering{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                  .colorAttachmentCount = colorCount,
                                                  .pColorAttachmentFormats = key.formats.colors.data(),
                                                  .depthAttachmentFormat = key.formats.depth,
                                                  .stencilAttachmentFormat = key.formats.stencil};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .depthClampEnable = key.depthClip ? VK_FALSE : VK_TRUE,
        .polygonMode = key.wireframe ? VK_POLYGON_MODE_LINE : VK_POLYGON_MODE_FILL,
        .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo samples{.sType =
                                                           VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                       .rasterizationSamples = key.formats.samples,
                                                       .alphaToCoverageEnable = key.alphaToMask ? VK_TRUE : VK_FALSE};
    std::array<VkPipelineColorBlendAttachmentState, frame::kMostColorTargets> targets{};
    std::ranges::transform(key.targets, targets.begin(), blendState);
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = colorCount,
                                                    .pAttachments = targets.data()};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &rendering,
                                            .stageCount = countOf(program.stages),
                                            .pStages = program.stages.data(),
                                            .pVertexInputState = &program.input,
                                            .pInputAssemblyState = &program.assembly,
                                            .pTessellationState =
                                                program_->patchControlPoints > 0 ? &program.patches : nullptr,
                                            .pViewportState = &kOneViewport,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &samples,
                                            .pDepthStencilState = &kOpenDepthStencil,
                                            .pColorBlendState = &blend,
                                            .pDynamicState = &kOpenState,
                                            .layout = layout_.get()};
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateGraphicsPipelines(device_, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "create a pipeline");
    return {device_, pipeline};
}

} // namespace shadery::gpu

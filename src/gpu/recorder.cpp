#include "gpu/recorder.h"

#include "gpu/draw_state.h"

#include <cassert>

namespace shadery::gpu {
namespace {

/// lavapipe loses patches once those of one draw have over 65,536 vertices, and a patch can have 65 by 65.
constexpr std::uint32_t kMostSoftwarePatches = 65536 / (65 * 65);

bool sharesState(const frame::Draw& a, const frame::Draw& b) {
    return a.effect == b.effect && a.mesh == b.mesh && a.mirrored == b.mirrored && a.viewport == b.viewport &&
           a.scissor == b.scissor;
}

std::string labelOf(const frame::Effect& effect) {
    return fmt::format("{}, {}", effect.shader->name,
                       effect.pass->name.empty() ? effect.pass->lightMode : effect.pass->name);
}

class Recorder {
public:
    Recorder(const Recording& recording, VkCommandBuffer commands)
        : resources_(recording.resources), frame_(recording.frame), descriptors_(recording.descriptors),
          statistics_(recording.statistics), commands_(commands) {}

    void record(const Stretch& stretch, bool rasterises) {
        const frame::Pass& pass = frame_.passes[stretch.pass];
        const Labels& labels = resources_.context.labels();
        labels.begin(commands_, pass.name);
        prepareReads(stretch.draws);
        const PassFormats formats = beginRendering(pass, stretch.startsPass);
        vkCmdSetRasterizerDiscardEnable(commands_, rasterises ? VK_FALSE : VK_TRUE);
        const frame::Draw* previous = nullptr;
        for (const frame::Draw& draw : stretch.draws) {
            const frame::Effect& effect = frame_.effects[draw.effect];
            DeviceProgram& program = resources_.programs.get(
                effect.program, [&] { return DeviceProgram(resources_.context, *effect.program); });
            if (labels)
                labels.begin(commands_, fmt::format("{} ({})", draw.object, labelOf(effect)));
            if (previous == nullptr || !sharesState(*previous, draw)) {
                VkPipeline pipeline = program.pipeline(effect.state, formats);
                if (labels)
                    labels.name(pipeline, labelOf(effect));
                vkCmdBindPipeline(commands_, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
                setDrawState(commands_, pass, draw, effect.state);
                resources_.meshes.get(draw.mesh, [&] { return DeviceMesh(resources_.context, *draw.mesh); })
                    .bind(commands_, effect.program->vertexInputs);
            }
            issue(draw, program);
            labels.end(commands_);
            previous = &draw;
        }
        vkCmdEndRendering(commands_);
        labels.end(commands_);
    }

private:
    void prepareReads(std::span<const frame::Draw> draws) {
        // An earlier pass may have written to a buffer.
        memoryBarrier(commands_, VK_PIPELINE_STAGE_2_ALL_GRAPHICS_BIT,
                      VK_ACCESS_2_SHADER_STORAGE_READ_BIT | VK_ACCESS_2_SHADER_STORAGE_WRITE_BIT);
        for (const frame::Draw& draw : draws)
            for (const frame::Binding& binding : draw.bindings) {
                if (!binding.target)
                    continue;
                Image& image = resources_.targets.image(*binding.target);
                assert(image.layout() != VK_IMAGE_LAYOUT_UNDEFINED);
                if (image.layout() != VK_IMAGE_LAYOUT_READ_ONLY_OPTIMAL)
                    image.transition(commands_, VK_IMAGE_LAYOUT_READ_ONLY_OPTIMAL);
            }
    }

    Image& prepareWrite(frame::TargetId target) {
        Image& image = resources_.targets.image(target);
        image.transition(commands_, VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL);
        return image;
    }

    VkRenderingAttachmentInfo attach(const frame::Attachment& attachment, bool mayClear) {
        const Image& image = prepareWrite(attachment.target);
        const glm::vec4 clear = attachment.clear.value_or(glm::vec4(0));
        const bool depth = image.mainAspect() == VK_IMAGE_ASPECT_DEPTH_BIT;
        return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                .imageView = image.attachmentView(),
                .imageLayout = image.layout(),
                .loadOp = attachment.clear && mayClear ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD,
                .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                .clearValue = depth ? VkClearValue{.depthStencil = {clear.x, 0}}
                                    : VkClearValue{.color = {{clear.x, clear.y, clear.z, clear.w}}}};
    }

    PassFormats beginRendering(const frame::Pass& pass, bool mayClear) {
        const frame::TargetId any = pass.color ? pass.color->target : pass.depth->target;
        const frame::Size size = frame_.targets[any].size;
        PassFormats formats{.samples = resources_.targets.samples(any)};
        VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                             .renderArea = {{0, 0}, {size.width, size.height}},
                             .layerCount = 1};
        VkRenderingAttachmentInfo color{};
        VkRenderingAttachmentInfo depth{};
        if (pass.color) {
            color = attach(*pass.color, mayClear);
            formats.color = resources_.targets.image(pass.color->target).format();
            info.colorAttachmentCount = 1;
            info.pColorAttachments = &color;
        }
        if (pass.resolve) {
            color.resolveMode = VK_RESOLVE_MODE_AVERAGE_BIT;
            color.resolveImageView = prepareWrite(*pass.resolve).attachmentView();
            color.resolveImageLayout = VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL;
        }
        if (pass.depth) {
            depth = attach(*pass.depth, mayClear);
            const Image& image = resources_.targets.image(pass.depth->target);
            formats.depth = image.format();
            info.pDepthAttachment = &depth;
            if (image.hasStencil()) {
                formats.stencil = image.format();
                info.pStencilAttachment = &depth;
            }
        }
        vkCmdBeginRendering(commands_, &info);
        return formats;
    }

    void issue(const frame::Draw& draw, const DeviceProgram& program) {
        if (!draw.bindings.empty()) {
            VkDescriptorSet set = descriptors_.create(draw, program.setLayout());
            vkCmdBindDescriptorSets(commands_, VK_PIPELINE_BIND_POINT_GRAPHICS, program.layout(), 0, 1, &set, 0,
                                    nullptr);
        }
        if (statistics_ != nullptr)
            statistics_->begin(commands_);
        if (const std::uint32_t controlPoints = frame_.effects[draw.effect].program->patchControlPoints)
            drawPatches(draw, program, controlPoints);
        else
            vkCmdDrawIndexed(commands_, draw.indices.indexCount, draw.instances, draw.indices.firstIndex, 0, 0);
        if (statistics_ != nullptr)
            statistics_->end(commands_);
    }

    void drawPatches(const frame::Draw& draw, const DeviceProgram& program, std::uint32_t controlPoints) {
        const std::uint32_t patches = draw.indices.indexCount / controlPoints;
        const bool inParts = resources_.context.isSoftware() && patches > kMostSoftwarePatches;
        const std::uint32_t patchStep = inParts ? kMostSoftwarePatches : patches;
        // One instance after another, so that the order of blending stays.
        const std::uint32_t instanceStep = inParts ? 1 : draw.instances;
        for (std::uint32_t instance = 0; instance < draw.instances; instance += instanceStep)
            for (std::uint32_t first = 0; first < patches; first += patchStep) {
                vkCmdPushConstants(commands_, program.layout(), kFirstPatchRange.stageFlags, 0, sizeof first, &first);
                vkCmdDrawIndexed(commands_, std::min(patchStep, patches - first) * controlPoints, instanceStep,
                                 draw.indices.firstIndex + (first * controlPoints), 0, instance);
            }
    }

    Resources& resources_;
    const frame::Frame& frame_;
    Descriptors& descriptors_;
    Statistics* statistics_;
    VkCommandBuffer commands_;
};

} // namespace

void record(const Recording& recording, const Submission& stretches, VkCommandBuffer commands) {
    Timings* timings = recording.timings;
    if (timings != nullptr)
        timings->reset(commands);
    for (const Stretch& stretch : stretches) {
        if (timings != nullptr)
            timings->mark(commands);
        Recorder(recording, commands).record(stretch, recording.rasterises);
        if (timings != nullptr)
            timings->mark(commands);
    }
}

} // namespace shadery::gpu

#include "gpu/barriers.h"
#include "gpu/draw_state.h"
#include "gpu/recorder.h"

namespace shadery::gpu {
namespace {

/// lavapipe loses patches once those of one draw have over 65,536 vertices, and a patch can have 65 by 65.
constexpr std::uint32_t kMostSoftwarePatches = 65536 / (65 * 65);

bool sharesState(const frame::Draw& a, const frame::Draw& b) {
    return a.shading == b.shading && a.mesh == b.mesh && a.mirrored == b.mirrored && a.viewport == b.viewport &&
           a.scissor == b.scissor;
}

std::string labelOf(const frame::Shading& shading) {
    return fmt::format("{}, {}", shading.shader->name,
                       shading.pass->name.empty() ? shading.pass->lightMode : shading.pass->name);
}

class RasterRecorder {
public:
    RasterRecorder(const Recording& recording, VkCommandBuffer commands)
        : resources_(recording.resources), frame_(recording.frame), descriptors_(recording.descriptors),
          counts_(recording.counts), statistics_(recording.statistics), commands_(commands) {}

    void record(const Batch& batch, bool rasterises) {
        const frame::Raster& raster = frame_.passes[batch.pass].raster();
        const Labels& labels = resources_.context.labels();
        const PassFormats formats = resources_.textures.formatsOf(raster);
        beginRendering(raster, batch.startsPass);
        vkCmdSetRasterizerDiscardEnable(commands_, rasterises ? VK_FALSE : VK_TRUE);
        const frame::Draw* previous = nullptr;
        for (const frame::Draw& draw : batch.draws) {
            const frame::Shading& shading = frame_.shadings[draw.shading];
            DeviceProgram& program = resources_.programFor(shading);
            if (labels)
                labels.begin(commands_, fmt::format("{} ({})", draw.object, labelOf(shading)));
            if (previous == nullptr || !sharesState(*previous, draw)) {
                VkPipeline pipeline = program.pipeline(shading.state, formats);
                if (labels)
                    labels.name(pipeline, labelOf(shading));
                vkCmdBindPipeline(commands_, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
                setDrawState(commands_, raster, draw, shading.state, frame_.isDepthReversed);
                resources_.meshes.get(draw.mesh, [&] { return DeviceMesh(resources_.context, *draw.mesh); })
                    .bind(commands_, shading.program->vertexInputs);
            }
            issue(draw, program);
            labels.end(commands_);
            previous = &draw;
        }
        vkCmdEndRendering(commands_);
    }

private:
    Image& imageOf(const frame::Attachment& attachment) { return resources_.textures[attachment.view.texture]; }

    frame::View viewOf(const frame::Attachment& attachment) const {
        return attachment.view.within(frame_.textures[attachment.view.texture]);
    }

    VkRenderingAttachmentInfo attach(const frame::Attachment& attachment, frame::Use use, bool mayClear) {
        Image& image = imageOf(attachment);
        const glm::vec4 clear = attachment.clear.value_or(glm::vec4(0));
        VkClearValue value{.color = {{clear.x, clear.y, clear.z, clear.w}}};
        if (image.mainAspect() == VK_IMAGE_ASPECT_DEPTH_BIT)
            value.depthStencil = {frame_.isDepthReversed ? clear.x : 1 - clear.x, 0};
        else if (image.format() == VK_FORMAT_R32_UINT)
            value.color = {.uint32 = {static_cast<std::uint32_t>(clear.x)}};
        return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                .imageView = image.attachmentView(subresourcesOf(viewOf(attachment))),
                .imageLayout = layoutFor(use),
                .loadOp = attachment.clear && mayClear ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD,
                .storeOp =
                    use == frame::Use::ReadOnlyDepth ? VK_ATTACHMENT_STORE_OP_NONE : VK_ATTACHMENT_STORE_OP_STORE,
                .clearValue = value};
    }

    void beginRendering(const frame::Raster& raster, bool mayClear) {
        const frame::Attachment& first = raster.firstAttachment();
        const VkExtent3D extent = imageOf(first).extent(first.view.firstMip);
        std::array<VkRenderingAttachmentInfo, frame::kMostColorTargets> colors{};
        for (std::size_t index = 0; index < raster.colors.size(); ++index)
            colors[index] = attach(raster.colors[index], frame::Use::Attachment, mayClear);
        VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                             .renderArea = {{0, 0}, {extent.width, extent.height}},
                             .layerCount = viewOf(first).layers,
                             .colorAttachmentCount = countOf(raster.colors),
                             .pColorAttachments = colors.data()};
        VkRenderingAttachmentInfo depth{};
        if (raster.depth) {
            depth = attach(*raster.depth, raster.isDepthReadOnly ? frame::Use::ReadOnlyDepth : frame::Use::Attachment,
                           mayClear);
            info.pDepthAttachment = &depth;
            if (imageOf(*raster.depth).hasStencil())
                info.pStencilAttachment = &depth;
        }
        vkCmdBeginRendering(commands_, &info);
    }

    void issue(const frame::Draw& draw, const DeviceProgram& program) {
        if (!draw.bindings.empty()) {
            VkDescriptorSet set = descriptors_.create(draw.shading, draw.bindings, program.setLayout());
            vkCmdBindDescriptorSets(commands_, VK_PIPELINE_BIND_POINT_GRAPHICS, program.layout(), 0, 1, &set, 0,
                                    nullptr);
        }
        if (statistics_ != nullptr)
            statistics_->begin(commands_);
        if (const std::uint32_t controlPoints = frame_.shadings[draw.shading].program->patchControlPoints)
            drawPatches(draw, program, controlPoints);
        else
            drawPart(draw, counts_.of(draw), 0);
        if (statistics_ != nullptr)
            statistics_->end(commands_);
    }

    void drawPart(const frame::Draw& draw, const DrawCounts& part, std::uint32_t firstInstance) {
        const auto [first, count] = part.indices;
        if (draw.isIndexed)
            vkCmdDrawIndexed(commands_, count, part.instances, first, part.baseVertex, firstInstance);
        else
            vkCmdDraw(commands_, count, part.instances, first, firstInstance);
    }

    void drawPatches(const frame::Draw& draw, const DeviceProgram& program, std::uint32_t controlPoints) {
        const DrawCounts all = counts_.of(draw);
        const std::uint32_t patches = all.indices.indexCount / controlPoints;
        const bool inParts = resources_.context.isSoftware() && patches > kMostSoftwarePatches;
        const std::uint32_t patchStep = inParts ? kMostSoftwarePatches : patches;
        // One instance after another, so that the order of blending stays.
        const std::uint32_t instanceStep = inParts ? 1 : all.instances;
        for (std::uint32_t instance = 0; instance < all.instances; instance += instanceStep)
            for (std::uint32_t first = 0; first < patches; first += patchStep) {
                vkCmdPushConstants(commands_, program.layout(), kFirstPatchRange.stageFlags, 0, sizeof first, &first);
                const geometry::SubMesh indices{all.indices.firstIndex + (first * controlPoints),
                                                std::min(patchStep, patches - first) * controlPoints};
                drawPart(draw, {indices, instanceStep, all.baseVertex}, instance);
            }
    }

    Resources& resources_;
    const frame::Frame& frame_;
    Descriptors& descriptors_;
    const IndirectCounts& counts_;
    Statistics* statistics_;
    VkCommandBuffer commands_;
};

} // namespace

void recordRaster(const Recording& recording, const Batch& batch, VkCommandBuffer commands) {
    RasterRecorder(recording, commands).record(batch, recording.rasterises);
}

} // namespace shadery::gpu

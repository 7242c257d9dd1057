// One frame as plain data: what to draw, into what, with which values. Building one needs no device.
#pragma once

#include "frame/pass.h"
#include "frame/table.h"
#include "scene/omissions.h"

namespace shadery::frame {

/// A renderer that a camera's culling leaves out. `inspect/culled/` accounts for all else that is not drawn.
struct CulledObject {
    /// The first six are the planes of the view, that its bounds lie beyond.
    enum class Reason : std::uint8_t {
        Left,
        Right,
        Below,
        Above,
        Near,
        Far,
        OnlyShadows,
        NoMesh,
        Layer,
        Lod,
        RendererMask
    };

    std::string name;
    Reason reason = Reason::Left;
    RendererId renderer{};
    CameraId camera{};
};

struct Camera {
    std::string name;
    /// The part of the picture that it fills, or of its render texture.
    Rect viewport;
    /// What it first draws into, with any number of samples a pixel. An overlay camera may share them with its base.
    TextureId color{};
    TextureId depth{};
    /// Of those two: the viewport's, times the render scale.
    Size size;
    /// The camera whose stack it is in.
    std::optional<CameraId> base;
    /// Otherwise its stack ends in a render texture.
    bool drawsPicture = true;

    /// The texel under the middle of that pixel of the picture, if any, in a target that covers the viewport. Both
    /// count from the bottom left.
    std::optional<glm::uvec2> texelAt(glm::uvec2 pixel, Size target) const {
        // Below the viewport's corner, this wraps around to beyond it.
        const glm::uvec2 inside = pixel - glm::uvec2(viewport.x, viewport.y);
        const glm::uvec2 shown(viewport.size.width, viewport.size.height);
        if (!drawsPicture || inside.x >= shown.x || inside.y >= shown.y)
            return std::nullopt;
        return (2U * inside + 1U) * glm::uvec2(target.width, target.height) / (2U * shown);
    }
};

struct Frame {
    Table<TextureId, Texture> textures;
    Table<BufferId, Buffer> buffers;
    Table<ImageId, image::ImagePointer> images;
    Table<ShadingId, Shading> shadings;
    /// In the order of drawing.
    Table<CameraId, Camera> cameras;
    /// The uniform and structured buffers whose contents the host gives.
    std::vector<std::byte> data;
    /// See Draw::renderers.
    std::vector<RendererId> renderers;
    std::vector<Pass> passes;
    /// It holds the result.
    TextureId picture{};
    std::vector<CulledObject> culled;
    /// Warnings where the picture is not Unity's, and notes on what keeps a shader from working in Unity too.
    Diagnostics notes;
    /// Empty if the picture is whole. The notes say it too.
    scene::Omissions omissions;

    /// Whether depth is stored with 1 near. States and clears mean the same either way.
    bool isDepthReversed = true;

    /// The scene's chosen camera, which tools look through.
    CameraId chosenCamera{};

    const Camera& mainCamera() const { return cameras[chosenCamera]; }
    Size pictureSize() const { return textures[picture].shownSize(); }

    /// Of a buffer, or a range of `data`.
    std::uint32_t bytesIn(const Resource& buffer) const {
        const BufferId* id = std::get_if<BufferId>(&buffer);
        return id != nullptr ? buffers[*id].bytes : std::get<DataRange>(buffer).size;
    }

    std::span<const RendererId> renderersOf(const Draw& draw) const {
        return std::span(renderers).subspan(draw.renderers.first, draw.renderers.count);
    }
};

} // namespace shadery::frame

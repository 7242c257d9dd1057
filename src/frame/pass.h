// The work of a frame: passes that rasterise, dispatch or copy.
#pragma once

#include "compiler/compiler.h"
#include "frame/draw_state.h"
#include "frame/resources.h"
#include "geometry/mesh.h"
#include "scene/material.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <optional>
#include <span>
#include <vector>

namespace shadery::frame {

enum class ShadingId : std::uint32_t {};
enum class CameraId : std::uint32_t {};
/// An index into the renderers of the scene that the frame was built from.
enum class RendererId : std::uint32_t {};

/// One variant of a shader's pass or kernel, with its state resolved. Many draws share one.
struct Shading {
    /// The very material of the scene, so that it is known by identity. A kernel's holds its values.
    scene::MaterialPointer material;
    compiler::ShaderPointer shader;
    /// One of the shader's.
    const compiler::Pass* pass = nullptr;
    shaderlab::Keywords keywords;
    compiler::ProgramPointer program;
    DrawState state;
    /// The material's render queue.
    int queue = 0;
};

/// Why a draw does not hold all of its pass's objects with the same mesh and material.
enum class Unbatched : std::uint8_t {
    /// It does hold them all.
    No,
    InstancingOff,
    NoInstancedVariant,
    SeveralPasses,
    Order,
    PropertyBlock,
    Mirrored,
    Lights,
    Full,
};

/// Elements of Frame::renderers.
struct RendererRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct Draw {
    /// For display. Of an instanced draw, the first.
    std::string object;
    /// One for each instance, or one for all, or none for the pipeline's own geometry.
    RendererRange renderers;
    ShadingId shading{};
    geometry::MeshPointer mesh;
    geometry::SubMesh indices;
    std::uint32_t instances = 1;
    /// Whether the transform mirrors, which swaps front and back faces.
    bool mirrored = false;
    Unbatched unbatched = Unbatched::No;
    Rect viewport;
    /// With one, only these pixels are drawn, whatever the pass's border.
    std::optional<Rect> scissor;
    /// One for each of the program's resources, in their order. The elements of an array of resources share one.
    std::vector<Binding> bindings;
    /// With them, `instances` multiplies their count, and `indices` is the most that can be drawn.
    std::optional<Arguments> indirect;
    /// If not, `indices` counts vertices that have no attributes.
    bool isIndexed = true;
    /// Which of its renderers' sub-meshes `indices` stands for.
    std::uint32_t subMesh = 0;
};

struct Attachment {
    /// One mip. Of several layers, a shader picks one with SV_RenderTargetArrayIndex.
    View view;
    /// Without one, the contents are kept. Depth takes the first component, in which 0 is far however it is stored,
    /// and stencil is cleared to 0 with it.
    std::optional<glm::vec4> clear;
};

/// Its attachments have one size, and as many layers and samples.
struct Raster {
    /// By SV_Target's number.
    std::vector<Attachment> colors;
    std::optional<Attachment> depth;
    /// Depth and stencil are then tested but never written, and the draws may also sample them.
    bool isDepthReadOnly = false;
    /// Moves every fragment away from the eye, in addition to a shader's `Offset`.
    DepthOffset depthOffset;
    /// Pixels at each edge of a viewport that are not drawn.
    std::uint32_t border = 0;
    std::vector<Draw> draws;

    /// The first colour, or without any the depth.
    const Attachment& firstAttachment() const { return colors.empty() ? *depth : colors.front(); }
};

/// A compute pass. It runs one kernel, so that the next sees all that it wrote.
struct Dispatch {
    ShadingId shading{};
    glm::uvec3 groups{1};
    /// As a draw's.
    std::vector<Binding> bindings;
    /// In place of `groups`.
    std::optional<Arguments> indirect;
};

/// All of `from`: between one mip each of textures of one format, or from a buffer or the frame's data to
/// a buffer. From several samples of colour to one, it takes their mean.
struct Copy {
    Resource from;
    Resource to;
    /// Where the bottom left texel goes, or in x the first byte.
    glm::uvec2 at{0};
};

/// What a pass is for. Tools go by this, and never by its name.
enum class Role : std::uint8_t {
    Shadows,
    Prepass,
    Opaques,
    Sky,
    Transparents,
    /// What is laid over the picture, with depths of its own.
    OnScreen,
    /// A user's shader over all of a camera's colour.
    FullScreen,
    /// It makes a texture or buffer for later passes to read.
    Intermediate,
    /// One of URP's post-processing passes that take the whole picture to its next state.
    Post,
    /// It takes a camera's colour towards the picture.
    Output,
};

struct Pass {
    /// For display.
    std::string name;
    Role role = Role::Intermediate;
    /// None if it serves the whole frame.
    std::optional<CameraId> camera;
    std::variant<Raster, Dispatch, Copy> work;

    bool isRaster() const { return std::holds_alternative<Raster>(work); }
    Raster& raster() { return std::get<Raster>(work); }
    const Raster& raster() const { return std::get<Raster>(work); }

    /// None unless it rasterises.
    std::span<Draw> draws() { return isRaster() ? raster().draws : std::span<Draw>(); }
    std::span<const Draw> draws() const { return isRaster() ? raster().draws : std::span<const Draw>(); }
};

} // namespace shadery::frame

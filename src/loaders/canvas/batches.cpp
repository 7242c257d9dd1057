#include "loaders/canvas/batches.h"

#include "geometry/geometry.h"
#include "loaders/canvas/masked_materials.h"
#include "scene/absence.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <ranges>

namespace shadery::loaders::canvas {
namespace {

/// The part of the root canvas that Rect Mask 2Ds leave.
struct ClipRect {
    glm::vec2 min;
    glm::vec2 max;
    /// The innermost one's.
    glm::vec2 softness{0};
};

/// What a node gets from those around it.
struct Surroundings {
    /// What hides it, if anything, and which GameObject does.
    scene::Absence absence = scene::Absence::None;
    scene::GameObjectId hider = scene::kNoGameObject;
    /// The nearest canvas, and the nearest that is sorted by itself.
    ui::NodeId canvas = 0;
    ui::NodeId batch = 0;
    bool isPixelPerfect = false;
    float alpha = 1;
    int masks = 0;
    std::optional<ClipRect> clip;
};

bool hasTriangles(std::span<const ui::GraphicPart> parts) {
    return std::ranges::any_of(parts, [](const ui::GraphicPart& part) { return !part.mesh.indices.empty(); });
}

bool showsWithMoreRoom(const ui::Graphic& graphic, ui::GraphicPlace place) {
    for (const int axis : {0, 1})
        place.rect.size[axis] = std::max(place.rect.size[axis], graphic.preferredSize(place, axis) + 1);
    return hasTriangles(graphic.parts(place));
}

class Batcher {
public:
    Batcher(const PlacedTree& placed, bool gammaSpace, VertexBudget& budget, std::span<scene::RendererSource> sources)
        : placed_(placed), nodes_(placed.tree->nodes), gammaSpace_(gammaSpace), budget_(budget), sources_(sources),
          forChildren_(nodes_.size()) {}

    std::vector<scene::Renderer> run() && {
        for (ui::NodeId id = 0; id < nodes_.size(); ++id) {
            closeMasksBelow(nodes_[id].parent);
            const Surroundings around = surroundingsOf(id);
            if (around.absence != scene::Absence::None)
                explain(id, around.absence, around.hider);
            else if (nodes_[id].graphic)
                addGraphic(id, around);
            forChildren_[id] = withMasksOf(id, around);
        }
        closeMasksBelow(ui::kNoNode);
        std::vector<scene::Renderer> renderers;
        for (auto& [id, batch] : batches_) {
            const geometry::Bounds bounds = geometry::boundsOf(batch.corners);
            for (const std::shared_ptr<geometry::Mesh>& mesh : batch.meshes)
                mesh->bounds = bounds;
            renderers.append_range(batch.renderers | std::views::as_rvalue);
        }
        return renderers;
    }

private:
    struct Batch {
        std::vector<scene::Renderer> renderers;
        std::vector<std::shared_ptr<geometry::Mesh>> meshes;
        /// Of the meshes' own bounds.
        std::vector<glm::vec3> corners;
    };

    /// A draw that takes a mask's bit out of the stencil again.
    struct Unmasking {
        ui::NodeId mask;
        ui::NodeId batch;
        scene::Renderer renderer;
    };

    /// After the last child of each mask that does not hold `parent`. All are closed for kNoNode.
    void closeMasksBelow(ui::NodeId parent) {
        for (; !open_.empty() && (parent == ui::kNoNode || open_.back().mask > parent); open_.pop_back())
            batches_[open_.back().batch].renderers.push_back(std::move(open_.back().renderer));
    }

    void explain(ui::NodeId id, scene::Absence absence, scene::GameObjectId cause = scene::kNoGameObject) {
        if (const ui::Node& node = nodes_[id]; node.source != scene::kNoSource) {
            sources_[node.source].absence = absence;
            sources_[node.source].cause = cause == node.gameObject ? scene::kNoGameObject : cause;
        }
    }

    Surroundings surroundingsOf(ui::NodeId id) const {
        const ui::Node& node = nodes_[id];
        Surroundings around = node.parent != ui::kNoNode ? forChildren_[node.parent] : Surroundings();
        if (const bool isOff = node.canvas && !node.canvas->isEnabled; isOff || placed_.boxes[id].isHidden) {
            around.absence = isOff ? scene::Absence::CanvasDisabled : scene::Absence::HiddenScrollbar;
            around.hider = node.gameObject;
        }
        if (node.group)
            around.alpha = node.group->alpha * (node.group->ignoresParents ? 1 : around.alpha);
        if (!node.canvas)
            return around;
        around.canvas = id;
        around.isPixelPerfect = node.canvas->isPixelPerfect.value_or(around.isPixelPerfect);
        if (node.canvas->sortKeys) {
            around.batch = id;
            around.masks = 0;
            around.clip.reset();
        }
        return around;
    }

    bool setsStencil(ui::NodeId id, const Surroundings& around) const {
        return nodes_[id].stencilMask && nodes_[id].graphic && around.masks < kMostNestedMasks;
    }

    glm::vec2 onCanvas(ui::NodeId id, const glm::vec2& point) const {
        return placed_.toCanvas[id] * glm::vec4(point, 0, 1);
    }

    Surroundings withMasksOf(ui::NodeId id, Surroundings around) const {
        around.masks += setsStencil(id, around) ? 1 : 0;
        if (const std::optional<ui::RectMask>& mask = nodes_[id].rectMask) {
            const ui::Rect rect = placed_.boxes[id].rect();
            ClipRect clip{onCanvas(id, rect.min) + glm::vec2(mask->padding),
                          onCanvas(id, rect.max()) - glm::vec2(mask->padding.z, mask->padding.w), mask->softness};
            if (around.clip) {
                clip.min = glm::max(clip.min, around.clip->min);
                clip.max = glm::min(clip.max, around.clip->max);
            }
            around.clip = clip;
        }
        return around;
    }

    /// uGUI judges by the rectangle, even if the mesh reaches beyond it.
    bool isClippedAway(ui::NodeId id, const ClipRect& clip) const {
        const ui::Rect rect = placed_.boxes[id].rect();
        std::vector<glm::vec3> corners;
        for (const glm::vec2 share : {glm::vec2(0, 0), glm::vec2(0, 1), glm::vec2(1, 1), glm::vec2(1, 0)})
            corners.emplace_back(onCanvas(id, rect.min + share * rect.size), 0);
        const geometry::Bounds bounds = geometry::boundsOf(corners);
        const auto isBelow = [](const glm::vec2& low, const glm::vec2& high) {
            return low.x < high.x && low.y < high.y;
        };
        return !isBelow(clip.min, clip.max) || !isBelow(bounds.min, clip.max) || !isBelow(clip.min, bounds.max);
    }

    /// With its corners moved to the nearest edges of pixels.
    ui::Rect snappedRectOf(ui::NodeId id) const {
        const ui::Rect rect = placed_.boxes[id].rect();
        const glm::mat2 axes(placed_.toCanvas[id]);
        if (glm::determinant(axes) == 0)
            return rect;
        const ui::GraphicPlace& root = placed_.place;
        const auto snapped = [&](const glm::vec2& corner) {
            const glm::vec2 pixel = (onCanvas(id, corner) - root.rect.min) * root.scaleFactor;
            return corner + glm::inverse(axes) * ((glm::floor(pixel + 0.5F) - pixel) / root.scaleFactor);
        };
        return {snapped(rect.min), snapped(rect.max()) - snapped(rect.min)};
    }

    ui::GraphicPlace placeOf(ui::NodeId id, const Surroundings& around) const {
        ui::GraphicPlace place = placed_.place;
        const bool snaps = around.isPixelPerfect && place.mode != ui::RenderMode::World;
        place.rect = snaps ? snappedRectOf(id) : placed_.boxes[id].rect();
        place.pivot = placed_.boxes[id].transform.pivot;
        const glm::mat3 axes(placed_.toWorld * placed_.toCanvas[id]);
        place.worldScale = {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
        return place;
    }

    VertexFormat formatOf(ui::NodeId id, const Surroundings& around) const {
        // A canvas among the scene's objects may be lit, so it always has these two.
        const std::uint32_t forLight =
            placed_.place.mode != ui::RenderMode::Overlay ? ui::kChannelNormal | ui::kChannelTangent : 0;
        return {.toCanvas = placed_.toCanvas[id],
                .tint = nodes_[id].tint * glm::vec4(1, 1, 1, around.alpha),
                .isLinear = !gammaSpace_ && !placed_.tree->keepsGammaColors,
                .channels = nodes_[around.canvas].canvas->channels | nodes_[id].graphic->neededChannels() | forLight};
    }

    scene::Values propertiesWithCanvas(scene::Values properties, const std::optional<ClipRect>& clip) const {
        if (placed_.tree->keepsGammaColors)
            properties["_UIVertexColorAlwaysGammaSpace"] = scene::Numbers{1};
        if (clip) {
            properties["_ClipRect"] = scene::Numbers{clip->min.x, clip->min.y, clip->max.x, clip->max.y};
            properties["_UIMaskSoftnessX"] = scene::Numbers{clip->softness.x};
            properties["_UIMaskSoftnessY"] = scene::Numbers{clip->softness.y};
        }
        return properties;
    }

    void addGraphic(ui::NodeId id, Surroundings around) {
        const ui::Node& node = nodes_[id];
        if (!node.isMaskable) {
            around.clip.reset();
            around.masks = node.stencilMask ? around.masks : 0;
        }
        if (around.alpha <= 0) {
            explain(id, scene::Absence::ClearGroup);
            return;
        }
        if (around.clip && isClippedAway(id, *around.clip)) {
            explain(id, scene::Absence::Clipped);
            return;
        }
        const ui::GraphicPlace place = placeOf(id, around);
        std::vector<ui::GraphicPart> parts = node.graphic->parts(place);
        if (!hasTriangles(parts) && showsWithMoreRoom(*node.graphic, place))
            explain(id, scene::Absence::TooSmall);
        for (ui::GraphicPart& part : parts) {
            if (part.mesh.indices.empty())
                continue;
            finishMesh(part.mesh, node, formatOf(id, around), budget_);
            const auto isClear = [](const glm::vec4& color) { return color.a == 0; };
            if (!node.cullsTransparent || node.stencilMask || !std::ranges::all_of(part.mesh.colors, isClear))
                addPart(id, around, std::move(part));
            else
                explain(id, scene::Absence::ClearMesh);
        }
    }

    void addPart(ui::NodeId id, const Surroundings& around, ui::GraphicPart part) {
        const ui::Node& node = nodes_[id];
        Batch& batch = batches_[around.batch];
        const geometry::Bounds bounds = geometry::boundsOf(part.mesh.positions);
        batch.corners.insert(batch.corners.end(), {bounds.min, bounds.max});
        scene::Renderer renderer{.name = node.name,
                                 .mesh =
                                     batch.meshes.emplace_back(std::make_shared<geometry::Mesh>(std::move(part.mesh))),
                                 .toWorld = placed_.toWorld,
                                 .properties = propertiesWithCanvas(std::move(part.properties), around.clip),
                                 .castsShadows = false,
                                 .layer = nodes_[around.canvas].canvas->layer,
                                 .sortKeys = *nodes_[around.batch].canvas->sortKeys,
                                 .gameObject = node.gameObject,
                                 .source = node.source};
        const auto usedTo = [&](StencilUse use) {
            scene::Renderer draw = renderer;
            draw.materials = {materials_.find(part.material, use, around.masks, around.clip.has_value())};
            return draw;
        };
        if (!setsStencil(id, around)) {
            batch.renderers.push_back(usedTo(StencilUse::Test));
            return;
        }
        batch.renderers.push_back(
            usedTo(node.stencilMask->showsGraphic ? StencilUse::SetShown : StencilUse::SetHidden));
        open_.push_back({id, around.batch, usedTo(StencilUse::Clear)});
    }

    const PlacedTree& placed_;
    const std::vector<ui::Node>& nodes_;
    bool gammaSpace_;
    VertexBudget& budget_;
    std::span<scene::RendererSource> sources_;
    MaskedMaterials materials_;
    std::vector<Surroundings> forChildren_;
    /// By the canvas that is sorted by itself.
    std::map<ui::NodeId, Batch> batches_;
    std::vector<Unmasking> open_;
};

} // namespace

std::vector<scene::Renderer> renderersOf(const PlacedTree& placed, bool gammaSpace, VertexBudget& budget,
                                         std::span<scene::RendererSource> sources) {
    return Batcher(placed, gammaSpace, budget, sources).run();
}

} // namespace shadery::loaders::canvas

#include "loaders/canvas/canvases.h"

#include "geometry/geometry.h"
#include "loaders/canvas/batches.h"
#include "scene/absence.h"
#include "scene/camera_order.h"
#include "scene/render_texture.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace shadery::loaders::canvas {
namespace {

/// An overlay camera has the viewport of its stack's base.
glm::vec2 pixelsOfCamera(const scene::Scene& scene, std::size_t index, glm::vec2 picture) {
    const auto stacked = std::ranges::find_if(
        scene.baseCameras, [&](std::size_t each) { return std::ranges::contains(scene.cameras[each].stack, index); });
    const scene::Camera& base = scene.cameras[stacked != scene.baseCameras.end() ? *stacked : index];
    const glm::vec2 whole =
        base.target ? glm::vec2(base.target->header().width, base.target->header().height) : picture;
    const auto edge = [&](const glm::vec2& share) { return glm::round(glm::clamp(share, 0.F, 1.F) * whole); };
    const glm::vec2 corner(base.viewport), size(base.viewport.z, base.viewport.w);
    return glm::max(edge(corner + size) - edge(corner), 1.F);
}

float scaleFactorOf(const ui::Scaler& scaler, const glm::vec2& pixels) {
    float factor = scaler.factor;
    if (scaler.referenceResolution) {
        const glm::vec2 ratio = pixels / *scaler.referenceResolution;
        factor = std::pow(ratio.x, 1 - scaler.heightWeight) * std::pow(ratio.y, scaler.heightWeight);
        if (scaler.match != ui::Scaler::Match::WidthOrHeight)
            factor =
                scaler.match == ui::Scaler::Match::Expand ? std::min(ratio.x, ratio.y) : std::max(ratio.x, ratio.y);
    }
    return factor > 0 && std::isfinite(factor) ? factor : 1;
}

void placeRoot(const scene::Scene& scene, const glm::vec2& picture, PlacedTree& placed) {
    const ui::Tree& tree = *placed.tree;
    const glm::vec2 pixels =
        tree.mode == ui::RenderMode::Camera ? pixelsOfCamera(scene, tree.camera, picture) : picture;
    ui::GraphicPlace& place = placed.place;
    place = {.mode = tree.mode,
             .scaleFactor = scaleFactorOf(tree.scaler, pixels),
             .referencePixelsPerUnit = tree.scaler.referencePixelsPerUnit};
    glm::vec2 size = pixels / place.scaleFactor;
    if (tree.mode == ui::RenderMode::Overlay) {
        placed.toWorld = geometry::composeTransform({pixels / 2.F, 0}, glm::mat3(1), glm::vec3(place.scaleFactor));
    } else if (tree.mode == ui::RenderMode::Camera) {
        const scene::Camera& camera = scene.cameras[tree.camera];
        placed.toWorld =
            camera.toWorld * geometry::composeTransform({0, 0, tree.planeDistance}, glm::mat3(1),
                                                        glm::vec3(camera.heightAt(tree.planeDistance) / size.y));
    } else {
        const ui::Node& root = tree.nodes.front();
        placed.toWorld = root.savedToWorld;
        size = root.transform.sizeDelta;
        place.pivot = root.transform.pivot;
    }
    place.rect = {-place.pivot * size, size};
}

PlacedTree placeTree(const scene::Scene& scene, const ui::Tree& tree, const glm::vec2& picture) {
    PlacedTree placed{.tree = &tree};
    placeRoot(scene, picture, placed);
    placed.boxes = layOut(tree, placed.place);
    placed.toCanvas.assign(tree.nodes.size(), glm::mat4(1));
    for (std::size_t id = 1; id < tree.nodes.size(); ++id) {
        const ui::NodeId parent = tree.nodes[id].parent;
        const Box& box = placed.boxes[id];
        placed.toCanvas[id] =
            placed.toCanvas[parent] * geometry::composeTransform(box.positionIn(placed.boxes[parent]),
                                                                 box.transform.rotation, box.transform.scale);
    }
    return placed;
}

/// From where each GameObject was saved to where it is.
using CanvasMoves = std::unordered_map<scene::GameObjectId, glm::mat4>;

void addCanvasMoves(const PlacedTree& placed, CanvasMoves& moves) {
    for (const auto& [node, toCanvas] : std::views::zip(placed.tree->nodes, placed.toCanvas))
        if (glm::determinant(node.savedToWorld) != 0 && node.gameObject != scene::kNoGameObject)
            moves[node.gameObject] = placed.toWorld * toCanvas * glm::inverse(node.savedToWorld);
}

void moveObjectsUnderCanvases(const CanvasMoves& moves, scene::Scene& scene) {
    for (scene::Renderer& renderer : scene.renderers)
        if (const auto move = moves.find(renderer.gameObject); move != moves.end())
            renderer.toWorld = move->second * renderer.toWorld;
    for (scene::Light& light : scene.lights) {
        const auto move = moves.find(light.gameObject);
        if (move == moves.end())
            continue;
        light.toWorld = move->second * light.toWorld;
        for (const int axis : {0, 1, 2})
            light.toWorld[axis] = glm::normalize(light.toWorld[axis]);
    }
}

bool drawsInFrame(const scene::Scene& scene, std::size_t camera) {
    return std::ranges::contains(scene::drawingCamerasOf(scene), &scene.cameras[camera]);
}

} // namespace

void resolveCanvases(scene::Scene& scene, glm::uvec2 pictureSize) {
    VertexBudget budget;
    CanvasMoves moves;
    std::vector<scene::Renderer> drawn;
    for (const auto& tree : std::exchange(scene.canvases, {})) {
        const PlacedTree placed = placeTree(scene, *tree, pictureSize);
        addCanvasMoves(placed, moves);
        if (tree->mode == ui::RenderMode::Camera && !drawsInFrame(scene, tree->camera)) {
            for (const ui::Node& node : tree->nodes)
                if (node.source != scene::kNoSource)
                    scene.sources[node.source].absence = scene::Absence::CanvasElsewhere;
            continue;
        }
        for (scene::Renderer& renderer : renderersOf(placed, scene.pipeline.gammaSpace, budget, scene.sources)) {
            renderer.onScreen = tree->mode == ui::RenderMode::Overlay;
            if (tree->mode != ui::RenderMode::World)
                renderer.onlyCamera =
                    renderer.onScreen ? scene::drawingCamerasOf(scene).back() - scene.cameras.data() : tree->camera;
            drawn.push_back(std::move(renderer));
        }
    }
    moveObjectsUnderCanvases(moves, scene);
    // What is on the screen is drawn as it is listed.
    std::ranges::stable_sort(
        drawn, {}, [](const scene::Renderer& each) { return std::pair(each.sortKeys.layer, each.sortKeys.order); });
    scene.renderers.append_range(drawn | std::views::as_rvalue);
}

} // namespace shadery::loaders::canvas

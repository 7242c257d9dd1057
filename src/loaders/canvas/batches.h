// A canvas that is laid out, as renderers.
#pragma once

#include "loaders/canvas/layout.h"
#include "loaders/canvas/vertices.h"

namespace shadery::loaders::canvas {

/// A root canvas, once the picture's size is known.
struct PlacedTree {
    const ui::Tree* tree = nullptr;
    /// The root's.
    ui::GraphicPlace place;
    glm::mat4 toWorld{1};
    std::vector<Box> boxes;
    /// From each node's space to the root's.
    std::vector<glm::mat4> toCanvas;
};

/// Those with equal sort keys are in the order of drawing, and share their bounds so that no distance reorders them.
/// The source of a graphic that gives none is told why.
std::vector<scene::Renderer> renderersOf(const PlacedTree& placed, bool gammaSpace, VertexBudget& budget,
                                         std::span<scene::RendererSource> sources);

} // namespace shadery::loaders::canvas

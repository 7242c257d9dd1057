// Pictures of a scene that show something other than its colours.
#pragma once

#include "gpu/device.h"
#include "pipeline/builder.h"

namespace shadery::inspect {

struct ViewInput {
    const scene::Scene& scene;
    frame::Size size;
    compiler::Compiler& compiler;
    pipeline::Builder& builder;
    gpu::Device& device;
    /// The scene's ordinary picture, if it is at hand. Some views lie over it.
    const gpu::Picture* picture = nullptr;
};

struct LegendEntry {
    /// Short, as it is also drawn into pictures.
    std::string label;
    /// Linear.
    glm::vec3 color{0};
    /// How many have this colour. None for a point of a continuous scale.
    std::optional<std::size_t> pixels;
};

struct View {
    /// The colours that the legend explains.
    gpu::Picture picture;
    /// The numbers behind them.
    gpu::Picture values;
    /// How many of their channels mean something.
    int channels = 3;
    std::vector<LegendEntry> legend;
    /// A sentence or two on how to read it.
    std::string caption;
    Diagnostics notes;
};

/// Those that every scene has.
std::vector<std::string> viewNames();

/// `name` may also be FILE:LINE:VARIABLE. Throws RunError if there is no such view.
View renderView(const std::string& name, const ViewInput& input);

/// Over the picture's bottom left corner, unless the picture is too small for that.
void drawLegend(gpu::Picture& picture, std::span<const LegendEntry> legend);

/// "#ff8000", in sRGB.
std::string hexOf(const glm::vec3& color);

} // namespace shadery::inspect

#include "inspect/edit_frame.h"
#include "inspect/instrument.h"
#include "inspect/views/painting.h"
#include "inspect/views/views.h"
#include "lang/spirv/flat_stage.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

namespace shadery::inspect {
namespace {

/// Copies of a frame's draws that write 1 to every channel and leave depth and stencil alone.
class FlatDraws {
public:
    FlatDraws(frame::Frame& frame, std::function<void(frame::DrawState&)> change)
        : frame_(frame), change_(std::move(change)) {}

    frame::Draw of(frame::Draw draw) {
        const auto [known, added] = shadings_.try_emplace(draw.shading);
        if (added)
            known->second =
                withChangedShading(frame_, draw, [&](frame::Shading& shading) { flatten(shading); }).shading;
        draw.shading = known->second;
        return draw;
    }

private:
    void flatten(frame::Shading& shading) {
        compiler::ProgramPointer& flat = programs_[shading.program];
        if (!flat)
            flat = std::make_shared<spirv::Program>(spirv::withFlatFragmentStage(*shading.program, {1, 1, 1, 1}));
        shading.program = flat;
        frame::DrawState& state = shading.state;
        state.targets[0] = {};
        state.depthWrite = state.alphaToMask = false;
        state.stencilWriteMask = 0;
        change_(state);
    }

    frame::Frame& frame_;
    std::function<void(frame::DrawState&)> change_;
    std::map<frame::ShadingId, frame::ShadingId> shadings_;
    std::map<compiler::ProgramPointer, compiler::ProgramPointer> programs_;
};

/// From cold to hot, for the numbers 0 to 8.
std::vector<LegendEntry> countLegend() {
    constexpr std::array kColors = {0x101218U, 0x24408eU, 0x1f8fb5U, 0x3fb56bU, 0xd6d43aU,
                                    0xf5962aU, 0xe23b2eU, 0xe565c8U, 0xffffffU};
    std::vector<LegendEntry> legend;
    legend.reserve(kColors.size());
    for (const std::uint32_t color : kColors)
        legend.push_back({std::to_string(legend.size()), fromHex(color)});
    legend.back().label += '+';
    return legend;
}

View countFragments(const ViewInput& input, bool tested, std::string_view what) {
    frame::Frame frame = frameForNumbers(input);
    maskColors(frame);
    FlatDraws counters(frame, [&](frame::DrawState& state) {
        state.targets[0].color.destination = shaderlab::BlendFactor::One;
        if (!tested) {
            state.depthTest = shaderlab::Compare::Always;
            state.stencilFront = state.stencilBack = {};
        }
    });
    for (const std::size_t pass : cameraPasses(frame)) {
        std::vector<frame::Draw>& draws = frame.passes[pass].raster().draws;
        for (const frame::Draw& draw : std::exchange(draws, {})) {
            draws.push_back(counters.of(draw));
            // The draw itself then writes the depth and stencil that later ones are tested against.
            if (tested)
                draws.push_back(draw);
        }
    }

    View view{.legend = countLegend()};
    view.values = runFor(view, input, frame);
    double sum = 0;
    float most = 0;
    paintByLegend(view, [&](const glm::vec4& count) {
        sum += count.r;
        most = std::max(most, count.r);
        return std::min(static_cast<std::size_t>(count.r), view.legend.size() - 1);
    });
    view.caption = fmt::format("{}, not counting the sky. The mean is {:.2f} and the maximum is {}.", what,
                               sum / static_cast<double>(view.values.pixels.size()), most);
    return view;
}

} // namespace

View overdrawView(const ViewInput& input) {
    return countFragments(input, false, "The picture shows how many layers cover each pixel, hidden or not");
}

View shadedView(const ViewInput& input) {
    return countFragments(input, true, "The picture shows how many layers pass the depth and stencil tests");
}

View wireframeView(const ViewInput& input) {
    frame::Frame frame = input.builder.build(input.scene, input.size);
    if (input.picture != nullptr)
        maskColors(frame);
    FlatDraws edges(frame, [](frame::DrawState& state) {
        state.wireframe = true;
        // Towards the eye, or a surface would hide its own edges.
        state.offset.slope -= 1.5F;
        state.offset.units -= 16;
        if (state.depthTest == shaderlab::Compare::Equal)
            state.depthTest = shaderlab::Compare::LessEqual;
    });
    const frame::Camera& camera = frame.mainCamera();
    frame::Texture likeColor = frame.textures[camera.color];
    likeColor.name = "Wireframe";
    likeColor.size = input.size;
    likeColor.format = frame::Format::Rgba16Float;
    const frame::TextureId lines = frame.textures.add(std::move(likeColor));
    const std::vector<std::size_t> passes = cameraPasses(frame);
    for (const std::size_t index : passes | std::views::reverse) {
        const frame::Pass& pass = frame.passes[index];
        if (!pass.raster().depth || pass.role == frame::Role::FullScreen)
            continue;
        frame::Raster raster{.colors = {{.view = {lines}}},
                             .depth = frame::Attachment{.view = pass.raster().depth->view},
                             .isDepthReadOnly = true};
        if (pass.role != frame::Role::Sky)
            for (const frame::Draw& draw : pass.draws())
                raster.draws.push_back(edges.of(draw));
        frame.passes.insert(frame.passes.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                            {.name = "Wireframe", .work = std::move(raster)});
    }

    const glm::vec3 color = fromHex(0x7df0ff);
    View view{.legend = {{"edge", color}},
              .caption = "The picture shows the edges of the triangles that are rasterised, after tessellation and the "
                         "geometry stage."};
    const auto readLines = [&](std::size_t pass, const gpu::ResourceReader& read) {
        if (pass + 1 == frame.passes.size())
            view.values = read(lines);
    };
    const gpu::Picture drawn = runFor(view, input, frame, {.afterPass = readLines});
    view.picture = dimmed(input.picture != nullptr ? *input.picture : drawn);
    // Squared, since in linear light a line that is partly there looks whole, and dense meshes would fill in.
    for (auto [pixel, coverage] : std::views::zip(view.picture.pixels, view.values.pixels))
        pixel = glm::mix(pixel, shadedBy({color, 1}, pixel), coverage.r * coverage.r);
    return view;
}

View mipView(const ViewInput& input) {
    frame::Frame frame = frameForNumbers(input);
    for (const std::size_t pass : cameraPasses(frame))
        for (const frame::Draw& draw : frame.passes[pass].draws()) {
            instrument(frame, draw.shading, input.compiler, {.probe = spirv::Probe::MipLevel});
            frame::DrawState& state = frame.shadings[draw.shading].state;
            if (state.targets[0].mask != 0)
                state.targets[0] = {};
            state.alphaToMask = false;
        }

    View view{.legend = countLegend(),
              .caption = "The picture shows the mip level of the first material texture that each pixel samples, and "
                         "is grey where there is none. If no pixel needs level 0, the texture could be smaller."};
    // Level 0 is the one that matters most, so it takes a colour that stands out from the grey.
    view.legend.front().color = fromHex(0x8a4fff);
    const gpu::Picture behind = view.picture = dimmed(pictureFor(view, input));
    view.values = runFor(view, input, frame);
    paintByLegend(view, [&](const glm::vec4& value) -> std::optional<std::size_t> {
        if (value.g == 0)
            return std::nullopt;
        return std::lround(std::fmin(std::fmax(value.r, 0), static_cast<double>(view.legend.size() - 1)));
    });
    for (auto [pixel, grey] : std::views::zip(view.picture.pixels, behind.pixels))
        pixel = shadedBy(pixel, grey);
    return view;
}

} // namespace shadery::inspect

// A device says only how many samples passed. So copies of a draw that write nothing run before it, each with one more
// of its tests, and the first that passes no sample names the test at fault.
#include "inspect/pixel_history.h"

#include "compiler/sources.h"
#include "inspect/edit_frame.h"
#include "inspect/instrument.h"
#include "lang/spirv/flat_stage.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <utility>

namespace shadery::inspect {
namespace {

constexpr std::size_t kTestCount = static_cast<std::size_t>(Outcome::Drawn);

/// Each program with a flat fragment stage. The runs share them, so that the device compiles each once.
using FlatPrograms = std::map<compiler::ProgramPointer, compiler::ProgramPointer>;

class Prober {
public:
    Prober(frame::Frame frame, Pixel pixel, FlatPrograms& flat) : frame(std::move(frame)), pixel_(pixel), flat_(flat) {
        narrowToPixel(this->frame, pixel);
    }

    /// A copy of one of that pass's draws with that many of its tests, in the order of Outcome.
    frame::Draw probe(std::size_t pass, frame::Draw draw, std::size_t tests) {
        const auto skips = [&](Outcome outcome) { return tests <= static_cast<std::size_t>(outcome); };
        const auto [known, isNew] = shadings_.try_emplace({draw.shading, tests});
        if (isNew)
            known->second = withChangedShading(frame, draw, [&](frame::Shading& shading) {
                                stopWrites(shading.state);
                                if (skips(Outcome::Culled))
                                    shading.state.cull = shaderlab::Cull::Off;
                                if (skips(Outcome::Discarded))
                                    shading.state.alphaToMask = false;
                                if (skips(Outcome::Discarded) ||
                                    !(shading.state.alphaToMask || spirv::doesMoreThanColor(*shading.program)))
                                    flatten(shading);
                                else
                                    dropOtherEye(frame, shading, pixel_);
                                if (skips(Outcome::FailedStencil))
                                    stopStencilTest(shading.state);
                                if (skips(Outcome::FailedDepth))
                                    shading.state.depthTest = shaderlab::Compare::Always;
                            }).shading;
        draw.shading = known->second;
        draw.scissor = texelUnder(frame, frame.passes[pass], pixel_);
        return draw;
    }

    frame::Frame frame;

private:
    void flatten(frame::Shading& shading) {
        compiler::ProgramPointer& flat = flat_[shading.program];
        if (!flat) {
            dropOtherEye(frame, shading, pixel_);
            flat = std::make_shared<spirv::Program>(spirv::withFlatFragmentStage(*shading.program, {}));
        }
        shading.program = flat;
        // Blending means nothing without writes, and would make it another pipeline.
        shading.state.targets.fill({.mask = 0});
    }

    Pixel pixel_;
    FlatPrograms& flat_;
    std::map<std::pair<frame::ShadingId, std::size_t>, frame::ShadingId> shadings_;
};

/// Whether what earlier passes made can bear on where the draw's triangles lie.
bool mayBePlacedByFrame(const frame::Frame& frame, const frame::Draw& draw) {
    constexpr std::uint32_t kFragmentOnly = 1U << std::to_underlying(Stage::Fragment);
    const auto readsFrame = [](const auto& bound) {
        const auto& [resource, binding] = bound;
        return (resource.stages & ~kFragmentOnly) != 0 && resource.kind != ir::ResourceKind::Sampler &&
               !std::holds_alternative<frame::ImageId>(binding.value) &&
               (resource.kind != ir::ResourceKind::UniformBuffer ||
                std::holds_alternative<frame::BufferId>(binding.value));
    };
    return draw.indirect ||
           std::ranges::any_of(std::views::zip(frame.shadings[draw.shading].program->resources, draw.bindings),
                               readsFrame);
}

/// Shadow maps and the like are then not drawn.
void keepOnlyWhatPlaces(frame::Frame& frame, const std::vector<std::size_t>& passes) {
    for (const std::size_t pass : passes)
        for (const frame::Draw& draw : frame.passes[pass].draws())
            if (mayBePlacedByFrame(frame, draw))
                return;
    for (std::size_t pass = 0; pass < frame.passes.size(); ++pass)
        if (frame.passes[pass].isRaster() && !std::ranges::binary_search(passes, pass))
            frame.passes[pass].raster().draws.clear();
}

std::vector<PixelEvent> findTouches(const frame::Frame& frame, Pixel pixel, FlatPrograms& flat, gpu::Device& device) {
    Prober prober(frame, pixel, flat);
    const std::vector<std::size_t> passes = passesUnder(frame, pixel);
    keepOnlyWhatPlaces(prober.frame, passes);
    for (const std::size_t pass : passes)
        for (frame::Draw& draw : prober.frame.passes[pass].draws())
            draw = prober.probe(pass, draw, 0);
    const gpu::Report report = device.execute(prober.frame, {.statistics = true});
    std::vector<PixelEvent> events;
    for (const std::size_t pass : passes)
        for (std::size_t draw = 0; draw < frame.passes[pass].draws().size(); ++draw)
            if (report.statistics[pass][draw].samplesPassed > 0 &&
                reachesEye(frame, frame.passes[pass], frame.passes[pass].draws()[draw], pixel))
                events.push_back({{pass, draw}});
    return events;
}

/// Follows the pixel through the targets of a running frame.
class PixelWatch {
public:
    PixelWatch(const frame::Frame& frame, Pixel pixel)
        : inTarget(frame.passes.size()), inPicture(frame.passes.size()), frame_(frame), pixel_(pixel) {}

    void afterPass(std::size_t index, const gpu::ResourceReader& read) {
        const frame::Pass& pass = frame_.passes[index];
        const std::optional<frame::Rect> texel = texelUnder(frame_, pass, pixel_);
        inPicture[index] = index > 0 ? inPicture[index - 1] : glm::vec4(0);
        if (!texel || pass.role == frame::Role::Output || pass.role == frame::Role::Prepass)
            return;
        const frame::TextureId target = pass.raster().colors.front().view.texture;
        const gpu::Patch patch = read.changes(target);
        const frame::Texture& texture = frame_.textures[target];
        const std::uint32_t left = texture.holdsEyes ? eyeAt(frame_, pixel_) * texture.size.width : 0;
        const Pixel inside = Pixel(left + texel->x, texture.size.height - 1 - texel->y) - Pixel(patch.left, patch.top);
        if (!patch.picture.pixels.empty() && inside.x < patch.picture.size.width &&
            inside.y < patch.picture.size.height)
            latest_[target] = patch.picture.at(inside.x, inside.y);
        inTarget[index] = latest_[target];
        // A post-processing pass starts on a blank texture, which is not yet the picture.
        if (drawsCameraPicture(frame_, pass) && (pass.role != frame::Role::Post || !pass.draws().empty()))
            inPicture[index] = inTarget[index];
    }

    /// After each pass: in its first colour target, and in whichever texture then holds the camera's picture.
    std::vector<glm::vec4> inTarget, inPicture;

private:
    const frame::Frame& frame_;
    Pixel pixel_;
    std::map<frame::TextureId, glm::vec4> latest_;
};

/// Even a fragment that fails may change the stencil, or write to a resource.
bool leavesMark(const frame::Shading& shading, Outcome outcome) {
    const bool writesResource = std::ranges::any_of(shading.program->resources, [](const ir::Resource& resource) {
        return resource.writable || resource.kind == ir::ResourceKind::StorageTexture;
    });
    const frame::StencilState unused;
    const bool usesStencil = shading.state.stencilFront != unused || shading.state.stencilBack != unused;
    return outcome == Outcome::Drawn || writesResource || (usesStencil && outcome != Outcome::Culled);
}

/// Whether it hides all that was drawn before.
bool covers(const frame::Frame& frame, const frame::Pass& pass, const frame::Shading& shading) {
    const bool readsPicture = pass.role == frame::Role::FullScreen || pass.role == frame::Role::Post;
    return drawsCameraPicture(frame, pass) && !readsPicture && pass.role != frame::Role::Sky &&
           shading.state.targets[0].color == frame::BlendEquation();
}

} // namespace

const char* outcomeWords(Outcome outcome) {
    constexpr const char* kWords[] = {"its faces here are culled", "discarded", "stopped by the stencil test",
                                      "stopped by the depth test", "drawn"};
    return kWords[static_cast<int>(outcome)];
}

const char* outcomeName(Outcome outcome) {
    constexpr const char* kNames[] = {"culled", "discard", "stencil", "depth", "drawn"};
    return kNames[static_cast<int>(outcome)];
}

PixelHistory pixelHistory(const frame::Frame& frame, Pixel pixel, gpu::Device& device) {
    const frame::Size size = frame.pictureSize();
    if (pixel.x >= size.width || pixel.y >= size.height)
        throw RunError(fmt::format("the pixel ({}, {}) is outside the picture, which is {}x{}", pixel.x, pixel.y,
                                   size.width, size.height));
    FlatPrograms flat;
    PixelHistory history{findTouches(frame, pixel, flat, device)};

    // Each event gets a pass of its own, with its probes. Cutting from the end keeps the earlier indices right.
    Prober prober(frame, pixel, flat);
    for (const PixelEvent& event : std::views::reverse(history.events)) {
        splitAfter(prober.frame, event.index.pass, event.index.draw + 1);
        splitAfter(prober.frame, event.index.pass, event.index.draw);
        std::vector<frame::Draw>& draws = prober.frame.passes[event.index.pass + 1].raster().draws;
        for (std::size_t tests = 1; tests <= kTestCount; ++tests)
            draws.insert(draws.end() - 1, prober.probe(event.index.pass + 1, draws.back(), tests));
    }
    PixelWatch watch(prober.frame, pixel);
    const gpu::Report report = device.execute(
        prober.frame, {.statistics = true, .afterPass = std::bind_front(&PixelWatch::afterPass, &watch)});

    std::size_t passesAdded = 1;
    for (PixelEvent& event : history.events) {
        const std::size_t pass = event.index.pass + std::exchange(passesAdded, passesAdded + 2);
        const auto probes = std::span(report.statistics[pass]).first(kTestCount);
        event.outcome =
            static_cast<Outcome>(std::ranges::find(probes, 0U, &gpu::DrawStatistics::samplesPassed) - probes.begin());
        const bool isPost = frame.passes[event.index.pass].role == frame::Role::Post;
        event.before = (isPost ? watch.inPicture : watch.inTarget)[pass - 1];
        event.after = watch.inTarget[pass];
        if (isPost && !history.beforePost)
            history.beforePost = event.before;
    }
    history.color = report.picture.at(pixel.x, pixel.y);
    return history;
}

void dropIdleDraws(frame::Frame& frame, Pixel pixel, std::span<const PixelEvent> events) {
    std::map<std::pair<std::size_t, std::size_t>, Outcome> outcomes;
    for (const PixelEvent& event : events)
        outcomes[{event.index.pass, event.index.draw}] = event.outcome;
    for (const std::size_t pass : passesUnder(frame, pixel)) {
        const std::optional<frame::Rect> texel = texelUnder(frame, frame.passes[pass], pixel);
        std::vector<frame::Draw>& kept = frame.passes[pass].raster().draws;
        std::vector<frame::Draw> all = std::exchange(kept, {});
        for (std::size_t index = 0; index < all.size(); ++index) {
            const auto found = outcomes.find({pass, index});
            const Outcome outcome = found != outcomes.end() ? found->second : Outcome::Culled;
            if (all[index].scissor != texel || leavesMark(frame.shadings[all[index].shading], outcome))
                kept.push_back(std::move(all[index]));
        }
    }
}

const PixelEvent* eventOfInterest(const frame::Frame& frame, const PixelHistory& history) {
    const PixelEvent *own = nullptr, *stock = nullptr;
    for (const PixelEvent& event : std::views::reverse(history.events)) {
        const frame::Pass& pass = frame.passes[event.index.pass];
        const frame::Shading& shading = frame.shadings[pass.draws()[event.index.draw].shading];
        const bool isDrawn = event.outcome == Outcome::Drawn;
        const bool isSky = pass.role == frame::Role::Sky;
        const bool isScenery = isSky || shading.material->isBuiltIn();
        const bool ran = isDrawn || event.outcome == Outcome::Discarded;
        const bool isOwn = ran && !isScenery && !shading.pass->source->inLibrary;
        if (isOwn && shading.material->role == scene::MaterialRole::Subject)
            return &event;
        if (!drawsCameraPicture(frame, pass))
            continue;
        if (isOwn && own == nullptr)
            own = &event;
        const bool onlyFilters = pass.role == frame::Role::Post || pass.role == frame::Role::Intermediate ||
                                 (pass.role == frame::Role::FullScreen && isScenery);
        if (isDrawn && stock == nullptr && !onlyFilters)
            stock = &event;
        if (isDrawn && covers(frame, pass, shading))
            break;
    }
    return own != nullptr ? own : stock;
}

} // namespace shadery::inspect

#include "inspect/edit_frame.h"

#include <iterator>
#include <utility>

namespace shadery::inspect {
namespace {

/// Goes on drawing where `pass` ends, and takes over its resolve.
frame::Pass continuationOf(frame::Pass& pass) {
    const auto kept = [](const std::optional<frame::Attachment>& attachment) {
        return attachment ? std::optional(frame::Attachment{attachment->target}) : std::nullopt;
    };
    return {.name = pass.name,
            .color = kept(pass.color),
            .depth = kept(pass.depth),
            .resolve = std::exchange(pass.resolve, std::nullopt),
            .depthOffset = pass.depthOffset,
            .border = pass.border};
}

} // namespace

std::vector<std::size_t> cameraPasses(const frame::Frame& frame) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < frame.passes.size(); ++index) {
        const frame::Pass& pass = frame.passes[index];
        const bool onlyResolves = pass.resolve && pass.draws.empty();
        if (pass.color && pass.color->target == frame.cameraColor && !onlyResolves)
            indices.push_back(index);
    }
    return indices;
}

void splitAfter(frame::Frame& frame, std::size_t pass, std::size_t draws) {
    std::vector<frame::Draw>& all = frame.passes[pass].draws;
    frame::Pass rest = continuationOf(frame.passes[pass]);
    rest.draws.assign(std::move_iterator(all.begin() + static_cast<std::ptrdiff_t>(draws)),
                      std::move_iterator(all.end()));
    all.resize(draws);
    frame.passes.insert(frame.passes.begin() + static_cast<std::ptrdiff_t>(pass) + 1, std::move(rest));
}

void maskColors(frame::Frame& frame) {
    for (frame::Effect& effect : frame.effects)
        effect.state.colorMask = 0;
}

std::vector<Step> splitEveryDraw(frame::Frame& frame) {
    std::vector<frame::Pass> passes = std::exchange(frame.passes, {});
    std::vector<Step> steps;
    for (std::size_t pass = 0; pass < passes.size(); ++pass) {
        std::vector<frame::Draw> draws = std::exchange(passes[pass].draws, {});
        frame.passes.push_back(std::move(passes[pass]));
        steps.push_back({.pass = pass});
        for (std::size_t draw = 0; draw < draws.size(); ++draw) {
            frame::Pass next = continuationOf(frame.passes.back());
            next.draws.push_back(std::move(draws[draw]));
            frame.passes.push_back(std::move(next));
            steps.push_back({pass, draw});
        }
    }
    return steps;
}

} // namespace shadery::inspect

#include "session/simulation.h"

#include "diagnostics/merge.h"
#include "scene/features/compute.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace shadery::session {

bool keepsState(const scene::Scene& scene) {
    const auto isKept = [](const auto& named) { return named.second->isKept; };
    return std::ranges::any_of(scene.passTextures, isKept) || std::ranges::any_of(scene.passBuffers, isKept);
}

Diagnostics Simulation::startAt(double time, double interval) const {
    if (!keepsState(file.base))
        return {};
    frame::Frame empty;
    empty.picture = empty.textures.add({.name = "Nothing"});
    run(std::move(empty), {.startsAfresh = true});

    Diagnostics notes;
    const double wanted = file.warmUp ? *file.warmUp : std::round((time + file.startTime) / interval);
    if (wanted > loaders::kMostWarmUpFrames)
        notes.push_back({.severity = Severity::Warning,
                         .rule = "approximated"_rule,
                         .message = fmt::format("only the last {} frames before this time are simulated",
                                                loaders::kMostWarmUpFrames)});
    for (auto left = static_cast<int>(std::clamp<double>(wanted, 0, loaders::kMostWarmUpFrames)); left > 0; --left) {
        scene::Scene scene = loaders::evaluate(file, time - (left * interval), {size.width, size.height});
        scene.deltaTime = interval;
        addEachOnce(notes, advance(scene));
    }
    return notes;
}

Diagnostics Simulation::advance(const scene::Scene& scene) const {
    return keepsState(scene) ? run(builder.build(scene, size, {.isWarmUp = true}), {.advances = true}).notes
                             : Diagnostics();
}

} // namespace shadery::session

// What the frame's page needs to know beyond the frame's JSON.
#pragma once

#include "frame/frame.h"
#include "scene/scene.h"

#include <nlohmann/json_fwd.hpp>

namespace shadery::inspect {

/// To what frameToJson gave, adds the `objects` of instanced draws, the `lens` that turns a pass's depth into metres,
/// and the part of the picture that a target `covers` if it is on the way there.
void addPageFacts(const scene::Scene& scene, const frame::Frame& frame, nlohmann::ordered_json& data);

} // namespace shadery::inspect

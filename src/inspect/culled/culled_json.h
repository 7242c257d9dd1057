#pragma once

#include "inspect/culled/culled.h"

#include <nlohmann/json_fwd.hpp>

#include <limits>

namespace shadery::inspect {

/// The fields of a frame's JSON that account for its renderers, with at most so many entries in each list.
nlohmann::ordered_json culledToJson(const CulledList& list,
                                    std::size_t mostEntries = std::numeric_limits<std::size_t>::max());

} // namespace shadery::inspect

// All that an estimated lightmap depends on, as parts of its key in the cache.
#pragma once

#include "loaders/unity/baked/estimate.h"

namespace shadery::loaders::unity {

/// Of the LightTracer that these would make.
std::string tracerKey(const std::vector<geometry::Triangle>& occluders, const std::vector<TracedLight>& lights,
                      const scene::Harmonics& sky);

std::string surfaceKey(const TriangleAtlas& atlas, const glm::mat4& toWorld);

std::string savedLightKey(const LightmapSummary& saved, const LightmapRange& range);

} // namespace shadery::loaders::unity

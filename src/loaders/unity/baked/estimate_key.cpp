#include "loaders/unity/baked/estimate_key.h"

#include "base/digest.h"
#include "diagnostics/record.h"

namespace shadery::loaders::unity {
namespace {

/// For values without padding.
template <typename Value>
std::string digestOfPlain(const Value& value, std::size_t count = 1) {
    return digestOf({reinterpret_cast<const char*>(&value), count * sizeof value});
}

template <typename Value>
std::string digestOfList(const std::vector<Value>& values) {
    return values.empty() ? "none" : digestOfPlain(values.front(), values.size());
}

} // namespace

std::string tracerKey(const std::vector<geometry::Triangle>& occluders, const std::vector<TracedLight>& lights,
                      const scene::Harmonics& sky) {
    std::string key = digestOfList(occluders) + digestOfPlain(sky);
    for (const auto& [light, area] : lights)
        key += digestOfPlain(light.toWorld) + digestOfPlain(light.color) + digestOfPlain(area.value_or(glm::vec2(0))) +
               Record::pack(area.has_value(), light.type, light.intensity, light.range, light.spotAngle,
                            light.innerSpotAngle, light.shadows, light.baking, light.occlusionChannel);
    return digestOf(key);
}

std::string surfaceKey(const TriangleAtlas& atlas, const glm::mat4& toWorld) {
    return digestOfList(atlas.mesh->positions) + digestOfList(atlas.mesh->normals) + digestOfList(atlas.cells) +
           digestOfPlain(atlas.size) + digestOfPlain(toWorld);
}

std::string savedLightKey(const LightmapSummary& saved, const LightmapRange& range) {
    return digestOfPlain(saved) + range.key();
}

} // namespace shadery::loaders::unity

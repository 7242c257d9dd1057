#include "inspect/culled/culled_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace shadery::inspect {

nlohmann::ordered_json culledToJson(const CulledList& list, std::size_t mostEntries) {
    const auto entriesToJson = [&](std::span<const CulledRenderer> entries) {
        auto array = nlohmann::ordered_json::array();
        for (const CulledRenderer& entry : entries.first(std::min(entries.size(), mostEntries))) {
            array.push_back({{"object", entry.object},
                             {"path", entry.path},
                             {"kind", entry.kind},
                             {"reason", entry.reason.name},
                             {"message", entry.reason.message}});
            if (!entry.part.empty())
                array.back()["part"] = entry.part;
        }
        return array;
    };
    return {{"renderers",
             {{"camera", list.camera},
              {"drawn", list.drawn},
              {"culled", list.culled.size()},
              {"culled_parts", list.parts.size()}}},
            {"culled", entriesToJson(list.culled)},
            {"culled_parts", entriesToJson(list.parts)}};
}

} // namespace shadery::inspect

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace shadery {

/// In pipeline order.
enum class Stage : std::uint8_t { Vertex, Hull, Domain, Geometry, Fragment, Compute };

inline constexpr std::array<std::string_view, 6> kStageNames = {"vertex",   "hull",     "domain",
                                                                "geometry", "fragment", "compute"};

constexpr std::string_view stageName(Stage stage) {
    return kStageNames[static_cast<std::size_t>(stage)];
}

} // namespace shadery

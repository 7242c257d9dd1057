#pragma once

#include <functional>
#include <string_view>

namespace shadery::lint {

/// A number between 0.25 and 0.75 that stands for an input's component in every pass.
inline float arbitrarySample(std::string_view name, std::size_t component) {
    constexpr std::size_t kSteps = 1009;
    constexpr std::size_t kStride = 389;
    return 0.25F +
           0.5F * static_cast<float>((std::hash<std::string_view>()(name) + component * kStride) % kSteps) / kSteps;
}

} // namespace shadery::lint

// The specialisation constants that a module may declare, by their SpecId.
#pragma once

#include <cstdint>

namespace shadery::spirv {

/// A bool: whether the software device runs the module.
inline constexpr std::uint32_t kIsSoftwareDeviceConstant = 0;

} // namespace shadery::spirv

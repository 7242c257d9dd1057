// What the npm package cannot do.
#pragma once

#include "diagnostics/diagnostic.h"

namespace shadery {

#ifdef __EMSCRIPTEN__
inline constexpr bool kIsNativeProgram = false;
#else
inline constexpr bool kIsNativeProgram = true;
#endif

inline RunError needsNativeProgram(const std::string& what) {
    return RunError(what + " needs the native program; this is the npm package",
                    "on Linux, run `./dev install PREFIX` in a checkout of Shadery; see docs/install.md there");
}

} // namespace shadery

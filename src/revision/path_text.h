#pragma once

#include "base/paths.h"

#include <algorithm>

namespace shadery::revision {

/// As `generic_string`, which is slower, since it takes the path apart.
inline std::string textWithSlashes(const Path& path) {
    std::string text = path.string();
    std::ranges::replace(text, static_cast<char>(Path::preferred_separator), '/');
    return text;
}

} // namespace shadery::revision

// As WebAssembly, std::filesystem knows only POSIX's paths, whatever the system. So on Windows `C:\a` is held as
// `/C:/a` and `\\server\share` as `/UNC:/server/share`. packaging/npm/lib/paths.js maps them for Node's calls.
#pragma once

#include "base/paths.h"

#include <string_view>

namespace shadery {

/// Before any other thread starts. It is off until then, and always in a native program.
void setHoldsWindowsPaths(bool holds);

/// A path as a user, an editor or a project's file writes it.
Path pathFromText(std::string_view text);

/// As the user's system writes it, with `/` between its parts.
std::string textOfPath(const Path& path);

} // namespace shadery

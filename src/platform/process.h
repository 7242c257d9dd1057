// The running program and its surroundings. Each system's folder defines these.
#pragma once

#include "base/paths.h"

#include <cstdio>
#include <optional>

namespace shadery::platform {

Path executablePath();

/// Differs between any two builds of this program that differ.
std::string buildId();

/// Those that this process may use, which in a container can be far fewer than the machine has.
unsigned coreCount();

/// Where the user's programs keep caches. Empty if there is no such place.
Path userCacheFolder();

/// Of the environment.
std::optional<std::string> variable(const char* name);

/// No value removes it. Before any other thread starts.
void setVariable(const char* name, const std::optional<std::string>& value);

inline void setDefaultVariable(const char* name, const std::string& value) {
    if (!variable(name))
        setVariable(name, value);
}

/// Whether the stream shows colours and moves its cursor by escape sequences.
bool isTerminal(std::FILE* stream);

/// Runs `program`, named without an extension, in place of this process, with the same arguments. Returns only by
/// throwing RunError.
[[noreturn]] void replaceProcess(const Path& program, char** arguments, bool mayUseGpu);

} // namespace shadery::platform

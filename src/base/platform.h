// Everything that differs between operating systems.
#pragma once

#include <cstdio>
#include <filesystem>

namespace shadery::platform {

std::filesystem::path executablePath();
bool isTerminal(std::FILE* stream);

/// Null unless something else has already loaded the shared library `name`, given without prefix or extension.
void* symbolOfLoadedLibrary(const std::string& name, const char* symbol);

/// Runs `program` in place of this process, with the same arguments. Returns only by throwing RunError.
[[noreturn]] void replaceProcess(const std::filesystem::path& program, char** arguments);

} // namespace shadery::platform

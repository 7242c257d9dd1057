// Shared libraries, named without prefix or extension. Each system's folder defines these.
#pragma once

#include "base/paths.h"

#include <expected>

namespace shadery::platform {

std::string libraryFileName(const std::string& name);

/// Null unless something else has already loaded the library.
void* symbolOfLoadedLibrary(const std::string& name, const char* symbol);

/// Loads the file for good. Its symbols stand in for no other library's. A failure is the cause in words.
std::expected<void*, std::string> loadSymbol(const Path& library, const char* symbol);

/// The real path of the loaded library that exports this function. Empty if there is none.
Path libraryThatExports(const char* symbol);

} // namespace shadery::platform

// Reading and writing whole files.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace shadery {

using Path = std::filesystem::path;

/// The file's bytes without a UTF-8 byte order mark. Throws InputError if it is unreadable or over the limit.
std::string readTextFile(const Path& path, std::size_t limitBytes);

/// Has `write` fill a temporary file beside `path`, with the same extension, then renames it: no reader sees half a
/// file. Creates missing folders. Throws RunError.
void writeAtomically(const Path& path, const std::function<void(const Path& temporary)>& write);
void writeFile(const Path& path, std::string_view bytes);

/// In lower case, with its dot.
std::string extensionOf(const Path& path);

/// For messages: relative to the working folder when below it.
std::string displayPath(const Path& path);

/// The folder that holds `bin/`, `libexec/` and `share/`.
Path installRoot();

/// The folder that holds `shaderlib/` and `stages/`.
Path dataFolder();

} // namespace shadery

// `file:` URIs and paths, as text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace shadery::lsp {

/// A Windows path is `C:/Game/Water.shader`, with a capital for the drive, or `//server/share/Water.shader`.
enum class PathStyle : std::uint8_t { Posix, Windows };

/// Empty if the URI names no file of such a system.
std::optional<std::string> pathOfUri(std::string_view uri, PathStyle style);

/// For an absolute path with forward slashes.
std::string uriOfPath(std::string_view path, PathStyle style);

/// Keeps the folder's URI as it is spelt.
std::string uriBelow(std::string_view folderUri, std::string_view relativePath);

} // namespace shadery::lsp

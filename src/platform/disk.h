// The calls on files for which the standard library is too slow, or does not work alike everywhere: on Windows it may
// know no links. Each system's folder defines these.
#pragma once

#include "source/file_system.h"

#include <ctime>

namespace shadery::platform {

/// As FileSystem::status.
FileStatus fileStatus(const Path& path);

/// What git's index remembers of a file.
struct DiskEntry {
    FileKind kind = FileKind::Absent;
    std::uintmax_t bytes = 0;
    std::uint64_t inode = 0;
    timespec written{};
    timespec touched{};
};

/// A link is not followed. The path is text, since taking it apart would cost more than the call.
DiskEntry diskEntryAt(const std::string& path);

/// With `/` between its parts. Empty unless it is a link.
std::string linkTargetAt(const Path& path);

/// With every link of the absolute path followed, as far as it exists. As it is, if that fails.
Path followLinks(const Path& path);

/// As FileSystem::list, in any order.
std::expected<std::vector<FolderEntry>, std::string> listFolder(const Path& folder);

/// As FileSystem::read.
std::expected<std::string, std::string> readFileStart(const Path& file, std::size_t mostBytes);

/// Writes a new file that a kill leaves whole or not at all. False, with nothing written, if that fails or the file
/// system cannot do it.
bool createWholeFile(const Path& file, std::string_view bytes);

/// Renames in one step, over any file of that name. Throws std::system_error.
void moveFileOver(const Path& file, const Path& target);

} // namespace shadery::platform

#pragma once

#include "source/file_system.h"

#include <ctime>

namespace shadery::revision {

/// What git's index remembers of a file.
struct DiskEntry {
    FileKind kind = FileKind::Absent;
    std::uintmax_t bytes = 0;
    std::uint64_t inode = 0;
    std::timespec written{};
    std::timespec touched{};
};

/// A link is not followed.
DiskEntry diskEntryAt(const std::string& path);

/// Empty unless it is a link.
std::string linkTargetAt(const Path& path);

} // namespace shadery::revision

// Walking through folders as Unity does.
#pragma once

#include "diagnostics/diagnostic.h"
#include "diagnostics/reading.h"

#include <vector>

namespace shadery::project {

inline constexpr int kAnyDepth = 1 << 16;

/// Unity imports nothing from a hidden folder, or from one whose name ends in `~`.
bool isIgnoredByUnity(const Path& path);

/// Absolute: the path itself if it is a folder, and else the folder that holds it.
Path folderAt(const FileSystem& files, const Path& path);

struct FolderListing {
    /// In order.
    std::vector<Path> files;
    /// An error for each folder that cannot be read, and each link that leads nowhere.
    Diagnostics unreadable;
};

/// The files with one of these extensions. Leaves out what Unity ignores, and a project's generated folders. Links are
/// followed, and what several paths lead to is listed once, by the one with the fewest links.
FolderListing listFolder(const FileSystem& files, const Path& folder, const std::vector<std::string>& extensions,
                         int depth = kAnyDepth);

/// Those of the listing.
std::vector<Path> findFiles(const FileSystem& files, const Path& folder, const std::vector<std::string>& extensions,
                            int depth = kAnyDepth);

} // namespace shadery::project

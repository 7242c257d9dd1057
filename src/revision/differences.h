// How a base differs from the working tree. All that is not named here is the same on both sides.
#pragma once

#include "revision/base.h"
#include "revision/old_file.h"

#include <map>
#include <set>

namespace shadery::revision {

struct Differences {
    std::set<Path> added;
    std::map<Path, OldFile> removed;
    std::map<Path, OldFile> modified;
    std::map<Path, Obstacle> incomparable;
    /// Folders that are not compared, and the folders on the disk that the base has in their place.
    std::map<Path, Path> replacedFolders;

    /// For a file that both sides have.
    void compare(const Path& file, OldFile old);
};

Base baseOf(Differences differences, const Path& root);

} // namespace shadery::revision

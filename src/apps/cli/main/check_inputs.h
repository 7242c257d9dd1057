// Which files `check` takes.
#pragma once

#include "diagnostics/diagnostic.h"
#include "platform/files.h"

#include <set>
#include <vector>

namespace shadery::cli {

struct CheckInputs {
    /// Each once, however many paths lead to it.
    std::vector<Path> files;
    /// Those that were named, and not only found in a folder.
    std::set<Path> named;
    Diagnostics unreadable;
};

/// Throws RunError for a file of another kind, and if there is nothing at all.
CheckInputs findCheckInputs(const FileSystem& files, const std::vector<Path>& paths);

} // namespace shadery::cli

// What the working tree is compared with: a git revision, or another copy of the project.
#pragma once

#include "source/file_system.h"

#include <memory>

namespace shadery::revision {

enum class ChangeKind : std::uint8_t { Added, Removed, Modified, Renamed };

/// Paths are absolute, below the real path of the working tree. A `.meta` file has a change of its own.
struct FileChange {
    ChangeKind kind = ChangeKind::Modified;
    /// In the working tree; for a removed file, where it was.
    Path path;
    /// In the base. It differs from `path` only for a renamed file.
    Path oldPath;
    /// Of a file that is only renamed.
    bool hasSameContents = false;
};

/// One side's contents are not at hand, so what uses it cannot be compared. It may be a submodule's whole folder.
struct IncomparableFile {
    Path path;
    std::string reason;
    std::string remedy;
};

struct Base {
    /// The old side, at the working tree's own paths. Outside it, and for what git ignores, it shows the disk.
    std::shared_ptr<const FileSystem> files;
    /// The whole hash. Empty for a folder, and in a repository that has no commit yet.
    std::string commit;
    /// The folder that is compared: the repository's working tree, or the project.
    Path root;
    /// In the order of their paths. Untracked files count, and so does what is not staged.
    std::vector<FileChange> changes;
    /// In the order of their paths. None of them is among `changes` as modified.
    std::vector<IncomparableFile> incomparable;
};

/// `revision` of the repository that holds `folder`, as git spells it; `main...` is where HEAD left `main`. It writes
/// nothing and runs no other program. Throws RunError, with the remedy.
Base openRevision(const Path& folder, const std::string& revision);

/// Whether the folder lies in a repository that has such a revision.
bool namesRevision(const Path& folder, const std::string& word);

/// `copy` stands for the folder `project`. Throws RunError.
Base openFolder(const Path& project, const Path& copy);

} // namespace shadery::revision

// A git repository's commits and objects. Nothing here writes, and libgit2 runs no hook, filter or other program.
#pragma once

#include "revision/libgit2.h"
#include "revision/old_file.h"

#include <optional>

namespace shadery::revision {

class Repository {
public:
    /// The one that holds the folder. Throws RunError.
    static Repository around(const Path& folder);
    /// The one whose working tree this is.
    static std::expected<Repository, Obstacle> at(const Path& folder);
    /// What git keeps of a submodule that is not checked out.
    std::optional<Repository> storedSubmodule(const std::string& name) const;

    git_repository* get() const { return repository_.get(); }
    /// A real path. Empty without a working tree.
    const Path& root() const { return root_; }

    /// None for `HEAD` before the first commit. Throws RunError.
    std::optional<git_oid> findCommit(const std::string& revision) const;
    /// Null if the repository lacks the commit.
    GitPointer<git_tree, git_tree_free> treeOf(const git_oid& commit) const;

    /// `name` is the file's path in `commit`. The result may outlive the repository.
    OldFile oldFile(const git_oid& blob, bool isLink, const std::string& name, const git_oid& commit) const;

    /// Empty if it is not set.
    std::string setting(const std::string& key) const;

private:
    explicit Repository(git_repository* repository);

    git_oid findOneCommit(const std::string& revision) const;
    std::string helpForUnknown(const std::string& revision) const;
    /// A way of storing the file that only another program undoes, in words. Empty if there is none.
    std::string foreignConversionOf(const std::string& name) const;
    OldFile lfsFile(const std::string& sha256, std::uintmax_t bytes, const git_oid& commit) const;

    GitPointer<git_repository, git_repository_free> repository_;
    std::shared_ptr<git_odb> objects_;
    Path root_;
};

/// The first digits, for messages.
std::string shortHashOf(const git_oid& id);

} // namespace shadery::revision

// What a repository knows of its working tree: the index, and what is ignored. Names are relative to its root.
#pragma once

#include "platform/disk.h"
#include "revision/repository.h"

namespace shadery::revision {

class Checkout {
public:
    explicit Checkout(Repository repository);

    const Repository& repository() const { return repository_; }

    /// Whether git leaves it alone: it is ignored, and nothing of it is in the index.
    bool ignores(const std::string& name, FileKind kind) const;

    /// Whether the working file is this blob. It is read only if the index cannot tell.
    bool holds(const std::string& name, const platform::DiskEntry& file, const git_oid& blob) const;

    /// For what is not on the disk: what it would be, if it is only left out of a sparse checkout. Else null.
    const git_oid* leftOut(const std::string& name) const;

private:
    bool isFresh(const git_index_entry& entry, const platform::DiskEntry& file) const;

    Repository repository_;
    GitPointer<git_index, git_index_free> index_;
    timespec indexWritten_{};
    /// The index is then that of HEAD, without flags.
    bool hasSparseIndex_ = false;
};

} // namespace shadery::revision

#include "revision/checkout.h"

#include <utility>

namespace shadery::revision {

Checkout::Checkout(Repository repository) : repository_(std::move(repository)) {
    // The date first: an index that is replaced meanwhile then only makes more files be read.
    indexWritten_ = platform::diskEntryAt(std::string(git_repository_path(repository_.get())) + "index").written;
    if (git_repository_index(std::out_ptr(index_), repository_.get()) == 0)
        return;
    // libgit2 reads neither a split nor a sparse index. HEAD names nearly the same files, without their dates.
    git_index_new(std::out_ptr(index_));
    if (git_oid head{}; git_reference_name_to_id(&head, repository_.get(), "HEAD") == 0)
        if (const auto tree = repository_.treeOf(head))
            git_index_read_tree(index_.get(), tree.get());
    hasSparseIndex_ = repository_.setting("core.sparseCheckout") == "true";
}

bool Checkout::ignores(const std::string& name, FileKind kind) const {
    const std::string asFolder = name + "/";
    if (std::size_t at = 0; git_index_find(&at, index_.get(), name.c_str()) == 0 ||
                            git_index_find_prefix(&at, index_.get(), asFolder.c_str()) == 0)
        return false;
    int isIgnored = 0;
    git_ignore_path_is_ignored(&isIgnored, repository_.get(), (kind == FileKind::Folder ? asFolder : name).c_str());
    return isIgnored != 0;
}

bool Checkout::isFresh(const git_index_entry& entry, const platform::DiskEntry& file) const {
    const auto ofIndex = [](const git_index_time& time) {
        return std::pair<std::int64_t, std::int64_t>(time.seconds, time.nanoseconds);
    };
    const auto ofDisk = [](const timespec& time) {
        return std::pair<std::int64_t, std::int64_t>(time.tv_sec, time.tv_nsec);
    };
    // A file as young as the index may have changed again within the same tick. Git also marks one with a size of 0.
    return ofIndex(entry.mtime) < ofDisk(indexWritten_) && entry.file_size != 0 &&
           entry.file_size == static_cast<std::uint32_t>(file.bytes) &&
           entry.ino == static_cast<std::uint32_t>(file.inode) && ofIndex(entry.mtime) == ofDisk(file.written) &&
           ofIndex(entry.ctime) == ofDisk(file.touched);
}

bool Checkout::holds(const std::string& name, const platform::DiskEntry& file, const git_oid& blob) const {
    if (const git_index_entry* entry = git_index_get_bypath(index_.get(), name.c_str(), 0);
        entry != nullptr && isFresh(*entry, file))
        return git_oid_equal(&entry->id, &blob) != 0;
    git_oid id{};
    return file.kind == FileKind::File &&
           git_odb_hashfile(&id, (repository_.root() / name).string().c_str(), GIT_OBJECT_BLOB) == 0 &&
           git_oid_equal(&id, &blob) != 0;
}

const git_oid* Checkout::leftOut(const std::string& name) const {
    const git_index_entry* entry = git_index_get_bypath(index_.get(), name.c_str(), 0);
    if (entry == nullptr)
        return nullptr;
    // A sparse index leaves out only whole folders.
    const bool isLeftOut =
        hasSparseIndex_
            ? platform::diskEntryAt((repository_.root() / name).parent_path().string()).kind == FileKind::Absent
            : (entry->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE) != 0;
    return isLeftOut ? &entry->id : nullptr;
}

} // namespace shadery::revision

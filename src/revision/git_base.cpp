// A commit against the working tree: list the commit's files, walk the disk, and see which were not met.
#include "diagnostics/diagnostic.h"
#include "platform/disk.h"
#include "platform/files.h"
#include "revision/checkout.h"
#include "revision/differences.h"
#include "revision/path_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace shadery::revision {
namespace {

/// A few trees that name each other can stand for any number of files.
constexpr std::size_t kMostFilesInRevision = 2'000'000;
constexpr std::size_t kLongestPathInRevision = 4096;

constexpr const char* kSubmoduleRemedy = "run `git submodule update --init --recursive`";

class GitComparison {
public:
    explicit GitComparison(Repository repository) : root_(textWithSlashes(repository.root())) {
        checkouts_.emplace(root_, std::move(repository));
    }

    Base run(const std::string& revision) {
        const Checkout& top = checkouts_.at(root_);
        const std::optional<git_oid> commit = top.repository().findCommit(revision);
        if (commit)
            listTree(sources_.emplace_back(&top.repository(), &top, *commit, root_),
                     top.repository().treeOf(*commit).get(), root_);
        walk(top, root_);
        for (const auto& [path, file] : unmet_)
            addAbsent(path, file);
        Base base = baseOf(std::move(differences_), root_);
        base.commit = commit ? git_oid_tostr_s(&*commit) : "";
        return base;
    }

private:
    /// A commit of the repository or of a submodule.
    struct Source {
        const Repository* repository;
        /// Null for a submodule that is no longer checked out.
        const Checkout* checkout;
        git_oid commit;
        std::string root;

        std::string nameOf(const std::string& path) const { return path.substr(root.size() + 1); }
    };

    struct StoredFile {
        const Source* source;
        git_oid blob;
        bool isLink;
    };

    static OldFile oldFileOf(const std::string& path, const StoredFile& file) {
        const Source& source = *file.source;
        return source.repository->oldFile(file.blob, file.isLink, source.nameOf(path), source.commit);
    }

    /// Null, with the folder marked as incomparable, if its repository cannot be opened.
    const Checkout* checkoutAt(const std::string& folder) {
        if (const auto known = checkouts_.find(folder); known != checkouts_.end())
            return &known->second;
        std::expected<Repository, Obstacle> repository = Repository::at(folder);
        if (repository)
            return &checkouts_.emplace(folder, std::move(*repository)).first->second;
        differences_.incomparable[folder] = repository.error();
        return nullptr;
    }

    void listTree(const Source& source, const git_tree* tree, const std::string& folder) {
        if (tree == nullptr)
            throw RunError(
                fmt::format("git has not fetched the folders of {}, as in a partial clone", shortHashOf(source.commit)),
                fmt::format("run `git diff --stat {}`, which fetches them", shortHashOf(source.commit)));
        folders_.insert(folder);
        listed_ += git_tree_entrycount(tree);
        if (listed_ > kMostFilesInRevision || folder.size() > kLongestPathInRevision)
            throw RunError(fmt::format("the revision is over the limit of {} files, or of {} bytes for a path",
                                       kMostFilesInRevision, kLongestPathInRevision));
        for (std::size_t index = 0; index < git_tree_entrycount(tree); ++index)
            listEntry(source, git_tree_entry_byindex(tree, index), folder);
    }

    void listEntry(const Source& source, const git_tree_entry* entry, const std::string& folder) {
        const std::string name = git_tree_entry_name(entry);
        // Git would not check these out either.
        if (name.empty() || name == "." || name == ".." || name == ".git" || name.contains('/') ||
            name.contains(static_cast<char>(Path::preferred_separator)))
            return;
        const std::string path = folder + "/" + name;
        const git_oid& id = *git_tree_entry_id(entry);
        const git_filemode_t mode = git_tree_entry_filemode(entry);
        if (mode == GIT_FILEMODE_TREE) {
            GitPointer<git_tree, git_tree_free> tree;
            git_tree_lookup(std::out_ptr(tree), source.repository->get(), &id);
            listTree(source, tree.get(), path);
        } else if (mode == GIT_FILEMODE_COMMIT) {
            listSubmodule(source, id, path);
        } else {
            unmet_.emplace(path, StoredFile{&source, id, mode == GIT_FILEMODE_LINK});
        }
    }

    void listSubmodule(const Source& parent, const git_oid& commit, const std::string& folder) {
        Source source{nullptr, nullptr, commit, folder};
        const bool isFolder = platform::diskEntryAt(folder).kind == FileKind::Folder;
        if (isFolder && diskFiles().exists(folder + "/.git")) {
            source.checkout = checkoutAt(folder);
            if (source.checkout == nullptr)
                return;
            source.repository = &source.checkout->repository();
        } else if (!isFolder && isLeftOut(parent, folder, commit)) {
            return;
        } else if (isFolder && diskFiles().namesIn(folder).empty()) {
            differences_.incomparable[folder] = {"the submodule is not checked out", kSubmoduleRemedy};
            return;
        } else if (std::optional<Repository> stored = parent.repository->storedSubmodule(parent.nameOf(folder))) {
            source.repository = &storedSubmodules_.emplace_back(std::move(*stored));
        } else {
            differences_.incomparable[folder] = {
                "it was a submodule, whose repository is not here",
                "check the revision out into another folder, with its submodules, and give that as the base"};
            return;
        }
        if (const auto tree = source.repository->treeOf(commit))
            listTree(sources_.emplace_back(source), tree.get(), folder);
        else
            differences_.incomparable[folder] = {
                fmt::format("the submodule lacks its earlier commit {}", shortHashOf(commit)),
                fmt::format("run `git -C '{}' fetch origin {}`", displayPath(folder), git_oid_tostr_s(&commit))};
    }

    void walk(const Checkout& outer, const std::string& folder) {
        if (differences_.incomparable.contains(folder))
            return;
        const auto entries = diskFiles().list(folder);
        if (!entries) {
            differences_.incomparable[folder] = {"the folder cannot be read: " + entries.error()};
            std::erase_if(unmet_, [&](const auto& each) { return each.first.starts_with(folder + "/"); });
            return;
        }
        const Checkout* checkout = &outer;
        if (std::ranges::contains(*entries, ".git", &FolderEntry::name)) {
            checkout = checkoutAt(folder);
            // Like git, pass over a `.git` that is no repository.
            if (checkout == nullptr) {
                differences_.incomparable.erase(folder);
                checkout = &outer;
            }
        }
        for (const FolderEntry& entry : *entries)
            if (entry.name != ".git")
                visit(*checkout, folder + "/" + entry.name, entry.kind);
    }

    void visit(const Checkout& checkout, const std::string& path, FileKind kind) {
        const std::string name = path.substr(checkout.repository().root().string().size() + 1);
        if (kind == FileKind::Folder) {
            if (folders_.contains(path) || !checkout.ignores(name, kind))
                walk(checkout, path);
            return;
        }
        const platform::DiskEntry file = platform::diskEntryAt(path);
        if (file.kind == FileKind::Absent)
            return;
        if (const auto stored = unmet_.extract(path); !stored) {
            if (!checkout.ignores(name, kind))
                differences_.added.insert(path);
        } else if (!checkout.holds(name, file, stored.mapped().blob)) {
            differences_.compare(path, oldFileOf(path, stored.mapped()));
        }
    }

    /// Whether a sparse checkout leaves it out. Then neither side has it.
    bool isLeftOut(const Source& source, const std::string& path, const git_oid& id) {
        const git_oid* current = source.checkout ? source.checkout->leftOut(source.nameOf(path)) : nullptr;
        if (current != nullptr && git_oid_equal(current, &id) == 0)
            differences_.incomparable[path] = {
                "it has changed, but the sparse checkout leaves it out",
                fmt::format("run `git sparse-checkout add '{}'`", Path(source.nameOf(path)).parent_path().string())};
        return current != nullptr;
    }

    void addAbsent(const std::string& path, const StoredFile& file) {
        if (!isLeftOut(*file.source, path, file.blob))
            differences_.removed[path] = oldFileOf(path, file);
    }

    std::string root_;
    std::map<std::string, Checkout> checkouts_;
    std::deque<Repository> storedSubmodules_;
    std::deque<Source> sources_;
    // The commit's folders, and those of its files that the walk has not met. By absolute path, as text for speed.
    std::unordered_set<std::string> folders_;
    std::unordered_map<std::string, StoredFile> unmet_;
    std::size_t listed_ = 0;
    Differences differences_;
};

} // namespace

Base openRevision(const Path& folder, const std::string& revision) {
    return GitComparison(Repository::around(folder)).run(revision);
}

bool namesRevision(const Path& folder, const std::string& word) {
    try {
        return Repository::around(folder).findCommit(word).has_value();
    } catch (const RunError&) {
        return false;
    }
}

} // namespace shadery::revision

#include "revision/repository.h"

#include "diagnostics/diagnostic.h"
#include "platform/files.h"
#include "revision/lfs.h"

#include <fmt/format.h>

namespace shadery::revision {
namespace {

constexpr const char* kShallowHelp =
    "this is a shallow clone: run `git fetch --deepen=100` or `git fetch --unshallow`; "
    "in GitHub Actions, give actions/checkout `fetch-depth: 0`";

Obstacle obstacleToOpening(int code, const Path& folder) {
    const std::string cause = lastGitError();
    if (code == GIT_EOWNER)
        return {"the git repository belongs to another user",
                fmt::format("if you trust it, run `git config --global --add safe.directory '{}'`", folder.string())};
    return {"the git repository cannot be read: " + cause, "give a folder as the base: another copy of the project"};
}

/// The nearest, where FileSystem::repositoryOf gives the one around all submodules.
Path workTreeAround(Path folder) {
    while (folder.has_filename() && !diskFiles().exists(folder / ".git"))
        folder = folder.parent_path();
    return folder;
}

std::expected<std::string, std::string> readBlob(git_odb* objects, const git_oid& id) {
    GitPointer<git_odb_object, git_odb_object_free> object;
    if (git_odb_read(std::out_ptr(object), objects, &id) != 0)
        return std::unexpected(lastGitError());
    return std::string(static_cast<const char*>(git_odb_object_data(object.get())), git_odb_object_size(object.get()));
}

const char* attributeOf(git_repository* repository, const std::string& name, const char* attribute) {
    const char* value = nullptr;
    return git_attr_get(&value, repository, 0, name.c_str(), attribute) == 0 ? value : nullptr;
}

/// With `$Id$` filled in, as a checkout does.
std::expected<std::string, std::string> readBlobWithIdent(git_repository* repository, const git_oid& id,
                                                          const std::string& name) {
    GitPointer<git_blob, git_blob_free> blob;
    git_buf buffer{};
    if (git_blob_lookup(std::out_ptr(blob), repository, &id) != 0 ||
        git_blob_filter(&buffer, blob.get(), name.c_str(), nullptr) != 0)
        return std::unexpected(lastGitError());
    const GitPointer<git_buf, git_buf_dispose> owner(&buffer);
    return std::string(buffer.ptr, buffer.size);
}

} // namespace

Repository::Repository(git_repository* repository) : repository_(repository) {
    git_odb* objects = nullptr;
    if (git_repository_odb(&objects, repository) != 0)
        throw RunError("cannot read git's objects: " + lastGitError());
    objects_.reset(objects, git_odb_free);
    if (const char* root = git_repository_workdir(repository))
        root_ = diskFiles().realPath(root);
}

Repository Repository::around(const Path& folder) {
    const Path root = workTreeAround(diskFiles().realPath(folder));
    if (!diskFiles().exists(root / ".git"))
        throw RunError(absolutePath(folder).string() + " is not in a git repository",
                       "give a folder as the base: another copy of the project");
    std::expected<Repository, Obstacle> repository = at(root);
    if (!repository)
        throw RunError(root.string() + ": " + repository.error().reason, repository.error().remedy);
    return std::move(*repository);
}

std::expected<Repository, Obstacle> Repository::at(const Path& folder) {
    startLibgit2();
    git_repository* opened = nullptr;
    if (const int code =
            git_repository_open_ext(&opened, folder.generic_string().c_str(), GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr))
        return std::unexpected(obstacleToOpening(code, folder));
    Repository repository(opened);
    if (repository.root() != folder)
        return std::unexpected(Obstacle{"the git repository is bare, or has its working tree elsewhere",
                                        "see core.bare and core.worktree in `git config --list`"});
    return repository;
}

std::optional<Repository> Repository::storedSubmodule(const std::string& name) const {
    const Path folder = Path(git_repository_path(get())) / "modules" / name;
    git_repository* opened = nullptr;
    if (git_repository_open_ext(&opened, folder.generic_string().c_str(),
                                GIT_REPOSITORY_OPEN_NO_SEARCH | GIT_REPOSITORY_OPEN_BARE, nullptr) != 0)
        return std::nullopt;
    return Repository(opened);
}

std::optional<git_oid> Repository::findCommit(const std::string& revision) const {
    if ((revision == "HEAD" || revision == "@") && git_repository_head_unborn(get()) == 1)
        return std::nullopt;
    const std::size_t dots = revision.find("...");
    if (dots == std::string::npos)
        return findOneCommit(revision);
    const auto orHead = [](const std::string& name) { return name.empty() ? "HEAD" : name; };
    const std::string left = orHead(revision.substr(0, dots)), right = orHead(revision.substr(dots + 3));
    const git_oid one = findOneCommit(left), other = findOneCommit(right);
    git_oid common{};
    if (git_merge_base(&common, get(), &one, &other) != 0)
        throw RunError(fmt::format("'{}' and '{}' have no commit in common here", left, right),
                       git_repository_is_shallow(get()) == 1 ? kShallowHelp : "give a revision without the dots");
    return common;
}

git_oid Repository::findOneCommit(const std::string& revision) const {
    GitPointer<git_object, git_object_free> named, commit;
    const int code = git_revparse_single(std::out_ptr(named), get(), revision.c_str());
    if (code == GIT_EAMBIGUOUS)
        throw RunError(fmt::format("the revision '{}' is ambiguous", revision), "give more digits of the hash");
    if (code != 0)
        throw RunError(fmt::format("the repository has no revision '{}'", revision), helpForUnknown(revision));
    if (git_object_peel(std::out_ptr(commit), named.get(), GIT_OBJECT_COMMIT) != 0)
        throw RunError(fmt::format("'{}' is not a commit", revision));
    return *git_object_id(commit.get());
}

std::string Repository::helpForUnknown(const std::string& revision) const {
    if (const std::size_t dots = revision.find(".."); dots != std::string::npos)
        return fmt::format("the new side is always the working tree: give '{0}', or '{0}...' for where HEAD left it",
                           revision.substr(0, dots));
    const std::string remote = "origin/" + revision;
    if (GitPointer<git_object, git_object_free> named;
        git_revparse_single(std::out_ptr(named), get(), remote.c_str()) == 0)
        return fmt::format("did you mean '{}'?", remote);
    if (git_repository_is_shallow(get()) == 1)
        return kShallowHelp;
    return "give a branch, a tag, a commit or a folder; `git fetch` brings what is not here yet";
}

GitPointer<git_tree, git_tree_free> Repository::treeOf(const git_oid& commit) const {
    GitPointer<git_commit, git_commit_free> found;
    GitPointer<git_tree, git_tree_free> tree;
    if (git_commit_lookup(std::out_ptr(found), get(), &commit) == 0)
        git_commit_tree(std::out_ptr(tree), found.get());
    return tree;
}

OldFile Repository::oldFile(const git_oid& blob, bool isLink, const std::string& name, const git_oid& commit) const {
    std::size_t size = 0;
    git_object_t type{};
    if (git_odb_read_header(&size, &type, objects_.get(), &blob) != 0)
        return {.obstacle = {"git has not fetched its earlier contents, as in a partial clone",
                             fmt::format("run `git diff --stat {}`, which fetches them", shortHashOf(commit))}};
    OldFile old{.bytes = size, .load = [objects = objects_, blob] { return readBlob(objects.get(), blob); }};
    if (isLink)
        return {.linkTarget = old.read().value_or(""), .load = old.load};
    if (size <= kLongestLfsPointer)
        if (const std::optional<LfsPointer> pointer = parseLfsPointer(old.read().value_or("")))
            return lfsFile(pointer->sha256, pointer->bytes, commit);
    if (const std::string conversion = foreignConversionOf(name); !conversion.empty())
        return {.obstacle = {fmt::format("git stores it through {}, which Shadery does not run", conversion),
                             "check the revision out into another folder, and give that as the base"}};
    if (GIT_ATTR_IS_TRUE(attributeOf(get(), name, "ident")))
        if (const auto text = readBlobWithIdent(get(), blob, name))
            return {.bytes = text->size(), .load = [text] { return text; }};
    return old;
}

std::string Repository::foreignConversionOf(const std::string& name) const {
    if (const char* filter = attributeOf(get(), name, "filter");
        GIT_ATTR_HAS_VALUE(filter) && std::string_view(filter) != "lfs")
        for (const char* program : {"smudge", "process"})
            if (const std::string command = setting(fmt::format("filter.{}.{}", filter, program));
                !command.empty() && command != "cat")
                return fmt::format("the filter '{}'", filter);
    const char* encoding = attributeOf(get(), name, "working-tree-encoding");
    return GIT_ATTR_HAS_VALUE(encoding) ? fmt::format("a conversion from {}", encoding) : "";
}

OldFile Repository::lfsFile(const std::string& sha256, std::uintmax_t bytes, const git_oid& commit) const {
    const std::string storage = setting("lfs.storage");
    const Path object = Path(git_repository_commondir(get())) / (storage.empty() ? "lfs" : storage) / "objects" /
                        sha256.substr(0, 2) / sha256.substr(2, 2) / sha256;
    OldFile old{.bytes = bytes, .lfsSha256 = sha256};
    if (const FileStatus status = diskFiles().status(object); status.kind == FileKind::File && status.bytes == bytes)
        old.onDisk = object;
    else
        old.obstacle = {"its earlier contents are in Git LFS, and have not been fetched",
                        fmt::format("run `git lfs fetch origin {}`", shortHashOf(commit))};
    return old;
}

std::string Repository::setting(const std::string& key) const {
    GitPointer<git_config, git_config_free> config;
    GitPointer<git_config_entry, git_config_entry_free> entry;
    if (git_repository_config(std::out_ptr(config), get()) != 0 ||
        git_config_get_entry(std::out_ptr(entry), config.get(), key.c_str()) != 0)
        return "";
    return entry->value != nullptr ? entry->value : "true";
}

std::string shortHashOf(const git_oid& id) {
    constexpr std::size_t kDigits = 12;
    return std::string(git_oid_tostr_s(&id), kDigits);
}

} // namespace shadery::revision

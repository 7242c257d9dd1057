#include "apps/cli/diff/subject.h"

#include "platform/files.h"
#include "project/project.h"

#include <fmt/format.h>

namespace shadery::cli {
namespace {

constexpr const char* kDashesHelp = "put `--` between them: shadery diff BASE -- PATH...";

/// A path may name a file, or something that is gone.
Path nearestFolderOf(const Path& path) {
    Path folder = diskFiles().realPath(path);
    while (folder.has_filename() && !diskFiles().isFolder(folder))
        folder = folder.parent_path();
    return folder;
}

/// Or in a package.
bool isInProject(const Path& folder) {
    return project::Home::of(diskFiles(), folder).looseFolder.empty();
}

/// Whether the folder is another copy of what lies at `target`, and no part of the same tree.
bool isAnotherCopy(const Path& word, const Path& target) {
    const FileSystem& disk = diskFiles();
    if (!disk.isFolder(word))
        return false;
    const Path folder = disk.realPath(word);
    const Path repository = disk.repositoryOf(folder);
    const Path owner = project::ownerOf(disk, target);
    // From outside any project, one in a repository can only be meant as a path.
    const bool entersProject = isInProject(folder) && !isInProject(target);
    if (!repository.empty())
        return !owner.empty() && !entersProject && repository != disk.repositoryOf(target);
    return !isWithin(folder, owner.empty() ? target : owner);
}

/// Without `--`, the first word is BASE unless it is a path in the working tree.
bool startsWithBase(const std::vector<Path>& words) {
    const Path& first = words.front();
    if (!diskFiles().exists(first))
        return true;
    if (isAnotherCopy(first, nearestFolderOf(words.size() > 1 ? words[1] : ".")))
        return true;
    if (revision::namesRevision(nearestFolderOf(first), first.string()))
        throw RunError(fmt::format("'{}' is both a revision and a path", first.string()), kDashesHelp);
    return false;
}

/// A project is compared whole, whichever part of it is named.
revision::Base openCopy(const Path& copy, const Path& target) {
    const FileSystem& disk = diskFiles();
    const Path own = project::Home::of(disk, target).root();
    const Path other = project::Home::of(disk, disk.realPath(copy)).root();
    // It may be a copy of the whole repository, with the project in a folder of it.
    const Path repository = disk.repositoryOf(own);
    const Path inner = repository.empty() || isInProject(other) ? Path() : other / own.lexically_relative(repository);
    return revision::openFolder(own, !inner.empty() && disk.isFolder(inner) ? absolutePath(inner) : other);
}

} // namespace

DiffSubject openDiffSubject(std::vector<Path> words, const std::optional<std::vector<std::string>>& afterDashes) {
    if (afterDashes && words.size() > 1)
        throw RunError("only BASE may stand before `--`");
    DiffSubject subject{.name = "HEAD"};
    const bool hasBase = !words.empty() && (afterDashes || startsWithBase(words));
    if (hasBase) {
        subject.name = words.front().string();
        words.erase(words.begin());
    }
    if (afterDashes)
        words.append_range(*afterDashes);

    const Path target = nearestFolderOf(words.empty() ? "." : words.front());
    if (hasBase && diskFiles().isFolder(subject.name) && !revision::namesRevision(target, subject.name)) {
        subject.base = openCopy(subject.name, target);
    } else {
        subject.base = revision::openRevision(target, subject.name);
        constexpr std::size_t kShortHash = 7;
        const std::string hash = subject.base.commit.substr(0, kShortHash);
        if (!hash.empty() && !subject.name.starts_with(hash))
            subject.name += fmt::format(" ({})", hash);
    }
    for (const Path& word : words) {
        const Path& path = subject.paths.emplace_back(diskFiles().realPath(word));
        if (!diskFiles().exists(path) && !subject.base.files->exists(path))
            throw RunError("no such file or folder on either side: " + word.string(),
                           "only one revision can be named: it is compared with the working tree");
        if (!isWithin(path, subject.base.root))
            throw RunError(
                fmt::format("{} is outside {}, which is compared", word.string(), subject.base.root.string()));
    }
    return subject;
}

} // namespace shadery::cli

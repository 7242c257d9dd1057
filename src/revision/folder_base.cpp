// Another copy of the project against the working one.
#include "diagnostics/diagnostic.h"
#include "platform/disk.h"
#include "platform/files.h"
#include "revision/differences.h"
#include "revision/lfs.h"

#include <algorithm>
#include <array>

namespace shadery::revision {
namespace {

/// What Unity and code editors make beside `Assets`.
constexpr std::array<std::string_view, 6> kGeneratedFolders = {"Library", "Temp", "Logs", "obj", "UserSettings", ".vs"};

OldFile oldFileInCopy(const Path& file, FileKind kind) {
    if (kind == FileKind::Link)
        return {.linkTarget = platform::linkTargetAt(file)};
    if (const std::optional<LfsPointer> pointer = lfsPointerIn(file))
        return {.bytes = pointer->bytes,
                .obstacle = {"the other copy has only a Git LFS pointer", "run `git lfs pull` there"},
                .lfsSha256 = pointer->sha256};
    return {.bytes = diskFiles().status(file).bytes, .onDisk = file};
}

class FolderComparison {
public:
    FolderComparison(Path project, Path copy) : project_(std::move(project)), copy_(std::move(copy)) {}

    Base run() {
        compareFolders(project_, copy_, {FileKind::Folder, FileKind::Folder});
        return baseOf(std::move(differences_), project_);
    }

private:
    struct Kinds {
        FileKind working = FileKind::Absent;
        FileKind old = FileKind::Absent;
    };

    static bool isFileOrLink(FileKind kind) { return kind == FileKind::File || kind == FileKind::Link; }

    void compareFolders(const Path& working, const Path& old, Kinds kinds) {
        std::map<std::string, Kinds> entries;
        for (const auto& [folder, side] : {std::pair(working, &Kinds::working), std::pair(old, &Kinds::old)}) {
            if (kinds.*side != FileKind::Folder)
                continue;
            const auto listed = diskFiles().list(folder);
            if (!listed) {
                differences_.incomparable[working] = {displayPath(folder) + " cannot be read: " + listed.error()};
                return;
            }
            // One copy may lie inside the other.
            for (const FolderEntry& entry : *listed)
                if (const Path path = folder / entry.name; entry.name != ".git" && path != copy_ && path != project_)
                    entries[entry.name].*side = entry.kind;
        }
        const bool isUnityProject = entries.contains("Assets");
        for (const auto& [name, each] : entries) {
            if (!isUnityProject || !std::ranges::contains(kGeneratedFolders, name))
                compareEntries(working / name, old / name, each);
            else if (name == "Library" && diskFiles().isFolder(old / name / "PackageCache"))
                // Each copy has the packages that its own manifest asks for.
                differences_.replacedFolders[working / name] = diskFiles().realPath(old / name);
        }
    }

    void compareEntries(const Path& working, const Path& old, Kinds kinds) {
        if (isFileOrLink(kinds.working) && isFileOrLink(kinds.old))
            differences_.compare(working, oldFileInCopy(old, kinds.old));
        else if (isFileOrLink(kinds.working))
            differences_.added.insert(working);
        else if (isFileOrLink(kinds.old))
            differences_.removed[working] = oldFileInCopy(old, kinds.old);
        if (kinds.working == FileKind::Folder || kinds.old == FileKind::Folder)
            compareFolders(working, old, kinds);
    }

    Path project_;
    Path copy_;
    Differences differences_;
};

} // namespace

Base openFolder(const Path& project, const Path& copy) {
    for (const Path& folder : {project, copy})
        if (!diskFiles().isFolder(folder))
            throw RunError("no such folder: " + displayPath(folder));
    return FolderComparison(diskFiles().realPath(project), diskFiles().realPath(copy)).run();
}

} // namespace shadery::revision

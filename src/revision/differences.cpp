#include "revision/differences.h"

#include "platform/files.h"
#include "revision/base_files.h"
#include "revision/lfs.h"
#include "revision/renames.h"

#include <algorithm>
#include <ranges>

namespace shadery::revision {
namespace {

FileChange changeOfRename(Differences& differences, const Path& from, const Path& to) {
    OldFile& old = differences.removed.at(from);
    const std::expected<bool, Obstacle> isSame = hasSameContents(old, to);
    if (!isSame)
        differences.incomparable[to] = isSame.error();
    else if (*isSame && !old.isLink() && diskFiles().isFile(to))
        // So it does not matter whether git has the contents at hand, or with which line ends.
        old = {.bytes = diskFiles().status(to).bytes, .onDisk = to};
    return {ChangeKind::Renamed, to, from, isSame.value_or(false)};
}

std::vector<FileChange> listChanges(Differences& differences) {
    std::vector<FileChange> changes;
    std::set<Path> onlyAdded = differences.added;
    const Renames renames = findRenames(differences);
    for (const auto& [file, old] : differences.removed) {
        if (const auto rename = renames.find(file); rename != renames.end()) {
            changes.push_back(changeOfRename(differences, file, rename->second));
            onlyAdded.erase(rename->second);
        } else {
            changes.push_back({ChangeKind::Removed, file, file});
            if (!old.isAtHand())
                differences.incomparable[file] = old.obstacle;
        }
    }
    for (const Path& file : onlyAdded) {
        changes.push_back({ChangeKind::Added, file, file});
        if (lfsPointerIn(file))
            differences.incomparable[file] = workingFileIsLfsPointer();
    }
    for (const Path& file : differences.modified | std::views::keys)
        changes.push_back({ChangeKind::Modified, file, file});
    std::ranges::sort(changes, {}, &FileChange::path);
    return changes;
}

} // namespace

void Differences::compare(const Path& file, OldFile old) {
    // One that cannot be compared is the working file on both sides, so that nothing seems changed by it.
    if (const std::expected<bool, Obstacle> isSame = hasSameContents(old, file); !isSame)
        incomparable[file] = isSame.error();
    else if (!*isSame)
        modified[file] = std::move(old);
}

Base baseOf(Differences differences, const Path& root) {
    Base base{.root = root, .changes = listChanges(differences)};
    for (const auto& [file, obstacle] : differences.incomparable)
        base.incomparable.push_back({file, obstacle.reason, obstacle.remedy});
    base.files = filesOfBase(differences, root);
    return base;
}

} // namespace shadery::revision

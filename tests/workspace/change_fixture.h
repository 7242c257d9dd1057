// Two versions of a file in a project that exists only in memory.
#pragma once

#include "workspace/changes/changes.h"
#include "workspace/memory_project.h"

namespace shadery::test {

using Words = std::vector<std::string>;

class ChangeWords : public MemoryProject {
protected:
    /// Gives a link to it, as Unity writes one. `digit` makes up its GUID.
    std::string addAsset(const std::string& name, char digit, std::string text = "") {
        set(name, std::move(text));
        set(name + ".meta", "guid: " + std::string(32, digit) + "\n");
        return fmt::format("{{fileID: 2800000, guid: {}, type: 3}}", std::string(32, digit));
    }

    Words wordsFor(const std::string& name, std::string before, std::string after) {
        set(name, std::move(before));
        const workspace::SnapshotPointer old = workspace.snapshot();
        set(name, std::move(after));
        return workspace::describeChanges({old->compiler(), path(name)},
                                          {workspace.snapshot()->compiler(), path(name)});
    }

    /// With the first `from` in the text replaced.
    Words wordsForEdit(const std::string& name, const std::string& text, std::string_view from, std::string_view to) {
        return wordsFor(name, text, std::string(text).replace(text.find(from), from.size(), to));
    }
};

} // namespace shadery::test

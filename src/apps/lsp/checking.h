// The two looks at a file: a first one that keeps up with typing, and the whole check.
#pragma once

#include "apps/lsp/editor_state.h"

namespace shadery::lsp {

/// Whether `check` reads it for its own sake, and not through the files that include it.
bool isProgramFile(FileId file);

struct FirstLook {
    /// Among all of the shader's.
    std::size_t pass = 0;
    Diagnostics errors;
};

/// The errors of the ShaderLab, and of the chosen variant of one pass: the one that holds the place, or for code that
/// passes share `usualPass`, or the next that does include `edited`. Warnings need the whole check.
FirstLook lookFirst(const Moment& moment, FileId subject, FileId edited, std::size_t offset, std::size_t usualPass);

struct WholeCheck {
    Diagnostics diagnostics;
    /// The files that it read, with the subject.
    std::set<FileId> files;
    /// Whether it looked for something in vain, so that any edit may change it.
    bool lacksSomething = false;
};

/// As `shadery check FILE`. Empty if it was given up, which it is between two variants once it `isStale`.
std::optional<WholeCheck> checkWhole(const workspace::Snapshot& snapshot, FileId subject,
                                     const std::function<bool()>& isStale);

} // namespace shadery::lsp

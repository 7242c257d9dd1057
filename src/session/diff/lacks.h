// What could not be drawn or compared, in words.
#pragma once

#include "session/diff/reach.h"
#include "session/diff/side.h"

namespace shadery::session::diff {

void noteWhatIsLacking(const Look& before, const Look& after, Item& item);

/// Whether something is not drawn in which a change could lie.
bool mayHideChanges(const Look& before, const Look& after);

/// For each file that is not at hand and reaches an item, and for each such submodule, which may hold anything.
Diagnostics notesOnGaps(const Reach& reach);

} // namespace shadery::session::diff

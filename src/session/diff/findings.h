#pragma once

#include "diagnostics/diagnostic.h"

#include <map>

namespace shadery::session::diff {

struct FindingChanges {
    Diagnostics added;
    Diagnostics mended;
};

/// A finding is the same if its line only moved, or if its line was edited and it says the same. `renamed` gives
/// files' new paths by their old ones.
FindingChanges compareFindings(Diagnostics before, Diagnostics after, const std::map<Path, Path>& renamed);

} // namespace shadery::session::diff

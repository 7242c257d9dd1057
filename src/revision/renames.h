#pragma once

#include "revision/differences.h"

namespace shadery::revision {

/// From a removed file to an added one.
using Renames = std::map<Path, Path>;

/// First by the GUID in the `.meta`, as Unity knows them, then by equal contents, and last by git's similarity.
Renames findRenames(const Differences& differences);

} // namespace shadery::revision

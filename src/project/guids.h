// Unity names an asset by the GUID in the `.meta` file beside it.
#pragma once

#include "base/files.h"

#include <unordered_map>

namespace shadery::project {

/// Assets by GUID, in lower case.
using GuidIndex = std::unordered_map<std::string, Path>;

Path metaFileOf(const Path& asset);

/// Empty if the asset has no readable `.meta`.
std::string guidOf(const Path& asset);

/// For a link in `from` that leads to no asset.
std::string helpForUnknownGuid(const Path& from);

/// Adds every asset that has a `.meta` down to `depth`. A GUID that is known already stays.
void addGuidsIn(const Path& folder, int depth, GuidIndex& index);

/// Where one of URP's own shaders is in its package, or empty. The bundled library has no `.meta` files.
std::string_view stockShaderPath(std::string_view guid);

} // namespace shadery::project

// Unity names an asset by the GUID in the `.meta` file beside it.
#pragma once

#include "diagnostics/reading.h"

#include <unordered_map>
#include <vector>

namespace shadery::project {

/// Assets by GUID, in lower case. Copying an asset with its `.meta` outside Unity gives two the same one.
using GuidIndex = std::unordered_map<std::string, std::vector<Path>>;

Path metaFileOf(const FileSystem& files, const Path& asset);

/// Empty if the asset has no readable `.meta`.
std::string guidOf(const FileSystem& files, const Path& asset);

/// Tuanjie, Unity's edition for China, encrypts the GUID in a `.meta`, but not in the links to it.
bool isEncryptedGuid(std::string_view guid);
bool hasEncryptedGuid(const FileSystem& files, const Path& asset);

/// For a link in `from` that leads to no asset.
std::string helpForUnknownGuid(const FileSystem& files, const Path& from);

/// Adds every asset that has a `.meta` down to `depth`. One that is gone counts only while no other has its GUID.
void addGuidsIn(const FileSystem& files, const Path& folder, int depth, GuidIndex& index);

/// Where one of URP's own shaders is in its package, or empty. The bundled library has no `.meta` files.
std::string_view stockShaderPath(std::string_view guid);

} // namespace shadery::project

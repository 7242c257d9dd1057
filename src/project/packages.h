// Finding packages on disk, as Unity's package manager leaves them.
#pragma once

#include "base/files.h"
#include "project/version.h"

#include <map>
#include <vector>

namespace shadery::project {

struct Package {
    std::string name;
    Path folder;
    std::optional<Version> version;
};

/// By name.
using Packages = std::map<std::string, Package, std::less<>>;

/// From its package.json, or else from a folder name such as `com.unity.shadergraph@14.0.11`.
std::optional<Package> readPackage(const Path& folder);

/// Adds the packages in a folder, and in its subfolders down to `depth`. A name that is known already stays.
void addPackagesIn(const Path& folder, Packages& packages, int depth = 1);

/// Adds those that the project's manifest names with `file:`.
void addManifestPackages(const Path& projectRoot, Packages& packages);

/// Unity imports nothing from a hidden folder, or from one whose name ends in `~`.
bool isIgnoredByUnity(const Path& path);

/// The files with one of these extensions, in order. Leaves out what Unity ignores, and a project's generated folders.
std::vector<Path> findFiles(const Path& folder, const std::vector<std::string>& extensions, int depth = 64);

} // namespace shadery::project

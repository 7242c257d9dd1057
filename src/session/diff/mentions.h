// What a file may name, from a glance at its text. It errs on the side of too much.
#pragma once

#include "source/file_system.h"

namespace shadery::session::diff {

struct Mentions {
    /// In lower case.
    std::vector<std::string> guids;
    /// What stands between quotes in code: the paths of includes, and the names of shaders and their passes.
    std::vector<std::string> quoted;
};

/// A shader, a compute shader, or a file with the extension of an include.
bool isCodeFile(const Path& file);

/// Those of one of Unity's assets, a graph or code. None for a file of another kind, or that cannot be read.
Mentions mentionsIn(const FileSystem& files, const Path& file);

/// For an include, whatever its extension.
Mentions mentionsInCode(const FileSystem& files, const Path& file);

/// Whether a `.meta` of such an asset can link to others, as a model's does to its materials.
bool hasLinksInMeta(const Path& asset);

/// Empty if it cannot be read.
std::string contentsOf(const FileSystem& files, const Path& file);

} // namespace shadery::session::diff

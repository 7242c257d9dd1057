// The command line's options as a scene file or an approved picture holds them.
#pragma once

#include "loaders/scene_file.h"
#include "loaders/scene_file/fields.h"

namespace shadery::loaders {

/// The input, with the `stage`, `mesh`, `camera`, `quality` and `pipeline` that it lacks taken from the fields, and
/// with their `set` and `keywords` before its own.
Input withOptionsOf(const FileSystem& files, const Fields& fields, Input input);

/// The reverse: entries of a YAML map that stands in `folder`.
std::vector<std::string> optionEntries(const Input& input, const Path& folder);

/// The name and the value of `NAME=VALUE`.
std::pair<std::string, std::string> partsOfAssignment(std::string_view assignment);

} // namespace shadery::loaders

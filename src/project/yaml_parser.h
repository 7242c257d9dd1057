#pragma once

#include "project/unity_file.h"

namespace shadery::project {

/// The dialect that Unity writes: keys may repeat, any scalar may wrap, and there are no comments, tags or aliases.
/// Throws InputError.
Yaml parseYaml(const UnityFile& file, const Document& document);

} // namespace shadery::project

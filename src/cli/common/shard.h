#pragma once

#include "base/files.h"

#include <vector>

namespace shadery::cli {

/// For `--shard I/N`: every Nth of the files in sorted order, from the Ith on. All of them if `shard` is empty.
/// Throws RunError.
std::vector<Path> takeShard(std::vector<Path> files, const std::string& shard);

} // namespace shadery::cli

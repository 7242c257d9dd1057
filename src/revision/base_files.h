#pragma once

#include "revision/differences.h"

namespace shadery::revision {

/// The disk with the differences undone. What has not changed is read from the working tree, which is quickest, and
/// gives both sides the same bytes whatever git does to a file as it checks it out.
std::shared_ptr<const FileSystem> filesOfBase(const Differences& differences, const Path& root);

} // namespace shadery::revision

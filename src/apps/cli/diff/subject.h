// What `diff` compares, by its arguments.
#pragma once

#include "revision/base.h"

#include <optional>

namespace shadery::cli {

struct DiffSubject {
    revision::Base base;
    /// Such as "HEAD (1a2b3c4)".
    std::string name;
    /// Real paths. Each exists on some side.
    std::vector<Path> paths;
};

/// `words` are BASE and the paths, or with `afterDashes` BASE alone. Throws RunError.
DiffSubject openDiffSubject(std::vector<Path> words, const std::optional<std::vector<std::string>>& afterDashes);

} // namespace shadery::cli

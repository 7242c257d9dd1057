#pragma once

#include "base/diagnostic.h"
#include "base/files.h"

#include <memory>

namespace shadery {

/// A text file in memory. Lines and columns are worked out only when a message needs them.
struct SourceFile {
    Path path;
    std::string text;

    Position positionAt(std::size_t offset, std::size_t length = 1) const;
};

using SourcePointer = std::shared_ptr<const SourceFile>;

/// Throws InputError.
SourcePointer readSourceFile(const Path& path);

} // namespace shadery

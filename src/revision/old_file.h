// A file of the base, and whether a working file says the same.
#pragma once

#include "base/paths.h"

#include <cstdint>
#include <expected>
#include <functional>

namespace shadery::revision {

/// Why a file cannot be compared.
struct Obstacle {
    std::string reason;
    std::string remedy;
};

/// One of `linkTarget`, `onDisk`, `load` and `obstacle` is set.
struct OldFile {
    std::uintmax_t bytes = 0;
    std::string linkTarget;
    Path onDisk;
    /// From any thread.
    std::function<std::expected<std::string, std::string>()> load;
    Obstacle obstacle;
    /// Of the contents, if a Git LFS pointer tells it.
    std::string lfsSha256;

    bool isLink() const { return !linkTarget.empty(); }
    bool isAtHand() const { return obstacle.reason.empty(); }

    /// As FileSystem::read.
    std::expected<std::string, std::string> read(std::size_t mostBytes = SIZE_MAX) const;
    /// Empty if it is not known.
    std::string sha256() const;
};

/// Text is also the same with other line ends, and a Git LFS pointer is the same as what it stands for.
std::expected<bool, Obstacle> hasSameContents(const OldFile& old, const Path& working);

/// By git's own rule.
bool looksBinary(std::string_view bytes);

Obstacle workingFileIsLfsPointer();

} // namespace shadery::revision

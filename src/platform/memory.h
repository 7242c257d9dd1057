// Memory straight from the system, for data of many megabytes. Each system's folder defines these.
#pragma once

#include "base/paths.h"

#include <memory>
#include <string_view>

namespace shadery::platform {

/// A file's bytes, read as they are touched. They stay if the file is removed or replaced, but it must not be cut
/// short, so this is not for the user's files.
class MappedFile {
public:
    /// Without bytes if it cannot be read.
    explicit MappedFile(const Path& file);
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;
    ~MappedFile();

    std::string_view bytes() const { return {static_cast<const char*>(start_), size_}; }

    /// They take none of the process's memory until they are touched again.
    void pageOut() const;

private:
    void* start_ = nullptr;
    std::size_t size_ = 0;
};

/// Zeros, in the largest pages that the system gives unasked.
class LargePages {
public:
    explicit LargePages(std::size_t bytes);
    LargePages(const LargePages&) = delete;
    LargePages& operator=(const LargePages&) = delete;
    ~LargePages();

    /// Null if there was no room.
    void* start() const { return start_; }

private:
    void* reserved_ = nullptr;
    std::size_t size_ = 0;
    void* start_ = nullptr;
};

} // namespace shadery::platform

// The part of the cache for imported assets. They are large, so they are mapped and not read, and have a limit of their
// own, which no compiled program has to make room in. Like the rest it never fails, and is off until it is opened.
#pragma once

#include "platform/memory.h"

#include <cstdint>
#include <optional>

namespace shadery::import_cache {

inline constexpr std::uintmax_t kMostBytes = std::uintmax_t{4} << 30;

struct Entry {
    std::shared_ptr<const platform::MappedFile> file;
    /// Last as long as `file`.
    std::string_view bytes;
};

/// With the cache's folder, before any other thread starts. An empty one turns it off.
void open(const Path& folder, std::uintmax_t mostBytes = kMostBytes);
bool isOn();

/// `key` must hold all that the result depends on, except the build of the program.
std::optional<Entry> find(std::string_view key);

/// Gives the bytes as they lie on the disk, even if there is no room to keep them for another run.
std::optional<Entry> store(std::string_view key, std::string bytes);

/// Of the entries in a cache's folder.
std::uintmax_t bytesIn(const Path& folder);

} // namespace shadery::import_cache

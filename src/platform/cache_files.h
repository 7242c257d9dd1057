// What the parts of the cache share: each is a folder of files whose dates say when they were last used.
#pragma once

#include "base/paths.h"

#include <cstdint>
#include <vector>

namespace shadery::cache {

inline constexpr std::size_t kDigestLength = 32;

struct StoredFile {
    std::filesystem::file_time_type used;
    std::uintmax_t bytes = 0;
    Path path;
};

std::vector<StoredFile> listStoredFiles(const Path& folder);
std::uintmax_t bytesOf(const std::vector<StoredFile>& files);

} // namespace shadery::cache

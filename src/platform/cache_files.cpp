#include "platform/cache_files.h"

namespace shadery::cache {

std::vector<StoredFile> listStoredFiles(const Path& folder) {
    std::vector<StoredFile> files;
    std::error_code error;
    for (std::filesystem::directory_iterator file(folder, error), end; file != end; file.increment(error))
        if (const std::uintmax_t bytes = file->file_size(error); !error)
            files.push_back({file->last_write_time(error), bytes, file->path()});
    return files;
}

std::uintmax_t bytesOf(const std::vector<StoredFile>& files) {
    std::uintmax_t total = 0;
    for (const StoredFile& file : files)
        total += file.bytes;
    return total;
}

} // namespace shadery::cache

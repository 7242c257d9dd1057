#include "revision/disk_entry.h"

#include <sys/stat.h>

namespace shadery::revision {

DiskEntry diskEntryAt(const std::string& path) {
    struct stat status{};
    if (lstat(path.c_str(), &status) != 0)
        return {};
    if (S_ISDIR(status.st_mode))
        return {FileKind::Folder};
    if (!S_ISREG(status.st_mode) && !S_ISLNK(status.st_mode))
        return {};
    return {S_ISLNK(status.st_mode) ? FileKind::Link : FileKind::File, static_cast<std::uintmax_t>(status.st_size),
            status.st_ino, status.st_mtim, status.st_ctim};
}

std::string linkTargetAt(const Path& path) {
    std::error_code ignored;
    return std::filesystem::read_symlink(path, ignored).string();
}

} // namespace shadery::revision

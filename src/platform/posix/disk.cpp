#include "platform/disk.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace shadery::platform {

FileStatus fileStatus(const Path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0)
        return {};
    if (S_ISREG(status.st_mode))
        return {FileKind::File, static_cast<std::uintmax_t>(status.st_size)};
    return {S_ISDIR(status.st_mode) ? FileKind::Folder : FileKind::Absent};
}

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

Path followLinks(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(path, error);
    return error ? path : real;
}

std::expected<std::vector<FolderEntry>, std::string> listFolder(const Path& folder) {
    const auto kindOf = [&](const dirent& entry) {
        // Some file systems do not say.
        if (entry.d_type == DT_UNKNOWN)
            return std::max(diskEntryAt((folder / entry.d_name).string()).kind, FileKind::File);
        if (entry.d_type == DT_LNK)
            return FileKind::Link;
        return entry.d_type == DT_DIR ? FileKind::Folder : FileKind::File;
    };
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(opendir(folder.c_str()), closedir);
    if (!stream)
        return std::unexpected(std::strerror(errno));
    std::vector<FolderEntry> entries;
    errno = 0;
    for (const dirent* entry = nullptr; (entry = readdir(stream.get())) != nullptr; errno = 0)
        if (const std::string_view name = entry->d_name; name != "." && name != "..")
            entries.push_back({std::string(name), kindOf(*entry)});
    if (errno != 0)
        return std::unexpected(std::strerror(errno));
    return entries;
}

std::expected<std::string, std::string> readFileStart(const Path& file, std::size_t mostBytes) {
    // Without O_NONBLOCK, a named pipe would wait for a writer.
    const int descriptor = open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat status{};
    if (descriptor < 0 || fstat(descriptor, &status) != 0)
        return std::unexpected(std::strerror(errno));
    std::expected<std::string, std::string> bytes = std::unexpected("it is not a regular file");
    if (S_ISREG(status.st_mode)) {
        bytes = std::string(std::min<std::size_t>(mostBytes, status.st_size), '\0');
        std::size_t filled = 0;
        ssize_t count = 0;
        while (filled < bytes->size() && (count = read(descriptor, &(*bytes)[filled], bytes->size() - filled)) > 0)
            filled += count;
        bytes->resize(filled);
        if (count < 0)
            bytes = std::unexpected(std::strerror(errno));
    }
    close(descriptor);
    return bytes;
}

void moveFileOver(const Path& file, const Path& target) {
    std::filesystem::rename(file, target);
}

} // namespace shadery::platform

#include "platform/disk.h"

#include "platform/windows/win32.h"

#include <algorithm>

namespace shadery::platform {
namespace {

/// One call reads or writes less than 4 GB.
constexpr std::size_t kMostBytesAtOnce = std::size_t{1} << 30;

std::uint64_t joinHalves(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32 | low;
}

timespec sinceUnixEpoch(FILETIME time) {
    constexpr std::int64_t kTicksInSecond = 10'000'000, kSecondsFrom1601 = 11'644'473'600;
    const auto ticks = static_cast<std::int64_t>(joinHalves(time.dwHighDateTime, time.dwLowDateTime));
    return {ticks / kTicksInSecond - kSecondsFrom1601, static_cast<long>(ticks % kTicksInSecond * 100)};
}

/// Symbolic links and junctions are links. Other reparse points, such as a file kept in a cloud, are what they seem.
FileKind kindByAttributes(DWORD attributes, DWORD reparseTag) {
    if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(reparseTag))
        return FileKind::Link;
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::Folder : FileKind::File;
}

/// Absent for a device or a pipe. As in git's index here, there is no inode, and `touched` is the time of creation.
DiskEntry entryOfHandle(const Handle& file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!file || GetFileType(file.get()) != FILE_TYPE_DISK || !GetFileInformationByHandle(file.get(), &facts))
        return {};
    FILE_ATTRIBUTE_TAG_INFO reparse{};
    if ((facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0)
        GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &reparse, sizeof reparse);
    const FileKind kind = kindByAttributes(facts.dwFileAttributes, reparse.ReparseTag);
    if (kind == FileKind::Folder)
        return {kind};
    return {kind, joinHalves(facts.nFileSizeHigh, facts.nFileSizeLow), 0, sinceUnixEpoch(facts.ftLastWriteTime),
            sinceUnixEpoch(facts.ftCreationTime)};
}

bool setRemovedOnClose(const Handle& file, bool isRemoved) {
    FILE_DISPOSITION_INFO disposition{isRemoved};
    return SetFileInformationByHandle(file.get(), FileDispositionInfo, &disposition, sizeof disposition);
}

} // namespace

FileStatus fileStatus(const Path& path) {
    const DiskEntry entry = entryOfHandle(openShared(path, FILE_READ_ATTRIBUTES));
    return {entry.kind, entry.bytes};
}

DiskEntry diskEntryAt(const std::string& path) {
    return entryOfHandle(openShared(toUtf16(path), FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT));
}

std::expected<std::vector<FolderEntry>, std::string> listFolder(const Path& folder) {
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileExW(systemNameOf(folder / "*").c_str(), FindExInfoBasic, &found, FindExSearchNameMatch,
                                     nullptr, FIND_FIRST_EX_LARGE_FETCH);
    std::vector<FolderEntry> entries;
    for (bool hasMore = search != INVALID_HANDLE_VALUE; hasMore; hasMore = FindNextFileW(search, &found))
        if (const std::wstring_view name = found.cFileName; name != L"." && name != L"..")
            entries.push_back({toUtf8(name), kindByAttributes(found.dwFileAttributes, found.dwReserved0)});
    const std::error_code error = lastError();
    if (search != INVALID_HANDLE_VALUE)
        FindClose(search);
    // An empty drive has not even a `.`.
    if (error.value() != ERROR_NO_MORE_FILES && (error.value() != ERROR_FILE_NOT_FOUND || folder.has_relative_path()))
        return std::unexpected(error.message());
    return entries;
}

std::expected<std::string, std::string> readFileStart(const Path& file, std::size_t mostBytes) {
    const Handle handle = openShared(file, GENERIC_READ);
    if (!handle)
        return std::unexpected(lastError().message());
    const DiskEntry entry = entryOfHandle(handle);
    if (entry.kind != FileKind::File)
        return std::unexpected("it is not a regular file");
    std::string bytes(std::min<std::uintmax_t>(mostBytes, entry.bytes), '\0');
    std::size_t filled = 0;
    for (DWORD count = 1; count > 0 && filled < bytes.size(); filled += count) {
        const auto wanted = static_cast<DWORD>(std::min(bytes.size() - filled, kMostBytesAtOnce));
        if (!ReadFile(handle.get(), &bytes[filled], wanted, &count, nullptr))
            return std::unexpected(lastError().message());
    }
    bytes.resize(filled);
    return bytes;
}

bool createWholeFile(const Path& file, std::string_view bytes) {
    const Handle handle = openShared(file, GENERIC_WRITE | DELETE, 0, CREATE_NEW);
    if (!handle)
        return false;
    const bool isDoomed = setRemovedOnClose(handle, true);
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        const auto wanted = static_cast<DWORD>(std::min(bytes.size(), kMostBytesAtOnce));
        if (!WriteFile(handle.get(), bytes.data(), wanted, &count, nullptr) || count == 0)
            return false;
    }
    return !isDoomed || setRemovedOnClose(handle, false);
}

void moveFileOver(const Path& file, const Path& target) {
    // A virus scanner or an indexer may hold either file for a moment.
    constexpr DWORD kLongestPause = 512;
    for (DWORD pause = 1;; pause *= 2) {
        if (MoveFileExW(systemNameOf(file).c_str(), systemNameOf(target).c_str(), MOVEFILE_REPLACE_EXISTING))
            return;
        const std::error_code error = lastError();
        if (pause > kLongestPause || (error.value() != ERROR_ACCESS_DENIED && error.value() != ERROR_SHARING_VIOLATION))
            throw std::system_error(error);
        Sleep(pause);
    }
}

} // namespace shadery::platform

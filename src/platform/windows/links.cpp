#include "platform/disk.h"
#include "platform/windows/win32.h"

#include <algorithm>
#include <array>

#include <winioctl.h>

namespace shadery::platform {
namespace {

/// The start of the data of a symbolic link or a junction. Only the headers for drivers declare it.
struct ReparseData {
    ULONG tag;
    USHORT bytes, reserved;
    /// In bytes from the start of the names, which a symbolic link puts after four bytes of flags.
    USHORT targetOffset, targetBytes, shownOffset, shownBytes;
    std::array<wchar_t, MAXIMUM_REPARSE_DATA_BUFFER_SIZE / sizeof(wchar_t)> rest;
};

/// Without the `\\?\` or `\??\` that the system puts first.
std::wstring usualSpellingOf(std::wstring name) {
    if (!name.starts_with(LR"(\\?\)") && !name.starts_with(LR"(\??\)"))
        return name;
    name.erase(0, 4);
    return name.starts_with(LR"(UNC\)") ? name.replace(0, 3, LR"(\)") : name;
}

/// Empty if there is no such file.
std::wstring finalNameOf(const Path& path) {
    const Handle file = openShared(path, FILE_READ_ATTRIBUTES);
    if (!file)
        return {};
    return usualSpellingOf(
        textFrom([&](wchar_t* buffer, DWORD size) { return GetFinalPathNameByHandleW(file.get(), buffer, size, 0); }));
}

/// A network drive keeps its letter, as `Path` does not know `\\server\share` for a root.
Path onDrive(const std::wstring& name, const Path& drive) {
    if (!name.starts_with(LR"(\\)"))
        return name;
    std::wstring share = finalNameOf(drive);
    if (!share.ends_with(L'\\'))
        share += L'\\';
    const bool isBelow = share.size() > 1 && (name + L'\\').starts_with(share);
    return isBelow ? drive / name.substr(std::min(share.size(), name.size())) : Path(name);
}

} // namespace

std::string linkTargetAt(const Path& path) {
    const Handle link = openShared(path, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT);
    ReparseData data{};
    DWORD bytes = 0;
    if (!link || !DeviceIoControl(link.get(), FSCTL_GET_REPARSE_POINT, nullptr, 0, &data, sizeof data, &bytes, nullptr))
        return {};
    if (data.tag != IO_REPARSE_TAG_SYMLINK && data.tag != IO_REPARSE_TAG_MOUNT_POINT)
        return {};
    const std::size_t start = (data.targetOffset + (data.tag == IO_REPARSE_TAG_SYMLINK ? 4U : 0U)) / sizeof(wchar_t);
    const std::wstring names(data.rest.begin(), data.rest.end());
    std::string target =
        toUtf8(usualSpellingOf(names.substr(std::min(start, names.size()), data.targetBytes / sizeof(wchar_t))));
    std::ranges::replace(target, '\\', '/');
    return target;
}

Path followLinks(const Path& path) {
    // Windows takes `..` out of a name before it looks at any link.
    const Path normal = path.lexically_normal();
    for (Path start = normal;; start = start.parent_path()) {
        if (const std::wstring name = finalNameOf(start); !name.empty()) {
            const Path real = onDrive(name, normal.root_path());
            return start == normal ? real : real / normal.lexically_relative(start);
        }
        if (!start.has_relative_path())
            return path;
    }
}

} // namespace shadery::platform

#include "platform/windows/win32.h"

namespace shadery::platform {

std::error_code lastError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

std::wstring toUtf16(std::string_view text) {
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text.data(), size, wide.data(), size));
    return wide;
}

std::string toUtf8(std::wstring_view text) {
    std::string narrow(text.size() * 3, '\0');
    narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), narrow.data(),
                                      static_cast<int>(narrow.size()), nullptr, nullptr));
    return narrow;
}

std::wstring systemNameOf(const std::wstring& path) {
    std::wstring whole =
        textFrom([&](wchar_t* buffer, DWORD size) { return GetFullPathNameW(path.c_str(), size, buffer, nullptr); });
    // A folder's name must leave room for a short file name.
    if (whole.size() < MAX_PATH - 12 || whole.starts_with(LR"(\\?\)"))
        return whole;
    return whole.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + whole.substr(1) : LR"(\\?\)" + whole;
}

Handle openShared(const std::wstring& path, DWORD access, DWORD flags, DWORD disposition) {
    HANDLE handle =
        CreateFileW(systemNameOf(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    disposition, flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return Handle(handle != INVALID_HANDLE_VALUE ? handle : nullptr);
}

Path fileOfModule(HMODULE module) {
    return textFrom([&](wchar_t* buffer, DWORD size) { return GetModuleFileNameW(module, buffer, size); });
}

} // namespace shadery::platform

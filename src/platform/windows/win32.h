// What the files of this folder share. Nothing else may include it: <windows.h> makes macros of words such as `near`.
#pragma once

#include "base/paths.h"

#include <memory>
#include <system_error>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace shadery::platform {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

std::error_code lastError();

/// Empty for text that is not valid.
std::wstring toUtf16(std::string_view text);
std::string toUtf8(std::wstring_view text);

/// Absolute, and spelt so that it may be longer than 260 characters.
std::wstring systemNameOf(const std::wstring& path);

/// A file or folder, which others may meanwhile write, rename and remove. Null if that fails.
Handle openShared(const std::wstring& path, DWORD access, DWORD flags = 0, DWORD disposition = OPEN_EXISTING);

/// The text of a `call(buffer, size)` that gives its length, or at least `size` if it does not fit.
template <typename Call>
std::wstring textFrom(const Call& call) {
    std::wstring text(MAX_PATH, L'\0');
    DWORD length = 0;
    while ((length = call(text.data(), static_cast<DWORD>(text.size()))) >= text.size())
        text.resize(std::size_t{length} * 2);
    text.resize(length);
    return text;
}

/// Of a loaded library, or of the program for null.
Path fileOfModule(HMODULE module);

} // namespace shadery::platform

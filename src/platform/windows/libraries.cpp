#include "platform/libraries.h"

#include "platform/disk.h"
#include "platform/windows/win32.h"

#include <tlhelp32.h>

namespace shadery::platform {
namespace {

void* exportOf(HMODULE library, const char* symbol) {
    return library != nullptr ? reinterpret_cast<void*>(GetProcAddress(library, symbol)) : nullptr;
}

} // namespace

std::string libraryFileName(const std::string& name) {
    return name + ".dll";
}

void* symbolOfLoadedLibrary(const std::string& name, const char* symbol) {
    return exportOf(GetModuleHandleW(toUtf16(libraryFileName(name)).c_str()), symbol);
}

std::expected<void*, std::string> loadSymbol(const Path& library, const char* symbol) {
    // What it needs is looked for beside it, and never in the working folder.
    constexpr DWORD kPlaces = LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
    if (void* address = exportOf(LoadLibraryExW(systemNameOf(library).c_str(), nullptr, kPlaces), symbol))
        return address;
    const std::error_code error = lastError();
    return std::unexpected(library.string() + ": " + error.message());
}

Path libraryThatExports(const char* symbol) {
    HANDLE modules = CreateToolhelp32Snapshot(TH32CS_SNAPMODULE, 0);
    if (modules == INVALID_HANDLE_VALUE)
        return {};
    const Handle owner(modules);
    MODULEENTRY32W module{.dwSize = sizeof module};
    for (bool hasMore = Module32FirstW(modules, &module); hasMore; hasMore = Module32NextW(modules, &module))
        if (exportOf(module.hModule, symbol) != nullptr)
            return followLinks(fileOfModule(module.hModule));
    return {};
}

} // namespace shadery::platform

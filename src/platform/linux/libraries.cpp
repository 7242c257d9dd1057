#include "platform/libraries.h"

#include <dlfcn.h>

namespace shadery::platform {

std::string libraryFileName(const std::string& name) {
    return "lib" + name + ".so";
}

void* symbolOfLoadedLibrary(const std::string& name, const char* symbol) {
    void* library = dlopen(libraryFileName(name).c_str(), RTLD_NOW | RTLD_NOLOAD);
    return library != nullptr ? dlsym(library, symbol) : nullptr;
}

std::expected<void*, std::string> loadSymbol(const Path& library, const char* symbol) {
    void* handle = dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* address = handle != nullptr ? dlsym(handle, symbol) : nullptr;
    if (address == nullptr)
        return std::unexpected(dlerror());
    return address;
}

Path libraryThatExports(const char* symbol) {
    Dl_info library{};
    if (dladdr(dlsym(RTLD_DEFAULT, symbol), &library) == 0)
        return {};
    return std::filesystem::canonical(library.dli_fname);
}

} // namespace shadery::platform

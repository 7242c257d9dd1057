#include "base/platform.h"

#include "base/diagnostic.h"

#include <cerrno>
#include <cstring>

#include <dlfcn.h>
#include <unistd.h>

namespace shadery::platform {

std::filesystem::path executablePath() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void* symbolOfLoadedLibrary(const std::string& name, const char* symbol) {
    void* library = dlopen(("lib" + name + ".so").c_str(), RTLD_NOW | RTLD_NOLOAD);
    return library != nullptr ? dlsym(library, symbol) : nullptr;
}

void replaceProcess(const std::filesystem::path& program, char** arguments) {
    execv(program.c_str(), arguments);
    throw RunError("cannot start " + program.string() + ": " + std::strerror(errno));
}

} // namespace shadery::platform

#include "base/platform.h"

#include "base/diagnostic.h"

#include <cerrno>
#include <cstring>

#include <unistd.h>

namespace shadery::platform {

std::filesystem::path executablePath() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void replaceProcess(const std::filesystem::path& program, char** arguments) {
    execv(program.c_str(), arguments);
    throw RunError("cannot start " + program.string() + ": " + std::strerror(errno));
}

} // namespace shadery::platform

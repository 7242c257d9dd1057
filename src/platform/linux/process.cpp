#include "platform/process.h"

#include "diagnostics/diagnostic.h"
#include "platform/linux/driver_libraries.h"

#include <bit>
#include <cerrno>
#include <cstring>
#include <span>
#include <thread>

#include <link.h>
#include <sched.h>
#include <unistd.h>

namespace shadery::platform {

Path executablePath() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

std::string buildId() {
    std::string notes;
    // The first object is the program, and its notes hold the linker's digest of it.
    const auto readNotes = [](dl_phdr_info* object, std::size_t /*size*/, void* result) {
        for (const auto& header : std::span(object->dlpi_phdr, object->dlpi_phnum))
            if (header.p_type == PT_NOTE)
                static_cast<std::string*>(result)->append(
                    std::bit_cast<const char*>(object->dlpi_addr + header.p_vaddr), header.p_memsz);
        return 1;
    };
    dl_iterate_phdr(readNotes, &notes);
    return notes;
}

unsigned coreCount() {
    cpu_set_t cores{};
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : std::thread::hardware_concurrency();
}

Path userCacheFolder() {
    if (std::string folder = variable("XDG_CACHE_HOME").value_or(""); !folder.empty())
        return folder;
    const std::optional<std::string> home = variable("HOME");
    return home ? Path(*home) / ".cache" : "";
}

void replaceProcess(const Path& program, char** arguments, bool mayUseGpu) {
    if (mayUseGpu)
        preloadDriverLibraries(program);
    execv(program.c_str(), arguments);
    throw RunError("cannot start " + program.string() + ": " + std::strerror(errno));
}

} // namespace shadery::platform

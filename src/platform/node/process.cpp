#include "platform/process.h"

#include "diagnostics/needs_native.h"
#include "platform/node/host.h"

#include <cstdlib>
#include <memory>
#include <thread>

/// From malloc.
extern "C" char* hostFact(const char* name);

namespace shadery::platform {

std::string askHost(const char* fact) {
    const std::unique_ptr<char, decltype(&std::free)> answer(hostFact(fact), std::free);
    if (!answer)
        throw std::bad_alloc();
    return answer.get();
}

unsigned coreCount() {
    return std::thread::hardware_concurrency();
}

Path executablePath() {
    return askHost("program");
}

std::string buildId() {
    return askHost("build");
}

Path userCacheFolder() {
    return askHost("cacheFolder");
}

void replaceProcess(const Path& program, char** /*arguments*/, bool /*mayUseGpu*/) {
    throw needsNativeProgram(program.filename().string());
}

} // namespace shadery::platform

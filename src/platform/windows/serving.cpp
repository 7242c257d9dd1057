#include "platform/serving.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include <fcntl.h>
#include <io.h>

namespace shadery::platform {

// A thread's stack has the size that the program was linked with.
void prepareToServe() {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
}

std::string readInput() {
    std::array<char, 16384> buffer{};
    const int count = _read(_fileno(stdin), buffer.data(), static_cast<unsigned>(buffer.size()));
    return {buffer.data(), static_cast<std::size_t>(std::max(count, 0))};
}

void writeToClient(std::string_view bytes) {
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    std::fflush(stdout);
}

} // namespace shadery::platform

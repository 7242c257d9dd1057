// The rest is posix/disk.cpp, on the calls of packaging/npm/lib/file_calls.js.
#include "platform/disk.h"

#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>

/// Gives an error's number, or 0 and a path from malloc.
extern "C" int hostRealPath(const char* path, char** real);

/// In place of the C library's, which asks for each part in turn, and learns nothing of letter case or drives.
extern "C" char* realpath(const char* __restrict path, char* __restrict result) {
    char* real = nullptr;
    if (const int error = hostRealPath(path, &real); error != 0 || real == nullptr) {
        errno = error != 0 ? error : ENOMEM;
        return nullptr;
    }
    if (result == nullptr)
        return real;
    const bool fits = std::strlen(real) < PATH_MAX;
    if (fits)
        std::strcpy(result, real);
    std::free(real);
    if (!fits)
        errno = ENAMETOOLONG;
    return fits ? result : nullptr;
}

namespace shadery::platform {

bool createWholeFile(const Path& /*file*/, std::string_view /*bytes*/) {
    return false;
}

} // namespace shadery::platform

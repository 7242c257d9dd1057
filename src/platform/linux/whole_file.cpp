#include "platform/disk.h"

#include <fcntl.h>
#include <unistd.h>

namespace shadery::platform {

bool createWholeFile(const Path& file, std::string_view bytes) {
    const int unnamed = open(std::filesystem::absolute(file).parent_path().c_str(), O_TMPFILE | O_WRONLY, 0666);
    if (unnamed < 0)
        return false;
    for (ssize_t count = 0; !bytes.empty() && (count = write(unnamed, bytes.data(), bytes.size())) > 0;)
        bytes.remove_prefix(count);
    const std::string link = "/proc/self/fd/" + std::to_string(unnamed);
    const bool isWhole =
        bytes.empty() && linkat(AT_FDCWD, link.c_str(), AT_FDCWD, file.c_str(), AT_SYMLINK_FOLLOW) == 0;
    close(unnamed);
    return isWhole;
}

} // namespace shadery::platform

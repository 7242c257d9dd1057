#include "platform/memory.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace shadery::platform {

MappedFile::MappedFile(const Path& file) {
    // Without O_NONBLOCK, a named pipe would wait for a writer.
    const int descriptor = open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return;
    if (struct stat status{}; fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        const auto size = static_cast<std::size_t>(status.st_size);
        if (void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0); start != MAP_FAILED) {
            start_ = start;
            size_ = size;
        }
    }
    close(descriptor);
}

MappedFile::~MappedFile() {
    if (start_ != nullptr)
        munmap(start_, size_);
}

void MappedFile::pageOut() const {
    madvise(start_, size_, MADV_DONTNEED);
}

LargePages::LargePages(std::size_t bytes) {
    constexpr std::size_t kLargePage = std::size_t{2} << 20;
    std::size_t room = bytes + kLargePage;
    void* reserved = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (reserved == MAP_FAILED)
        return;
    reserved_ = reserved;
    size_ = room;
    start_ = std::align(kLargePage, bytes, reserved, room);
    madvise(start_, bytes, MADV_HUGEPAGE);
}

LargePages::~LargePages() {
    if (reserved_ != nullptr)
        munmap(reserved_, size_);
}

} // namespace shadery::platform

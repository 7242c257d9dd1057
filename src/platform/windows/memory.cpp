#include "platform/memory.h"

#include "platform/windows/win32.h"

namespace shadery::platform {

MappedFile::MappedFile(const Path& file) {
    const Handle handle = openShared(file, GENERIC_READ);
    LARGE_INTEGER size{};
    if (!handle || !GetFileSizeEx(handle.get(), &size))
        return;
    const Handle mapping(CreateFileMappingW(handle.get(), nullptr, PAGE_READONLY, 0, 0, nullptr));
    if (mapping)
        start_ = MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, 0);
    if (start_ != nullptr)
        size_ = static_cast<std::size_t>(size.QuadPart);
}

MappedFile::~MappedFile() {
    if (start_ != nullptr)
        UnmapViewOfFile(start_);
}

void MappedFile::pageOut() const {
    // Unlocking pages that are not locked takes them out of the working set.
    VirtualUnlock(start_, size_);
}

// Larger pages need a privilege here.
LargePages::LargePages(std::size_t bytes)
    : reserved_(VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE)), size_(bytes),
      start_(reserved_) {}

LargePages::~LargePages() {
    if (reserved_ != nullptr)
        VirtualFree(reserved_, 0, MEM_RELEASE);
}

} // namespace shadery::platform

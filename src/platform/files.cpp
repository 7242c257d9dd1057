#include "platform/files.h"

#include "base/text.h"
#include "diagnostics/deadline.h"
#include "diagnostics/diagnostic.h"
#include "platform/cache.h"
#include "platform/disk.h"
#include "platform/process.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <map>
#include <mutex>
#include <random>
#include <set>
#include <utility>

namespace shadery {
namespace {

namespace fs = std::filesystem;

class Disk : public FileSystem {
public:
    FileStatus status(const Path& path) const override { return platform::fileStatus(path); }

    bool isLink(const Path& path) const override { return platform::diskEntryAt(path.string()).kind == FileKind::Link; }

    std::expected<std::vector<FolderEntry>, std::string> list(const Path& folder) const override {
        auto entries = platform::listFolder(folder);
        if (entries)
            std::ranges::sort(*entries, {}, &FolderEntry::name);
        return entries;
    }

    std::expected<std::string, std::string> read(const Path& file, std::size_t mostBytes) const override {
        recordRead(file);
        return platform::readFileStart(file, mostBytes);
    }

    Path realPath(const Path& path) const override { return absolutePath(platform::followLinks(userFolder() / path)); }

    Path fileOnDisk(const Path& file) const override { return file; }

    void recordRead(const Path& file) const {
        const std::scoped_lock lock(mutex_);
        unsorted_.insert(file.native());
    }

    bool wasRead(const Path& file) const {
        const std::scoped_lock lock(mutex_);
        for (const Path read : std::exchange(unsorted_, {}))
            byName_[nameBehind(read)].insert(read);
        return std::ranges::any_of(byName_[nameBehind(file)], [&](const Path& read) {
            std::error_code ignored;
            return fs::equivalent(read, file, ignored);
        });
    }

private:
    /// The same for all spellings of a file, also where letter case does not count.
    std::string nameBehind(const Path& path) const {
        return toLower((isLink(path) ? realPath(path) : path).filename().string());
    }

    // The files that have been read. They are sorted by name only once something is about to be replaced, which
    // leaves few to compare on the disk.
    mutable std::mutex mutex_;
    mutable std::set<Path::string_type> unsorted_;
    mutable std::map<std::string, std::set<Path>> byName_;
};

const std::shared_ptr<Disk>& theDisk() {
    static const auto disk = std::make_shared<Disk>();
    return disk;
}

/// Before `main`, since a path means nothing without it.
[[maybe_unused]] const bool kHasUserFolder = [] {
    std::error_code error;
    if (const Path folder = fs::current_path(error); !error)
        setUserFolder(folder);
    return !error;
}();

void writeNewFile(const Path& path, std::string_view bytes) {
    if (platform::createWholeFile(path, bytes))
        return;
    std::ofstream stream(path, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    if (!stream)
        throw std::system_error(errno, std::generic_category());
}

} // namespace

const FileSystem& diskFiles() {
    return *theDisk();
}

Host nativeHost() {
    return {theDisk(), diskFiles().realPath(dataFolder() / "shaderlib"), cache::onDisk()};
}

void recordInput(const Path& path) {
    checkDeadline();
    theDisk()->recordRead(path);
}

bool isInput(const Path& path) {
    return theDisk()->wasRead(path);
}

void writeFile(const Path& path, std::string_view bytes) {
    const Path temporary =
        path.parent_path() / fmt::format(".shadery-{:08x}{}", std::random_device()(), path.extension().string());
    try {
        if (path.has_parent_path())
            std::filesystem::create_directories(path.parent_path());
        writeNewFile(temporary, bytes);
        platform::moveFileOver(temporary, path);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        std::filesystem::remove(temporary, ignored);
        throw RunError(fmt::format("cannot write {}: {}", displayPath(path), error.code().message()));
    }
}

Path installRoot() {
    return platform::executablePath().parent_path().parent_path();
}

Path dataFolder() {
    return installRoot() / "share" / "shadery";
}

} // namespace shadery

#include "session/file_watcher.h"

#include "platform/disk.h"

#include <thread>

namespace shadery::session {
namespace {

/// Network drives and some shared folders send no events.
constexpr std::chrono::milliseconds kLookInterval{1000};

/// An editor may move a file away or empty it before it writes the new text.
constexpr std::chrono::milliseconds kLongestSave{300};

} // namespace

FileWatcher::Stamp FileWatcher::stampOf(const Path& file) {
    // On Windows the standard library may know the time only to the second.
    platform::DiskEntry entry = platform::diskEntryAt(file.string());
    if (entry.kind == FileKind::Link)
        entry = platform::diskEntryAt(platform::followLinks(file).string());
    if (entry.kind != FileKind::File)
        return {};
    const auto written = std::chrono::sys_seconds(std::chrono::seconds(entry.written.tv_sec)) +
                         std::chrono::nanoseconds(entry.written.tv_nsec);
    return {FileTime::clock::from_sys(written), entry.bytes};
}

void FileWatcher::watchFolderOf(const Path& file) const {
    events_.watch(file.parent_path());
    if (diskFiles().isLink(file))
        events_.watch(diskFiles().realPath(file).parent_path());
}

void FileWatcher::add(const Path& file, FileTime readSince) {
    const auto [entry, isNew] = stamps_.try_emplace(std::filesystem::absolute(file).lexically_normal());
    if (!isNew)
        return;
    watchFolderOf(entry->first);
    const Stamp stamp = stampOf(entry->first);
    entry->second = stamp;
    if (stamp.bytes > 0 && stamp.written > readSince && stamp.written <= FileTime::clock::now()) {
        entry->second.reset();
        nextLook_ = {};
    }
}

std::vector<Path> FileWatcher::takeChanges() {
    const auto now = std::chrono::steady_clock::now;
    if (!events_.take() && now() < nextLook_)
        return {};
    const auto endOfPatience = now() + kLongestSave;
    std::vector<Path> changed;
    for (auto& [file, known] : stamps_) {
        Stamp stamp = stampOf(file);
        for (; stamp != known && stamp.bytes == 0 && now() < endOfPatience; stamp = stampOf(file))
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        if (stamp == known)
            continue;
        known = stamp;
        changed.push_back(file);
        // The folder may be a new one of the same name.
        watchFolderOf(file);
    }
    nextLook_ = now() + kLookInterval;
    return changed;
}

void FileWatcher::wait() const {
    events_.wait(kLookInterval);
}

} // namespace shadery::session

// Which files have changed. Folders are watched and files compared, so saving by rename counts like any other.
#pragma once

#include "platform/files.h"
#include "platform/folder_events.h"

#include <map>
#include <optional>
#include <vector>

namespace shadery::session {

class FileWatcher {
public:
    using FileTime = std::filesystem::file_time_type;

    /// The file need not exist. If it was written after `readSince`, what was read may be stale, so it has changed.
    void add(const Path& file, FileTime readSince);

    /// Since the last call. Absolute paths.
    std::vector<Path> takeChanges();

    /// Until `takeChanges` is worth calling, or `wake` is called.
    void wait() const;

    /// From any thread.
    void wake() const { events_.wake(); }

private:
    struct Stamp {
        FileTime written;
        /// 0 for a missing file too.
        std::uintmax_t bytes = 0;

        bool operator==(const Stamp&) const = default;
    };

    static Stamp stampOf(const Path& file);
    void watchFolderOf(const Path& file) const;

    platform::FolderEvents events_;
    std::map<Path, std::optional<Stamp>> stamps_;
    std::chrono::steady_clock::time_point nextLook_;
};

} // namespace shadery::session

// Where `diff` puts its report. Pictures go there as they are drawn, so that memory does not grow with them.
#pragma once

#include "gpu/device.h"
#include "platform/output.h"
#include "session/diff/result.h"

namespace shadery::session::diff {

class ReportFolder {
public:
    /// Without a name, `.shadery-diff` in `root`: Unity imports no hidden folder, and git is told to ignore it. Throws
    /// RunError if the report may not be written there.
    ReportFolder(const Path& named, const Path& root);

    Path page() const { return folder_ / "report.html"; }
    Path summary() const { return folder_ / "summary.md"; }
    const Path& path() const { return folder_; }

    /// Whether it is one of the files that a run writes, and so no change of the user's.
    bool isOwnFile(const Path& realFile) const;

    void removeEarlierPictures() const;

    /// Either may be null. Stores what a reviewer needs to see, and with `compares` measures the difference.
    Pictures addPictures(const Path& item, const gpu::Picture* before, const gpu::Picture* after, bool compares);
    /// For an item that has turned out to be the same.
    void dropPictures(Pictures& pictures) const;

    /// Puts as many pictures into the page as a browser takes with ease, and writes it and the summary. False if there
    /// is nothing to say, nobody named the folder, and no earlier report is on show.
    bool writeReport(Result& result) const;

private:
    platform::Output output(const Path& file) const;
    Shot store(const Path& item, const char* role, const gpu::Picture& picture) const;

    Path folder_;
    Path real_;
    bool isDefault_;
    std::size_t items_ = 0;
};

} // namespace shadery::session::diff

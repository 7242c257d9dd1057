// Keeps the client's diagnostics up to date, on two threads of its own.
//
// An edit moves what is shown, and a first look replaces only what an earlier first look at that pass found, so nothing
// flickers. Once typing pauses, the whole check replaces all. Work on a moment that has passed is dropped.
#pragma once

#include "apps/lsp/checking.h"
#include "apps/lsp/problems.h"

#include <chrono>
#include <condition_variable>
#include <thread>

namespace shadery::lsp {

class Diagnoser {
public:
    /// `onRead` hears of the files that a check has read, on another thread, and may call back.
    Diagnoser(Client& client, std::function<void(const std::set<FileId>&)> onRead);
    ~Diagnoser();

    /// Each of these comes with the moment after it.
    void noteOpenOrClose(MomentPointer moment, FileId file);
    void noteEdit(MomentPointer moment, FileId file, std::span<const Shift> shifts);
    /// For a change that may bear on any file.
    void noteAnything(MomentPointer moment);

    /// Those of the problems that touch the range.
    Json quickFixes(FileId file, const Range& range);

    /// Answers the request once every open file has had its whole check.
    void answerWhenSettled(const Json& id);

private:
    using Clock = std::chrono::steady_clock;

    /// What is known for an open file's sake.
    struct Entry {
        /// What is checked: the file, or a shader that includes it. Empty while that is unknown, or if nothing is.
        FileId subject;
        std::set<FileId> files;
        bool lacksSomething = false;
        bool isSettled = false;
        /// Where it was edited, while it waits for a first look.
        std::optional<std::size_t> caret;
        std::size_t pass = 0;
        Problems problems;
    };

    using Entries = std::map<FileId, Entry>;
    using Lock = std::unique_lock<std::mutex>;

    void adopt(MomentPointer moment, Clock::duration pause);
    void runFirstLooks();
    void takeFirstLook(FileId file, const FirstLook& look);
    void runWholeChecks();
    Entries::iterator nextUnsettled();
    void settle(FileId file, Lock& lock);
    std::optional<Entry> checkFor(FileId file, const MomentPointer& moment, std::optional<Entry> ofIncluder);
    bool awaitsFirstLook(FileId file, FileId subject);
    void takeCheck(FileId file, Entry checked);
    std::map<FileId, std::vector<const Problem*>> problemsByFile() const;
    void publish();
    void answerWaiting();

    Client& client_;
    std::function<void(const std::set<FileId>&)> onRead_;
    /// Only for the thread of the whole checks.
    ReaderSeries readers_;

    std::mutex mutex_;
    std::condition_variable hasNews_;
    bool isEnding_ = false;
    MomentPointer moment_;
    Clock::time_point pauseEnd_;
    FileId lastEdited_;
    Entries entries_;
    /// By URI, what the client was last sent.
    std::map<std::string, Json> published_;
    std::vector<Json> waiting_;

    std::thread firstLooks_, wholeChecks_;
};

} // namespace shadery::lsp

#include "platform/folder_events.h"

#include "platform/windows/win32.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

namespace shadery::platform {

/// The system writes to it until the request ends, so it never moves.
class FolderRequest {
public:
    FolderRequest(const Path& folder, HANDLE event)
        : folder_(openShared(folder, FILE_LIST_DIRECTORY, FILE_FLAG_OVERLAPPED)) {
        request_.hEvent = event;
        renew();
    }
    FolderRequest(const FolderRequest&) = delete;
    FolderRequest& operator=(const FolderRequest&) = delete;
    ~FolderRequest() {
        if (isMade_ && CancelIoEx(folder_.get(), &request_))
            // Not on the event, which other folders set too.
            while (!isAnswered())
                Sleep(0);
    }

    /// What changed is not read, so it does no harm that the changes overflow their buffer.
    void renew() {
        constexpr DWORD kChanges =
            FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_LAST_WRITE | FILE_NOTIFY_CHANGE_SIZE;
        isMade_ = folder_ && ReadDirectoryChangesW(folder_.get(), changes_.data(), sizeof changes_, FALSE, kChanges,
                                                   nullptr, &request_, nullptr);
    }

    /// False if the folder is gone, or cannot be watched.
    bool isMade() const { return isMade_; }
    bool isAnswered() const { return isMade_ && HasOverlappedIoCompleted(&request_); }

private:
    Handle folder_;
    OVERLAPPED request_{};
    std::array<DWORD, 256> changes_{};
    bool isMade_ = false;
};

struct FolderEvents::Handles {
    /// One for all folders, since a thread can wait for only 64 things.
    Handle changed{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    Handle alarm{CreateEventW(nullptr, FALSE, FALSE, nullptr)};
    std::map<Path, FolderRequest> requests;
};

FolderEvents::FolderEvents() : handles_(std::make_unique<Handles>()) {}

FolderEvents::~FolderEvents() = default;

void FolderEvents::watch(const Path& folder) const {
    const auto entry = handles_->requests.try_emplace(folder, folder, handles_->changed.get()).first;
    if (!entry->second.isMade())
        handles_->requests.erase(entry);
}

bool FolderEvents::take() const {
    ResetEvent(handles_->changed.get());
    bool any = false;
    for (FolderRequest& request : handles_->requests | std::views::values) {
        if (!request.isAnswered())
            continue;
        any = true;
        request.renew();
    }
    // A folder is not really removed while it is open.
    std::erase_if(handles_->requests, [](const auto& entry) { return !entry.second.isMade(); });
    return any;
}

void FolderEvents::wait(std::chrono::milliseconds longest) const {
    // Each new request resets the event, which another may have set.
    if (std::ranges::any_of(handles_->requests | std::views::values, &FolderRequest::isAnswered))
        return;
    const std::array events = {handles_->alarm.get(), handles_->changed.get()};
    WaitForMultipleObjects(events.size(), events.data(), FALSE, static_cast<DWORD>(longest.count()));
}

void FolderEvents::wake() const {
    SetEvent(handles_->alarm.get());
}

} // namespace shadery::platform

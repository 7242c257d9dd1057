#include "platform/folder_events.h"

#include <array>

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

namespace shadery::platform {

struct FolderEvents::Handles {
    int events = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    int alarm = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
};

FolderEvents::FolderEvents() : handles_(std::make_unique<Handles>()) {}

FolderEvents::~FolderEvents() {
    close(handles_->events);
    close(handles_->alarm);
}

void FolderEvents::watch(const Path& folder) const {
    inotify_add_watch(handles_->events, folder.c_str(), IN_CLOSE_WRITE | IN_MOVED_TO);
}

bool FolderEvents::take() const {
    std::array<char, 4096> ignored{};
    bool any = false;
    while (read(handles_->events, ignored.data(), ignored.size()) > 0)
        any = true;
    return any;
}

void FolderEvents::wait(std::chrono::milliseconds longest) const {
    std::array<pollfd, 2> sources = {{{handles_->events, POLLIN}, {handles_->alarm, POLLIN}}};
    poll(sources.data(), sources.size(), static_cast<int>(longest.count()));
    eventfd_t ignored = 0;
    eventfd_read(handles_->alarm, &ignored);
}

void FolderEvents::wake() const {
    eventfd_write(handles_->alarm, 1);
}

} // namespace shadery::platform

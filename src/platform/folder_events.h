#pragma once

#include "base/paths.h"

#include <chrono>
#include <memory>

namespace shadery::platform {

/// Tells at once that a file in some folders was written or renamed into place. Some file systems never tell.
class FolderEvents {
public:
    FolderEvents();
    FolderEvents(const FolderEvents&) = delete;
    FolderEvents& operator=(const FolderEvents&) = delete;
    ~FolderEvents();

    void watch(const std::filesystem::path& folder) const;

    /// Whether anything has happened since the last call.
    bool take() const;

    /// Until there is something to take, `wake` is called, or the time is up.
    void wait(std::chrono::milliseconds longest) const;

    /// From any thread.
    void wake() const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace shadery::platform

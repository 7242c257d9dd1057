#pragma once

#include <git2.h>

#include <memory>
#include <string>

namespace shadery::revision {

template <auto kFree>
struct GitDeleter {
    void operator()(auto* object) const { kFree(object); }
};

template <typename Object, auto kFree>
using GitPointer = std::unique_ptr<Object, GitDeleter<kFree>>;

/// Before any other use of the library. Further calls do nothing.
void startLibgit2();

/// Of the call that has just failed on this thread.
std::string lastGitError();

} // namespace shadery::revision

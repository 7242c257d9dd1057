#include "revision/libgit2.h"

#include <array>
#include <mutex>

namespace shadery::revision {

void startLibgit2() {
    static std::once_flag once;
    std::call_once(once, [] {
        git_libgit2_init();
        // It would refuse a repository that has these, and they mean nothing to one who only reads.
        std::array extensions = {"partialclone", "preciousobjects", "relativeworktrees"};
        git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions.data(), extensions.size());
    });
}

std::string lastGitError() {
    return git_error_last()->message;
}

} // namespace shadery::revision

#include "compiler/dependencies.h"

#include "base/text.h"

#include <algorithm>
#include <vector>

namespace shadery::compiler {
namespace {

std::set<FileId> reachedFrom(std::set<FileId> reached, const std::map<FileId, std::set<FileId>>& edges) {
    std::vector<FileId> waiting(reached.begin(), reached.end());
    while (!waiting.empty()) {
        const auto next = edges.find(waiting.back());
        waiting.pop_back();
        if (next == edges.end())
            continue;
        for (const FileId file : next->second)
            if (reached.insert(file).second)
                waiting.push_back(file);
    }
    return reached;
}

} // namespace

void Dependencies::add(FileId user, FileId used) {
    const std::scoped_lock lock(mutex_);
    uses_[user].insert(used);
    users_[used].insert(user);
}

void Dependencies::addUnresolved(FileId user) {
    const std::scoped_lock lock(mutex_);
    unresolved_.insert(user);
}

std::set<FileId> Dependencies::usedBy(FileId user) const {
    const std::scoped_lock lock(mutex_);
    std::set<FileId> used = reachedFrom({user}, uses_);
    used.erase(user);
    return used;
}

std::set<FileId> Dependencies::usersOf(const std::set<FileId>& files) const {
    const std::scoped_lock lock(mutex_);
    return reachedFrom(files, users_);
}

std::set<FileId> Dependencies::all() const {
    const std::scoped_lock lock(mutex_);
    std::set<FileId> files;
    for (const Edges* edges : {&uses_, &users_})
        for (const auto& [file, others] : *edges)
            files.insert(file);
    return files;
}

std::set<FileId> Dependencies::outdatedBy(const std::set<FileId>& changed) const {
    const std::scoped_lock lock(mutex_);
    std::set<FileId> causes = changed;
    causes.insert_range(unresolved_);
    for (const FileId file : changed) {
        // Only a file that nothing has read may be new.
        if (users_.contains(file) && extensionOf(file.path()) != ".meta")
            continue;
        for (const auto& [known, users] : users_)
            if (mayHide(file, known) || known.path() == Path(file.path()).replace_extension())
                causes.insert(known);
    }
    return reachedFrom(causes, users_);
}

void Dependencies::inherit(const Dependencies& earlier, const std::set<FileId>& outdated) {
    const std::scoped_lock lock(earlier.mutex_);
    for (const auto& [user, used] : earlier.uses_)
        if (!outdated.contains(user))
            for (const FileId file : used)
                add(user, file);
}

bool mayHide(FileId changed, FileId known) {
    return equalsIgnoringCase(changed.path().filename().string(), known.path().filename().string());
}

} // namespace shadery::compiler

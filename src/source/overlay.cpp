#include "source/overlay.h"

namespace shadery {
namespace {

constexpr const char* kNoSuchFile = "No such file or directory";

} // namespace

// Paths are ordered part by part, so all that lies in a folder follows it directly.
FileStatus Overlay::status(const Path& path) const {
    const Path whole = absolutePath(path);
    for (auto each = texts_.lower_bound(whole); each != texts_.end() && isWithin(each->first, whole); ++each) {
        const auto& [file, text] = *each;
        if (file == whole)
            return text ? FileStatus{FileKind::File, text->size()} : FileStatus();
        if (text)
            return {FileKind::Folder};
    }
    return below_ ? below_->status(path) : FileStatus();
}

bool Overlay::isLink(const Path& path) const {
    return below_ && !texts_.contains(absolutePath(path)) && below_->isLink(path);
}

std::expected<std::vector<FolderEntry>, std::string> Overlay::list(const Path& folder) const {
    if (!isFolder(folder))
        return std::unexpected(kNoSuchFile);
    std::map<std::string, FileKind> kinds;
    if (below_ && below_->isFolder(folder)) {
        const auto listed = below_->list(folder);
        if (!listed)
            return listed;
        for (const auto& [name, kind] : *listed)
            kinds[name] = kind;
    }
    const Path whole = absolutePath(folder);
    for (auto each = texts_.upper_bound(whole); each != texts_.end() && isWithin(each->first, whole); ++each) {
        const auto& [file, text] = *each;
        const std::string name = file.lexically_relative(whole).begin()->string();
        if (file.parent_path() == whole)
            kinds[name] = text ? FileKind::File : FileKind::Absent;
        else if (text)
            kinds.emplace(name, FileKind::Folder);
    }
    std::vector<FolderEntry> entries;
    for (const auto& [name, kind] : kinds)
        if (kind != FileKind::Absent)
            entries.push_back({name, kind});
    return entries;
}

std::expected<std::string, std::string> Overlay::read(const Path& file, std::size_t mostBytes) const {
    const auto found = texts_.find(absolutePath(file));
    if (found == texts_.end() && below_)
        return below_->read(file, mostBytes);
    if (found == texts_.end() || !found->second)
        return std::unexpected(kNoSuchFile);
    return found->second->substr(0, mostBytes);
}

Path Overlay::realPath(const Path& path) const {
    return below_ ? below_->realPath(path) : absolutePath(path);
}

Path Overlay::fileOnDisk(const Path& file) const {
    return below_ && !texts_.contains(absolutePath(file)) ? below_->fileOnDisk(file) : Path();
}

} // namespace shadery

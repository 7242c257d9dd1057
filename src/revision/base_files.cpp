#include "revision/base_files.h"

#include "platform/disk.h"
#include "platform/files.h"
#include "revision/path_text.h"

#include <algorithm>
#include <mutex>
#include <ranges>
#include <unordered_map>

namespace shadery::revision {
namespace {

/// Whether the text is what stands before a path's first slash: nothing, or a drive where there are drives.
bool isRootText(const std::string& text) {
    return text.empty() || (text.size() == 2 && Path(text).has_root_name());
}

class BaseFiles : public FileSystem {
public:
    BaseFiles(const Differences& differences, const Path& root) {
        for (const Path& file : differences.added)
            entryAt(file) = {};
        for (const auto* files : {&differences.modified, &differences.removed})
            for (const auto& [file, old] : *files)
                restore(file, old, root);
        for (const auto& [folder, other] : differences.replacedFolders)
            entryAt(folder) = {FileKind::Folder, {.onDisk = other}};
        hideNewFolders(differences.added, root);
    }

    FileStatus status(const Path& path) const override {
        const Place place = locate(path);
        return {place.kind, place.bytes};
    }

    bool isLink(const Path& path) const override {
        const Path whole = userFolder() / path;
        return childOf(locate(whole.parent_path()), whole.filename().string()).kind == FileKind::Link;
    }

    std::expected<std::vector<FolderEntry>, std::string> list(const Path& folder) const override {
        const Place place = locate(folder);
        if (place.kind != FileKind::Folder)
            return std::unexpected(place.kind == FileKind::File ? "Not a directory" : kAbsent);
        auto listed = place.onDisk.empty() ? std::vector<FolderEntry>() : diskFiles().list(place.onDisk);
        const auto own = entries_.find(place.path);
        if (!listed || own == entries_.end())
            return listed;
        std::erase_if(*listed, [&](const FolderEntry& each) { return own->second.contains(each.name); });
        for (const auto& [name, entry] : own->second)
            if (entry.kind != FileKind::Absent)
                listed->push_back({name, entry.kind});
        std::ranges::sort(*listed, {}, &FolderEntry::name);
        return listed;
    }

    std::expected<std::string, std::string> read(const Path& file, std::size_t mostBytes) const override {
        const Place place = locate(file);
        if (place.kind != FileKind::File)
            return std::unexpected(place.kind == FileKind::Folder ? "it is not a regular file" : kAbsent);
        return place.onDisk.empty() ? place.old->read(mostBytes) : diskFiles().read(place.onDisk, mostBytes);
    }

    Path realPath(const Path& path) const override { return absolutePath(locate(path).path + "/"); }

    Path fileOnDisk(const Path& file) const override {
        const Place place = locate(file);
        return place.kind == FileKind::File ? Path(place.onDisk) : Path();
    }

private:
    static constexpr const char* kAbsent = "No such file or directory";

    struct Entry {
        FileKind kind = FileKind::Absent;
        OldFile old;
    };

    /// Paths are text here, since taking them apart would cost more than asking the disk. A root's lacks its slash.
    struct Place {
        /// No folder on the way is a link.
        std::string path;
        FileKind kind = FileKind::Absent;
        std::uintmax_t bytes = 0;
        /// Empty for what only the base has.
        std::string onDisk;
        const OldFile* old = nullptr;
    };

    Entry& entryAt(const Path& path) {
        const std::string text = textWithSlashes(path);
        return entries_[text.substr(0, text.rfind('/'))][path.filename().string()];
    }

    void restore(const Path& file, const OldFile& old, const Path& root) {
        entryAt(file) = {old.isLink() ? FileKind::Link : FileKind::File, old};
        Path folder = root;
        bool isOnDisk = true;
        for (const Path& name : file.lexically_relative(root).parent_path()) {
            folder /= name;
            isOnDisk = isOnDisk && platform::diskEntryAt(folder.string()).kind == FileKind::Folder;
            if (!isOnDisk)
                entryAt(folder) = {FileKind::Folder};
        }
    }

    /// Those that hold nothing but added files.
    void hideNewFolders(const std::set<Path>& added, const Path& root) {
        std::set<Path> folders;
        for (const Path& file : added) {
            Path folder = file.parent_path();
            while (folder != root && folders.insert(folder).second)
                folder = folder.parent_path();
        }
        for (const Path& folder : folders | std::views::reverse)
            if (const auto left = BaseFiles::list(folder); left && left->empty() && locate(folder).path == folder)
                entryAt(folder) = {};
        folders_.clear();
    }

    Place childOf(const Place& folder, const std::string& name) const {
        Place child{folder.path + "/" + name};
        if (folder.kind != FileKind::Folder)
            return child;
        if (const auto own = entries_.find(folder.path); own != entries_.end()) {
            if (const auto found = own->second.find(name); found != own->second.end()) {
                const auto& [kind, old] = found->second;
                return {child.path, kind, old.bytes, old.onDisk.string(), &old};
            }
        }
        if (folder.onDisk.empty())
            return child;
        child.onDisk = (isRootText(folder.path) ? folder.path : folder.onDisk) + "/" + name;
        const platform::DiskEntry entry = platform::diskEntryAt(child.onDisk);
        child.kind = entry.kind;
        child.bytes = entry.bytes;
        return child;
    }

    Place locate(const Path& path) const {
        constexpr int kMostLinks = 40;
        int linksLeft = kMostLinks;
        return follow(path.is_absolute() ? textWithSlashes(path) : textWithSlashes(userFolder() / path), linksLeft);
    }

    Place follow(const std::string& path, int& linksLeft) const {
        const std::size_t slash = path.rfind('/');
        if (isRootText(path))
            return {.path = path, .kind = FileKind::Folder, .onDisk = path + "/"};
        if (constexpr std::size_t kLongestPath = 4096; path.size() > kLongestPath || slash == std::string::npos)
            return {path};
        Place folder = followFolder(path.substr(0, slash), linksLeft);
        const std::string name = path.substr(slash + 1);
        if (folder.kind == FileKind::Folder && (name.empty() || name == "."))
            return folder;
        if (folder.kind == FileKind::Folder && name == "..")
            return followFolder(folder.path.substr(0, folder.path.rfind('/')), linksLeft);
        Place place = childOf(folder, name);
        if (place.kind != FileKind::Link)
            return place;
        const std::string target = place.old ? place.old->linkTarget : platform::linkTargetAt(place.onDisk);
        if (--linksLeft >= 0)
            if (Place led = follow(Path(target).has_root_path() ? target : folder.path + "/" + target, linksLeft);
                led.kind != FileKind::Absent)
                return led;
        return {place.path};
    }

    Place followFolder(const std::string& path, int& linksLeft) const {
        std::unique_lock lock(mutex_);
        if (const auto known = folders_.find(path); known != folders_.end())
            return known->second;
        lock.unlock();
        Place place = follow(path, linksLeft);
        lock.lock();
        if (place.kind == FileKind::Folder)
            folders_.emplace(path, place);
        return place;
    }

    /// What is not as on the disk, by folder and name.
    std::unordered_map<std::string, std::map<std::string, Entry>> entries_;
    mutable std::mutex mutex_;
    mutable std::unordered_map<std::string, Place> folders_;
};

} // namespace

std::shared_ptr<const FileSystem> filesOfBase(const Differences& differences, const Path& root) {
    return std::make_shared<BaseFiles>(differences, root);
}

} // namespace shadery::revision

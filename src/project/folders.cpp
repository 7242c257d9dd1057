#include "project/folders.h"

#include "diagnostics/deadline.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace shadery::project {
namespace {

class FolderWalk {
public:
    FolderWalk(const FileSystem& files, const Path& start, const std::vector<std::string>& extensions)
        : files_(files), start_(start), realStart_(files.realPath(start)), extensions_(extensions) {}

    FolderListing run(int depth) {
        visitFolder(start_, realStart_, depth);
        for (; !links_.empty(); links_.pop_front())
            followLink(links_.front().path, links_.front().depth);
        std::ranges::sort(listing_.files);
        return std::move(listing_);
    }

private:
    struct Link {
        Path path;
        int depth = 0;
    };

    bool isWanted(const Path& file) const { return std::ranges::contains(extensions_, extensionOf(file)); }

    bool isGeneratedFolder(const Path& folder) const {
        const Path name = folder.filename();
        return (name == "Library" || name == "Temp" || name == "Logs") &&
               files_.exists(folder.parent_path() / "Assets");
    }

    void refuse(const Path& path, const std::string& message) {
        listing_.unreadable.push_back({Severity::Error, "unreadable-file"_rule, message, wholeFile(path)});
    }

    void addFile(const Path& file, const Path& real) {
        if (seen_.insert(real.string()).second)
            listing_.files.push_back(file);
    }

    void visitFolder(const Path& folder, const Path& real, int depth) {
        if (depth == 0 || !seen_.insert(real.string()).second)
            return;
        checkDeadline();
        const auto entries = files_.list(folder);
        if (!entries)
            return refuse(folder, "cannot read the folder: " + entries.error());
        for (const FolderEntry& entry : *entries) {
            // Most entries are of no interest, and a whole path is slow to make.
            const Path name = entry.name;
            if (isIgnoredByUnity(name) || (entry.kind == FileKind::File && !isWanted(name)))
                continue;
            const Path path = folder / name;
            if (entry.kind == FileKind::Link)
                links_.push_back({path, depth - 1});
            else if (entry.kind == FileKind::File)
                addFile(path, real / name);
            else if (!isGeneratedFolder(path))
                visitFolder(path, real / name, depth - 1);
        }
    }

    void followLink(const Path& link, int depth) {
        const Path real = files_.realPath(link);
        const FileKind kind = files_.status(link).kind;
        if (kind == FileKind::Absent) {
            // Without an extension, it most likely stood for a folder.
            if (isWanted(link) || (!link.has_extension() && !isGeneratedFolder(link)))
                refuse(link, "the link leads to no file or folder");
        } else if (kind == FileKind::Folder) {
            // A link to a folder above would bring in all that lies beside this one.
            if (!isWithin(realStart_, real) && !isGeneratedFolder(link))
                visitFolder(link, real, depth);
        } else if (isWanted(link)) {
            addFile(link, real);
        }
    }

    const FileSystem& files_;
    const Path& start_;
    Path realStart_;
    const std::vector<std::string>& extensions_;
    std::unordered_set<std::string> seen_;
    std::deque<Link> links_;
    FolderListing listing_;
};

} // namespace

bool isIgnoredByUnity(const Path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || name.ends_with('~');
}

Path folderAt(const FileSystem& files, const Path& path) {
    const Path whole = absolutePath(path);
    return files.isFolder(whole) ? whole : whole.parent_path();
}

FolderListing listFolder(const FileSystem& files, const Path& folder, const std::vector<std::string>& extensions,
                         int depth) {
    return FolderWalk(files, folder, extensions).run(depth);
}

std::vector<Path> findFiles(const FileSystem& files, const Path& folder, const std::vector<std::string>& extensions,
                            int depth) {
    return listFolder(files, folder, extensions, depth).files;
}

} // namespace shadery::project

// Where files come from. All that checks a shader asks this and never the operating system, so it runs as well on an
// editor's unsaved text, on a git revision, or as WebAssembly.
#pragma once

#include "source/file_id.h"

#include <cstdint>
#include <expected>
#include <string>
#include <vector>

namespace shadery {

enum class FileKind : std::uint8_t { Absent, File, Folder, Link };

struct FileStatus {
    /// With links followed, so never a link. Whatever is neither a plain file nor a folder is absent.
    FileKind kind = FileKind::Absent;
    std::uintmax_t bytes = 0;
};

struct FolderEntry {
    std::string name;
    FileKind kind = FileKind::Absent;
};

/// A failure is the cause in words. Safe to share between threads.
class FileSystem {
public:
    virtual ~FileSystem() = default;

    virtual FileStatus status(const Path& path) const = 0;
    virtual bool isLink(const Path& path) const = 0;
    /// In the order of their names. Links are not followed.
    virtual std::expected<std::vector<FolderEntry>, std::string> list(const Path& folder) const = 0;
    /// The start of the file, or all of it if it is no longer.
    virtual std::expected<std::string, std::string> read(const Path& file, std::size_t mostBytes) const = 0;
    /// Absolute, with every link followed as far as the path exists.
    virtual Path realPath(const Path& path) const = 0;
    /// For a library that reads by itself: a file of the operating system with the same bytes. Empty if there is none.
    virtual Path fileOnDisk(const Path& /*file*/) const { return {}; }

    bool exists(const Path& path) const { return status(path).kind != FileKind::Absent; }
    bool isFile(const Path& path) const { return status(path).kind == FileKind::File; }
    bool isFolder(const Path& path) const { return status(path).kind == FileKind::Folder; }

    /// None if the folder cannot be read.
    std::vector<std::string> namesIn(const Path& folder) const;

    /// The work tree of the git repository that holds the folder, or that holds its submodule. Empty if there is none.
    Path repositoryOf(const Path& folder) const;
};

} // namespace shadery

// The files and folders that the client has open, and its names for files.
#pragma once

#include "apps/lsp/positions.h"
#include "apps/lsp/uri.h"

#include <map>

namespace shadery::lsp {

struct Document {
    std::string uri;
    /// One that has no file gets a made-up name.
    FileId file;
    Path realPath;
    std::int64_t version = 0;
    /// As the client has it, with any byte order mark.
    std::shared_ptr<const std::string> text;

    /// Offsets count the bytes after that mark, as spans do.
    std::size_t offsetOf(Position position) const;
    Position positionOf(std::size_t offset) const;
    std::size_t markBytes() const;
};

struct RootFolder {
    std::string uri;
    Path path;
    Path realPath;
};

/// Cheap to copy.
struct Documents {
    PathStyle style = PathStyle::Posix;
    std::vector<RootFolder> roots;
    std::map<FileId, Document> open;
    /// Other paths that lead to open files, through links or by letter case.
    std::map<FileId, FileId> aliases;

    /// Empty if the URI names no file.
    Path pathOf(std::string_view uri) const;

    /// Null unless it is open.
    const Document* named(std::string_view uri) const;
    const Document* at(FileId file) const;

    /// For an alias, the open file's own path.
    FileId ownName(FileId file) const;
    /// As the client spells it, as far as it has named the file or a folder above it.
    std::string uriOf(FileId file) const;
    Range rangeOf(const Span& span) const;
    Json locationOf(const Span& span) const;
};

} // namespace shadery::lsp

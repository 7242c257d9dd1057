#pragma once

#include "ide/context.h"

#include <expected>

namespace shadery::ide {

struct Edit {
    Span span;
    std::string text;
};

struct Renaming {
    /// By file and offset. None overlap.
    std::vector<Edit> edits;
    /// The materials, animation clips and scripts that hold the old name, each at its first mention.
    std::vector<Span> holders;
    /// What the user must be told, such as who those are. Empty if there is nothing.
    std::string warning;
};

/// The name that would be renamed, or why it cannot be. To be quick it reads only up to the name's declaration, so
/// renameAt may still refuse.
std::expected<Span, std::string> prepareRename(Reader& reader, const Path& file, std::size_t offset);

/// A failure is the reason in words.
std::expected<Renaming, std::string> renameAt(Reader& reader, const Path& file, std::size_t offset,
                                              const std::string& newName);

} // namespace shadery::ide

#pragma once

#include "ide/context.h"

namespace shadery::ide {

struct Hover {
    /// The word that it speaks of.
    Span span;
    std::string markdown;
};

std::optional<Hover> hoverAt(Reader& reader, const Path& file, std::size_t offset);

} // namespace shadery::ide

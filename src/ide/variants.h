// The code that the chosen variant leaves out, and what there is to choose from.
#pragma once

#include "ide/context.h"

namespace shadery::ide {

/// Whole lines between directives, in order. Code that passes share is inactive only if it is so in all of them.
std::vector<Span> inactiveRanges(Reader& reader, const Path& file);

struct VariantChoices {
    std::vector<std::string> platforms;
    /// A variant has at most one of each set.
    std::vector<std::vector<std::string>> keywordSets;
    /// The shader, and for an include the pass, that the file is read in.
    std::string context;
    /// That shader's file.
    std::optional<FileId> root;
};

VariantChoices variantChoices(Reader& reader, const Path& file);

} // namespace shadery::ide

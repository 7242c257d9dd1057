// Completion in a line that starts with `#`.
#pragma once

#include "ide/completion/known.h"

namespace shadery::ide::completion {

/// Empty if the line is no `#include` with an open path.
std::optional<Completions> includePaths(Reader& reader, const SourceFile& file, std::size_t offset);

/// Not for a macro's body, which is code. `offset` is where the typed word starts.
Completions directiveWords(Reader& reader, const CodeSite& site, const CodePlace& place, std::size_t offset,
                           Offers offers);

} // namespace shadery::ide::completion

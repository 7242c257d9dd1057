// What is known at a place, kept from one keystroke to the next.
#pragma once

#include "ide/completion/known.h"

namespace shadery::ide::completion {

/// As Known's constructor, but it compiles nothing if all that bears on the place is as it was the last time, for this
/// reader or an earlier one. The result lasts until the next call.
Known& knownAt(Reader& reader, const CodeSite& site, const CodePlace& place, std::size_t offset,
               std::span<const hlsl::Token> object = {});

} // namespace shadery::ide::completion

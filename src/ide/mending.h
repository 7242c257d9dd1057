// Changing tokens so that more of a file can be read. Every token keeps its offset.
#pragma once

#include "lang/hlsl/preprocess/lexer.h"

namespace shadery::ide {

/// Closes the brackets that half-typed code leaves open, where the indentation suggests. Empty if none is open.
std::optional<hlsl::LexedText> closeBrackets(const hlsl::LexedText& text);

/// The indices among `text.directives` of a conditional's branches, up to the one that starts
/// with the last directive before `branchStart`. Empty if no branch starts there.
std::vector<std::size_t> branchesUpTo(const hlsl::LexedText& text, std::size_t branchStart);

/// With the branch that starts at that offset taken, whatever its conditional tests.
hlsl::LexedText forceBranch(const hlsl::LexedText& text, std::size_t branchStart);

} // namespace shadery::ide

// Where a place stands in a `.shader` file. The parser gives up on an open string or block, which is just what typing
// leaves, so this reads words and braces only.
#pragma once

#include "lang/shaderlab/shader_file.h"

namespace shadery::ide::completion {

struct LabPlace {
    bool isInComment = false;
    /// Whether the place is within the last of `words`, which is a string.
    bool isInString = false;
    /// The word before each open brace, in lower case, outermost first.
    std::vector<std::string> blocks;
    /// The words, strings and punctuation since the last brace. A string keeps its opening quote only.
    std::vector<std::string_view> words;
    /// The first of them on the place's line.
    std::size_t lineStart = 0;
    /// If the place is in code: the include blocks that come before, then its own block.
    std::vector<shaderlab::CodeBlock> code;
};

LabPlace labPlaceAt(std::string_view text, std::size_t offset);

} // namespace shadery::ide::completion

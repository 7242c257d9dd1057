// What can be written at a place, in code that is half typed.
#pragma once

#include "ide/context.h"

namespace shadery::ide {

enum class CompletionKind : std::uint8_t {
    Variable,
    Field,
    Function,
    Method,
    Type,
    Macro,
    /// A word of HLSL or ShaderLab, a directive, a pragma or an attribute.
    Keyword,
    /// One of a few choices: a state's or a tag's value, a semantic, a shader keyword.
    Value,
    /// A material's property.
    Property,
    File,
    /// Its label ends in a slash, after which there is more to complete.
    Folder,
};

struct Completion {
    /// Also the text to insert.
    std::string label;
    CompletionKind kind = CompletionKind::Variable;
    /// One line, such as its declaration.
    std::string detail;
    /// Plain text.
    std::string documentation;
};

struct Completions {
    /// The best first, each label once.
    std::vector<Completion> items;
    /// The bytes that an item replaces: on one line, from the start of the word to the place.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Whether typing on may bring items that are not among these.
    bool isIncomplete = false;
};

/// After these an editor should ask without being told to. Where they start nothing, the list is empty.
inline constexpr std::string_view kCompletionTriggers = ".#\"/[:";

/// `isTriggered` if the editor asks only because one of those was typed.
Completions completionsAt(Reader& reader, const Path& file, std::size_t offset, bool isTriggered = false);

} // namespace shadery::ide

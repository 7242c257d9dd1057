// Where a place stands in HLSL, going by the tokens before it as they are written. Nothing after it matters, so an
// open bracket or a lost semicolon there does no harm.
#pragma once

#include "lang/hlsl/preprocess/lexer.h"

namespace shadery::ide::completion {

using hlsl::operator""_word;
using Tokens = std::vector<hlsl::Token>;

/// A name that a conditional around the place tests.
struct Assumption {
    std::string name;
    /// What it must be for the place to be active.
    bool isOn = true;
    /// Whether the test is only of its being on, and not of its value.
    bool isFlag = true;

    bool operator==(const Assumption&) const = default;
};

/// A `(`, a `[`, or an initialiser's `{` that is not closed yet.
struct OpenBracket {
    /// Among the place's `code`.
    std::size_t index = 0;
    std::size_t commas = 0;
    /// Whether a `[` starts an attribute.
    bool isAttribute = false;
};

struct CodePlace {
    bool isInComment = false;
    bool isInString = false;
    bool startsLine = false;
    /// From its `#`, if the place is in one. Otherwise empty.
    Tokens directive;
    /// The tokens before the place, without other directives than a `#define` that it is in.
    Tokens code;
    /// Outermost first.
    std::vector<OpenBracket> brackets;
    std::vector<Assumption> assumptions;
    /// For the preprocessor: the text up to the first of those brackets, as if all conditionals around it held.
    Tokens kept;

    /// Counts back from the place, from 0. None before the first.
    hlsl::Symbol before(std::size_t distance = 0) const;
    /// The operand that ends just before that index of `code`, such as `a[i].b` or `f(x)`. Empty if none does.
    std::span<const hlsl::Token> operandBefore(std::size_t end) const;
};

/// `begin` is where the file or block starts.
CodePlace codePlaceAt(const SourcePointer& file, std::size_t begin, std::size_t offset);

/// A name, a number, or a closing bracket.
bool endsValue(const hlsl::Token& token);

} // namespace shadery::ide::completion

#pragma once

#include "diagnostics/reporter.h"
#include "lang/hlsl/preprocess/symbol.h"

#include <cstring>
#include <optional>
#include <type_traits>

namespace shadery::hlsl {

enum class TokenKind : std::uint8_t { End, Name, Number, String, Punctuation, Invalid };

struct Token {
    Symbol symbol = Symbol::None;
    Location location;
    TokenKind kind = TokenKind::End;
    bool startsLine = false;
    bool followsSpace = false;
    /// A macro's name met inside its own expansion, which never expands.
    bool painted = false;

    std::string_view text() const { return spelling(symbol); }
    /// Whether it stands for something whose fault has been reported.
    bool isError() const { return kind == TokenKind::Invalid && symbol == Symbol::None; }
};

/// With their places and all else.
inline bool areSameTokens(std::span<const Token> first, std::span<const Token> second) {
    static_assert(std::has_unique_object_representations_v<Token>);
    return first.size() == second.size() && std::memcmp(first.data(), second.data(), first.size_bytes()) == 0;
}

std::uint64_t nextTextSerial();

/// A file or a code block, lexed once for every variant that reads it. Locations have no origin yet.
struct LexedText {
    SourcePointer file;
    /// Ends with an End token, which starts a line.
    std::vector<Token> tokens;
    /// The index of each `#` that starts a line.
    std::vector<std::uint32_t> directives;
    /// For each directive, the one at which skipping can go on: where its branch ends, or else the next.
    std::vector<std::uint32_t> skips;
    /// The offset of each stray space outside comments. They are lexed as blanks.
    std::vector<std::uint32_t> straySpaces;
    /// Unlike an address, it is never that of an earlier text.
    std::uint64_t serial = nextTextSerial();
};

/// Never fails: what is no token becomes an Invalid one, which matters only if it reaches the parser.
LexedText lex(SourcePointer file, std::size_t begin, std::size_t end);
LexedText lex(std::string_view text);

struct NumberLiteral {
    enum class Kind : std::uint8_t { Integer, Unsigned, Real, Float };
    Kind kind = Kind::Integer;
    double value = 0;
};

std::optional<NumberLiteral> parseNumberLiteral(std::string_view text);

/// The tokens as text, with the line breaks that they had.
std::string printTokens(std::span<const Token> tokens);

} // namespace shadery::hlsl

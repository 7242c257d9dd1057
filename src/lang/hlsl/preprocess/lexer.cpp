#include "lang/hlsl/preprocess/lexer.h"

#include "base/characters.h"
#include "base/text.h"

#include <array>
#include <atomic>
#include <charconv>
#include <limits>

namespace shadery::hlsl {
namespace {

constexpr auto kFirstPunctuation = static_cast<std::uint32_t>("("_word);
constexpr auto kLastPunctuation = static_cast<std::uint32_t>("^="_word);

constexpr auto kSingleCharacterSymbols = [] {
    std::array<Symbol, 256> symbols{};
    for (std::uint32_t index = kFirstPunctuation; index <= kLastPunctuation; ++index)
        if (kKnownSpellings[index].size() == 1)
            symbols[static_cast<unsigned char>(kKnownSpellings[index][0])] = Symbol{index};
    return symbols;
}();

void findSkips(LexedText& text) {
    std::vector<std::uint32_t> open;
    for (std::uint32_t at = 0; at < text.directives.size(); ++at) {
        text.skips.push_back(at + 1);
        const Token& name = text.tokens[text.directives[at] + 1];
        const Symbol word = name.startsLine ? Symbol::None : name.symbol;
        const bool goesOn = word == "elif"_word || word == "else"_word;
        if ((goesOn || word == "endif"_word) && !open.empty()) {
            text.skips[open.back()] = at;
            open.pop_back();
        }
        if (goesOn || word == "if"_word || word == "ifdef"_word || word == "ifndef"_word)
            open.push_back(at);
    }
}

class Lexer {
public:
    Lexer(std::string_view text, std::size_t begin) : text_(text), at_(begin) {}

    LexedText run() {
        LexedText result;
        result.tokens.reserve((text_.size() - at_) / 8);
        for (Token token{.startsLine = true};; token = {}) {
            skipBlanks(token);
            token.location.offset = static_cast<std::uint32_t>(at_);
            if (at_ >= text_.size()) {
                token.startsLine = true;
                result.tokens.push_back(token);
                findSkips(result);
                result.straySpaces = std::move(straySpaces_);
                return result;
            }
            readToken(token);
            token.location.length = std::min(at_ - token.location.offset, Location::kLongest);
            if (token.startsLine && token.symbol == "#"_word)
                result.directives.push_back(static_cast<std::uint32_t>(result.tokens.size()));
            result.tokens.push_back(token);
        }
    }

private:
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }

    void skipBlanks(Token& token) {
        const std::size_t start = at_;
        while (at_ < text_.size()) {
            const char c = text_[at_];
            if (static_cast<unsigned char>(c) <= ' ') {
                token.startsLine |= c == '\n';
                ++at_;
            } else if (c == '/' && peek(1) == '/') {
                skipLineComment();
            } else if (!skipBlockComment() && !skipContinuation() &&
                       (static_cast<unsigned char>(c) < 0x80 || !skipStraySpace())) {
                break;
            }
        }
        token.followsSpace = at_ != start;
    }

    bool skipStraySpace() {
        const StraySpace* space = straySpaceAt(text_.substr(at_));
        if (space == nullptr)
            return false;
        straySpaces_.push_back(static_cast<std::uint32_t>(at_));
        at_ += space->bytes.size();
        return true;
    }

    void skipLineComment() {
        for (;; ++at_) {
            at_ = std::min(text_.find('\n', at_), text_.size());
            const std::size_t last = at_ - (text_[at_ - 1] == '\r' ? 2 : 1);
            // In GBK and Shift JIS a character's second byte can look like a backslash.
            const bool continues = text_[last] == '\\' && static_cast<unsigned char>(text_[last - 1]) < 0x80;
            if (!continues || at_ == text_.size())
                return;
        }
    }

    bool skipBlockComment() {
        const std::size_t end = peek() == '/' && peek(1) == '*' ? text_.find("*/", at_ + 2) : std::string_view::npos;
        if (end != std::string_view::npos)
            at_ = end + 2;
        return end != std::string_view::npos;
    }

    bool skipContinuation() {
        const std::size_t end = peek() == '\\' ? text_.find_first_not_of(" \t\r", at_ + 1) : std::string_view::npos;
        if (end == std::string_view::npos || text_[end] != '\n')
            return false;
        at_ = end + 1;
        return true;
    }

    void readToken(Token& token) {
        const std::size_t start = at_;
        const char c = peek();
        if (isNameStart(c)) {
            token.kind = TokenKind::Name;
            while (isNameCharacter(peek()))
                ++at_;
        } else if (isDigit(c) || (c == '.' && isDigit(peek(1)))) {
            token.kind = TokenKind::Number;
            readNumber();
        } else if (c == '"') {
            token.kind = readString();
        } else if (c == '\'' && peek(peek(1) == '\\' ? 3 : 2) == '\'') {
            return readCharacter(token);
        } else if (c == '/' && peek(1) == '*') {
            token = {intern("/*"), token.location, TokenKind::Invalid};
            at_ = text_.size();
            return;
        } else if (kSingleCharacterSymbols[static_cast<unsigned char>(c)] != Symbol::None) {
            return readPunctuation(token);
        } else {
            token.kind = TokenKind::Invalid;
            do
                ++at_;
            while (isContinuationByte(peek()));
        }
        token.symbol = intern(text_.substr(start, at_ - start));
    }

    /// Stops before a swizzle, as in `1.xxx` and `0.5.xx`.
    void readNumber() {
        const bool isHexadecimal = peek() == '0' && (peek(1) == 'x' || peek(1) == 'X');
        for (bool hasPoint = false;; ++at_) {
            const char c = peek();
            if (c == '.' && !hasPoint && peek(1) != 'x' && peek(1) != 'r')
                hasPoint = true;
            else if (((c == 'e' || c == 'E') && !isHexadecimal && (peek(1) == '+' || peek(1) == '-')) ||
                     (c == '#' && hasPoint && peek(1) == 'I'))
                ++at_;
            else if (!isNameCharacter(c))
                return;
        }
    }

    /// `'A'` is the number 65.
    void readCharacter(Token& token) {
        constexpr std::string_view kEscapeLetters = "ntr0";
        const bool isEscape = peek(1) == '\\';
        char character = peek(isEscape ? 2 : 1);
        if (isEscape && kEscapeLetters.contains(character))
            character = "\n\t\r"[kEscapeLetters.find(character)];
        token.kind = TokenKind::Number;
        token.symbol = intern(std::to_string(static_cast<unsigned char>(character)));
        at_ += isEscape ? 4 : 3;
    }

    TokenKind readString() {
        std::size_t end = text_.find_first_of("\"\n\\", at_ + 1);
        while (end != std::string_view::npos && text_[end] == '\\') {
            const std::string_view rest = text_.substr(end + 1);
            end = text_.find_first_of("\"\n\\", end + (rest.starts_with('"') || rest.starts_with('\\') ? 2 : 1));
        }
        const bool isClosed = end != std::string_view::npos && text_[end] == '"';
        at_ = (isClosed ? end : at_) + 1;
        return isClosed ? TokenKind::String : TokenKind::Invalid;
    }

    void readPunctuation(Token& token) {
        token.kind = TokenKind::Punctuation;
        token.symbol = kSingleCharacterSymbols[static_cast<unsigned char>(peek())];
        std::size_t length = 1;
        // Every longer operator goes on with its own first character or with '='.
        if (peek(1) == '=' || peek(1) == peek()) {
            for (std::uint32_t index = kFirstPunctuation; index <= kLastPunctuation; ++index) {
                if (kKnownSpellings[index].size() > length && text_.substr(at_).starts_with(kKnownSpellings[index])) {
                    token.symbol = Symbol{index};
                    length = kKnownSpellings[index].size();
                }
            }
        }
        at_ += length;
    }

    std::string_view text_;
    std::size_t at_;
    std::vector<std::uint32_t> straySpaces_;
};

std::optional<NumberLiteral> parseIntegerLiteral(std::string_view text, int base) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    const std::string_view suffix(end, text.data() + text.size());
    if (error != std::errc() || suffix.find_first_not_of("uUlL") != std::string_view::npos)
        return std::nullopt;
    const bool hasSuffix = suffix.find_first_of("uU") != std::string_view::npos;
    // A literal beyond 32 bits keeps its value, for use as a float. Only a decimal one stays signed past the last int.
    const bool isUnsigned = hasSuffix || (base != 10 && (value >> 31) == 1);
    return NumberLiteral{isUnsigned ? NumberLiteral::Kind::Unsigned : NumberLiteral::Kind::Integer,
                         static_cast<double>(hasSuffix ? value & 0xFFFFFFFF : value)};
}

} // namespace

std::uint64_t nextTextSerial() {
    static std::atomic<std::uint64_t> count = 0;
    return ++count;
}

LexedText lex(SourcePointer file, std::size_t begin, std::size_t end) {
    LexedText result = Lexer(std::string_view(file->text).substr(0, end), begin).run();
    result.file = std::move(file);
    return result;
}

LexedText lex(std::string_view text) {
    return Lexer(text, 0).run();
}

std::optional<NumberLiteral> parseNumberLiteral(std::string_view text) {
    if (text.starts_with("0x") || text.starts_with("0X"))
        return parseIntegerLiteral(text.substr(2), 16);
    if (text == "1.#INF")
        return NumberLiteral{NumberLiteral::Kind::Real, std::numeric_limits<double>::infinity()};
    if (text.find_first_of(".eEfFhH") == std::string_view::npos)
        return parseIntegerLiteral(text, text.starts_with('0') ? 8 : 10);
    const bool isFloat = text.ends_with('f') || text.ends_with('F');
    if (std::string_view("fFhHlL").contains(text.back()))
        text.remove_suffix(1);
    const std::optional<double> value = parseNumber(text);
    if (!value)
        return std::nullopt;
    return NumberLiteral{isFloat ? NumberLiteral::Kind::Float : NumberLiteral::Kind::Real, *value};
}

std::string printTokens(std::span<const Token> tokens) {
    std::string text;
    const Token* previous = nullptr;
    for (const Token& token : tokens) {
        if (previous != nullptr) {
            // Tokens that were not neighbours in one file could run together into another token.
            const bool wereNeighbours = previous->location.origin == token.location.origin &&
                                        previous->location.offset + previous->text().size() == token.location.offset;
            text += token.startsLine ? "\n" : wereNeighbours ? "" : " ";
        }
        text += token.text();
        previous = &token;
        if (constexpr std::size_t kMostMegabytes = 64; text.size() > kMostMegabytes << 20)
            throw InputError("limit"_rule, "macros expand to more than the limit of " + std::to_string(kMostMegabytes) +
                                               " MB of text");
    }
    return text;
}

} // namespace shadery::hlsl

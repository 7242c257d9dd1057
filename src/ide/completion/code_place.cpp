#include "ide/completion/code_place.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace shadery::ide::completion {
namespace {

using hlsl::Token;
using hlsl::TokenKind;

/// The text between two tokens.
bool endsInComment(std::string_view gap) {
    for (std::size_t at = gap.find('/'); at != gap.npos; at = gap.find('/', at + 1)) {
        const bool isBlock = gap.substr(at).starts_with("/*");
        at = isBlock ? gap.find("*/", at + 2) : gap.find('\n', at);
        if (at == gap.npos)
            return true;
        at += isBlock ? 1 : 0;
    }
    return false;
}

bool breaksLine(std::string_view gap) {
    for (std::size_t at = gap.find('\n'); at != gap.npos; at = gap.find('\n', at + 1)) {
        const std::size_t last = gap.substr(0, at).find_last_not_of(" \t\r");
        if (last == gap.npos || gap[last] != '\\')
            return true;
    }
    return false;
}

void appendAssumptions(std::span<const Token> directive, bool holds, std::vector<Assumption>& assumptions) {
    const hlsl::Symbol word = directive[1].symbol;
    bool isNegated = word == "ifndef"_word;
    const bool compares = std::ranges::contains(directive, TokenKind::Number, &Token::kind);
    bool isFlag = !compares;
    for (const Token& token : directive.subspan(2)) {
        isNegated ^= token.symbol == "!"_word;
        isFlag |= token.symbol == "defined"_word;
        if (token.kind != TokenKind::Name || token.symbol == "defined"_word)
            continue;
        assumptions.push_back({std::string(token.text()), isNegated != holds, isFlag});
        isNegated = false;
        isFlag = !compares;
    }
}

class CodeWalker {
public:
    explicit CodeWalker(CodePlace& place) : place_(place) {}

    void readDirective(std::span<const Token> line) {
        const hlsl::Symbol word = line.size() > 1 ? line[1].symbol : hlsl::Symbol::None;
        if (word == "if"_word || word == "ifdef"_word || word == "ifndef"_word)
            conditionals_.push_back({{line}, read_.size(), 0, place_.code.size(), open_});
        else if (word == "endif"_word && !conditionals_.empty())
            conditionals_.pop_back();
        else if ((word == "elif"_word || word == "else"_word) && !conditionals_.empty())
            startBranch(line);
        else
            return read_.append_range(line);
        read_.append_range(line);
        if (word != "endif"_word)
            conditionals_.back().branch = read_.size();
    }

    void readCode(const Token& token) {
        const hlsl::Symbol last = place_.before();
        const Bracket bracket{{place_.code.size()}, token.symbol, read_.size(), last == "for"_word};
        if (token.symbol == "("_word)
            open_.push_back(bracket);
        else if (token.symbol == "["_word)
            openSquare(bracket, token.startsLine);
        else if (token.symbol == "{"_word)
            openBrace(bracket, last);
        else if (token.symbol == ")"_word || token.symbol == "]"_word)
            close(token.symbol == ")"_word ? "("_word : "["_word);
        else if (token.symbol == "}"_word)
            closeBrace();
        else if (token.symbol == ";"_word)
            endStatement();
        else if (token.symbol == ","_word && !open_.empty())
            ++open_.back().open.commas;
        place_.code.push_back(token);
        read_.push_back(token);
    }

    void finish() {
        const auto isOver = [](const Bracket& each) { return each.isBlock || each.isInterrupted; };
        const auto live = std::ranges::find_if(open_ | std::views::reverse, isOver).base();
        for (const Bracket& bracket : std::ranges::subrange(open_.begin(), live))
            if (!bracket.isBlock)
                abandoned_.push_back(bracket.readAt);
        for (const Bracket& bracket : std::ranges::subrange(live, open_.end()))
            place_.brackets.push_back(bracket.open);
        // A loop's variable is wanted in the rest of its head.
        const bool keepsLoop = live != open_.end() && live->afterStart != 0;
        keep(live == open_.end() ? read_.size() : keepsLoop ? live->afterStart : live->readAt);
        if (keepsLoop)
            for (const hlsl::Symbol symbol : {";"_word, ")"_word})
                place_.kept.push_back({symbol, read_.back().location, TokenKind::Punctuation});
    }

    /// Only for the brackets of a macro's body: none of it is kept.
    void readDefinition(std::span<const Token> line) {
        open_.clear();
        place_.brackets.clear();
        for (const Token& token : line)
            readCode(token);
        for (const Bracket& bracket : open_)
            if (!bracket.isBlock && !bracket.isInterrupted)
                place_.brackets.push_back(bracket.open);
    }

private:
    struct Bracket {
        OpenBracket open;
        hlsl::Symbol symbol = hlsl::Symbol::None;
        std::size_t readAt = 0;
        bool isLoopHead = false;
        bool isBlock = false;
        /// Whether a semicolon has come since. Only a macro's arguments can go on after that.
        bool isInterrupted = false;
        /// In a loop's head, what has been read with its first semicolon.
        std::size_t afterStart = 0;
    };

    struct Conditional {
        std::vector<std::span<const Token>> lines;
        /// What had been read before its `#if`, and before its latest branch's code.
        std::size_t start = 0;
        std::size_t branch = 0;
        std::size_t codeBefore = 0;
        std::vector<Bracket> openBefore;
    };

    void startBranch(std::span<const Token> line) {
        Conditional& conditional = conditionals_.back();
        conditional.lines.push_back(line);
        place_.code.resize(conditional.codeBefore);
        open_ = conditional.openBefore;
    }

    void openSquare(Bracket bracket, bool startsLine) {
        const Tokens& code = place_.code;
        bracket.open.isAttribute =
            startsLine || code.empty() || !endsValue(code.back()) || attributeEnd_ == code.size();
        open_.push_back(bracket);
    }

    void openBrace(Bracket bracket, hlsl::Symbol last) {
        const bool isInList = !open_.empty() && open_.back().symbol == "{"_word && !open_.back().isBlock;
        bracket.isBlock = last != "="_word && !isInList;
        open_.push_back(bracket);
    }

    void close(hlsl::Symbol opening) {
        if (open_.empty() || open_.back().symbol != opening)
            return;
        if (open_.back().open.isAttribute)
            attributeEnd_ = place_.code.size() + 1;
        open_.pop_back();
    }

    void closeBrace() {
        for (; !open_.empty() && open_.back().symbol != "{"_word; open_.pop_back())
            abandoned_.push_back(open_.back().readAt);
        close("{"_word);
    }

    void endStatement() {
        for (Bracket& bracket : open_ | std::views::reverse) {
            if (bracket.isLoopHead && bracket.afterStart == 0)
                bracket.afterStart = read_.size() + 1;
            if (bracket.isBlock || bracket.isLoopHead || bracket.isInterrupted)
                break;
            bracket.isInterrupted = true;
        }
    }

    // A bracket that an earlier line has left open is dropped: a macro would take all the rest for its arguments.
    void keep(std::size_t end) {
        std::vector<bool> isDropped(read_.size());
        for (const std::size_t index : abandoned_)
            isDropped[index] = true;
        for (const Conditional& conditional : conditionals_) {
            for (std::size_t index = conditional.start; index < conditional.branch; ++index)
                isDropped[index] = true;
            for (const std::span<const Token>& line : conditional.lines)
                appendAssumptions(line, &line == &conditional.lines.back(), place_.assumptions);
        }
        bool startsLine = false;
        for (std::size_t index = 0; index < end; ++index) {
            startsLine |= read_[index].startsLine;
            if (isDropped[index])
                continue;
            place_.kept.push_back(read_[index]);
            place_.kept.back().startsLine = std::exchange(startsLine, false);
        }
    }

    CodePlace& place_;
    Tokens read_;
    std::vector<Bracket> open_;
    std::vector<Conditional> conditionals_;
    std::vector<std::size_t> abandoned_;
    std::size_t attributeEnd_ = 0;
};

/// The index of the bracket that the one at `at` closes.
std::optional<std::size_t> openerOf(const Tokens& code, std::size_t at) {
    for (int depth = 0;; --at) {
        const hlsl::Symbol symbol = code[at].symbol;
        depth += static_cast<int>(symbol == ")"_word || symbol == "]"_word);
        depth -= static_cast<int>(symbol == "("_word || symbol == "["_word);
        if (depth == 0)
            return at;
        if (at == 0 || symbol == ";"_word)
            return std::nullopt;
    }
}

} // namespace

bool endsValue(const Token& token) {
    return (token.kind == TokenKind::Name && !hlsl::isReserved(token.symbol)) || token.kind == TokenKind::Number ||
           token.symbol == ")"_word || token.symbol == "]"_word;
}

hlsl::Symbol CodePlace::before(std::size_t distance) const {
    return distance < code.size() ? code[code.size() - 1 - distance].symbol : hlsl::Symbol::None;
}

std::span<const Token> CodePlace::operandBefore(std::size_t end) const {
    std::size_t start = end;
    while (start > 0 && endsValue(code[start - 1])) {
        const std::optional<std::size_t> first = openerOf(code, start - 1);
        if (!first)
            return {};
        start = *first;
        const bool followsName = start > 0 && code[start - 1].kind == TokenKind::Name && !code[start].startsLine;
        if (code[start].symbol == "["_word || (code[start].symbol == "("_word && followsName))
            continue;
        if (start == 0 || (code[start - 1].symbol != "."_word && code[start - 1].symbol != "::"_word))
            break;
        --start;
    }
    return std::span(code).subspan(start, end - start);
}

CodePlace codePlaceAt(const SourcePointer& file, std::size_t begin, std::size_t offset) {
    Tokens tokens = hlsl::lex(file, begin, offset).tokens;
    tokens.pop_back();
    CodePlace place;
    const Token last = tokens.empty() ? Token() : tokens.back();
    const std::size_t gapStart = std::clamp<std::size_t>(last.location.offset + last.location.length, begin, offset);
    const std::string_view gap = std::string_view(file->text).substr(gapStart, offset - gapStart);
    place.isInComment = last.text() == "/*" || endsInComment(gap);
    place.startsLine = tokens.empty() || breaksLine(gap);

    CodeWalker walker(place);
    for (std::size_t start = 0, end = 0; start < tokens.size(); start = end) {
        for (end = start + 1; end < tokens.size() && !tokens[end].startsLine;)
            ++end;
        const std::span<const Token> line = std::span(tokens).subspan(start, end - start);
        const bool holdsPlace = end == tokens.size() && !place.startsLine;
        place.isInString = holdsPlace && std::ranges::contains(line, "\"", &Token::text);
        if (line.front().symbol != "#"_word)
            std::ranges::for_each(line, [&](const Token& token) { walker.readCode(token); });
        else if (holdsPlace)
            place.directive.assign_range(line);
        else
            walker.readDirective(line);
    }
    walker.finish();
    if (place.directive.size() > 1 && place.directive[1].symbol == "define"_word)
        walker.readDefinition(place.directive);
    return place;
}

} // namespace shadery::ide::completion

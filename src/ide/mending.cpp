#include "ide/mending.h"

#include "ide/file_text.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace shadery::ide {

using hlsl::operator""_word;
using hlsl::Token;

namespace {

hlsl::LexedText withTokens(hlsl::LexedText text, std::vector<Token> tokens) {
    text.tokens = std::move(tokens);
    text.directives.clear();
    for (std::uint32_t at = 0; at < text.tokens.size(); ++at)
        if (text.tokens[at].startsLine && text.tokens[at].symbol == "#"_word)
            text.directives.push_back(at);
    return text;
}

bool opensConditional(hlsl::Symbol word) {
    return word == "if"_word || word == "ifdef"_word || word == "ifndef"_word;
}

/// Of a conditional's branches only the first counts, as each may open the same bracket.
std::vector<const Token*> codeOfFirstBranches(const hlsl::LexedText& text) {
    std::vector<const Token*> code;
    std::size_t depth = 0;
    std::size_t leftAt = 0;
    for (const Token* token = text.tokens.data(); token->kind != hlsl::TokenKind::End; ++token) {
        if (!token->startsLine || token->symbol != "#"_word) {
            if (leftAt == 0)
                code.push_back(token);
            continue;
        }
        const std::span<const Token> line = restOfLine(*token);
        const hlsl::Symbol word = line.size() > 1 ? line[1].symbol : hlsl::Symbol::None;
        if (opensConditional(word))
            ++depth;
        else if ((word == "else"_word || word == "elif"_word) && leftAt == 0)
            leftAt = depth;
        else if (word == "endif"_word && depth > 0) {
            if (leftAt == depth)
                leftAt = 0;
            --depth;
        }
        token = &line.back();
    }
    code.push_back(&text.tokens.back());
    return code;
}

class BracketCloser {
public:
    explicit BracketCloser(const hlsl::LexedText& text) : text_(text), code_(codeOfFirstBranches(text)) {}

    std::optional<hlsl::LexedText> run() {
        closeAll("("_word, ")"_word);
        closeAll("["_word, "]"_word);
        closeAll("{"_word, "}"_word);
        if (added_.empty())
            return std::nullopt;
        std::vector<Token> tokens;
        for (const Token& token : text_.tokens) {
            // Each starts a line, or it could become a part of the directive before it.
            for (auto [each, end] = added_.equal_range(&token); each != end; ++each)
                tokens.push_back({each->second, {token.location.offset}, hlsl::TokenKind::Punctuation, true});
            tokens.push_back(token);
        }
        return withTokens(text_, std::move(tokens));
    }

private:
    std::size_t indentOf(const Token& token) const {
        const std::string_view before = std::string_view(text_.file->text).substr(0, token.location.offset);
        const std::string_view line = before.substr(before.rfind('\n') + 1);
        return line.size() + 3 * static_cast<std::size_t>(std::ranges::count(line, '\t'));
    }

    struct Open {
        std::size_t indent = 0;
        bool isLoopHead = false;
    };

    static bool endsBefore(const Token& token, std::size_t indent, const Open& open, hlsl::Symbol closing) {
        if (token.kind == hlsl::TokenKind::End)
            return true;
        if (closing != "}"_word &&
            (token.symbol == "{"_word || token.symbol == "}"_word || (token.symbol == ";"_word && !open.isLoopHead)))
            return true;
        if (!token.startsLine || token.symbol == "case"_word || token.symbol == "default"_word)
            return false;
        return token.symbol == closing ? indent < open.indent : indent <= open.indent;
    }

    void closeAll(hlsl::Symbol opening, hlsl::Symbol closing) {
        const auto symbolOf = [](const Token* token) { return token->symbol; };
        std::ptrdiff_t missing =
            std::ranges::count(code_, opening, symbolOf) - std::ranges::count(code_, closing, symbolOf);
        std::vector<Open> open;
        std::size_t indent = 0;
        for (std::size_t at = 0; at < code_.size() && missing > 0; ++at) {
            const Token& token = *code_[at];
            if (token.startsLine)
                indent = indentOf(token);
            for (; missing > 0 && !open.empty() && endsBefore(token, indent, open.back(), closing); --missing) {
                added_.emplace(&token, closing);
                open.pop_back();
            }
            if (token.symbol == opening)
                open.push_back({indent, at > 0 && code_[at - 1]->symbol == "for"_word});
            else if (token.symbol == closing && !open.empty())
                open.pop_back();
        }
    }

    const hlsl::LexedText& text_;
    std::vector<const Token*> code_;
    /// By the token that each goes before.
    std::multimap<const Token*, hlsl::Symbol> added_;
};

} // namespace

std::optional<hlsl::LexedText> closeBrackets(const hlsl::LexedText& text) {
    return BracketCloser(text).run();
}

std::vector<std::size_t> branchesUpTo(const hlsl::LexedText& text, std::size_t branchStart) {
    if (branchStart > text.tokens.back().location.offset)
        return {};
    const auto after = std::ranges::lower_bound(text.directives, branchStart, {},
                                                [&](std::uint32_t hash) { return text.tokens[hash].location.offset; });
    std::vector<std::size_t> branches;
    std::size_t depth = 0;
    for (auto index = static_cast<std::size_t>(after - text.directives.begin()); index-- > 0;) {
        const Token& name = text.tokens[text.directives[index] + 1];
        const hlsl::Symbol word = name.startsLine ? hlsl::Symbol::None : name.symbol;
        if (depth == 0 && (opensConditional(word) || word == "elif"_word || word == "else"_word))
            branches.push_back(index);
        if (word == "endif"_word)
            ++depth;
        else if (opensConditional(word) && depth-- == 0)
            break;
    }
    std::ranges::reverse(branches);
    return branches;
}

hlsl::LexedText forceBranch(const hlsl::LexedText& text, std::size_t branchStart) {
    const std::vector<std::size_t> branches = branchesUpTo(text, branchStart);
    std::vector<Token> tokens = text.tokens;
    for (const std::size_t branch : branches | std::views::reverse) {
        const std::uint32_t hash = text.directives[branch];
        const std::span<const Token> line = restOfLine(text.tokens[hash]);
        if (line.size() < 3 || line[1].symbol == "else"_word)
            continue;
        const auto first = tokens.begin() + hash;
        first[1].symbol = line[1].symbol == "elif"_word ? "elif"_word : "if"_word;
        first[2] = {branch == branches.back() ? "1"_word : "0"_word, line.back().location, hlsl::TokenKind::Number};
        tokens.erase(first + 3, first + std::ssize(line));
    }
    return withTokens(text, std::move(tokens));
}

} // namespace shadery::ide

#include "ide/completion/closing.h"

#include <algorithm>
#include <ranges>

namespace shadery::ide::completion {
namespace {

enum class Brace : std::uint8_t { Scope, Struct, Block, Switch, List };

struct OpenBrace {
    Brace kind = Brace::Scope;
    std::size_t index = 0;
};

struct Nesting {
    std::vector<OpenBrace> braces;
    std::size_t statementStart = 0;

    bool isInFunction() const { return !braces.empty() && braces.back().kind >= Brace::Block; }
};

Brace braceAfter(std::span<const hlsl::Token> head, const Nesting& nesting) {
    const auto has = [&](hlsl::Symbol symbol) { return std::ranges::contains(head, symbol, &hlsl::Token::symbol); };
    if ((!head.empty() && head.back().symbol == "="_word) ||
        (!nesting.braces.empty() && nesting.braces.back().kind == Brace::List))
        return Brace::List;
    if (has("cbuffer"_word) || has("tbuffer"_word) || has("namespace"_word))
        return Brace::Scope;
    if ((has("struct"_word) || has("class"_word)) && !has("("_word))
        return Brace::Struct;
    return has("switch"_word) ? Brace::Switch : Brace::Block;
}

Nesting nestingAtEnd(std::span<const hlsl::Token> tokens) {
    Nesting nesting;
    // The semicolons to come in a loop's head, which end no statement.
    int inLoopHead = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const hlsl::Symbol symbol = tokens[at].symbol;
        if (symbol == "for"_word) {
            inLoopHead = 2;
        } else if (symbol == ";"_word) {
            nesting.statementStart = inLoopHead > 0 ? nesting.statementStart : at + 1;
            inLoopHead = std::max(inLoopHead - 1, 0);
        } else if (symbol == "{"_word) {
            nesting.braces.push_back({braceAfter(tokens.first(at).subspan(nesting.statementStart), nesting), at});
            nesting.statementStart = nesting.braces.back().kind == Brace::List ? nesting.statementStart : at + 1;
            inLoopHead = 0;
        } else if (symbol == "}"_word && !nesting.braces.empty()) {
            nesting.statementStart = nesting.braces.back().kind == Brace::List ? nesting.statementStart : at + 1;
            nesting.braces.pop_back();
        }
    }
    // An open initialiser is a part of the unfinished statement.
    std::erase_if(nesting.braces, [](const OpenBrace& each) { return each.kind == Brace::List; });
    return nesting;
}

int depthChange(const hlsl::Token& token) {
    const hlsl::Symbol symbol = token.symbol;
    return static_cast<int>(symbol == "("_word || symbol == "["_word || symbol == "{"_word) -
           static_cast<int>(symbol == ")"_word || symbol == "]"_word || symbol == "}"_word);
}

/// How many of its tokens are attributes, labels, and heads such as `if (a)`, after which a statement follows.
std::size_t headLength(std::span<const hlsl::Token> statement) {
    std::size_t length = 0;
    while (length < statement.size()) {
        const hlsl::Symbol word = statement[length].symbol;
        const bool isLabel = word == "case"_word || word == "default"_word;
        const bool hasBrackets = word == "if"_word || word == "for"_word || word == "while"_word || word == "["_word;
        if (!isLabel && !hasBrackets && word != "else"_word)
            break;
        std::size_t last = length;
        for (int depth = 0; last < statement.size() && word != "else"_word; ++last) {
            depth += depthChange(statement[last]);
            if (isLabel ? statement[last].symbol == ":"_word : depth == 0 && depthChange(statement[last]) < 0)
                break;
        }
        if (last == statement.size())
            break;
        length = last + 1;
    }
    return length;
}

/// How many are whole but for a semicolon: up to the last comma, or to the last line that starts anew.
std::size_t wholeLength(std::span<const hlsl::Token> statement, bool endsLine) {
    if (endsLine && !statement.empty() && endsValue(statement.back()))
        return statement.size();
    std::size_t length = 0;
    int depth = 0;
    for (std::size_t at = 1; at < statement.size(); ++at) {
        const hlsl::Token& token = statement[at];
        depth += depthChange(statement[at - 1]);
        const bool startsAnew = token.startsLine && token.kind == hlsl::TokenKind::Name && endsValue(statement[at - 1]);
        if (depth == 0 && (token.symbol == ","_word || startsAnew))
            length = at;
    }
    return length;
}

Tokens tokensOf(std::string_view text, Location location) {
    Tokens tokens = hlsl::lex(text).tokens;
    tokens.pop_back();
    for (hlsl::Token& token : tokens)
        token.location = location;
    return tokens;
}

/// An open `do` lacks its condition, and an open `switch` may lack its first label.
void mendHeads(Tokens& tokens, const Nesting& nesting) {
    for (const auto& [kind, index] : nesting.braces | std::views::reverse) {
        const auto brace = tokens.begin() + static_cast<std::ptrdiff_t>(index);
        if (kind == Brace::Switch)
            tokens.insert_range(brace + 1, tokensOf("default:", brace->location));
        else if (index > 0 && brace[-1].symbol == "do"_word)
            tokens.erase(brace - 1);
    }
}

} // namespace

Closing closeProgram(Tokens& tokens, std::span<const hlsl::Token> object, const hlsl::Token& end) {
    const Nesting nesting = nestingAtEnd(tokens);
    const bool isInStruct = !nesting.braces.empty() && nesting.braces.back().kind == Brace::Struct;
    Closing closing{nesting.isInFunction() ? Site::Function : isInStruct ? Site::Struct : Site::Global};
    closing.unfinished.assign_range(std::span(tokens).subspan(nesting.statementStart));
    std::span<const hlsl::Token> statement = closing.unfinished;
    const std::size_t head = nesting.isInFunction() ? headLength(statement) : 0;
    statement = statement.subspan(head);
    tokens.resize(nesting.statementStart + head);

    const auto write = [&](std::string_view text) { tokens.append_range(tokensOf(text, end.location)); };
    const auto writeQuestion = [&] {
        if (object.empty())
            write("(0)");
        tokens.append_range(object);
        write(".;}");
    };
    write(nesting.isInFunction() ? "{" : "");
    tokens.append_range(statement.first(wholeLength(statement, end.startsLine)));
    write(";");
    if (nesting.isInFunction())
        writeQuestion();
    for (std::size_t open = nesting.braces.size(); open > 0; --open)
        write("};");
    if (!nesting.isInFunction()) {
        write("void ShaderyPlace() {");
        writeQuestion();
    }
    mendHeads(tokens, nesting);
    tokens.push_back({.location = end.location, .startsLine = true});
    return closing;
}

} // namespace shadery::ide::completion

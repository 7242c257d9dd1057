// Going on after an error. What cannot be read becomes an error node that lists the names which it may have declared,
// so that the checker says nothing about them.
#include "base/text.h"
#include "lang/hlsl/parse/parser.h"
#include "lang/hlsl/preprocess/spelling_faults.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::hlsl {
namespace {

/// As macros are named by custom.
bool looksLikeMacro(const Token& token) {
    const std::string_view text = token.text();
    return token.kind == TokenKind::Name && text.size() > 2 && text == toUpper(text);
}

} // namespace

bool Parser::followsFromLostCode() const {
    if (!input_.lacksCode)
        return false;
    // The macro may stand on the line before, without a semicolon.
    for (std::size_t at = constructStart_; at <= next_; ++at)
        if (looksLikeMacro(tokens_[at]) && (at == 0 || tokens_[at - 1].symbol != ":"_word))
            return true;
    return false;
}

Diagnostic* Parser::report(Location location, std::string message) {
    const bool isNew = lastErrorAt_ != next_ && !peek().isError() && !followsFromLostCode();
    lastErrorAt_ = next_;
    return isNew ? &reporter_.error(location, "syntax"_rule, std::move(message)) : nullptr;
}

void Parser::reportExpecting(std::string_view what) {
    const std::string_view text = peek().text();
    std::string message = fmt::format("expected {}, found '{}'", what, text.substr(0, 80));
    if (atEnd())
        message = fmt::format("expected {}, found the end of the program", what);
    else if (text == "/*")
        message = "this comment is never closed";
    else if (text == "\"")
        message = "this string is never closed";
    else if (peek().kind == TokenKind::Invalid)
        message = fmt::format("the character '{}' is not allowed in code", text);
    if (report(peek().location, message) != nullptr)
        if (const char plain = plainFormOf(text))
            reporter_.fix(peek().location, std::string(1, plain), true);
}

void Parser::failExpecting(std::string_view what) {
    reportExpecting(what);
    throw Abandon();
}

bool Parser::skipBraces() {
    const Location opening = peek().location;
    int depth = 0;
    for (std::size_t at = next_; at < tokens_.size(); ++at) {
        depth += static_cast<int>(tokens_[at].symbol == "{"_word) - static_cast<int>(tokens_[at].symbol == "}"_word);
        if (depth == 0) {
            next_ = at + 1;
            return true;
        }
    }
    next_ = tokens_.size() - 1;
    // An open comment is the likelier cause.
    if (const Token& last = tokens_[next_ - 1]; last.text() == "/*")
        report(last.location, "this comment is never closed");
    else
        report(opening, "this '{' is never closed");
    return false;
}

const syntax::Declaration* Parser::skipUnknownMacro() {
    const std::size_t start = next_;
    if (!input_.lacksCode || !looksLikeMacro(peek()) || isTypeAt(0))
        return nullptr;
    advance();
    const bool hasArguments = at("("_word);
    for (int depth = 0; !atEnd() && (depth > 0 || (next_ == start + 1 && hasArguments)); advance())
        depth += static_cast<int>(at("("_word)) - static_cast<int>(at(")"_word));
    if (accept(";"_word) || at("}"_word) || (peek().kind == TokenKind::Name && (hasArguments || peek().startsLine)))
        return errorNodeFrom(start);
    next_ = start;
    return nullptr;
}

const syntax::Declaration* Parser::recoverFrom(std::size_t start) {
    const std::size_t failure = next_;
    // From the start again, so that braces opened before the error are skipped whole.
    for (next_ = start; !atEnd() && !(at("}"_word) && next_ > start);) {
        const bool endsStatement = at("{"_word) || at(";"_word);
        if (at("{"_word))
            skipBraces();
        else
            advance();
        if (endsStatement && next_ > failure && !at("else"_word))
            break;
    }
    // Whatever the skipped braces leave open is no further fault.
    if (atEnd())
        lastErrorAt_ = next_;
    return errorNodeFrom(start);
}

// What is declared within braces that close stays within them, unless they are a buffer's or a namespace's.
const syntax::Declaration* Parser::errorNodeFrom(std::size_t start) {
    const Symbol first = tokens_[start].symbol;
    const bool takesAll = atEnd() || first == "cbuffer"_word || first == "tbuffer"_word || first == "namespace"_word;
    std::vector<Symbol> names;
    int depth = 0;
    for (const Token& token : tokens_.subspan(start, next_ - start)) {
        depth += static_cast<int>(token.symbol == "{"_word) - static_cast<int>(token.symbol == "}"_word);
        if (token.kind == TokenKind::Name && (depth == 0 || takesAll))
            names.push_back(token.symbol);
    }
    return arena_->make(syntax::Declaration{.kind = syntax::DeclarationKind::Error,
                                            .name = {.location = tokens_[start].location},
                                            .names = arena_->copy(names)});
}

} // namespace shadery::hlsl

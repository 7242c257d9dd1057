#include "lang/hlsl/parse/parser.h"

#include "base/limits.h"

#include <fmt/format.h>

namespace shadery::hlsl {

// `#pragma pack_matrix` changes a declaration without changing its tokens.
Parser::Parser(const Preprocessed& input, Reporter& reporter, ParserMemo* memo)
    : input_(input), tokens_(input.tokens), reporter_(reporter),
      memo_(input.matrixPacking.empty() && !input.lacksCode ? memo : nullptr),
      arena_(memo_ != nullptr ? &memo_->arena : &ownArena_) {}

Parser::Nested::Nested(Parser& parser) : parser_(parser) {
    if (++parser.depth_ > limits::kNesting)
        parser.reporter_.fatal(parser.peek().location, "limit"_rule,
                               fmt::format("the code nests deeper than the limit of {}", limits::kNesting));
}

syntax::Declarations Parser::parseGlobals() {
    DeclarationList list;
    parseMembers(list, false);
    keepDraft();
    arena_ = &ownArena_;
    return arena_->copy(list);
}

const syntax::Statement* Parser::parseBody(const syntax::Declaration& function) {
    if (memo_ != nullptr)
        startTrace();
    // Its braces match, so only a stray `case` can end its statements early.
    next_ = function.body + 1;
    syntax::Statement body{.location = tokens_[function.body].location};
    std::vector<const syntax::Statement*> statements(std::from_range, parseStatementList());
    while (!at("}"_word) && !atEnd()) {
        reportExpecting("'}'");
        statements.push_back(arena_->make(syntax::Statement{
            .kind = ir::StatementKind::Declare, .declarations = arena_->copy(std::array{recoverFrom(next_)})}));
        statements.append_range(parseStatementList());
    }
    body.children = arena_->copy(statements);
    body.end = peek().location;
    return arena_->make(body);
}

bool Parser::isName(std::size_t ahead) const {
    return peek(ahead).kind == TokenKind::Name && !isReserved(peek(ahead).symbol);
}

bool Parser::namesType(Symbol name) const {
    if (trace_.isOpen)
        trace_.questions.push_back({name, isKnownType(name)});
    return isKnownType(name);
}

void Parser::declareTypeName(Symbol name) {
    if (trace_.isOpen)
        trace_.newTypeNames.push_back(name);
    if (static_cast<std::size_t>(name) >= isTypeName_.size())
        isTypeName_.resize(symbolCount());
    isTypeName_[static_cast<std::size_t>(name)] = true;
}

const Token& Parser::advance() {
    const Token& token = peek();
    next_ += atEnd() ? 0 : 1;
    return token;
}

bool Parser::accept(Symbol symbol) {
    if (!at(symbol))
        return false;
    ++next_;
    return true;
}

void Parser::expect(Symbol symbol) {
    if (!accept(symbol))
        failExpecting(fmt::format("'{}'", spelling(symbol)));
}

// No operator or comma could stand before these, so only a semicolon can be what is lost.
bool Parser::startsAnew() const {
    constexpr Symbol kStarts[] = {"}"_word,     "return"_word, "if"_word,     "for"_word,
                                  "while"_word, "struct"_word, "static"_word, "const"_word};
    return std::ranges::contains(kStarts, peek().symbol) || (isName(0) && isName(1));
}

// A semicolon lost at the end of a line is reported there, and parsing goes on as if it stood.
void Parser::expectSemicolon() {
    if (accept(";"_word))
        return;
    if (peek().kind == TokenKind::Invalid || !(peek().startsLine || at("}"_word)))
        failExpecting("';'");
    const Token& last = tokens_[next_ - 1];
    Location end = last.location;
    if (reporter_.sources().originOf(end).macro.empty())
        end = {end.offset + end.length, end.origin};
    if (report(end, "expected ';' at the end of this line") != nullptr)
        reporter_.fix(end, ";", startsAnew());
}

Token Parser::expectName(std::string_view what) {
    if (!isName(0))
        failExpecting(what);
    return advance();
}

Token Parser::expectQualifiedName(std::string_view what) {
    Token name = expectName(what);
    for (std::size_t parts = 0; parts < limits::kNesting && accept("::"_word); ++parts)
        name.symbol = intern(fmt::format("{}::{}", name.text(), expectName("a name").text()));
    return name;
}

} // namespace shadery::hlsl

#include "lang/hlsl/parse/builtin_types.h"
#include "lang/hlsl/parse/parser.h"

namespace shadery::hlsl {

using ir::StatementKind;

const syntax::Statement* Parser::parseStatement() {
    const Nested nested(*this);
    const std::span<const syntax::Attribute> attributes = parseAttributes();
    const Location location = peek().location;
    syntax::Statement statement = parseKeywordStatement();
    statement.location = location;
    statement.attributes = attributes;
    return arena_->make(statement);
}

syntax::Statement Parser::parseKeywordStatement() {
    syntax::Statement statement;
    std::vector<const syntax::Statement*> children;
    if (accept("{"_word)) {
        statement.children = parseStatementList();
        statement.end = peek().location;
        expect("}"_word);
        return statement;
    }
    if (accept("for"_word))
        return parseFor();
    if (accept("switch"_word))
        return parseSwitch();
    if (accept("if"_word)) {
        statement = {.kind = StatementKind::If, .expression = parseCondition()};
        children.push_back(parseStatement());
        if (accept("else"_word))
            children.push_back(parseStatement());
    } else if (accept("while"_word)) {
        statement = {.kind = StatementKind::Loop, .expression = parseCondition()};
        children.push_back(parseStatement());
    } else if (accept("do"_word)) {
        children.push_back(parseStatement());
        expect("while"_word);
        statement = {.kind = StatementKind::DoLoop, .expression = parseCondition()};
        expectSemicolon();
    } else {
        return parseSimpleStatement();
    }
    statement.children = arena_->copy(children);
    return statement;
}

// What ends in a semicolon.
syntax::Statement Parser::parseSimpleStatement() {
    syntax::Statement statement{.location = peek().location};
    if (atDeclaration()) {
        DeclarationList declarations;
        parseDeclaration(declarations, {});
        statement.kind = StatementKind::Declare;
        statement.declarations = arena_->copy(declarations);
        return statement;
    }
    if (accept("break"_word)) {
        statement.kind = StatementKind::Break;
    } else if (accept("continue"_word)) {
        statement.kind = StatementKind::Continue;
    } else if (accept("discard"_word)) {
        statement.kind = StatementKind::Discard;
    } else if (accept("return"_word)) {
        statement.kind = StatementKind::Return;
        statement.expression = at(";"_word) || at("}"_word) ? nullptr : parseExpression();
    } else if (!at(";"_word)) {
        statement.kind = StatementKind::Evaluate;
        statement.expression = parseExpression();
    }
    expectSemicolon();
    return statement;
}

bool Parser::atDeclaration() const {
    if (at("struct"_word) || at("typedef"_word) || modifierAt(0))
        return true;
    std::size_t after = 1;
    while (peek(after).symbol == "::"_word)
        after += 2;
    if (!isName(0))
        return false;
    // Two words in a row declare something, even if the first is no known type: then that is the error.
    if (isName(after) || modifierAt(after))
        return isTypeAt(0) || !peek(after).startsLine;
    const BuiltinType* builtin = peek(after).symbol == "<"_word ? findBuiltinType(peek().symbol) : nullptr;
    return builtin != nullptr && (isTypeAt(after + 1) || modifierAt(after + 1));
}

// for (start; condition; step) body
syntax::Statement Parser::parseFor() {
    syntax::Statement loop{.kind = StatementKind::Loop};
    expect("("_word);
    loop.start = arena_->make(parseSimpleStatement());
    loop.expression = at(";"_word) ? nullptr : parseExpression();
    expect(";"_word);
    loop.step = at(")"_word) ? nullptr : parseExpression();
    expect(")"_word);
    loop.children = arena_->copy(std::array{parseStatement()});
    return loop;
}

// switch (selector) { (case value: | default:) statements ... }
syntax::Statement Parser::parseSwitch() {
    syntax::Statement statement{.kind = StatementKind::Switch, .expression = parseCondition()};
    std::vector<const syntax::Statement*> cases;
    expect("{"_word);
    while (!accept("}"_word)) {
        syntax::Statement branch{.kind = StatementKind::Case, .location = peek().location};
        if (accept("case"_word))
            branch.expression = parseExpression();
        else if (!accept("default"_word))
            failExpecting("'case', 'default' or '}'");
        expect(":"_word);
        branch.children = parseStatementList();
        cases.push_back(arena_->make(branch));
    }
    statement.children = arena_->copy(cases);
    statement.end = tokens_[next_ - 1].location;
    return statement;
}

std::span<const syntax::Statement* const> Parser::parseStatementList() {
    std::vector<const syntax::Statement*> statements;
    while (!atEnd() && !at("}"_word) && !at("case"_word) && !at("default"_word)) {
        const std::size_t start = constructStart_ = next_;
        const syntax::Declaration* error = skipUnknownMacro();
        try {
            if (error == nullptr)
                statements.push_back(parseStatement());
        } catch (const Abandon&) {
            error = recoverFrom(start);
        }
        // A stray ')' that starts a line reads as a lost value and a lost semicolon, which take no token.
        if (next_ == start)
            advance();
        if (error != nullptr)
            statements.push_back(arena_->make(
                syntax::Statement{.kind = StatementKind::Declare, .declarations = arena_->copy(std::array{error})}));
    }
    return arena_->copy(statements);
}

const syntax::Expression* Parser::parseCondition() {
    expect("("_word);
    const syntax::Expression* condition = parseExpression();
    expect(")"_word);
    return condition;
}

} // namespace shadery::hlsl

#include "lang/hlsl/parse/builtin_types.h"
#include "lang/hlsl/parse/parser.h"
#include "lang/hlsl/preprocess/precedence.h"

#include <fmt/format.h>

namespace shadery::hlsl {
namespace {

using Syntax = syntax::ExpressionKind;

/// A long sum is a tall tree without any nesting in its text.
constexpr std::uint32_t kTallestExpression = 1024;

bool isAssignment(Symbol symbol) {
    return symbol >= "="_word && symbol <= "^="_word;
}

bool isPrefixOperator(Symbol symbol) {
    return symbol == "+"_word || symbol == "-"_word || symbol == "!"_word || symbol == "~"_word ||
           symbol == "++"_word || symbol == "--"_word;
}

} // namespace

const syntax::Expression* Parser::node(Syntax kind, const Token& token, const ExpressionList& operands,
                                       const syntax::TypeName* type) {
    syntax::Expression expression{kind, token, arena_->copy(operands), type};
    for (const syntax::Expression* operand : operands)
        expression.height = std::max(expression.height, operand->height + 1);
    if (expression.height > kTallestExpression)
        reporter_.fatal(token.location, "limit"_rule,
                        fmt::format("this expression chains more than the limit of {} operations", kTallestExpression));
    return arena_->make(expression);
}

const syntax::Expression* Parser::parseExpression() {
    const syntax::Expression* expression = parseAssignment();
    while (at(","_word)) {
        const Token comma = advance();
        expression = node(Syntax::Sequence, comma, {expression, parseAssignment()});
    }
    return expression;
}

const syntax::Expression* Parser::parseAssignment() {
    const Nested nested(*this);
    const syntax::Expression* left = parseBinary(1);
    const Token token = peek();
    if (accept("?"_word)) {
        const syntax::Expression* whenTrue = parseExpression();
        expect(":"_word);
        return node(Syntax::Conditional, token, {left, whenTrue, parseAssignment()});
    }
    if (!isAssignment(token.symbol))
        return left;
    advance();
    return node(Syntax::Assign, token, {left, parseAssignment()});
}

const syntax::Expression* Parser::parseInitializer() {
    if (!at("{"_word))
        return parseAssignment();
    const Nested nested(*this);
    const Token brace = advance();
    ExpressionList items;
    while (!at("}"_word)) {
        items.push_back(parseInitializer());
        if (!accept(","_word))
            break;
    }
    expect("}"_word);
    return node(Syntax::List, brace, items);
}

const syntax::Expression* Parser::parseBinary(int lowestPrecedence) {
    const syntax::Expression* left = parseUnary();
    while (binaryPrecedence(peek().symbol) >= lowestPrecedence) {
        const Token operation = advance();
        left = node(Syntax::Binary, operation, {left, parseBinary(binaryPrecedence(operation.symbol) + 1)});
    }
    return left;
}

const syntax::Expression* Parser::parseUnary() {
    if (isPrefixOperator(peek().symbol)) {
        const Nested nested(*this);
        const Token operation = advance();
        return node(Syntax::Prefix, operation, {parseUnary()});
    }
    return atCast() ? parseCast() : parsePostfix(parsePrimary());
}

bool Parser::atCast() const {
    if (!at("("_word))
        return false;
    if (modifierAt(1) || peek(1).symbol == "struct"_word || peek(1).symbol == "unsigned"_word)
        return true;
    // Nothing else has a value straight after a name in brackets, so that name is meant as a type.
    if (!isTypeAt(1))
        return isName(1) && peek(2).symbol == ")"_word && !peek(3).startsLine &&
               (peek(3).kind == TokenKind::Number || isName(3));
    std::size_t after = 2;
    while (peek(after).symbol == "::"_word)
        after += 2;
    if (peek(after).symbol == "<"_word)
        return isTypeAt(after + 1);
    while (peek(after).symbol == "["_word && peek(after + 2).symbol == "]"_word)
        after += 3;
    // A variable may have a type's name, as in `(Light).color`; then no operand follows.
    const Token& following = peek(after + 1);
    return peek(after).symbol == ")"_word && (following.kind != TokenKind::Punctuation ||
                                              following.symbol == "("_word || isPrefixOperator(following.symbol));
}

// (type[size]...) operand
const syntax::Expression* Parser::parseCast() {
    const Nested nested(*this);
    const Token opening = advance();
    parseModifiers();
    const syntax::TypeName* type = parseType();
    ExpressionList operands(1);
    while (accept("["_word)) {
        operands.push_back(parseExpression());
        expect("]"_word);
    }
    expect(")"_word);
    operands.front() = parseUnary();
    return node(Syntax::Cast, opening, operands, type);
}

const syntax::Expression* Parser::parsePostfix(const syntax::Expression* base) {
    for (;;) {
        const Token token = peek();
        ExpressionList operands;
        if (accept("."_word)) {
            if (!isName(0)) {
                reportExpecting("a member's name");
                return node(Syntax::Error, token, {base});
            }
            const Token member = advance();
            const bool isCall = at("("_word);
            operands.push_back(base);
            if (isCall)
                parseArguments(operands);
            base = node(isCall ? Syntax::MethodCall : Syntax::Member, member, operands);
        } else if (accept("["_word)) {
            base = node(Syntax::Index, token, {base, parseExpression()});
            expect("]"_word);
        } else if (accept("++"_word) || accept("--"_word)) {
            base = node(Syntax::Postfix, token, {base});
        } else {
            return base;
        }
    }
}

const syntax::Expression* Parser::parsePrimary() {
    // Strings in a row are one.
    while (peek().kind == TokenKind::String && peek(1).kind == TokenKind::String)
        advance();
    if (peek().kind == TokenKind::Number || peek().kind == TokenKind::String || at("true"_word) || at("false"_word))
        return node(Syntax::Literal, advance(), {});
    if (at("("_word))
        return parseCondition();
    if (peek().isError())
        return node(Syntax::Error, advance(), {});
    // The value is left out, and what is round it can be read.
    if (at(";"_word) || at(","_word) || at(")"_word) || at("]"_word)) {
        reportExpecting("a value");
        return node(Syntax::Error, peek(), {});
    }
    ExpressionList arguments;
    const bool hasTypeArguments = (at("vector"_word) || at("matrix"_word)) && peek(1).symbol == "<"_word && isTypeAt(2);
    if (hasTypeArguments || (peek(1).symbol == "("_word && findBuiltinType(peek().symbol) != nullptr)) {
        const syntax::TypeName* type = parseType();
        parseArguments(arguments);
        return node(Syntax::Construct, type->name, arguments, type);
    }
    const Token name = expectQualifiedName("a value");
    if (!at("("_word))
        return node(Syntax::Name, name, {});
    parseArguments(arguments);
    return node(Syntax::Call, name, arguments);
}

void Parser::parseArguments(ExpressionList& arguments) {
    expect("("_word);
    if (accept(")"_word))
        return;
    do
        arguments.push_back(parseAssignment());
    while (accept(","_word));
    if (!accept(")"_word))
        failExpecting("',' or ')'");
}

} // namespace shadery::hlsl

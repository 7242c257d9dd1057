// Operators.
#include "lang/hlsl/check/checker.h"

#include "lang/hlsl/check/conversions.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::hlsl {
namespace {

enum class Operands : std::uint8_t { Numbers, Integers, Shift, Bools, Compared };

struct BinaryOperator {
    Symbol symbol;
    /// `+=` for `+`.
    Symbol assigning;
    ir::Operator operation;
    Operands operands;
};

constexpr BinaryOperator kBinaryOperators[] = {
    {"+"_word, "+="_word, ir::Operator::Add, Operands::Numbers},
    {"-"_word, "-="_word, ir::Operator::Subtract, Operands::Numbers},
    {"*"_word, "*="_word, ir::Operator::Multiply, Operands::Numbers},
    {"/"_word, "/="_word, ir::Operator::Divide, Operands::Numbers},
    {"%"_word, "%="_word, ir::Operator::Remainder, Operands::Numbers},
    {"<<"_word, "<<="_word, ir::Operator::ShiftLeft, Operands::Shift},
    {">>"_word, ">>="_word, ir::Operator::ShiftRight, Operands::Shift},
    {"&"_word, "&="_word, ir::Operator::BitAnd, Operands::Integers},
    {"|"_word, "|="_word, ir::Operator::BitOr, Operands::Integers},
    {"^"_word, "^="_word, ir::Operator::BitXor, Operands::Integers},
    {"&&"_word, Symbol::None, ir::Operator::LogicalAnd, Operands::Bools},
    {"||"_word, Symbol::None, ir::Operator::LogicalOr, Operands::Bools},
    {"<"_word, Symbol::None, ir::Operator::Less, Operands::Compared},
    {"<="_word, Symbol::None, ir::Operator::LessEqual, Operands::Compared},
    {">"_word, Symbol::None, ir::Operator::Greater, Operands::Compared},
    {">="_word, Symbol::None, ir::Operator::GreaterEqual, Operands::Compared},
    {"=="_word, Symbol::None, ir::Operator::Equal, Operands::Compared},
    {"!="_word, Symbol::None, ir::Operator::NotEqual, Operands::Compared},
};

const ir::Type* arithmeticType(const ir::Type* type) {
    return type->scalar == ir::Scalar::Bool ? ir::withScalar(type, ir::Scalar::Int) : type;
}

/// Null if there is none. Unlike an intrinsic, an operator cuts down only one of two matrices.
const ir::Type* operandType(const ir::Type* left, const ir::Type* right) {
    const ir::Type* type = left->isNumeric() && right->isNumeric() ? commonType(left, right) : nullptr;
    return type != nullptr && type->leafCount >= std::min(left->leafCount, right->leafCount) ? type : nullptr;
}

/// A condition of several components chooses each by itself, so it must have the values' shape.
bool choosesComponents(const ir::Type& condition, const ir::Type& values) {
    return condition.rows == values.rows && condition.columns == values.columns;
}

} // namespace

Checker::Expression Checker::checkPrefix(const syntax::Expression& expression) {
    const Token& token = expression.token;
    if (token.symbol == "++"_word || token.symbol == "--"_word)
        return checkIncrement(expression);
    const Expression operand = check(*expression.operands.front());
    if (operand->type->isError())
        return operand;
    if (!operand->type->isNumeric() || (token.symbol == "~"_word && ir::isFloating(operand->type->scalar)))
        return fail(token.location, "type-mismatch"_rule,
                    fmt::format("'{}' cannot take a '{}'", token.text(), operand->type->name()));
    const bool isNot = token.symbol == "!"_word;
    const Expression value =
        convert(operand, isNot ? ir::withScalar(operand->type, ir::Scalar::Bool) : arithmeticType(operand->type));
    if (token.symbol == "+"_word)
        return value;
    const ir::Operator operation = isNot                      ? ir::Operator::LogicalNot
                                   : token.symbol == "-"_word ? ir::Operator::Negate
                                                              : ir::Operator::BitNot;
    return make(
        {.kind = ir::ExpressionKind::Unary, .type = value->type, .location = token.location, .operation = operation},
        {value});
}

Checker::Expression Checker::checkIncrement(const syntax::Expression& expression) {
    const Location location = expression.token.location;
    const Expression target = check(*expression.operands.front());
    if (target->type->isNumeric() && target->type->scalar == ir::Scalar::Bool)
        return fail(location, "type-mismatch"_rule, fmt::format("'{}' cannot change a bool", expression.token.text()));
    const Expression value =
        checkBinary(expression.token.symbol == "++"_word ? "+"_word : "-"_word, currentValue(target, location),
                    constant(1, ir::Scalar::LiteralInt, location), location);
    const bool isPostfix = expression.kind == syntax::ExpressionKind::Postfix;
    return assign(isPostfix ? ir::ExpressionKind::PostAssign : ir::ExpressionKind::Assign, target, value, location);
}

Checker::Expression Checker::checkBinary(Symbol symbol, Expression left, Expression right, Location location) {
    if (left->type->isError() || right->type->isError())
        return invalid(location);
    const BinaryOperator& row = *std::ranges::find_if(kBinaryOperators, [&](const BinaryOperator& each) {
        return each.symbol == symbol || each.assigning == symbol;
    });
    const ir::Type* type = operandType(left->type, right->type);
    const bool needsIntegers = row.operands == Operands::Integers || row.operands == Operands::Shift;
    if (type == nullptr || (needsIntegers && ir::isFloating(type->scalar)))
        return fail(
            location, "type-mismatch"_rule,
            fmt::format("'{}' cannot take '{}' and '{}'", spelling(symbol), left->type->name(), right->type->name()),
            type == nullptr ? "" : "it works on integers only");
    if (row.operands == Operands::Shift && left->type->scalar != ir::Scalar::LiteralInt)
        type = ir::withScalar(type, left->type->scalar);
    const ir::Type* truth = ir::withScalar(type, ir::Scalar::Bool);
    type = row.operands == Operands::Bools ? truth : arithmeticType(type);
    return make({.kind = ir::ExpressionKind::Binary,
                 .type = row.operands == Operands::Compared ? truth : type,
                 .location = location,
                 .operation = row.operation},
                {convert(left, type), convert(right, type)});
}

Checker::Expression Checker::checkAssignment(const syntax::Expression& expression) {
    const Token& token = expression.token;
    const Expression target = check(*expression.operands[0]);
    Expression value = check(*expression.operands[1]);
    if (token.symbol == "="_word)
        return assign(ir::ExpressionKind::Assign, target, value, token.location);
    if (target->type->isNumeric() && target->type->scalar == ir::Scalar::Bool && token.symbol != "*="_word)
        return fail(token.location, "type-mismatch"_rule, fmt::format("'{}' cannot change a bool", token.text()),
                    "write it out, as in 'a = a || b'");
    value = checkBinary(token.symbol, currentValue(target, token.location), value, token.location);
    return assign(ir::ExpressionKind::Assign, target, value, token.location);
}

Checker::Expression Checker::checkConditional(const syntax::Expression& expression) {
    const Location location = expression.token.location;
    const Expressions parts = checkAll(expression.operands);
    if (anyInvalid(parts))
        return invalid(location);
    const ir::Type* condition = parts[0]->type;
    const ir::Type* first = parts[1]->type;
    const ir::Type* second = parts[2]->type;
    const ir::Type* type = first->isResource() && conversionCost(second, first) ? first : operandType(first, second);
    if (type == nullptr)
        return fail(location, "type-mismatch"_rule,
                    fmt::format("'?:' cannot choose between '{}' and '{}'", first->name(), second->name()),
                    first->isAggregate() ? "'?:' does not take structs or arrays; write 'if' and 'else'" : "");
    const ir::Type* conditionType = ir::scalarType(ir::Scalar::Bool);
    if (condition->isNumeric() && !condition->isSingle()) {
        if (type->isSingle())
            type = ir::withScalar(condition, type->scalar);
        if (!type->isNumeric() || !choosesComponents(*condition, *type))
            return fail(location, "type-mismatch"_rule,
                        fmt::format("a '{}' cannot choose between values of '{}'", condition->name(), type->name()),
                        "the condition must be a scalar, or have the same size as the values");
        conditionType = ir::withScalar(type, ir::Scalar::Bool);
    }
    return make({ir::ExpressionKind::Select, type, location},
                {convert(parts[0], conditionType), convert(parts[1], type), convert(parts[2], type)});
}

} // namespace shadery::hlsl

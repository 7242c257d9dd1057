// Literals, names, members, indexing, constructors and conversions.
#include "lang/hlsl/check/checker.h"

#include "base/text.h"
#include "lang/hlsl/check/conversions.h"
#include "lang/ir/evaluate.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::hlsl {
namespace {

/// `.xyz` or `.rgb`. Empty if it names what the type does not have.
std::vector<std::uint8_t> vectorComponents(std::string_view text, const ir::Type& type) {
    const std::string_view letters = std::string_view("xyzw").contains(text.front()) ? "xyzw" : "rgba";
    std::vector<std::uint8_t> components;
    for (const char letter : text) {
        if (letters.find(letter) >= type.columns)
            return {};
        components.push_back(static_cast<std::uint8_t>(letters.find(letter)));
    }
    return components;
}

/// `._m00_m11`, which counts from 0, or `._11_22`, which counts from 1.
std::vector<std::uint8_t> matrixComponents(std::string_view text, const ir::Type& type) {
    std::vector<std::uint8_t> components;
    const bool fromZero = text.starts_with("_m");
    const std::size_t length = fromZero ? 4 : 3;
    while (!text.empty()) {
        if (text.size() < length || !text.starts_with(fromZero ? "_m" : "_"))
            return {};
        const int row = text[length - 2] - (fromZero ? '0' : '1');
        const int column = text[length - 1] - (fromZero ? '0' : '1');
        if (row < 0 || row >= type.rows || column < 0 || column >= type.columns)
            return {};
        components.push_back(static_cast<std::uint8_t>(row * type.columns + column));
        text.remove_prefix(length);
    }
    return components;
}

/// A row of a matrix with one column is a scalar here, but a vector to the language.
bool isIndexable(const ir::Expression& base) {
    const ir::Type& type = *base.type;
    switch (type.kind) {
    case ir::TypeKind::Scalar:
        return base.kind == ir::ExpressionKind::Index && base.operand(0).type->kind == ir::TypeKind::Matrix;
    case ir::TypeKind::Texture: return type.object->dimension != ir::Dimension::Cube;
    case ir::TypeKind::Buffer: return !type.object->has(ir::ObjectClass::ByteAddressed);
    default: return type.isNumeric() || type.kind == ir::TypeKind::Array;
    }
}

} // namespace

Checker::Expression Checker::check(const syntax::Expression& expression) {
    using enum syntax::ExpressionKind;
    const Token& token = expression.token;
    switch (expression.kind) {
    case Literal: return checkLiteral(token);
    case Name: return checkName(token);
    case Member: return checkMember(check(*expression.operands[0]), token);
    case Call: return checkCall(expression);
    case MethodCall: return checkMethodCall(expression);
    case Construct: return construct(resolveType(*expression.type), checkAll(expression.operands), token.location);
    case Cast: return checkCast(expression);
    case Prefix: return checkPrefix(expression);
    case Postfix: return checkIncrement(expression);
    case Assign: return checkAssignment(expression);
    case Conditional: return checkConditional(expression);
    case Error: return checkUnread(expression);
    default: break;
    }
    if (const Expression load = expression.kind == Index ? checkLevelIndex(expression) : nullptr)
        return load;
    const Expressions pair = checkAll(expression.operands);
    if (anyInvalid(pair))
        return invalid(token.location);
    if (expression.kind == Index)
        return checkIndex(pair[0], pair[1], token.location);
    if (expression.kind == Binary)
        return checkBinary(token.symbol, pair[0], pair[1], token.location);
    return make({ir::ExpressionKind::Sequence, pair[1]->type, token.location}, pair);
}

Checker::Expressions Checker::checkAll(syntax::Expressions expressions) {
    Expressions checked;
    checked.reserve(expressions.size());
    for (const syntax::Expression* expression : expressions)
        checked.push_back(check(*expression));
    return checked;
}

Checker::Expression Checker::checkLiteral(const Token& token) {
    if (token.kind == TokenKind::Name)
        return constant(token.symbol == "true"_word ? 1 : 0, ir::Scalar::Bool, token.location);
    const std::optional<NumberLiteral> number = parseNumberLiteral(token.text());
    if (!number)
        return fail(token.location, "syntax"_rule, fmt::format("{} is not a number", token.text()));
    constexpr ir::Scalar kScalars[] = {ir::Scalar::LiteralInt, ir::Scalar::Uint, ir::Scalar::LiteralFloat,
                                       ir::Scalar::Float};
    const ir::Scalar scalar = kScalars[static_cast<int>(number->kind)];
    if (scalar == ir::Scalar::LiteralFloat && (token.text().ends_with('l') || token.text().ends_with('L')))
        return constant(number->value, ir::Scalar::Double, token.location);
    // 32 bits without a suffix are an int, so 4000000000 is negative.
    const bool wraps = scalar == ir::Scalar::LiteralInt && number->value < 0x1p32;
    return constant(wraps ? ir::convertScalar(number->value, ir::Scalar::Uint, ir::Scalar::Int) : number->value, scalar,
                    token.location);
}

Checker::Expression Checker::checkName(const Token& name) {
    for (const Local& local : context_.locals | std::views::reverse)
        if (local.name == name.symbol && local.variable != nullptr)
            return reference(local.variable, name.location);
    if (const Overload* method = context_.function; method != nullptr && method->owner != nullptr)
        if (std::ranges::contains(method->owner->fields, name.text(), &ir::Field::name))
            return checkMember(reference(method->function->parameters.front(), name.location), name);
    if (ir::Variable* variable = findVariable(name.symbol))
        return reference(variable, name.location);
    spoilTrace();
    const auto keyword = std::ranges::find(keywords_, name.symbol, &DeclaredKeyword::name);
    if (effectObjects_.contains(name.symbol))
        return fail(name.location, "bad-type"_rule,
                    fmt::format("'{}' has a type of effect files, which code cannot use", name.text()),
                    "a texture's type names its shape, such as Texture2D");
    if (keyword == keywords_.end() && mayBeLostVariable(name))
        return invalid(name.location);
    if (keyword == keywords_.end())
        return failUnknown(name, "unknown-name"_rule, fmt::format("'{}' is not declared", name.text()),
                           variableNames());
    if (!keyword->isUniform)
        return constant(0, ir::Scalar::Bool, name.location);
    ir::Variable*& uniform = globals_[name.symbol].variable;
    uniform = module_.arena.make(
        ir::Variable{name.text(), ir::scalarType(ir::Scalar::Int), name.location, ir::Storage::Uniform});
    return reference(uniform, name.location);
}

Checker::Expression Checker::checkMember(Expression base, const Token& member) {
    const ir::Type& type = *base->type;
    if (type.isError())
        return base;
    if (type.isNumeric())
        return checkSwizzle(base, member);
    if (type.kind == ir::TypeKind::Array && member.symbol == "Length"_word)
        return constant(type.length, ir::Scalar::Uint, member.location);
    if (const Expression length = member.symbol == "Length"_word ? lengthOfResource(base, member.location) : nullptr)
        return length;
    // The last, as a derived struct's field hides its base's.
    const auto field = std::ranges::find_last(type.fields, member.text(), &ir::Field::name).begin();
    if (field != type.fields.end()) {
        recordReference(member.location, field->location, field->name);
        return make({.kind = ir::ExpressionKind::Field,
                     .type = field->type,
                     .location = member.location,
                     .index = static_cast<std::uint32_t>(field - type.fields.begin())},
                    {base});
    }
    std::vector<std::string> names;
    for (const ir::Field& each : type.fields)
        names.emplace_back(each.name);
    const Expression failure = failUnknown(member, "unknown-member"_rule,
                                           fmt::format("'{}' has no member '{}'", type.name(), member.text()), names);
    if (type.kind == ir::TypeKind::Struct)
        reporter_.note(type.location, fmt::format("'{}' is declared here", type.name()));
    return failure;
}

Checker::Expression Checker::checkUnread(const syntax::Expression& error) {
    const Expressions object = checkAll(error.operands);
    if (outline_ != nullptr && !object.empty()) {
        Outline::UnfinishedMember member{error.token.location, object.front()->type, {}, context_.scope};
        for (const Local& local : context_.locals)
            if (local.variable != nullptr)
                member.locals.push_back(local.variable);
        outline_->unfinishedMembers.push_back(std::move(member));
    }
    return invalid(error.token.location);
}

Checker::Expression Checker::checkSwizzle(Expression base, const Token& member) {
    const ir::Type& type = *base->type;
    const std::vector<std::uint8_t> components = type.kind == ir::TypeKind::Matrix
                                                     ? matrixComponents(member.text(), type)
                                                     : vectorComponents(member.text(), type);
    if (components.empty() || components.size() > 4)
        return fail(member.location, "unknown-member"_rule,
                    fmt::format("'{}' has no member '{}'", type.name(), member.text()));
    ir::Expression swizzle{ir::ExpressionKind::Swizzle,
                           ir::vectorType(type.scalar, static_cast<int>(components.size())), member.location};
    std::ranges::copy(components, swizzle.components.begin());
    return make(swizzle, {base});
}

Checker::Expression Checker::checkIndex(Expression base, Expression index, Location location) {
    const ir::Type& type = *base->type;
    const ir::Type* element = type.isNumeric() ? type.partType(0) : type.element;
    const bool isTexture = type.kind == ir::TypeKind::Texture;
    if (!isIndexable(*base))
        return fail(location, "type-mismatch"_rule, fmt::format("a '{}' cannot be indexed", type.name()));
    // Unlike an argument, an index is neither spread nor cut down.
    const ir::Type* needed = ir::vectorType(ir::Scalar::Int, isTexture ? type.object->coordinates() : 1);
    if (index->type->isNumeric() &&
        (type.isResource() ? index->type->leafCount != needed->leafCount : index->type->kind != ir::TypeKind::Scalar))
        return fail(index->location, "type-mismatch"_rule,
                    fmt::format("an index into '{}' must be an '{}', not a '{}'", type.name(), needed->name(),
                                index->type->name()));
    // An array's index is a fault only in live code, which linking finds.
    if (index->kind == ir::ExpressionKind::Constant && type.isNumeric() && index->value >= type.partCount())
        return fail(index->location, "out-of-range"_rule,
                    fmt::format("the index {} is outside '{}'", index->value, type.name()));
    const Expression span = convert(index, needed);
    return make({ir::ExpressionKind::Index, element, location}, {base, span});
}

// texture.mips[level][position] and texture.sample[index][position] are ways to write Load. Null for anything else.
Checker::Expression Checker::checkLevelIndex(const syntax::Expression& index) {
    const syntax::Expression& inner = *index.operands[0];
    if (inner.kind != syntax::ExpressionKind::Index || inner.operands[0]->kind != syntax::ExpressionKind::Member)
        return nullptr;
    const Token& member = inner.operands[0]->token;
    if (member.text() != "mips" && member.text() != "sample")
        return nullptr;
    const Expression object = check(*inner.operands[0]->operands[0]);
    const Expression level = check(*inner.operands[1]);
    const Expression span = check(*index.operands[1]);
    if (anyInvalid({object, level, span}))
        return invalid(member.location);
    if (object->type->kind != ir::TypeKind::Texture) {
        const Expression field = checkMember(object, member);
        const Expression row = field->type->isError() ? field : checkIndex(field, level, inner.token.location);
        return row->type->isError() ? row : checkIndex(row, span, index.token.location);
    }
    const Token load{intern("Load"), member.location};
    if (member.text() == "sample")
        return callBuiltinMethod(load, {object, span, level});
    const ir::Type* both = ir::vectorType(ir::Scalar::Int, std::min(object->type->object->coordinates() + 1, 4));
    const Expression coordinates = construct(both, {span, level}, member.location);
    return coordinates->type->isError() ? coordinates : callBuiltinMethod(load, {object, coordinates});
}

Checker::Expression Checker::checkCast(const syntax::Expression& cast) {
    const Location location = cast.token.location;
    const ir::Type* type =
        resolveDeclaredType({.name = cast.token, .type = cast.type, .arraySizes = cast.operands.subspan(1)});
    const Expression value = check(*cast.operands.front());
    if (type->isError() || value->type->isError())
        return invalid(location);
    if (!canCast(value->type, type))
        return fail(location, "type-mismatch"_rule,
                    fmt::format("cannot cast '{}' to '{}'", value->type->name(), type->name()));
    // As a swizzle, a shortened vector can be written to.
    if (type->isNumeric() && value->type->kind == ir::TypeKind::Vector && type->columns < value->type->columns &&
        type == ir::vectorType(value->type->scalar, type->columns))
        return make(
            {.kind = ir::ExpressionKind::Swizzle, .type = type, .location = location, .components = {0, 1, 2, 3}},
            {value});
    return type == value->type ? value : make({ir::ExpressionKind::Convert, type, location}, {value});
}

Checker::Expression Checker::construct(const ir::Type* type, const Expressions& parts, Location location) {
    if (type->isError() || anyInvalid(parts))
        return invalid(location);
    std::uint64_t count = 0;
    for (const Expression part : parts)
        count += part->type->leafCount;
    if (count != type->leafCount || type->kind == ir::TypeKind::Void)
        return fail(location, "component-count"_rule,
                    fmt::format("'{}' needs {} components, but {} {} given", type->name(), type->leafCount, count,
                                count == 1 ? "is" : "are"),
                    parts.size() == 1 && canCast(parts.front()->type, type)
                        ? fmt::format("a cast converts one value: ({})value", type->name())
                        : "");
    if (type->holdsResources || std::ranges::any_of(parts, [](Expression part) { return !part->type->isNumeric(); })) {
        std::vector<const ir::Type*> given;
        std::vector<const ir::Type*> needed;
        for (const Expression part : parts)
            ir::appendLeafTypes(part->type, given);
        ir::appendLeafTypes(type, needed);
        if (!std::ranges::equal(given, needed,
                                [](auto* from, auto* to) { return conversionCost(from, to).has_value(); }))
            return fail(location, "type-mismatch"_rule,
                        fmt::format("cannot make a '{}' from {}", type->name(), describeArguments(parts)));
    }
    return make({ir::ExpressionKind::Construct, type, location}, parts);
}

Checker::Expression Checker::convert(Expression value, const ir::Type* type) {
    if (value->type == type)
        return value;
    if (value->type->isError() || type->isError())
        return invalid(value->location);
    if (!conversionCost(value->type, type))
        return fail(value->location, "type-mismatch"_rule,
                    fmt::format("cannot convert '{}' to '{}'", value->type->name(), type->name()));
    if (type->leafCount < value->type->leafCount)
        warnOfTruncation(value, type);
    if (value->kind == ir::ExpressionKind::Constant && type->kind == ir::TypeKind::Scalar)
        return constant(ir::convertScalar(value->value, value->type->scalar, type->scalar), type->scalar,
                        value->location);
    return make({ir::ExpressionKind::Convert, type, value->location}, {value});
}

// Not for the text of a library's macro, which the user cannot mend.
void Checker::warnOfTruncation(Expression value, const ir::Type* type) {
    if (context_.silencesTruncation || value->kind == ir::ExpressionKind::TargetValue ||
        reporter_.sources().originOf(value->location).library)
        return;
    reporter_.warning(value->location, "implicit-truncation"_rule,
                      fmt::format("this '{}' is implicitly truncated to '{}'", value->type->name(),
                                  ir::withScalar(type, value->type->scalar)->name()));
}

Checker::Expression Checker::make(ir::Expression expression, const Expressions& operands) {
    if (anyInvalid(operands))
        return invalid(expression.location);
    limitWork(expression);
    expression.operands = module_.arena.copy(operands);
    return module_.arena.make(expression);
}

Checker::Expression Checker::constant(double value, ir::Scalar scalar, Location location) {
    return make({.type = ir::scalarType(scalar), .location = location, .value = value});
}

Checker::Expression Checker::reference(ir::Variable* variable, Location location) {
    // A method's use of a field is no reference to `this`.
    if (outline_ != nullptr && variable->name != "this")
        recordReference(location, variable->location, variable->name);
    return make(
        {.kind = ir::ExpressionKind::Variable, .type = variable->type, .location = location, .variable = variable});
}

Checker::Expression Checker::fail(Location location, RuleId rule, std::string message, std::string help) {
    reporter_.error(location, rule, std::move(message)).help = std::move(help);
    return invalid(location);
}

Checker::Expression Checker::invalid(Location location) {
    return make({.type = ir::errorType(), .location = location});
}

bool Checker::anyInvalid(const Expressions& expressions) {
    return std::ranges::any_of(expressions, [](Expression each) { return each->type->isError(); });
}

} // namespace shadery::hlsl

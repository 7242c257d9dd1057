// What may be written to, and assignments to it.
#include "lang/hlsl/check/checker.h"

#include "lang/ir/evaluate.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace shadery::hlsl {
namespace {

bool mayHaveEffects(const ir::Expression* expression) {
    using enum ir::ExpressionKind;
    return expression->kind == Assign || expression->kind == PostAssign || expression->kind == Call ||
           expression->kind == Method || std::ranges::any_of(expression->operands, mayHaveEffects);
}

} // namespace

// What a compound assignment starts from.
Checker::Expression Checker::currentValue(Expression target, Location location) {
    return target->kind == ir::ExpressionKind::Convert
               ? target
               : make({ir::ExpressionKind::TargetValue, target->type, location});
}

Checker::Expression Checker::assign(ir::ExpressionKind kind, Expression target, Expression value, Location location) {
    const bool isPlain = kind == ir::ExpressionKind::Assign && context_.function != nullptr;
    if (target->kind == ir::ExpressionKind::Convert && isPlain)
        return assignThroughCast(target, convert(value, target->type), location);
    if (target->type->isError() || !checkWritable(target))
        return invalid(location);
    return make({kind, target->type, location}, {target, convert(value, target->type)});
}

// `(float3x3)m = value` writes the scalars that the cast would read. The value is put in a variable, and from there
// into each of them.
Checker::Expression Checker::assignThroughCast(Expression cast, Expression value, Location location) {
    Expression whole = cast;
    Expressions casts;
    for (; whole->kind == ir::ExpressionKind::Convert; whole = whole->operands.front())
        casts.insert(casts.begin(), whole);
    if (value->type->isError() || !checkWritable(whole))
        return invalid(location);
    if (mayHaveEffects(whole) || whole->type->holdsResources)
        return fail(cast->location, "unsupported"_rule,
                    "Shadery does not support writing through a cast to what holds a resource, or is found by a call "
                    "or an assignment");
    Expressions places;
    appendLeaves(whole, places);
    for (const Expression each : casts) {
        const ir::Type& from = *each->operand(0).type;
        std::vector<const ir::Type*> types;
        ir::appendLeafTypes(each->type, types);
        Expressions chosen;
        for (std::size_t at = 0; at < types.size(); ++at) {
            chosen.push_back(places[ir::convertedFrom(from, *each->type, at)]);
            if (types.size() > from.leafCount ||
                ir::machineScalar(chosen.back()->type->scalar) != ir::machineScalar(types[at]->scalar))
                return fail(
                    each->location, "not-assignable"_rule,
                    fmt::format("a cast from '{}' to '{}' cannot be written to", from.name(), each->type->name()),
                    "such a cast may leave out components, but not change or add any");
        }
        places = std::move(chosen);
    }
    ir::Variable* copy = module_.arena.make(
        ir::Variable{.name = "assigned", .type = cast->type, .location = location, .isWritten = true});
    context_.temporaries.push_back(
        module_.arena.make(ir::Statement{.kind = ir::StatementKind::Declare, .location = location, .variable = copy}));
    const Expression source =
        make({.kind = ir::ExpressionKind::Variable, .type = cast->type, .location = location, .variable = copy});
    Expressions writes;
    appendLeaves(source, writes);
    for (std::size_t at = 0; at < places.size(); ++at)
        writes[at] = make({ir::ExpressionKind::Assign, places[at]->type, location},
                          {places[at], convert(writes[at], places[at]->type)});
    return make({ir::ExpressionKind::Sequence, cast->type, location},
                {make({ir::ExpressionKind::Assign, cast->type, location}, {source, value}),
                 make({ir::ExpressionKind::Construct, cast->type, location}, writes)});
}

// An expression for each scalar, matrices row by row.
void Checker::appendLeaves(Expression whole, Expressions& leaves) {
    const ir::Type& type = *whole->type;
    if (type.kind == ir::TypeKind::Scalar)
        return leaves.push_back(whole);
    for (std::uint32_t index = 0; index < type.partCount(); ++index) {
        ir::Expression part{
            .kind = ir::ExpressionKind::Field, .type = type.partType(index), .location = whole->location};
        Expressions operands = {whole};
        if (type.kind == ir::TypeKind::Struct) {
            part.index = index;
        } else {
            part.kind = ir::ExpressionKind::Index;
            operands.push_back(constant(index, ir::Scalar::Int, whole->location));
        }
        appendLeaves(make(part, operands), leaves);
    }
}

// A cast on an `out` argument says what the conversion on the way out does anyway.
Checker::Expression Checker::checkOutputArgument(Expression argument) {
    if (argument->kind == ir::ExpressionKind::Convert &&
        argument->type->leafCount == argument->operand(0).type->leafCount)
        argument = argument->operands.front();
    return checkWritable(argument) ? argument : invalid(argument->location);
}

void Checker::markWritten(ir::Variable& variable) {
    variable.isWritten = true;
    if (context_.function == nullptr)
        spoilTrace();
    else if (context_.trace && variable.storage != ir::Storage::Local)
        context_.written.push_back(&variable);
}

bool Checker::checkWritable(Expression target) {
    const auto refuse = [&](std::string message) {
        fail(target->location, "not-assignable"_rule, std::move(message));
        return false;
    };
    switch (target->kind) {
    case ir::ExpressionKind::Variable:
        if ((target->variable->modifiers & ir::kConst) != 0)
            return refuse(fmt::format("'{}' is const", target->variable->name));
        markWritten(*target->variable);
        return true;
    case ir::ExpressionKind::Swizzle:
        if (std::set(target->components.begin(), target->components.begin() + target->type->columns).size() !=
            target->type->columns)
            return refuse("a swizzle that repeats a component cannot be written to");
        break;
    case ir::ExpressionKind::Index:
        if (const ir::Type& base = *target->operand(0).type; base.isResource())
            return base.object->has(ir::ObjectClass::Writable) ||
                   refuse(fmt::format("a '{}' is read-only", base.name()));
        break;
    case ir::ExpressionKind::Field: break;
    default: return refuse("this is not a variable, so it cannot be written to");
    }
    return checkWritable(target->operands.front());
}

} // namespace shadery::hlsl

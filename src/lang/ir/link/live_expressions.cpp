// Operations and calls.
#include "lang/ir/link/live_walker.h"

#include "lang/ir/evaluate.h"
#include "lang/ir/link/operation_faults.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace shadery::ir {
namespace {

/// Whether every component of the result of a call takes every scalar of that argument, of that role.
bool takesAllOf(const Expression& call, const Type& argument, char role) {
    if (call.kind == ExpressionKind::Method)
        return role == 'P';
    const Op op = call.intrinsic->op;
    if (op == Op::Mul)
        return argument.kind == TypeKind::Vector && !call.operand(0).type->isSingle() &&
               !call.operand(1).type->isSingle();
    return op == Op::Length || op == Op::Normalize || op == Op::Distance;
}

} // namespace

LiveWalker::Value LiveWalker::evaluate(const Expression& expression) {
    Value value = compute(expression);
    if (!faultOf(expression))
        return value;
    const Needs fault =
        note(LiveFault{.kind = LiveFault::Kind::Impossible, .location = expression.location, .operation = &expression});
    if (expression.kind == ExpressionKind::Assign || expression.kind == ExpressionKind::PostAssign)
        affect(fault);
    for (Cell& cell : value)
        cell = unknown(mix(cell, {.needs = fault}));
    return value;
}

LiveWalker::Value LiveWalker::compute(const Expression& expression) {
    using enum ExpressionKind;
    const Descent descent(*this);
    spend(expression.type->leafCount);
    switch (expression.kind) {
    case ExpressionKind::Constant: return {Cell{expression.value}};
    case ExpressionKind::Variable:
    case ExpressionKind::Field:
    case Index:
    case Swizzle: return read(placeOf(expression));
    case Convert: return convert(evaluate(expression.operand(0)), *expression.operand(0).type, *expression.type);
    case Construct: return evaluateConstruct(expression);
    case Unary:
    case Binary:
    case Select: return evaluatePerComponent(expression);
    case Assign:
    case PostAssign: return evaluateAssignment(expression);
    case TargetValue: return read(*assignmentTarget_);
    case Sequence: evaluate(expression.operand(0)); return evaluate(expression.operand(1));
    case Call: return evaluateCall(expression);
    case ExpressionKind::Intrinsic: return evaluateIntrinsic(expression);
    case ExpressionKind::Method: return evaluateMethod(expression);
    }
    std::unreachable();
}

LiveWalker::Value LiveWalker::unknownValue(const Type& type, const Cell& source) {
    spend(type.leafCount);
    Value value(type.leafCount);
    for (Cell& cell : value)
        cell = unknown(source);
    return value;
}

LiveWalker::Cell LiveWalker::convert(const Cell& cell, const Type& from, const Type& to) {
    if (to.isResource() || cell.isUnset || machineScalar(from.scalar) == machineScalar(to.scalar))
        return cell;
    return cell.isKnown() ? Cell{convertScalar(cell.constant, from.scalar, to.scalar)}
                          : unknown({.needs = cell.needs,
                                     .outlook = outlookAfterConversion(cell.outlook, from.scalar, to.scalar)});
}

LiveWalker::Value LiveWalker::convert(const Value& value, const Type& from, const Type& to) {
    if (&from == &to)
        return value;
    Value result(to.leafCount);
    if (from.isNumeric() && to.isNumeric()) {
        for (std::size_t at = 0; at < result.size(); ++at)
            result[at] = convert(value[convertedFrom(from, to, at)], from, to);
        return result;
    }
    std::vector<const Type*> sources;
    std::vector<const Type*> targets;
    appendLeafTypes(&from, sources);
    appendLeafTypes(&to, targets);
    for (std::size_t at = 0; at < result.size(); ++at) {
        const std::size_t source = convertedFrom(from, to, at);
        result[at] = convert(value[source], *sources[source], *targets[at]);
    }
    return result;
}

LiveWalker::Value LiveWalker::evaluateConstruct(const Expression& expression) {
    Value value;
    std::vector<const Type*> sources;
    std::vector<const Type*> targets;
    for (const Expression* part : expression.operands) {
        value.append_range(evaluate(*part));
        appendLeafTypes(part->type, sources);
    }
    appendLeafTypes(expression.type, targets);
    for (std::size_t at = 0; at < value.size(); ++at)
        value[at] = convert(value[at], *sources[at], *targets[at]);
    return value;
}

LiveWalker::Value LiveWalker::evaluateAssignment(const Expression& expression) {
    const Place target = placeOf(expression.operand(0));
    const Place* outer = std::exchange(assignmentTarget_, &target);
    const Value value = evaluate(expression.operand(1));
    assignmentTarget_ = outer;
    Value result = expression.kind == ExpressionKind::PostAssign ? read(target) : value;
    write(target, value);
    return result;
}

LiveWalker::Value LiveWalker::evaluateCall(const Expression& expression) {
    const Function& function = *expression.function;
    std::vector<Value> arguments;
    std::vector<std::pair<std::size_t, Place>> outputs;
    for (std::size_t at = 0; at < function.parameters.size(); ++at) {
        const Variable& parameter = *function.parameters[at];
        if (!parameter.passesOut()) {
            arguments.push_back(evaluate(expression.operand(at)));
            continue;
        }
        const Place& place = outputs.emplace_back(at, placeOf(expression.operand(at))).second;
        arguments.push_back(parameter.isInput() ? convert(read(place), *place.type, *parameter.type)
                                                : unsetValue(parameter));
    }
    if (!outputs.empty() && state_.isReached && !std::ranges::contains(result_.calledWithOutputs, &function))
        result_.calledWithOutputs.push_back(&function);
    Value result = call(function, arguments);
    for (const auto& [at, place] : outputs)
        write(place, convert(arguments[at], *function.parameters[at]->type, *place.type));
    return result;
}

LiveWalker::Value LiveWalker::evaluatePerComponent(const Expression& expression) {
    std::array<Value, 3> operands;
    for (std::size_t at = 0; at < expression.operands.size(); ++at)
        operands[at] = evaluate(expression.operand(at));
    Value result(expression.type->leafCount);
    for (std::size_t leaf = 0; leaf < result.size(); ++leaf) {
        std::array<Cell, 3> cells;
        for (std::size_t at = 0; at < expression.operands.size(); ++at)
            cells[at] = operands[at][leaf % operands[at].size()];
        result[leaf] = componentOf(expression, cells);
    }
    return result;
}

// One constant operand can make the other one dead.
LiveWalker::Cell LiveWalker::componentOf(const Expression& expression, const std::array<Cell, 3>& operands) {
    const auto& [a, b, c] = operands;
    if (expression.kind == ExpressionKind::Select) {
        if (!a.isKnown())
            return either(b, c, use(a, expression.location));
        return a.is(0) ? c : b;
    }
    if (expression.kind == ExpressionKind::Binary) {
        const Operator operation = expression.operation;
        if ((operation == Operator::Multiply || operation == Operator::LogicalAnd) && (a.is(0) || b.is(0)))
            return {0};
        if (operation == Operator::LogicalOr && (a.is(1) || b.is(1)))
            return {1};
    }
    const Op op = expression.intrinsic != nullptr ? expression.intrinsic->op : Op::None;
    if (op == Op::Lerp && (c.is(0) || c.is(1)))
        return c.is(0) ? a : b;
    if (!a.isKnown() || !b.isKnown() || !c.isKnown()) {
        Cell all;
        for (std::size_t at = 0; at < expression.operands.size(); ++at)
            all = mix(all, use(operands[at], expression.location));
        all.outlook = outlookOf(expression, a.outlook, b.outlook, all.outlook);
        // A square is never negative.
        if (expression.kind == ExpressionKind::Binary && expression.operation == Operator::Multiply && a == b)
            all.outlook.isOpenBelow = false;
        return unknown(all);
    }
    const std::optional<double> folded = evaluateComponent(expression, {a.constant, b.constant, c.constant});
    // A NaN would not equal itself where two paths meet.
    return folded && !std::isnan(*folded) ? Cell{*folded} : unknown({});
}

/// Gives what comes of the inputs among the operands from `first` on, with `sources`, and writes that to the outputs.
/// `roles` are the letters of the intrinsics' tables.
LiveWalker::Cell LiveWalker::evaluateArguments(const Expression& call, std::size_t first, std::string_view roles,
                                               Cell sources) {
    for (std::size_t at = first; at < call.operands.size(); ++at) {
        const Expression& argument = call.operand(at);
        const char role = roles[at - first];
        if (role == 't' || role == 'o') {
            write(placeOf(argument),
                  unknownValue(*argument.type, {.needs = sources.needs, .outlook = sources.outlook.bounded()}));
            continue;
        }
        const bool isUsedWhole = takesAllOf(call, *argument.type, role);
        const Value value = evaluate(argument);
        for (const Cell& cell : value)
            sources = mix(sources, isUsedWhole ? use(cell, call.location) : cell);
        if (role == 'O' && call.method->access == Access::Sample && mix(value).outlook.spread != Spread::Counted)
            sources.needs = join(sources.needs, note(LiveFault{LiveFault::Kind::OpenOffset, call.location}));
    }
    return sources;
}

LiveWalker::Value LiveWalker::evaluateIntrinsic(const Expression& call) {
    const Intrinsic& row = *call.intrinsic;
    if (row.kind == IntrinsicKind::Discard) {
        const Value value = evaluate(call.operand(0));
        if (std::ranges::any_of(value, [](const Cell& cell) { return !cell.isKnown() || cell.constant < 0; }))
            affect(join(needsOf(value), note(LiveUse{call.location, row.name, true})));
        return {};
    }
    if (row.op == Op::Any || row.op == Op::All) {
        const Value value = evaluate(call.operand(0));
        const double decisive = row.op == Op::Any ? 1 : 0;
        if (std::ranges::any_of(value, [&](const Cell& cell) { return cell.is(decisive); }))
            return {Cell{decisive}};
        return {std::ranges::all_of(value, &Cell::isKnown) ? Cell{1 - decisive} : unknown(mix(value))};
    }
    if (!row.isPerComponent() || row.parameters.contains('t')) {
        Cell all = evaluateArguments(call, 0, row.parameters, {});
        if (row.kind != IntrinsicKind::Pure)
            affect(all.needs);
        all.outlook = outlookOf(call, all.outlook, all.outlook, all.outlook);
        return unknownValue(*call.type, all);
    }
    Value result = evaluatePerComponent(call);
    if (row.kind == IntrinsicKind::Derivative) {
        const Needs derivative = note(LiveUse{call.location, row.name, true});
        noteGradient(derivative, mix(result), call.location);
        for (Cell& cell : result)
            cell = unknown(mix(cell, {.needs = derivative}));
    }
    return result;
}

const Variable* LiveWalker::globalIn(const Cell& resource, LiveUse& use) const {
    if (const auto known = resources_.find(resource.identity); known != resources_.end())
        return known->second;
    (resource.isKnown() ? use.isNeverSet : use.isChosenAtRunTime) = true;
    return nullptr;
}

LiveWalker::Value LiveWalker::evaluateMethod(const Expression& call) {
    const Method& row = *call.method;
    const TypeKind kind = call.operand(0).type->kind;
    const Cell object = evaluate(call.operand(0)).front();
    Needs needs = object.needs;
    Needs ownUse = 0;
    std::size_t first = 1;
    if (kind == TypeKind::Texture || kind == TypeKind::LegacySampler) {
        LiveUse use{call.location, row.name, row.needsDerivatives(), &row};
        use.texture = globalIn(object, use);
        use.sampler = kind == TypeKind::LegacySampler ? use.texture : nullptr;
        if (row.namesSampler()) {
            const Cell sampler = evaluate(call.operand(first++)).front();
            use.sampler = globalIn(sampler, use);
            needs = join(needs, sampler.needs);
        }
        ownUse = note(use);
    } else if (row.access == Access::Dimensions || row.access == Access::Length) {
        ownUse = note(LiveUse{.location = call.location, .name = row.name, .measuresBuffer = true});
    }
    Cell all = evaluateArguments(call, first, row.parameters.substr(first - 1),
                                 {.needs = join(needs, ownUse), .outlook = {Spread::Uniform}});
    if (row.needsDerivatives())
        noteGradient(ownUse, all, call.location);
    if (row.hasSideEffect())
        affect(all.needs);
    all.outlook = all.outlook | Outlook::anything(Spread::Uniform);
    return unknownValue(*call.type, all);
}

} // namespace shadery::ir

// Calls of the program's own functions, and the choice among overloads.
#include "lang/hlsl/check/checker.h"

#include "base/text.h"
#include "lang/hlsl/check/conversions.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::hlsl {
namespace {

std::span<ir::Variable* const> declaredParameters(const ir::Function& function) {
    return function.parameters.subspan(!function.parameters.empty() && function.parameters[0]->name == "this" ? 1 : 0);
}

bool acceptsCount(std::span<ir::Variable* const> parameters, std::size_t count) {
    return count <= parameters.size() && std::ranges::all_of(parameters.subspan(count), [](const auto* each) {
               return each->initializer != nullptr;
           });
}

std::optional<std::uint64_t> argumentCost(const ir::Type* argument, const ir::Variable& parameter) {
    if (!parameter.isOutput())
        return conversionCost(argument, parameter.type);
    // Even a plain `out` argument must convert both ways, and is never filled by spreading a scalar.
    const std::optional<std::uint64_t> in = conversionCost(argument, parameter.type);
    const std::optional<std::uint64_t> out = conversionCost(parameter.type, argument);
    if (!in || !out || (argument->leafCount > parameter.type->leafCount && !parameter.type->isError()))
        return std::nullopt;
    return (parameter.isInput() ? std::max(*in, *out) : *out) + cost::kTieBreak;
}

/// Whether a call that fits both equally well is known to be an error.
bool canBeConfused(const ir::Function& a, const ir::Function& b) {
    return std::ranges::equal(a.parameters, b.parameters, [](const ir::Variable* first, const ir::Variable* second) {
        return !first->type->isError() && !second->type->isError() && first->isInput() == second->isInput() &&
               first->isOutput() == second->isOutput();
    });
}

std::optional<std::uint64_t> callCost(const ir::Function& function, std::span<const ir::Expression* const> arguments) {
    const std::span<ir::Variable* const> parameters = declaredParameters(function);
    if (!acceptsCount(parameters, arguments.size()))
        return std::nullopt;
    std::uint64_t total = 0;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const std::optional<std::uint64_t> each = argumentCost(arguments[index]->type, *parameters[index]);
        if (!each)
            return std::nullopt;
        total += *each;
    }
    return total;
}

} // namespace

std::string describeArguments(std::span<const ir::Expression* const> arguments) {
    std::vector<std::string> names;
    for (const ir::Expression* argument : arguments)
        names.push_back(argument->type->name());
    return "(" + join(names, ", ") + ")";
}

Checker::Match Checker::bestOverload(const std::vector<Overload*>& overloads, const Expressions& arguments) {
    Match best;
    for (Overload* overload : overloads) {
        const std::optional<std::uint64_t> total = callCost(*overload->function, arguments);
        if (total && (best.overload == nullptr || *total < best.cost))
            best = {overload, *total};
        else if (total && *total == best.cost && canBeConfused(*best.overload->function, *overload->function))
            best.rival = overload;
    }
    return best;
}

Checker::Expression Checker::checkCall(const syntax::Expression& call) {
    const Token& name = call.token;
    const Expressions arguments = checkAll(call.operands);
    if (anyInvalid(arguments))
        return invalid(name.location);
    if (const Overload* method = context_.function; method != nullptr && method->owner != nullptr)
        if (const auto siblings = findMethods(*method->owner, name.text()); bestOverload(siblings, arguments).overload)
            return callFunction(name, siblings, arguments, reference(method->function->parameters[0], name.location));
    const std::vector<Overload*> overloads = findOverloads(name.symbol);
    // A function with an intrinsic's name takes even calls that fit the intrinsic better, but not its own, nor those
    // whose arguments it would cut down.
    const Match match = bestOverload(overloads, arguments);
    if (match.overload == nullptr || match.cost >= cost::kTruncation || match.overload == context_.function)
        if (const Expression builtin = callBuiltin(name, arguments))
            return builtin;
    if (!overloads.empty())
        return callFunction(name, overloads, arguments, nullptr);
    if (const NamedType named = findType(name.symbol); named.type != nullptr && named.type->isNumeric()) {
        recordReference(name.location, named.name.location, named.name.text());
        return construct(named.type, arguments, name.location);
    }
    return failBuiltin(name, arguments);
}

Checker::Expression Checker::checkMethodCall(const syntax::Expression& call) {
    const Token& name = call.token;
    Expressions arguments = checkAll(call.operands);
    if (anyInvalid(arguments))
        return invalid(name.location);
    const Expression object = arguments.front();
    if (object->type->isResource() && object->type->element != nullptr)
        return callBuiltinMethod(name, arguments);
    const std::vector<Overload*> overloads = findMethods(*object->type, name.text());
    if (overloads.empty())
        return fail(name.location, "unknown-member"_rule,
                    fmt::format("'{}' has no method '{}'", object->type->name(), name.text()));
    arguments.erase(arguments.begin());
    return callFunction(name, overloads, arguments, object);
}

Checker::Expression Checker::callFunction(const Token& name, const std::vector<Overload*>& overloads,
                                          Expressions arguments, Expression object) {
    const Match match = bestOverload(overloads, arguments);
    Overload* overload = match.overload;
    if (match.rival != nullptr && !mayBeLost(name.symbol)) {
        const Expression failure =
            fail(name.location, "ambiguous-call"_rule,
                 fmt::format("more than one '{}' fits {} equally well", name.text(), describeArguments(arguments)),
                 "cast an argument to the type that is meant");
        for (const Overload* each : {overload, match.rival})
            reporter_.note(each->function->location, "the function is declared as " + each->function->signature());
        return failure;
    }
    if (overload == nullptr)
        return mayBeLost(name.symbol) ? invalid(name.location) : failCall(name, overloads, arguments);
    recordReference(name.location, overload->function->location, overload->function->name);
    const std::span<ir::Variable* const> parameters = declaredParameters(*overload->function);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const ir::Variable& parameter = *parameters[index];
        if (index == arguments.size())
            arguments.push_back(parameter.initializer);
        else if (parameter.passesOut())
            arguments[index] = checkOutputArgument(arguments[index]);
        else
            arguments[index] = convert(arguments[index], parameter.type);
    }
    if (object != nullptr) {
        arguments.insert(arguments.begin(), object);
        // A method may change its object.
        Expression root = object;
        while (root->kind == ir::ExpressionKind::Field || root->kind == ir::ExpressionKind::Index)
            root = root->operands.front();
        if (root->variable != nullptr && root->variable->storage == ir::Storage::Parameter &&
            !root->type->holdsResources)
            markWritten(*root->variable);
    }
    if (Overload* signature = context_.signature) {
        signature->defaultDepth = std::max(signature->defaultDepth, overload->defaultDepth + 1);
        limitDefaultDepth(signature->defaultDepth, name.location);
    }
    enqueue(*overload);
    (context_.function != nullptr ? calls_ : globalCalls_).emplace_back(overload, name.location);
    return make({.kind = ir::ExpressionKind::Call,
                 .type = overload->function->returnType,
                 .location = name.location,
                 .function = overload->function},
                arguments);
}

Checker::Expression Checker::failCall(const Token& name, const std::vector<Overload*>& overloads,
                                      const Expressions& arguments) {
    std::string message = fmt::format("no '{}' takes {}", name.text(), describeArguments(arguments));
    Location location = name.location;
    if (const auto parameters = declaredParameters(*overloads.front()->function); overloads.size() == 1) {
        if (!acceptsCount(parameters, arguments.size()))
            message = fmt::format("'{}' takes {}, not {}", name.text(), counted(parameters.size(), "argument"),
                                  arguments.size());
        for (std::size_t index = 0; index < arguments.size() && acceptsCount(parameters, arguments.size()); ++index) {
            if (argumentCost(arguments[index]->type, *parameters[index]))
                continue;
            location = arguments[index]->location;
            message = fmt::format("argument {} of '{}' must be a '{}', not a '{}'", index + 1, name.text(),
                                  parameters[index]->type->name(), arguments[index]->type->name());
            break;
        }
    }
    const Expression failure = fail(location, "bad-arguments"_rule, message);
    constexpr std::size_t kMostCandidates = 6;
    for (const Overload* overload : std::span(overloads).first(std::min(overloads.size(), kMostCandidates)))
        reporter_.note(overload->function->location, "the function is declared as " + overload->function->signature());
    return failure;
}

} // namespace shadery::hlsl

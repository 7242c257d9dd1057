// Declaring names and looking them up.
#include "lang/hlsl/check/checker.h"

#include "lang/hlsl/parse/builtin_types.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::hlsl {

template <typename Visible>
Checker::Global* Checker::findGlobal(Symbol name, Visible isSeen) {
    for (std::string_view scope = context_.scope; scope.contains(':');) {
        scope = scope.substr(0, scope.rfind("::"));
        Global* global = globals_.find(intern(fmt::format("{}::{}", scope, spelling(name))));
        if (global != nullptr && isSeen(*global))
            return global;
    }
    Global* global = globals_.find(name);
    return global != nullptr && isSeen(*global) ? global : nullptr;
}

ir::Variable* Checker::findVariable(Symbol name) {
    const Global* global = findGlobal(
        name, [&](const Global& each) { return each.variable != nullptr && each.variable->order <= context_.order; });
    ir::Variable* variable = global == nullptr ? nullptr : global->variable;
    if (isNewToTrace(name, Lookup::Kind::Variable))
        lookups_.push_back({.name = name, .kind = Lookup::Kind::Variable, .meaning = variable});
    return variable;
}

Checker::NamedType Checker::findType(Symbol name) {
    for (const Local& local : context_.locals | std::views::reverse)
        if (local.name == name && local.named.type != nullptr)
            return local.named;
    const NamedType named = findGlobalType(name);
    if (isNewToTrace(name, Lookup::Kind::Type))
        lookups_.push_back({name, Lookup::Kind::Type, named.modifiers, named.type});
    return named;
}

Checker::NamedType Checker::findGlobalType(Symbol name) {
    const Global* global = findGlobal(
        name, [&](const Global& each) { return each.named.type != nullptr && each.typeOrder <= context_.order; });
    return global == nullptr ? NamedType{} : global->named;
}

bool Checker::isVisible(const Overload& overload) const {
    return overload.order <= context_.order && overload.merged == nullptr && overload.owner == nullptr;
}

Checker::Overload* Checker::firstOverload(Symbol name) {
    Global* global = findGlobal(name, [&](const Global& each) {
        const Overload* overload = each.firstOverload;
        while (overload != nullptr && !isVisible(*overload))
            overload = overload->next;
        return overload != nullptr;
    });
    if (global == nullptr)
        return nullptr;
    resolveOverloads(*global);
    return global->firstOverload;
}

std::vector<Checker::Overload*> Checker::findOverloads(Symbol name) {
    std::vector<Overload*> overloads;
    for (Overload* overload = firstOverload(name); overload != nullptr; overload = overload->next)
        if (isVisible(*overload))
            overloads.push_back(overload);
    traceOverloads(name, overloads);
    return overloads;
}

std::vector<Checker::Overload*> Checker::findMethods(const ir::Type& owner, std::string_view name) {
    spoilTrace();
    Global* global = globals_.find(intern(fmt::format("{}::{}", owner.structName, name)));
    if (global == nullptr)
        return {};
    resolveOverloads(*global);
    std::vector<Overload*> overloads;
    for (Overload* overload = global->firstOverload; overload != nullptr; overload = overload->next)
        if (overload->merged == nullptr && overload->owner == &owner)
            overloads.push_back(overload);
    return overloads;
}

void Checker::reportRedefinition(const Token& name, Location earlier) {
    reporter_.error(name.location, "redefinition"_rule, fmt::format("'{}' is already declared", name.text()));
    reporter_.note(earlier, "the earlier declaration is here");
}

void Checker::declareLost(const syntax::Declaration& error) {
    if (context_.function == nullptr)
        return lostGlobals_.insert_range(error.names);
    context_.lostNames.insert_range(error.names);
    context_.function->hasUnreadStatement = true;
}

bool Checker::mayBeLost(Symbol name) const {
    return parser_.lacksCode() || lostGlobals_.contains(name) || context_.lostNames.contains(name);
}

// Nobody knows what a missing include declares. But by custom its variables and constants are named otherwise than a
// function's own, so a name such as `normalWS` is still reported, and `_Time`, `PI` or `unity_ObjectToWorld` is not.
bool Checker::mayBeLostVariable(const Token& name) const {
    if (lostGlobals_.contains(name.symbol) || context_.lostNames.contains(name.symbol))
        return true;
    const std::string_view text = name.text();
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto hasPrefix = [&](std::string_view prefix) {
        return text.starts_with(prefix) && text.size() > prefix.size() && !isLower(text[prefix.size()]);
    };
    constexpr std::string_view kGlobalPrefixes[] = {"unity", "urp", "sampler", "g", "k", "s"};
    return parser_.lacksCode() && (!isLower(text.front()) || std::ranges::any_of(kGlobalPrefixes, hasPrefix));
}

Checker::Expression Checker::failUnknown(const Token& name, RuleId rule, std::string message,
                                         std::span<const std::string> candidates) {
    const Expression failure = fail(name.location, rule, std::move(message));
    reporter_.suggest(name.location, name.text(), candidates);
    return failure;
}

void Checker::recordDeclaration(const Token& name, Outline::Declaration declaration) {
    if (outline_ == nullptr)
        return;
    declaration.name = name.text();
    declaration.location = name.location;
    declaration.scopeEnd = context_.blockEnd;
    outline_->declarations.push_back(declaration);
}

void Checker::recordReference(Location use, Location declaration, std::string_view name) {
    if (outline_ != nullptr)
        outline_->references.push_back({use, declaration, name});
}

void Checker::declareVariable(const Token& name, ir::Variable* variable, bool isLoopVariable) {
    recordDeclaration(name, {.kind = Outline::Kind::Variable, .type = variable->type, .variable = variable});
    if (context_.function == nullptr) {
        ir::Variable*& declared = globals_[name.symbol].variable;
        if (declared != nullptr)
            return reportRedefinition(name, declared->location);
        declared = variable;
        return;
    }
    for (const Local& local : std::span(context_.locals).subspan(context_.blockStart))
        if (local.name == name.symbol && local.variable != nullptr && !local.isLoopVariable && !isLoopVariable)
            return reportRedefinition(name, local.variable->location);
    context_.locals.push_back({name.symbol, variable, {}, isLoopVariable});
    limitCount(context_.locals.size(), "local variables", name.location);
}

void Checker::checkNewName(const Token& name, Site site) {
    if (isReservedName(name.symbol)) {
        fail(name.location, "reserved-word"_rule, fmt::format("'{}' is a reserved word", name.text()),
             "choose another name");
        return;
    }
    // The numeric types are declared globally, so only a function's own names can hide them.
    const bool isGlobal = site == Site::Global || (site == Site::Typedef && context_.function == nullptr);
    const BuiltinType* builtin = isGlobal ? findBuiltinType(name.symbol) : nullptr;
    if (builtin != nullptr && builtin->object == nullptr)
        fail(name.location, "redefinition"_rule, fmt::format("'{}' is a built-in type", name.text()));
}

void Checker::declareType(const Token& name, const ir::Type* type, std::uint32_t modifiers) {
    recordDeclaration(name, {.kind = Outline::Kind::Type, .type = type});
    if (context_.function != nullptr)
        return context_.locals.push_back({.name = name.symbol, .named = {type, modifiers, name}});
    Global& global = globals_[name.symbol];
    if (global.named.type != nullptr && global.named.type != type && name.symbol != Symbol::None)
        return reportRedefinition(name, global.named.type->location);
    global.named = {type, modifiers, name};
    global.typeOrder = context_.order;
}

std::vector<std::string> Checker::variableNames() const {
    std::vector<std::string> globalNames;
    for (const Symbol name : globals_.names())
        if (const ir::Variable* variable = globals_.find(name)->variable;
            variable != nullptr && variable->order <= context_.order)
            globalNames.emplace_back(spelling(name));
    std::ranges::sort(globalNames);
    std::vector<std::string> names;
    for (const Local& local : context_.locals | std::views::reverse)
        names.emplace_back(spelling(local.name));
    names.append_range(globalNames);
    return names;
}

std::vector<std::string> Checker::functionNames() const {
    std::vector<std::string> names;
    for (const Overload* overload : overloads_ | std::views::reverse)
        names.emplace_back(overload->declaration->name.text());
    return names;
}

} // namespace shadery::hlsl

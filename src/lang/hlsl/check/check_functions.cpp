// Signatures, bodies, and what only the whole call graph shows.
#include "lang/hlsl/check/checker.h"

#include "base/limits.h"
#include "lang/ir/flow.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

namespace shadery::hlsl {
namespace {

bool haveSameParameters(const ir::Function& a, const ir::Function& b) {
    return std::ranges::equal(a.parameters, b.parameters, [](const ir::Variable* first, const ir::Variable* second) {
        return first->type == second->type && !first->type->isError() && first->isOutput() == second->isOutput();
    });
}

} // namespace

void Checker::declareFunction(const syntax::Declaration& declaration, const ir::Type* owner) {
    Global& global = globals_[declaration.name.symbol];
    // A method defined outside its struct belongs where its prototype does.
    if (owner == nullptr && global.firstOverload != nullptr && (declaration.modifiers & ir::kStatic) == 0)
        owner = global.firstOverload->owner;
    Overload& overload = *arena_.make(
        Overload{&declaration, owner, context_.order, context_.order, static_cast<std::uint32_t>(overloads_.size())});
    overloads_.push_back(&overload);
    (global.lastOverload != nullptr ? global.lastOverload->next : global.firstOverload) = &overload;
    global.lastOverload = &overload;
    if (outline_ != nullptr)
        recordDeclaration(declaration.name, {.kind = Outline::Kind::Function, .function = &declaration});
    limitCount(++global.overloadCount, "functions of this name", declaration.name.location);
    const Origin& origin = reporter_.sources().originOf(reporter_.sources().outsideMacros(declaration.name.location));
    if (!origin.library || (outline_ != nullptr && origin.file != nullptr && origin.file->id == outline_->focus))
        queue_.push_back(&overload);
}

void Checker::resolveOverloads(Global& global) {
    for (Overload* overload = global.firstOverload; overload != nullptr; overload = overload->next) {
        if (overload->function != nullptr)
            continue;
        resolveSignature(*overload);
        for (Overload* earlier = global.firstOverload; earlier != overload; earlier = earlier->next)
            if (earlier->merged == nullptr && overload->merged == nullptr &&
                haveSameParameters(*earlier->function, *overload->function))
                mergeRedeclaration(*earlier, *overload);
    }
}

void Checker::resolveSignature(Overload& overload) {
    const syntax::Declaration& declaration = *overload.declaration;
    Context outer = std::exchange(context_, {.order = overload.order, .scope = declaration.name.text()});
    context_.signature = &overload;
    context_.outerSignatures = outer.signature != nullptr ? outer.outerSignatures + 1 : 0;
    limitDefaultDepth(context_.outerSignatures, declaration.name.location);
    // A method's `this` is not among its tokens.
    overload.remembered = overload.owner == nullptr ? recall(declaration) : nullptr;
    if (overload.remembered != nullptr) {
        overload.function = overload.remembered->function;
        overload.function->body = nullptr;
        overload.function->patchFunction = nullptr;
        for (ir::Variable* parameter : overload.function->parameters)
            parameter->isWritten = false;
    } else {
        checkSignature(overload);
        overload.remembered = remember(declaration, {.function = overload.function});
    }
    if (overload.remembered != nullptr)
        overload.remembered->overload = overload.index;
    context_ = std::move(outer);
}

void Checker::checkSignature(Overload& overload) {
    const syntax::Declaration& declaration = *overload.declaration;
    // Made first, as a default argument may call a function of the same name.
    overload.function = module_.arena.make(ir::Function{.name = declaration.name.text(),
                                                        .location = declaration.name.location,
                                                        .returnType = resolveType(*declaration.type),
                                                        .semantic = declaration.semantic.text()});
    overload.function->modifiers = checkModifiers(declaration, Site::Function, overload.function->returnType);
    std::vector<ir::Variable*> parameters;
    if (overload.owner != nullptr)
        parameters.push_back(module_.arena.make(ir::Variable{"this", overload.owner, declaration.name.location,
                                                             ir::Storage::Parameter, ir::kIn | ir::kOut}));
    for (const syntax::Declaration* parameter : declaration.children)
        parameters.push_back(checkVariable(*parameter, Site::Parameter, ir::Storage::Parameter));
    checkDefaults(parameters);
    overload.function->parameters = module_.arena.copy(parameters);
    overload.function->attributes = checkAttributes(declaration.attributes);
}

void Checker::checkDefaults(std::span<ir::Variable* const> parameters) {
    bool followsDefault = false;
    for (const ir::Variable* parameter : parameters) {
        const bool hasDefault = parameter->initializer != nullptr;
        if (hasDefault && parameter->isOutput())
            fail(parameter->location, "bad-initializer"_rule,
                 fmt::format("the output '{}' cannot have a default value", parameter->name));
        else if (followsDefault && !hasDefault)
            fail(parameter->location, "bad-initializer"_rule,
                 fmt::format("'{}' has no default value, but follows a parameter that has one", parameter->name),
                 "put the parameters with default values last");
        followsDefault = hasDefault;
    }
}

void Checker::failIfReached(LateError error) {
    if (context_.function != nullptr)
        lateErrors_[context_.function].push_back(std::move(error));
}

void Checker::mergeRedeclaration(Overload& earlier, Overload& later) {
    forget(earlier);
    forget(later);
    later.merged = &earlier;
    recordReference(earlier.function->location, later.function->location, later.function->name);
    // Either may give the default values.
    for (const auto& [first, second] : std::views::zip(earlier.function->parameters, later.function->parameters))
        first->initializer = second->initializer =
            first->initializer != nullptr ? first->initializer : second->initializer;
    earlier.defaultDepth = std::max(earlier.defaultDepth, later.defaultDepth);
    if (later.declaration->body == 0)
        return;
    if (earlier.declaration->body != 0 || earlier.function->returnType != later.function->returnType)
        return reportRedefinition(later.declaration->name, earlier.declaration->name.location);
    // The first declaration's attributes count.
    later.function->attributes = earlier.function->attributes;
    *earlier.function = *later.function;
    earlier.declaration = later.declaration;
    earlier.bodyOrder = later.bodyOrder;
}

void Checker::enqueue(Overload& overload) {
    if (!overload.isChecked)
        queue_.push_back(&overload);
}

void Checker::checkQueued() {
    for (; !queue_.empty(); queue_.pop_front()) {
        resolveOverloads(globals_[queue_.front()->declaration->name.symbol]);
        Overload& overload = queue_.front()->merged != nullptr ? *queue_.front()->merged : *queue_.front();
        if (std::exchange(overload.isChecked, true) || overload.declaration->body == 0)
            continue;
        context_ = {.function = &overload,
                    .order = overload.bodyOrder,
                    .scope = overload.function->name,
                    .silencesTruncation = parser_.silencesTruncation(*overload.declaration)};
        calls_.clear();
        if (!recallBody(overload)) {
            checkBody(overload);
            rememberBody(overload);
        }
        overload.calls = arena_.copy(calls_);
        context_ = {};
    }
}

void Checker::checkBody(Overload& overload) {
    const syntax::Statement* body = parser_.parseBody(*overload.declaration);
    context_.blockEnd = body->end;
    for (ir::Variable* parameter : overload.function->parameters)
        if (!parameter->name.empty())
            declareVariable({intern(parameter->name), parameter->location}, parameter);
    // The parameters are names of the outermost block.
    Statements statements;
    for (const syntax::Statement* statement : body->children)
        checkStatement(*statement, statements);
    statements.insert_range(statements.begin(), context_.temporaries);
    overload.function->body =
        module_.arena.make(ir::Statement{.location = body->location, .children = module_.arena.copy(statements)});
}

void Checker::checkReached(Overload& overload, Location call, std::size_t depth) {
    const ir::Function& function = *overload.function;
    if (overload.visit == Overload::Visit::Open)
        fail(call, "recursion"_rule, fmt::format("'{}' calls itself, which a shader cannot do", function.name));
    if (depth + overload.callDepth > limits::kNesting)
        reporter_.fatal(call, "limit"_rule, fmt::format("calls nest deeper than the limit of {}", limits::kNesting));
    if (overload.visit != Overload::Visit::New)
        return;
    if (overload.declaration->body == 0 && !mayBeLost(overload.declaration->name.symbol))
        fail(call, "undefined-function"_rule, fmt::format("'{}' is declared, but never defined", function.signature()));
    if (function.body != nullptr && !overload.hasUnreadStatement && function.returnType->leafCount > 0 &&
        ir::canFallThrough(*function.body))
        fail(function.location, "missing-return"_rule,
             fmt::format("a path through '{}' returns nothing", function.name));
    if (const auto late = lateErrors_.find(&overload); late != lateErrors_.end())
        for (const LateError& error : late->second)
            fail(error.location, error.rule, error.message, error.help);
    overload.visit = Overload::Visit::Open;
    for (const auto& [callee, location] : overload.calls) {
        checkReached(*callee, location, depth + 1);
        overload.callDepth = std::max(overload.callDepth, callee->callDepth + 1);
    }
    overload.visit = Overload::Visit::Done;
}

const ir::Function* Checker::checkEntryPoint(std::string_view name) {
    context_ = {.order = nextOrder_};
    const std::vector<Overload*> overloads = findOverloads(intern(name));
    if (overloads.empty())
        return nullptr;
    const auto defined =
        std::ranges::find_last_if(overloads, [](const Overload* each) { return each->declaration->body != 0; });
    Overload& entry = defined.empty() ? *overloads.back() : *defined.front();
    enqueue(entry);
    checkQueued();
    checkReached(entry, entry.function->location, 0);
    for (const auto& [callee, location] : globalCalls_)
        checkReached(*callee, location, 0);
    const ir::Attribute* patch = ir::findAttribute(entry.function->attributes, "patchconstantfunc");
    if (patch != nullptr && entry.function->patchFunction == nullptr) {
        // Set first, so that functions which name each other end the search.
        entry.function->patchFunction = entry.function;
        entry.function->patchFunction = checkEntryPoint(patch->text);
        if (entry.function->patchFunction == nullptr && !mayBeLost(intern(patch->text)))
            fail(patch->location, "unknown-function"_rule, fmt::format("there is no function '{}'", patch->text));
    }
    return entry.function;
}

} // namespace shadery::hlsl

// Taking checked declarations and bodies from the memo, and adding to it.
#include "lang/hlsl/check/checker.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace shadery::hlsl {

// After an error, what follows may be passed over in silence, and would then be remembered as sound.
void Checker::startTrace() {
    if (memo_ != nullptr && !reporter_.hasErrors() && !parser_.lacksCode())
        context_.trace = Trace{.number = ++memo_->lastTrace,
                               .firstLookup = lookups_.size(),
                               .reports = reporter_.reportCount(),
                               .globalCalls = globalCalls_.size()};
}

void Checker::spoilTrace() {
    if (context_.trace)
        context_.trace->isSpoilt = true;
}

std::optional<std::span<const Lookup>> Checker::endTrace() {
    if (!context_.trace)
        return std::nullopt;
    const Trace trace = *std::exchange(context_.trace, std::nullopt);
    std::optional<std::span<const Lookup>> kept;
    if (!trace.isSpoilt && trace.reports == reporter_.reportCount() && trace.globalCalls == globalCalls_.size())
        kept = module_.arena.copy(std::span(lookups_).subspan(trace.firstLookup));
    lookups_.resize(trace.firstLookup);
    return kept;
}

bool Checker::isNewToTrace(Symbol name, Lookup::Kind kind) {
    if (!context_.trace)
        return false;
    if (std::to_underlying(name) >= memo_->listedIn.size())
        memo_->listedIn.resize(symbolCount());
    std::uint32_t& latest = memo_->listedIn[std::to_underlying(name)][std::to_underlying(kind)];
    return std::exchange(latest, context_.trace->number) != context_.trace->number;
}

void Checker::traceOverloads(Symbol name, std::span<Overload* const> overloads) {
    if (!isNewToTrace(name, Lookup::Kind::Function))
        return;
    for (const Overload* overload : overloads) {
        if (overload->remembered == nullptr)
            spoilTrace();
        lookups_.push_back({.name = name, .kind = Lookup::Kind::Function, .meaning = overload->remembered});
    }
    lookups_.push_back({.name = name, .kind = Lookup::Kind::Function});
}

// In the order in which checking would look, since looking for a function works out its signatures.
bool Checker::findsTheSame(std::span<const Lookup> lookups) {
    for (auto lookup = lookups.begin(); lookup != lookups.end(); ++lookup) {
        if (lookup->kind == Lookup::Kind::Function) {
            for (const Overload* overload = firstOverload(lookup->name); overload != nullptr; overload = overload->next)
                if (isVisible(*overload) &&
                    (overload->remembered == nullptr || overload->remembered != lookup++->meaning))
                    return false;
            if (lookup->meaning != nullptr)
                return false;
        } else if (lookup->kind == Lookup::Kind::Variable) {
            if (findVariable(lookup->name) != lookup->meaning)
                return false;
        } else if (const NamedType named = findGlobalType(lookup->name);
                   named.type != lookup->meaning || named.modifiers != lookup->typeModifiers) {
            return false;
        }
    }
    return true;
}

CheckedDeclaration* Checker::recall(const syntax::Declaration& declaration, bool isBufferMember) {
    if (memo_ == nullptr || declaration.number == 0)
        return nullptr;
    if (declaration.number >= memo_->declarations.size())
        memo_->declarations.resize(declaration.number + 1);
    CheckedDeclaration* found = memo_->declarations[declaration.number].find([&](const CheckedDeclaration& each) {
        return each.isBufferMember == isBufferMember && findsTheSame(each.lookups) && takeOnWork(each.work);
    });
    if (found == nullptr)
        startTrace();
    return found;
}

CheckedDeclaration* Checker::remember(const syntax::Declaration& declaration, CheckedDeclaration checked) {
    if (declaration.number == 0 || !context_.trace)
        return nullptr;
    checked.work = context_.trace->work;
    const std::optional<std::span<const Lookup>> lookups = endTrace();
    if (!lookups)
        return nullptr;
    checked.lookups = *lookups;
    return memo_->declarations[declaration.number].add(module_.arena.make(checked));
}

void Checker::forget(Overload& overload) {
    if (std::exchange(overload.remembered, nullptr) != nullptr)
        memo_->declarations[overload.declaration->number] = {};
}

bool Checker::recallBody(Overload& overload) {
    if (overload.remembered == nullptr)
        return false;
    const std::span<const Token> tokens = parser_.bodyOf(*overload.declaration);
    const CheckedBody* found = overload.remembered->bodies.find([&](const CheckedBody& each) {
        return areSameTokens(each.tokens, tokens) && each.silencesTruncation == context_.silencesTruncation &&
               parser_.answersAlike(each.questions) && findsTheSame(each.lookups) && takeOnWork(each.work);
    });
    if (found == nullptr) {
        startTrace();
        return false;
    }
    overload.function->body = found->body;
    for (ir::Variable* variable : found->written)
        variable->isWritten = true;
    for (const auto& [callee, location] : found->calls)
        enqueue(*calls_.emplace_back(overloads_[callee->overload], location).first);
    return true;
}

void Checker::rememberBody(Overload& overload) {
    const CheckingWork work = context_.trace ? context_.trace->work : CheckingWork();
    const std::optional<std::span<const Lookup>> lookups = endTrace();
    if (!lookups || lateErrors_.contains(&overload) || parser_.hasDeclaredTypes() || overload.remembered == nullptr)
        return;
    std::vector<std::pair<const CheckedDeclaration*, Location>> calls;
    for (const auto& [callee, location] : calls_)
        calls.emplace_back(callee->remembered, location);
    Arena& arena = module_.arena;
    overload.remembered->bodies.add(arena.make(CheckedBody{.tokens = arena.copy(parser_.bodyOf(*overload.declaration)),
                                                           .questions = arena.copy(parser_.typeQuestions()),
                                                           .silencesTruncation = context_.silencesTruncation,
                                                           .lookups = *lookups,
                                                           .body = overload.function->body,
                                                           .calls = arena.copy(calls),
                                                           .written = arena.copy(context_.written),
                                                           .work = work}));
}

} // namespace shadery::hlsl

// Taking global declarations from the memo, and adding to it.
#include "lang/hlsl/parse/parser.h"

#include <algorithm>
#include <utility>

namespace shadery::hlsl {

bool Parser::answersAlike(std::span<const TypeQuestion> questions) const {
    return std::ranges::all_of(questions,
                               [&](const TypeQuestion& each) { return isKnownType(each.name) == each.isType; });
}

void Parser::parseOrRecall(DeclarationList& list) {
    if (memo_ == nullptr || !namespace_.empty() || trace_.isOpen)
        return parseDeclaration(list, parseAttributes());
    RecentList<ParsedDeclarations>& known = memo_->declarations[placeKey(peek().location)];
    const std::span<const Token> rest = tokens_.subspan(next_);
    ParsedDeclarations* found = known.find([&](const ParsedDeclarations& each) {
        // A macro can repeat its argument, and two declarations must not be one node.
        return each.lastRun != memo_->run && each.tokens.size() <= rest.size() &&
               areSameTokens(each.tokens, rest.first(each.tokens.size())) && answersAlike(each.questions);
    });
    if (found != nullptr)
        recall(*found, list);
    else
        parseAndRemember(known, list);
}

void Parser::recall(ParsedDeclarations& parsed, DeclarationList& list) {
    parsed.lastRun = memo_->run;
    for (const Symbol name : parsed.newTypeNames)
        declareTypeName(name);
    next_ += parsed.tokens.size();
    if (parsed.tokens.back().symbol == "{"_word) {
        --next_;
        skipBody(parsed.declarations.back());
    }
    for (const syntax::Declaration& declaration : parsed.declarations)
        list.push_back(&declaration);
}

void Parser::parseAndRemember(RecentList<ParsedDeclarations>& known, DeclarationList& list) {
    const std::size_t start = next_;
    const std::size_t first = list.size();
    const std::size_t reports = reporter_.reportCount();
    startTrace();
    // Also when the declaration is abandoned.
    const auto closeTrace = [](Trace* trace) { trace->isOpen = false; };
    const std::unique_ptr<Trace, decltype(closeTrace)> tracing(&trace_);
    parseDeclaration(list, parseAttributes());

    const std::span<const syntax::Declaration*> added = std::span(list).subspan(first);
    const std::uint32_t body = added.back()->body;
    // A method's body has a place among the tokens too, which only this run knows.
    if (reporter_.reportCount() != reports || reporter_.hasErrors() || trace_.bodies != (body != 0 ? 1 : 0))
        return;
    std::vector<syntax::Declaration> numbered;
    for (const syntax::Declaration* declaration : added)
        numbered.emplace_back(*declaration).number = ++memo_->lastNumber;
    const std::span<syntax::Declaration> kept = memo_->arena.copy(numbered);
    for (std::size_t index = 0; index < kept.size(); ++index)
        added[index] = &kept[index];
    const std::size_t end = body != 0 ? body + 1 : next_;
    known.add(memo_->arena.make(ParsedDeclarations{memo_->arena.copy(tokens_.subspan(start, end - start)),
                                                   memo_->arena.copy(typeQuestions()), kept,
                                                   memo_->arena.copy(trace_.newTypeNames), memo_->run}));
}

void Parser::startTrace() {
    trace_.isOpen = true;
    trace_.questions.clear();
    trace_.newTypeNames.clear();
    trace_.bodies = 0;
}

std::span<const TypeQuestion> Parser::typeQuestions() {
    std::ranges::sort(trace_.questions);
    trace_.questions.erase(std::ranges::unique(trace_.questions).begin(), trace_.questions.end());
    return trace_.questions;
}

} // namespace shadery::hlsl

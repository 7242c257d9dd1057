// Taking global declarations from the memo, and adding to it.
#include "lang/hlsl/parse/parser.h"

#include <algorithm>
#include <utility>

namespace shadery::hlsl {
namespace {

std::span<const TypeQuestion> eachOnce(std::vector<TypeQuestion>& questions) {
    std::ranges::sort(questions);
    questions.erase(std::ranges::unique(questions).begin(), questions.end());
    return questions;
}

} // namespace

bool Parser::answersAlike(std::span<const TypeQuestion> questions) const {
    return std::ranges::all_of(questions,
                               [&](const TypeQuestion& each) { return isKnownType(each.name) == each.isType; });
}

std::span<const TypeQuestion> Parser::typeQuestions() {
    return eachOnce(trace_.questions);
}

void Parser::startTrace() {
    trace_.isOpen = true;
    trace_.questions.clear();
    trace_.newTypeNames.clear();
    trace_.bodies = 0;
}

void Parser::parseOrRecall(DeclarationList& list) {
    if (memo_ == nullptr || !namespace_.empty() || trace_.isOpen)
        return parseDeclaration(list, parseAttributes());
    const std::size_t start = next_;
    const auto piece = std::ranges::upper_bound(input_.pieces, start, {}, &Preprocessed::Piece::end);
    const bool isInPiece = piece != input_.pieces.end() && piece->begin <= start;
    const std::uint64_t key = isInPiece ? std::uint64_t{piece->stretch} << 32 | (start - piece->begin) : 0;
    if (const Passage* const* passage = isInPiece ? memo_->passages.find(key) : nullptr;
        passage != nullptr && answersAlike((*passage)->questions))
        return recall(**passage, list);

    const std::span<const Token> rest = tokens_.subspan(start);
    ParsedConstruct* construct = memo_->constructs[placeKey(peek().location)].find([&](const ParsedConstruct& each) {
        return each.tokens.size() <= rest.size() && areSameTokens(each.tokens, rest.first(each.tokens.size())) &&
               answersAlike(each.questions);
    });
    if (construct != nullptr)
        recall(*construct, list);
    else
        construct = parseAndRemember(list);
    if (construct == nullptr || !isInPiece || next_ > piece->end)
        return;
    if (start != draft_.end || start == piece->begin) {
        keepDraft();
        draft_.key = key;
        draft_.start = start;
    }
    addToDraft(*construct);
}

void Parser::recall(const Passage& passage, DeclarationList& list) {
    for (const Symbol name : passage.newTypeNames)
        declareTypeName(name);
    for (const auto& [declaration, body, bodyEnd] : passage.items) {
        if (body != 0) {
            declaration->body = next_ + body;
            declaration->bodyEnd = next_ + bodyEnd;
        }
        list.push_back(declaration);
    }
    next_ += passage.length;
}

void Parser::recall(ParsedConstruct& construct, DeclarationList& list) {
    for (const Symbol name : construct.newTypeNames)
        declareTypeName(name);
    next_ += construct.tokens.size();
    if (construct.tokens.back().symbol == "{"_word) {
        --next_;
        skipBody(construct.declarations.back());
    }
    for (const syntax::Declaration& declaration : construct.declarations)
        list.push_back(&declaration);
}

ParsedConstruct* Parser::parseAndRemember(DeclarationList& list) {
    const std::size_t start = next_;
    const std::size_t first = list.size();
    startTrace();
    try {
        parseDeclaration(list, parseAttributes());
    } catch (const Abandon&) {
        trace_.isOpen = false;
        throw;
    }
    trace_.isOpen = false;

    const std::span<const syntax::Declaration*> added = std::span(list).subspan(first);
    const std::uint32_t body = added.back()->body;
    // A method's body has a place among the tokens too, which only this run knows.
    if (reporter_.hasErrors() || trace_.bodies != (body != 0 ? 1 : 0))
        return nullptr;
    std::vector<syntax::Declaration> numbered;
    for (const syntax::Declaration* declaration : added)
        numbered.emplace_back(*declaration).number = ++memo_->lastNumber;
    Arena& arena = memo_->arena;
    const std::span<syntax::Declaration> kept = arena.copy(numbered);
    for (std::size_t index = 0; index < kept.size(); ++index)
        added[index] = &kept[index];
    const std::span<const Token> tokens = tokens_.subspan(start, (body != 0 ? body + 1 : next_) - start);
    return memo_->constructs[placeKey(tokens.front().location)].add(arena.make(
        ParsedConstruct{arena.copy(tokens), arena.copy(typeQuestions()), kept, arena.copy(trace_.newTypeNames)}));
}

void Parser::addToDraft(const ParsedConstruct& construct) {
    for (const TypeQuestion& question : construct.questions)
        if (!std::ranges::contains(draft_.newTypeNames, question.name))
            draft_.questions.push_back(question);
    draft_.newTypeNames.append_range(construct.newTypeNames);
    for (syntax::Declaration& declaration : construct.declarations) {
        const auto from = static_cast<std::uint32_t>(declaration.body != 0 ? draft_.start : 0);
        draft_.items.push_back({&declaration, declaration.body - from, declaration.bodyEnd - from});
    }
    draft_.end = next_;
    // That bounds the search above.
    if (constexpr std::size_t kMostTypeNames = 64; draft_.newTypeNames.size() > kMostTypeNames)
        keepDraft();
}

void Parser::keepDraft() {
    PassageDraft draft = std::exchange(draft_, {});
    if (draft.items.empty())
        return;
    Arena& arena = memo_->arena;
    memo_->passages[draft.key] =
        arena.make(Passage{arena.copy(draft.items), arena.copy(eachOnce(draft.questions)),
                           arena.copy(draft.newTypeNames), static_cast<std::uint32_t>(draft.end - draft.start)});
}

} // namespace shadery::hlsl

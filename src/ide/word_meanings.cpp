#include "ide/word_meanings.h"

#include "ide/bindings.h"

#include <algorithm>
#include <utility>

namespace shadery::ide {

using hlsl::operator""_word;

namespace {

Place placeOfSpan(const Span& span) {
    return {span.file(), span.begin};
}

/// Stands for the name as a global of that shader.
Place globalOf(FileId root) {
    return {root, std::string::npos};
}

Role roleOf(const Declaration& declaration) {
    using enum hlsl::Outline::Kind;
    if (declaration.kind == Macro)
        return Role::Global;
    if (declaration.kind == Field)
        return Role::Field;
    return isLocal(declaration) ? Role::Local : declaration.kind == Variable ? Role::Global : Role::FunctionOrType;
}

} // namespace

WordMeanings::WordMeanings(const UsageQuery& query) : query_(query), start_(query.start) {
    for (const FileId root : query.roots) {
        if (!start_.file)
            start_ = globalOf(root);
        groups_.join(globalOf(root), start_);
    }
}

WordMeanings::Word& WordMeanings::wordAt(const Span& span) {
    Word& word = words_[placeOfSpan(span)];
    word.span = span;
    return word;
}

std::vector<const WordMeanings::Word*> WordMeanings::foundSoFar() {
    std::vector<const Word*> found;
    for (const auto& [place, word] : words_)
        if (groups_.areJoined(place, start_))
            found.push_back(&word);
    return found;
}

bool WordMeanings::isDecided(const Mention& mention) {
    const auto word = words_.find({mention.text->source->id, wordOffsetOf(*mention.token)});
    return word != words_.end() && word->second.isBound &&
           (word->second.isBoundBeside || groups_.areJoined(word->first, start_));
}

bool WordMeanings::isGlobalOf(FileId root) {
    return groups_.areJoined(globalOf(root), start_);
}

bool WordMeanings::learnFromShaderLab(const FileText& shader) {
    bool isFound = false;
    const shaderlab::Property* property = shader.findProperty(query_.name);
    for (const hlsl::Token* token : shader.mentionsOf(query_.name)) {
        if (shader.blockAt(token->location.offset) != nullptr || !shader.isShaderLabName(*token))
            continue;
        Word& word = wordAt(shader.spanOf(*token));
        word.isDeclaration = property != nullptr && property->offset == token->location.offset;
        groups_.join(placeOfSpan(word.span), globalOf(shader.source->id));
        isFound = true;
    }
    return isFound;
}

void WordMeanings::learnFrom(const Context& context) {
    for (const Diagnostic& each : context.analysis->diagnostics)
        if (each.severity == Severity::Error)
            usage_.errors.try_emplace({each.span.file(), each.span.line(), each.rule}, each);
    std::set<const hlsl::Outline*> done;
    for (const compiler::AnalysedStage& stage : context.analysis->stages)
        if (done.insert(stage.outline).second)
            learnFromStage(stage, context.pass->source->file->id);
}

void WordMeanings::learnFromStage(const compiler::AnalysedStage& stage, FileId root) {
    const auto isWanted = [&](std::string_view name) {
        return name.ends_with(query_.name) && lastPartOf(name) == query_.name;
    };
    for (const Origin& origin : stage.sources->origins())
        if (origin.file != nullptr && origin.macro.empty())
            usage_.filesRead.insert(origin.file->id);
    std::vector<Word*> bound;
    for (const Declaration& declaration : stage.outline->declarations) {
        if (!query_.rival.empty() && declaration.name == query_.rival)
            noteRival(stage, declaration);
        if (!isWanted(declaration.name))
            continue;
        Word& word = wordAt(wordFor(stage, declaration.location, declaration.name));
        bound.push_back(&word);
        word.isDeclaration = word.isBound = true;
        word.role = roleOf(declaration);
        word.isUniform |= isUniform(declaration);
        word.scopeEnd = stage.sources->outsideMacros(declaration.scopeEnd).offset;
        if (word.role == Role::Global)
            groups_.join(placeOfSpan(word.span), globalOf(root));
    }
    for (const auto& [use, declaration, name] : stage.outline->references) {
        if (!isWanted(name))
            continue;
        Word& word = wordAt(wordFor(stage, use, name));
        bound.push_back(&word);
        word.isBound = true;
        // A `dynamic_branch` keyword is declared by its first use.
        const Place declared = placeOfSpan(wordFor(stage, declaration, name));
        groups_.join(placeOfSpan(word.span),
                     declared == placeOfSpan(word.span) && !word.role ? globalOf(root) : declared);
    }
    const auto declaresIt = [&](const Word* word) {
        return word->isDeclaration && groups_.areJoined(placeOfSpan(word->span), start_);
    };
    if (std::ranges::any_of(bound, declaresIt))
        for (Word* word : bound)
            word->isBoundBeside = true;
}

void WordMeanings::noteRival(const compiler::AnalysedStage& stage, const Declaration& rival) {
    const Span span = wordFor(stage, rival.location, rival.name);
    if (rival.kind == hlsl::Outline::Kind::Macro)
        usage_.clash = span;
    else if (roleOf(rival) == Role::Global || roleOf(rival) == Role::FunctionOrType)
        globalRival_ = span;
}

void WordMeanings::guess(const compiler::AnalysedStage& stage, Mention& mention) {
    if (!words_[{mention.text->source->id, wordOffsetOf(*mention.token)}].isBound)
        for (const Declaration* each : guessAt(stage, *mention.text, *mention.token))
            mention.guesses.insert(placeOfSpan(wordFor(stage, each->location, each->name)));
}

void WordMeanings::settle(FileId root, const Place& place, const Mention& mention) {
    const FileText& text = *mention.text;
    const hlsl::Token& token = *mention.token;
    Word& word = wordAt(text.source->spanAt(place.offset, query_.name.size()));
    word.isDeclaration |= text.declaresKeyword(token);
    // An instanced property is a field in some variants, and the property's uniform in the others.
    const bool isMember = text.beside(token, -1).symbol == "."_word;
    if (!isMember && text.calleeAround(token).contains("INSTANCED_PROP"))
        return groups_.join(place, globalOf(root));
    if (word.isBound)
        return;
    std::set<Place> groups;
    for (const Place& each : mention.guesses)
        groups.insert(groups_.groupOf(each));
    if (groups.size() > 1 && !text.namesEntryPoint(token))
        return doubts_[place].insert_range(groups);
    for (const Place& group : groups)
        groups_.join(place, group);
    if (groups.empty() && !isMember && !text.namesEntryPoint(token) && !looksDeclaredAt(text, token))
        groups_.join(place, globalOf(root));
}

Usage WordMeanings::takeUsage(const std::set<FileId>& visitedRoots) {
    for (const Word* word : foundSoFar()) {
        usage_.isUniform |= word->isUniform;
        usage_.role = word->role.value_or(usage_.role);
        usage_.scopeEnd = std::max(usage_.scopeEnd, word->scopeEnd);
        if (word->span)
            usage_.words.push_back(*word);
    }
    for (const FileId root : visitedRoots)
        if (isGlobalOf(root))
            usage_.roots.insert(root);
    if (!usage_.roots.empty())
        usage_.role = Role::Global;
    const auto isFound = [&](const Place& place) { return groups_.areJoined(place, start_); };
    for (const auto& [place, candidates] : doubts_)
        if (!isFound(place) && !words_[place].isBound && std::ranges::any_of(candidates, isFound))
            usage_.doubtful.push_back(words_[place].span);
    if (!usage_.clash && (usage_.role == Role::Global || usage_.role == Role::FunctionOrType))
        usage_.clash = globalRival_;
    return std::move(usage_);
}

} // namespace shadery::ide

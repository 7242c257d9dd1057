#include "ide/bindings.h"

#include <algorithm>

namespace shadery::ide {

using hlsl::operator""_word;

namespace {

bool isSameLocation(Location a, Location b) {
    return a.origin == b.origin && a.offset == b.offset;
}

bool isSameWord(const Span& a, const Span& b) {
    return a.begin == b.begin && a.file() == b.file();
}

/// The pieces that were pasted after the first one.
void addPastedPieces(const hlsl::Outline& outline, Location first, std::string_view name,
                     std::vector<Location>& pieces) {
    constexpr std::size_t kMostPieces = 16;
    for (const hlsl::Outline::Paste& paste : outline.pastes) {
        if (pieces.size() >= kMostPieces || !isSameLocation(paste.left, first) || !name.contains(paste.name))
            continue;
        pieces.push_back(paste.right);
        addPastedPieces(outline, paste.right, name, pieces);
    }
}

bool isInScopeAt(const compiler::AnalysedStage& stage, const Declaration& local, FileId file, std::size_t offset) {
    const Span from = stage.sources->spanOf(stage.sources->outsideMacros(local.location));
    return from.file() == file && from.begin <= offset && offset <= stage.sources->outsideMacros(local.scopeEnd).offset;
}

} // namespace

bool looksDeclaredAt(const FileText& text, const hlsl::Token& token) {
    const hlsl::Token& before = text.beside(token, -1);
    const hlsl::Symbol after = text.beside(token, 1).symbol;
    return before.kind == hlsl::TokenKind::Name && !token.startsLine && (after == ","_word || after == ")"_word) &&
           !hlsl::isReserved(before.symbol) && text.directiveAround(token).empty();
}

std::string_view lastPartOf(std::string_view name) {
    return name.substr(name.rfind(':') + 1);
}

bool isUniform(const Declaration& declaration) {
    return declaration.variable != nullptr && declaration.variable->storage == ir::Storage::Uniform;
}

Span wordFor(const compiler::AnalysedStage& stage, Location location, std::string_view name) {
    const SourceMap& sources = *stage.sources;
    Span span = sources.spanOf(location);
    const std::string_view last = lastPartOf(name);
    if (!span || textIn(span) == last)
        return span;
    std::vector<Location> pieces = {location};
    addPastedPieces(*stage.outline, location, name, pieces);
    // The user's argument before the text of the user's macro, and that before the library's.
    const auto distance = [&](Location piece) {
        const Origin& origin = sources.originOf(piece);
        return std::tuple(origin.file == nullptr, origin.library && !origin.macro.empty(), !origin.macro.empty());
    };
    if (pieces.size() > 1)
        return sources.spanOf(std::ranges::min(pieces, {}, distance));
    // `Outer::name` stands at its first part.
    const std::string_view rest = std::string_view(span.source->text).substr(span.end, Location::kLongest);
    const std::size_t inner = rest.starts_with("::") ? rest.find("::" + std::string(last)) : rest.npos;
    return inner == rest.npos ? span : span.source->spanAt(span.end + inner + 2, last.size());
}

Declarations boundAt(const compiler::AnalysedStage& stage, const Span& word) {
    const std::string_view spelling = textIn(word);
    const auto standsThere = [&](Location location, std::string_view name) {
        return name.contains(spelling) && isSameWord(wordFor(stage, location, name), word);
    };
    Declarations found;
    for (const Declaration& declaration : stage.outline->declarations)
        if (standsThere(declaration.location, declaration.name))
            found.push_back(&declaration);
    std::set<std::tuple<std::uint32_t, std::uint32_t, std::string_view>> targets;
    for (const auto& [use, declaration, name] : stage.outline->references)
        if (standsThere(use, name))
            targets.emplace(std::uint32_t{declaration.origin}, declaration.offset, name);
    for (const Declaration& each : stage.outline->declarations)
        if (targets.contains({std::uint32_t{each.location.origin}, each.location.offset, each.name}) &&
            !std::ranges::contains(found, &each))
            found.push_back(&each);
    std::ranges::stable_partition(found, [&](const Declaration* each) { return lastPartOf(each->name) == spelling; });
    return found;
}

Declarations guessAt(const compiler::AnalysedStage& stage, const FileText& text, const hlsl::Token& token) {
    using enum hlsl::Outline::Kind;
    if (looksDeclaredAt(text, token))
        return {};
    const std::string_view name = wordOf(token);
    const bool isMember = text.beside(token, -1).symbol == "."_word;
    const bool isEntry = text.namesEntryPoint(token);
    const bool isCalled = isEntry || text.beside(token, 1).symbol == "("_word;
    // A swizzle is never bound, so this would take each for a field so named.
    if (isMember && name.size() <= 4 &&
        (name.find_first_not_of("xyzw") == name.npos || name.find_first_not_of("rgba") == name.npos))
        return {};
    Declarations found;
    const Declaration* local = nullptr;
    for (const Declaration& each : stage.outline->declarations) {
        if (!each.name.ends_with(name) || lastPartOf(each.name) != name)
            continue;
        if (isMember || isEntry) {
            if (each.kind == (isCalled ? Function : Field))
                found.push_back(&each);
        } else if (isLocal(each)) {
            if (!isCalled && isInScopeAt(stage, each, text.source->id, token.location.offset))
                local = &each;
        } else if (each.kind != Field && !(isCalled && each.kind == Variable)) {
            found.push_back(&each);
        }
    }
    return local != nullptr ? Declarations{local} : found;
}

Declarations meaningsAt(const compiler::AnalysedStage& stage, const FileText& text, const hlsl::Token& token) {
    Declarations found = boundAt(stage, text.spanOf(token));
    // `_BaseMap` in TRANSFORM_TEX is bound only as `_BaseMap_ST`.
    if (found.empty() || lastPartOf(found.front()->name) != token.text())
        found.insert_range(found.begin(), guessAt(stage, text, token));
    return found;
}

} // namespace shadery::ide

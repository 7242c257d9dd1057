#include "ide/symbols.h"

#include "base/limits.h"
#include "base/text.h"
#include "ide/code_symbols.h"
#include "ide/programs.h"
#include "project/folders.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace shadery::ide {

using hlsl::operator""_word;

namespace {

/// From that word to the end of the braces after it.
Span bracedFrom(const FileText& text, std::size_t offset) {
    int depth = 0;
    for (const hlsl::Token& token : text.tokensIn(offset, std::string::npos)) {
        const int change = static_cast<int>(token.symbol == "{"_word) - static_cast<int>(token.symbol == "}"_word);
        if (change == 0 || text.blockAt(token.location.offset) != nullptr)
            continue;
        depth += change;
        if (depth <= 0)
            return text.source->spanAt(offset, token.location.offset + 1 - offset);
    }
    return text.source->spanAt(offset, text.source->text.size());
}

void addShaderLabSymbols(const FileText& text, std::vector<Symbol>& symbols) {
    const shaderlab::ShaderFile& shader = *text.shaderLab;
    const auto add = [&](SymbolKind kind, const std::string& name, std::string detail, std::size_t offset,
                         bool hasBraces) {
        const hlsl::Token* word = text.nameAt(offset);
        if (word != nullptr)
            symbols.push_back({kind, trim(name).empty() ? std::string(word->text()) : name, std::move(detail),
                               hasBraces ? bracedFrom(text, word->location.offset) : text.spanOf(*word),
                               text.spanOf(*word)});
    };
    if (!shader.name.empty())
        add(SymbolKind::Shader, shader.name, "", text.lexed.tokens.front().location.offset, true);
    const auto isProperties = [&](const hlsl::Token& token) {
        return equalsIgnoringCase(token.text(), "Properties") && text.beside(token, 1).symbol == "{"_word &&
               text.blockAt(token.location.offset) == nullptr;
    };
    if (const auto word = std::ranges::find_if(text.lexed.tokens, isProperties); word != text.lexed.tokens.end())
        add(SymbolKind::Properties, "", "", word->location.offset, true);
    for (const shaderlab::Property& property : shader.properties)
        add(SymbolKind::Property, property.name, property.label, property.offset, false);
    for (const shaderlab::SubShader& subShader : shader.subShaders) {
        add(SymbolKind::SubShader, "", "", subShader.offset, true);
        for (const shaderlab::PassDefinition& pass : subShader.passes) {
            const auto lightMode = pass.tags.find("lightmode");
            add(SymbolKind::Pass, pass.name, lightMode == pass.tags.end() ? "" : lightMode->second, pass.offset,
                pass.kind != shaderlab::PassKind::Use);
        }
    }
    for (const WrittenBlock& block : text.blocks) {
        if (block.isInclude) {
            add(SymbolKind::IncludeBlock, "", "", block.begin - 1, false);
            symbols.back().span.end = static_cast<std::uint32_t>(block.end);
        }
    }
}

/// Takes those from `next` on that lie within the parent.
void nestSymbols(std::vector<Symbol>& flat, std::size_t& next, Symbol& parent, std::size_t depth) {
    while (next < flat.size() && flat[next].span.end <= parent.span.end) {
        Symbol& child = parent.children.emplace_back(std::move(flat[next++]));
        if (parent.kind == SymbolKind::Struct && child.kind == SymbolKind::Variable)
            child.kind = SymbolKind::Field;
        if (depth < limits::kNesting)
            nestSymbols(flat, next, child, depth + 1);
    }
}

/// 0 for the very name, more for a looser fit. Empty if it does not fit.
std::optional<int> distanceTo(const std::string& name, const std::string& query) {
    if (name.contains(query))
        return name == query ? 0 : name.starts_with(query) ? 1 : 2;
    std::size_t at = 0;
    for (const char letter : query) {
        at = name.find(letter, at);
        if (at == std::string::npos)
            return std::nullopt;
        ++at;
    }
    return 3;
}

void gatherFitting(std::vector<Symbol> symbols, const std::string& container, const std::string& query,
                   std::multimap<int, FoundSymbol>& found) {
    constexpr SymbolKind kUnnamed[] = {SymbolKind::Properties, SymbolKind::SubShader, SymbolKind::IncludeBlock};
    for (Symbol& symbol : symbols) {
        const bool isNamed = !std::ranges::contains(kUnnamed, symbol.kind) && symbol.name != "Pass";
        gatherFitting(std::exchange(symbol.children, {}), isNamed ? symbol.name : container, query, found);
        if (const std::optional<int> distance = isNamed ? distanceTo(toLower(symbol.name), query) : std::nullopt)
            found.emplace(*distance, FoundSymbol{std::move(symbol), container});
    }
}

} // namespace

std::vector<Symbol> documentSymbols(Reader& reader, const Path& file) {
    const FileText* text = reader.programs().files().textOf(FileId(file));
    if (text == nullptr)
        return {};
    std::vector<Symbol> flat;
    if (text->shaderLab)
        addShaderLabSymbols(*text, flat);
    for (const WrittenBlock& block : text->blocks)
        flat.append_range(
            symbolsInCode(text->shaderLab ? hlsl::lex(text->source, block.begin, block.end) : text->lexed));
    std::ranges::stable_sort(flat, {}, [](const Symbol& each) { return std::pair(each.span.begin, ~each.span.end); });
    Symbol whole{.span = text->source->spanAt(0, text->source->text.size())};
    std::size_t next = 0;
    nestSymbols(flat, next, whole, 0);
    return std::move(whole.children);
}

std::vector<FoundSymbol> workspaceSymbols(Reader& reader, std::span<const Path> folders, std::string_view query) {
    constexpr std::ptrdiff_t kMostFound = 300;
    std::multimap<int, FoundSymbol> found;
    std::set<Path> seen;
    for (const Path& folder : folders)
        for (const Path& file : project::findFiles(reader.snapshot().compiler().files(), folder,
                                                   {".shader", ".hlsl", ".cginc", ".compute"}))
            if (seen.insert(file).second)
                gatherFitting(documentSymbols(reader, file), "", toLower(query), found);
    return {std::from_range, found | std::views::values | std::views::take(kMostFound)};
}

} // namespace shadery::ide

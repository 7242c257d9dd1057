#include "apps/lsp/features.h"

#include "ide/completion/completion.h"
#include "ide/completion/signature_help.h"
#include "ide/definition.h"
#include "ide/hover.h"
#include "ide/references.h"
#include "ide/rename.h"
#include "ide/symbols.h"
#include "ide/variants.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace shadery::lsp {
namespace {

int numberOf(ide::CompletionKind kind) {
    switch (kind) {
    case ide::CompletionKind::Variable: return 6;
    case ide::CompletionKind::Field: return 5;
    case ide::CompletionKind::Function: return 3;
    case ide::CompletionKind::Method: return 2;
    case ide::CompletionKind::Type: return 22;
    case ide::CompletionKind::Macro: return 21;
    case ide::CompletionKind::Keyword: return 14;
    case ide::CompletionKind::Value: return 20;
    case ide::CompletionKind::Property: return 10;
    case ide::CompletionKind::File: return 17;
    case ide::CompletionKind::Folder: return 19;
    }
    return 1;
}

int numberOf(ide::SymbolKind kind) {
    switch (kind) {
    case ide::SymbolKind::Shader: return 2;
    case ide::SymbolKind::Properties:
    case ide::SymbolKind::SubShader:
    case ide::SymbolKind::IncludeBlock:
    case ide::SymbolKind::Namespace: return 3;
    case ide::SymbolKind::Property: return 7;
    case ide::SymbolKind::Pass: return 5;
    case ide::SymbolKind::Struct:
    case ide::SymbolKind::Buffer: return 23;
    case ide::SymbolKind::Field: return 8;
    case ide::SymbolKind::Function: return 12;
    case ide::SymbolKind::Variable: return 13;
    case ide::SymbolKind::Macro: return 14;
    }
    return 13;
}

Json answerCompletion(const Query& query) {
    const bool isTriggered = memberAt(query.params, {"context", "triggerKind"}) == 2;
    const ide::Completions found = ide::completionsAt(query.reader, query.file(), query.offset(), isTriggered);
    const Json range = Range{query.document->positionOf(found.begin), query.document->positionOf(found.end)};
    // Most of a long list's bytes would be that one range.
    const Json& defaults =
        memberAt(query.client.abilities, {"textDocument", "completion", "completionList", "itemDefaults"});
    const bool sharesRange = std::find(defaults.begin(), defaults.end(), "editRange") != defaults.end();
    Json list = {{"isIncomplete", found.isIncomplete}};
    if (sharesRange)
        list["itemDefaults"]["editRange"] = range;
    Json& items = list["items"] = Json::array();
    for (const ide::Completion& each : found.items) {
        Json item;
        item["label"] = each.label;
        item["kind"] = numberOf(each.kind);
        item["sortText"] = fmt::format("{:05}", items.size());
        if (!sharesRange)
            item["textEdit"] = {{"range", range}, {"newText", each.label}};
        if (!each.detail.empty())
            item["detail"] = each.detail;
        if (!each.documentation.empty())
            item["documentation"] = each.documentation;
        items.push_back(std::move(item));
    }
    return list;
}

Json answerSignatureHelp(const Query& query) {
    const std::optional<ide::SignatureHelp> help = ide::signatureHelpAt(query.reader, query.file(), query.offset());
    if (!help)
        return nullptr;
    Json signatures = Json::array();
    for (const ide::CallForm& form : help->forms) {
        const auto unitsBefore = [&](std::size_t end) { return utf16Length(form.label.substr(0, end)); };
        Json signature = {{"label", form.label}, {"parameters", Json::array()}};
        for (const auto& [begin, end] : form.parameters)
            signature["parameters"].push_back({{"label", {unitsBefore(begin), unitsBefore(end)}}});
        if (!form.documentation.empty())
            signature["documentation"] = form.documentation;
        signatures.push_back(std::move(signature));
    }
    return {
        {"signatures", signatures}, {"activeSignature", help->activeForm}, {"activeParameter", help->activeParameter}};
}

Json answerHover(const Query& query) {
    const std::optional<ide::Hover> hover = ide::hoverAt(query.reader, query.file(), query.offset());
    if (!hover)
        return nullptr;
    return {{"contents", {{"kind", "markdown"}, {"value", hover->markdown}}},
            {"range", query.documents.rangeOf(hover->span)}};
}

Json answerDefinition(const Query& query) {
    Json locations = Json::array();
    for (const Span& span : ide::definitionsAt(query.reader, query.file(), query.offset()))
        locations.push_back(query.documents.locationOf(span));
    return locations;
}

Json answerReferences(const Query& query) {
    const bool wantsDeclarations = memberAt(query.params, {"context", "includeDeclaration"}) != false;
    Json locations = Json::array();
    for (const ide::Reference& each : ide::referencesAt(query.reader, query.file(), query.offset()))
        if (wantsDeclarations || !each.isDeclaration)
            locations.push_back(query.documents.locationOf(each.span));
    return locations;
}

Json answerPrepareRename(const Query& query) {
    const auto name = ide::prepareRename(query.reader, query.file(), query.offset());
    if (!name)
        throw Refusal(ErrorCode::RequestFailed, name.error());
    return query.documents.rangeOf(*name);
}

Json answerRename(const Query& query) {
    const auto renaming = ide::renameAt(query.reader, query.file(), query.offset(), query.params.at("newName"));
    if (!renaming)
        throw Refusal(ErrorCode::RequestFailed, renaming.error());
    Json changes = Json::object();
    // Two paths may lead to one file.
    std::set<std::pair<std::string, Range>> edited;
    for (const ide::Edit& edit : renaming->edits) {
        const std::string uri = query.documents.uriOf(edit.span.file());
        if (const Range range = query.documents.rangeOf(edit.span); edited.emplace(uri, range).second)
            changes[uri].push_back({{"range", range}, {"newText", edit.text}});
    }
    if (!renaming->warning.empty())
        query.client.warnUser(renaming->warning);
    return {{"changes", changes}};
}

Json symbolTree(std::span<const ide::Symbol> symbols, const Documents& documents, int depth) {
    Json list = Json::array();
    for (const ide::Symbol& symbol : symbols) {
        const Range name = documents.rangeOf(symbol.nameSpan);
        const Range whole = documents.rangeOf(symbol.span);
        list.push_back({{"name", symbol.name},
                        {"detail", symbol.detail},
                        {"kind", numberOf(symbol.kind)},
                        {"range", Range{std::min(whole.start, name.start), std::max(whole.end, name.end)}},
                        {"selectionRange", name}});
        if (!symbol.children.empty() && depth > 1)
            list.back()["children"] = symbolTree(symbol.children, documents, depth - 1);
    }
    return list;
}

Json answerDocumentSymbols(const Query& query) {
    return symbolTree(ide::documentSymbols(query.reader, query.file()), query.documents, kDeepestMessage / 4);
}

Json answerWorkspaceSymbols(const Query& query) {
    std::set<Path> folders;
    for (const RootFolder& root : query.documents.roots)
        folders.insert(root.path);
    if (folders.empty())
        for (const auto& [file, document] : query.documents.open)
            if (const project::Home home = project::Home::of(query.reader.snapshot().compiler().files(), file.path());
                home.looseFolder.empty())
                folders.insert(home.root());
    Json list = Json::array();
    for (const auto& [symbol, container] : ide::workspaceSymbols(
             query.reader, std::vector(folders.begin(), folders.end()), query.params.at("query").get<std::string>()))
        list.push_back({{"name", symbol.name},
                        {"kind", numberOf(symbol.kind)},
                        {"location", query.documents.locationOf(symbol.nameSpan)},
                        {"containerName", container}});
    return list;
}

Json answerCodeLenses(const Query& query) {
    Json lenses = Json::array();
    for (const ide::Lens& lens : ide::lensesOf(query.reader, query.file(), query.meter))
        lenses.push_back(
            {{"range", query.documents.rangeOf(lens.span)}, {"command", {{"title", lens.title}, {"command", ""}}}});
    return lenses;
}

/// One token for each inactive line, as few clients take a token of several.
Json answerSemanticTokens(const Query& query) {
    std::vector<std::int64_t> data;
    std::int64_t lastLine = 0;
    for (const Span& span : ide::inactiveRanges(query.reader, query.file())) {
        std::int64_t line = query.documents.rangeOf(span).start.line;
        std::string_view rest = std::string_view(span.source->text).substr(span.begin, span.end - span.begin);
        for (; !rest.empty(); ++line) {
            if (const std::int64_t length = utf16Length(rest.substr(0, rest.find_first_of("\r\n"))); length > 0)
                data.insert(data.end(), {line - std::exchange(lastLine, line), 0, length, 0, 0});
            rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
        }
    }
    return {{"data", data}};
}

Json answerVariantChoices(const Query& query) {
    const ide::VariantChoices choices = ide::variantChoices(query.reader, query.file());
    return {{"platforms", choices.platforms},
            {"keywordSets", choices.keywordSets},
            {"context", choices.context},
            {"root", choices.root ? Json(query.documents.uriOf(*choices.root)) : Json()}};
}

constexpr Feature kFeatures[] = {
    {"textDocument/completion", answerCompletion},
    {"textDocument/signatureHelp", answerSignatureHelp},
    {"textDocument/hover", answerHover},
    {"textDocument/definition", answerDefinition},
    {"textDocument/prepareRename", answerPrepareRename},
    {"textDocument/documentSymbol", answerDocumentSymbols},
    {"shadery/variantChoices", answerVariantChoices},
    {"textDocument/references", answerReferences, Pace::Slow},
    {"textDocument/rename", answerRename, Pace::Slow},
    {"workspace/symbol", answerWorkspaceSymbols, Pace::Slow},
    {"textDocument/codeLens", answerCodeLenses, Pace::Background},
    {"textDocument/semanticTokens/full", answerSemanticTokens, Pace::Background},
};

Json eachCharacterOf(std::string_view characters) {
    Json list = Json::array();
    for (const char each : characters)
        list.push_back(std::string(1, each));
    return list;
}

} // namespace

const Feature* findFeature(std::string_view method) {
    const Feature* found = std::ranges::find(kFeatures, method, &Feature::method);
    return found == std::end(kFeatures) ? nullptr : found;
}

Json featureCapabilities() {
    const Json legend = {{"tokenTypes", Json::array({"inactiveCode"})}, {"tokenModifiers", Json::array()}};
    return {{"completionProvider", {{"triggerCharacters", eachCharacterOf(ide::kCompletionTriggers)}}},
            {"signatureHelpProvider", {{"triggerCharacters", eachCharacterOf(ide::kSignatureTriggers)}}},
            {"hoverProvider", true},
            {"definitionProvider", true},
            {"referencesProvider", true},
            {"renameProvider", {{"prepareProvider", true}}},
            {"documentSymbolProvider", true},
            {"workspaceSymbolProvider", true},
            {"codeLensProvider", Json::object()},
            {"semanticTokensProvider", {{"legend", legend}, {"full", true}}}};
}

} // namespace shadery::lsp

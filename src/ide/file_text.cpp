#include "ide/file_text.h"

#include "base/stage.h"

#include <algorithm>

namespace shadery::ide {

using hlsl::operator""_word;
using hlsl::Token;

namespace {

std::uint32_t offsetOfToken(const Token& token) {
    return token.location.offset;
}

} // namespace

std::string_view wordOf(const Token& token) {
    const std::string_view text = token.text();
    return token.kind == hlsl::TokenKind::String ? text.substr(1, text.size() - 2) : text;
}

std::size_t wordOffsetOf(const Token& token) {
    return token.location.offset + (token.kind == hlsl::TokenKind::String ? 1 : 0);
}

std::string_view textIn(const Span& span) {
    if (!span || span.begin > span.source->text.size())
        return {};
    return std::string_view(span.source->text).substr(span.begin, span.end - span.begin);
}

std::span<const Token> restOfLine(const Token& token) {
    const Token* end = &token;
    while (end->kind != hlsl::TokenKind::End && (end == &token || !end->startsLine))
        ++end;
    return {&token, end};
}

const Token* WrittenMacro::parameterFor(const Token& token) const {
    const auto found = std::ranges::find(parameters, token.symbol, &Token::symbol);
    return found == parameters.end() || &token == name ? nullptr : &*found;
}

FileText::FileText(SourcePointer file) : source(std::move(file)), lexed(hlsl::lex(source, 0, source->text.size())) {
    const std::string extension = extensionOf(source->path);
    if (extension == ".shader") {
        try {
            shaderLab = shaderlab::parseShaderFile(source);
            findBlocks();
        } catch (const InputError&) {
            shaderLab = {.source = source};
        }
    } else {
        const auto language = extension == ".cginc" ? shaderlab::Language::Cg : shaderlab::Language::Hlsl;
        blocks.push_back({{language, 0, source->text.size()}});
    }
    findIncludes();
}

void FileText::findBlocks() {
    bool isOpen = false;
    for (const Token& token : lexed.tokens) {
        const std::string_view word = token.text();
        const bool isInclude = word == "HLSLINCLUDE" || word == "CGINCLUDE";
        const bool opens = isInclude || word == "HLSLPROGRAM" || word == "CGPROGRAM";
        if (isOpen && (opens || word == "ENDHLSL" || word == "ENDCG")) {
            blocks.back().end = token.location.offset;
            isOpen = false;
        }
        if (!opens)
            continue;
        const auto language = word.starts_with("CG") ? shaderlab::Language::Cg : shaderlab::Language::Hlsl;
        blocks.push_back({{language, token.location.offset + word.size(), source->text.size()}, isInclude});
        isOpen = true;
    }
}

void FileText::findIncludes() {
    for (const std::uint32_t hash : lexed.directives) {
        const std::span<const Token> line = restOfLine(lexed.tokens[hash]);
        if (line.size() < 3 || (line[1].symbol != "include"_word && line[1].symbol != "include_with_pragmas"_word))
            continue;
        const std::size_t begin = line[2].location.offset;
        const char opening = source->text[begin];
        const std::size_t end = source->text.find_first_of("\">\n", begin + 1);
        if ((opening == '"' || opening == '<') && end != std::string::npos && source->text[end] != '\n')
            includes.push_back(
                {source->text.substr(begin + 1, end - begin - 1), source->spanAt(begin, end + 1 - begin)});
    }
}

const WrittenBlock* FileText::blockAt(std::size_t offset) const {
    const auto found = std::ranges::find_if(blocks, [&](const WrittenBlock& block) { return block.holds(offset); });
    return found == blocks.end() ? nullptr : &*found;
}

const WrittenInclude* FileText::includeAt(std::size_t offset) const {
    const auto found = std::ranges::find_if(
        includes, [&](const WrittenInclude& each) { return each.span.begin <= offset && offset <= each.span.end; });
    return found == includes.end() ? nullptr : &*found;
}

const Token* FileText::nameAt(std::size_t offset) const {
    auto token = std::ranges::upper_bound(lexed.tokens, offset, {}, offsetOfToken);
    for (int tries = 0; tries < 2 && token != lexed.tokens.begin(); ++tries) {
        --token;
        const bool isName =
            token->kind == hlsl::TokenKind::Name || (token->kind == hlsl::TokenKind::String && namesEntryPoint(*token));
        if (isName && offset <= token->location.offset + token->text().size())
            return &*token;
    }
    return nullptr;
}

const shaderlab::Property* FileText::findProperty(std::string_view name) const {
    if (!shaderLab)
        return nullptr;
    const auto found = std::ranges::find(shaderLab->properties, name, &shaderlab::Property::name);
    return found == shaderLab->properties.end() ? nullptr : &*found;
}

std::span<const Token> FileText::tokensIn(std::size_t begin, std::size_t end) const {
    return {std::ranges::lower_bound(lexed.tokens, begin, {}, offsetOfToken),
            std::ranges::lower_bound(lexed.tokens, std::max(begin, end), {}, offsetOfToken)};
}

const Token& FileText::beside(const Token& token, std::ptrdiff_t steps) const {
    const std::ptrdiff_t index = &token - lexed.tokens.data() + steps;
    return index < 0 || index >= std::ssize(lexed.tokens) ? lexed.tokens.back() : lexed.tokens[index];
}

std::span<const Token> FileText::directiveAround(const Token& token) const {
    const auto after = std::ranges::upper_bound(lexed.directives, &token - lexed.tokens.data());
    if (after == lexed.directives.begin())
        return {};
    const std::span<const Token> line = restOfLine(lexed.tokens[*std::prev(after)]);
    return &token <= &line.back() ? line.subspan(1) : std::span<const Token>();
}

std::optional<WrittenMacro> FileText::macroAround(const Token& token) const {
    const std::span<const Token> line = directiveAround(token);
    if (line.size() < 2 || line[0].symbol != "define"_word)
        return std::nullopt;
    WrittenMacro macro{.name = &line[1], .body = line.subspan(2)};
    if (line.size() > 2 && line[2].symbol == "("_word && !line[2].followsSpace) {
        const auto closing = std::ranges::find(macro.body, ")"_word, &Token::symbol);
        macro.parameters = {macro.body.begin() + 1, closing};
        macro.body = {closing == macro.body.end() ? closing : closing + 1, macro.body.end()};
    }
    return macro;
}

std::string_view FileText::calleeAround(const Token& token) const {
    constexpr int kFarthest = 64;
    int depth = 0;
    for (int back = 0; back < kFarthest && !beside(token, -back).startsLine; ++back) {
        const hlsl::Symbol symbol = beside(token, -back - 1).symbol;
        depth += static_cast<int>(symbol == ")"_word) - static_cast<int>(symbol == "("_word);
        if (depth < 0)
            return beside(token, -back - 2).text();
    }
    return {};
}

std::vector<const Token*> FileText::mentionsOf(std::string_view name) const {
    std::vector<const Token*> mentions;
    if (!source->text.contains(name))
        return mentions;
    for (const Token& token : lexed.tokens)
        if (wordOf(token) == name && (token.kind == hlsl::TokenKind::Name || namesEntryPoint(token)))
            mentions.push_back(&token);
    return mentions;
}

bool FileText::isShaderLabName(const Token& token) const {
    const shaderlab::Property* property = findProperty(token.text());
    if (property != nullptr && beside(token, 1).symbol == "("_word && beside(token, 2).kind == hlsl::TokenKind::String)
        return true;
    const bool isAmongProperties =
        shaderLab && !shaderLab->properties.empty() && token.location.offset < shaderLab->properties.back().offset;
    if (!isAmongProperties)
        return beside(token, -1).symbol == "["_word && beside(token, 1).symbol == "]"_word;
    // The arguments of these are words for people.
    constexpr std::string_view kWordy[] = {"Header", "Enum", "KeywordEnum", "Tooltip", "Space", ""};
    const std::string_view callee = calleeAround(token);
    return !std::ranges::contains(kWordy, callee) && findProperty(callee) == nullptr;
}

bool FileText::namesEntryPoint(const Token& token) const {
    if (token.kind == hlsl::TokenKind::String)
        return beside(token, -2).text() == "patchconstantfunc";
    const std::string_view word = beside(token, -1).text();
    return beside(token, -2).symbol == "pragma"_word &&
           (word == "kernel" || word == "surface" || std::ranges::contains(kStageNames, word));
}

bool FileText::declaresKeyword(const Token& token) const {
    const std::span<const Token> line = directiveAround(token);
    if (line.size() < 3 || line[0].symbol != "pragma"_word || &token < &line[2])
        return false;
    const std::string_view word = line[1].text();
    return word.starts_with("multi_compile") || word.starts_with("shader_feature") ||
           word.starts_with("dynamic_branch");
}

} // namespace shadery::ide

#include "ide/hover.h"

#include "base/text.h"
#include "ide/completion/signature_help.h"
#include "ide/describe.h"
#include "ide/subject.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::ide {

using hlsl::operator""_word;

namespace {

using Paragraphs = std::vector<std::string>;

std::string codeParagraph(std::string_view code, std::string_view language = "hlsl") {
    constexpr std::size_t kMostBytes = 1500;
    std::size_t end = std::min(code.size(), kMostBytes);
    while (end < code.size() && isContinuationByte(code[end]))
        ++end;
    return fmt::format("```{}\n{}{}\n```", language, code.substr(0, end), end < code.size() ? " ..." : "");
}

/// A comment is plain text, in which `_a * _b` must stay as it is.
void addComment(const Span& declaration, Paragraphs& paragraphs) {
    std::string escaped;
    for (const char c : commentAt(declaration)) {
        escaped += std::string_view("\\`*_[]<>#|~").contains(c) ? "\\" : c == '\n' ? "  " : "";
        escaped += c;
    }
    if (!escaped.empty())
        paragraphs.push_back(escaped);
}

/// The name, and the arguments if it has any.
std::pair<std::size_t, std::size_t> extentOfUse(const FileText& text, const hlsl::Token& name, bool takesArguments) {
    const hlsl::Token* last = &name;
    if (takesArguments && text.beside(name, 1).symbol == "("_word) {
        for (int depth = 0; last->kind != hlsl::TokenKind::End && (last == &name || depth > 0);) {
            ++last;
            depth += static_cast<int>(last->symbol == "("_word) - static_cast<int>(last->symbol == ")"_word);
        }
    }
    return {name.location.offset, last->location.offset};
}

/// The first run of the program's tokens that come from that use of a macro.
std::string expansionOf(const Subject& subject, const Declaration& macro) {
    const compiler::AnalysedStage& stage = *subject.context.stage;
    const bool takesArguments =
        macro.definition.size() > 1 && macro.definition[1].symbol == "("_word && !macro.definition[1].followsSpace;
    const auto [first, last] = extentOfUse(*subject.text, *subject.token, takesArguments);
    const auto comesFromUse = [&](const hlsl::Token& token) {
        const Location place = stage.sources->outsideMacros(token.location);
        const SourceFile* file = stage.sources->originOf(place).file;
        return first <= place.offset && place.offset <= last && file != nullptr && file->id == subject.word.file();
    };
    const auto begin = std::ranges::find_if(stage.text->tokens, comesFromUse);
    const std::span run(begin, std::find_if_not(begin, stage.text->tokens.end(), comesFromUse));
    constexpr std::size_t kMostTokens = 1000;
    std::string text;
    const hlsl::Token* previous = nullptr;
    for (const hlsl::Token& token : run.first(std::min(run.size(), kMostTokens))) {
        const auto isOneOf = [](const hlsl::Token& each, std::string_view marks) {
            return each.text().size() == 1 && marks.contains(each.text());
        };
        const bool isCall = previous != nullptr && previous->kind == hlsl::TokenKind::Name && isOneOf(token, "([");
        if (previous != nullptr && !isCall && !isOneOf(token, ")].,;") && !isOneOf(*previous, "([.!"))
            text += isOneOf(*previous, ";") ? "\n" : " ";
        text += token.text();
        previous = &token;
    }
    return text;
}

std::string structText(const Declaration& declaration, const compiler::AnalysedStage& stage) {
    std::string text = declarationText(declaration, stage) + "\n{\n";
    for (const ir::Field& field : declaration.type->fields) {
        const Declaration member{.kind = hlsl::Outline::Kind::Field, .name = field.name, .type = field.type};
        text += fmt::format("    {}{}{};\n", declarationText(member, stage), field.semantic.empty() ? "" : " : ",
                            field.semantic);
    }
    return text + "}";
}

void describeDeclarations(const Subject& subject, Paragraphs& paragraphs) {
    const compiler::AnalysedStage& stage = *subject.context.stage;
    const Declaration& first = *subject.declarations.front();
    constexpr std::size_t kMostShown = 6;
    std::vector<std::string> lines;
    for (const Declaration* each : subject.declarations) {
        const bool isStruct = each->kind == hlsl::Outline::Kind::Type && each->type->structName == each->name;
        const std::string line = isStruct ? structText(*each, stage) : declarationText(*each, stage);
        if (lines.size() < kMostShown && !std::ranges::contains(lines, line))
            lines.push_back(line);
    }
    paragraphs.push_back(codeParagraph(join(lines, "\n")));
    const Span declared = wordFor(stage, first.location, first.name);
    // What stands above a parameter's line speaks of its function.
    const bool isParameter = first.variable != nullptr && first.variable->storage == ir::Storage::Parameter;
    if (!isParameter || declared.sourceLine().contains("//"))
        addComment(declared, paragraphs);
    if (first.variable != nullptr && first.variable->buffer != nullptr)
        paragraphs.push_back(fmt::format("In the buffer `{}`.", first.variable->buffer->name));
    if (first.kind != hlsl::Outline::Kind::Macro || !subject.text->directiveAround(*subject.token).empty())
        return;
    if (const std::string expansion = expansionOf(subject, first); !expansion.empty())
        paragraphs.push_back("Here it expands to:\n" + codeParagraph(expansion));
}

void describeKeyword(Reader& reader, const Subject& subject, Paragraphs& paragraphs) {
    const std::string name(subject.token->text());
    const compiler::Pass& pass = *subject.context.pass;
    paragraphs.push_back(codeParagraph(trim(subject.keyword.sourceLine())));
    const bool isUniformKeyword = std::ranges::any_of(pass.keywordSets, [&](const shaderlab::KeywordSet& set) {
        return set.kind == shaderlab::KeywordKind::DynamicBranch && std::ranges::contains(set.entries, name);
    });
    const bool isOn = shaderlab::selectVariant(pass.keywordSets, reader.choice().keywords, {}).contains(name);
    paragraphs.push_back(isUniformKeyword
                             ? "A keyword that is a uniform, and makes no variants."
                             : fmt::format("A keyword. It is {} in the chosen variant.", isOn ? "on" : "off"));
}

void describeBuiltin(Reader& reader, const Subject& subject, Paragraphs& paragraphs) {
    const hlsl::Token& bracket = subject.text->beside(*subject.token, 1);
    if (bracket.symbol != "("_word || hlsl::isReserved(subject.token->symbol))
        return;
    const auto help = signatureHelpAt(reader, subject.word.file().path(), bracket.location.offset + 1);
    if (!help || !help->forms.front().label.contains(std::string(subject.token->text()) + "("))
        return;
    std::vector<std::string> labels;
    for (const CallForm& form : help->forms)
        labels.push_back(form.label);
    paragraphs.push_back(codeParagraph(join(labels, "\n")));
    if (!help->forms.front().documentation.empty())
        paragraphs.push_back(help->forms.front().documentation);
}

} // namespace

std::optional<Hover> hoverAt(Reader& reader, const Path& file, std::size_t offset) {
    const FileText* text = reader.programs().files().textOf(FileId(file));
    if (const WrittenInclude* include = text != nullptr ? text->includeAt(offset) : nullptr) {
        const FileId target = targetOf(reader, *text, *include);
        if (!target)
            return std::nullopt;
        return Hover{include->span, codeParagraph(target.displayName(), "text")};
    }
    const std::optional<Subject> subject = subjectAt(reader, file, offset);
    if (!subject)
        return std::nullopt;
    Paragraphs paragraphs;
    if (subject->macroParameter)
        paragraphs.push_back(fmt::format("`{}` is a parameter of this macro.", textIn(subject->word)));
    else if (subject->keyword)
        describeKeyword(reader, *subject, paragraphs);
    else if (!subject->declarations.empty())
        describeDeclarations(*subject, paragraphs);
    else if (subject->context)
        describeBuiltin(reader, *subject, paragraphs);
    if (subject->property)
        paragraphs.push_back(codeParagraph(trim(subject->property.sourceLine()), "shaderlab"));
    if (paragraphs.empty())
        return std::nullopt;
    return Hover{subject->word, join(paragraphs, "\n\n")};
}

} // namespace shadery::ide

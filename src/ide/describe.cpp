#include "ide/describe.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::ide {
namespace {

std::string modifierText(std::uint32_t modifiers) {
    constexpr std::pair<std::uint32_t, const char*> kWords[] = {
        {ir::kStatic, "static "},   {ir::kGroupShared, "groupshared "},         {ir::kConst, "const "},
        {ir::kUniform, "uniform "}, {ir::kNoInterpolation, "nointerpolation "},
    };
    std::string text;
    for (const auto& [bit, word] : kWords)
        text += (modifiers & bit) != 0 ? word : "";
    if ((modifiers & ir::kOut) != 0)
        text += (modifiers & ir::kIn) != 0 ? "inout " : "out ";
    return text;
}

std::string semanticText(std::string_view semantic) {
    return semantic.empty() ? "" : fmt::format(" : {}", semantic);
}

std::string typedName(const ir::Type& type, std::string_view name) {
    const ir::Type* element = &type;
    std::string sizes;
    for (; element->kind == ir::TypeKind::Array && element->object == nullptr; element = element->element)
        sizes += fmt::format("[{}]", element->length);
    return fmt::format("{} {}{}", element->name(), name, sizes);
}

std::string shortExpression(const hlsl::syntax::Expression* expression) {
    if (expression == nullptr)
        return "";
    return expression->operands.empty() ? std::string(expression->token.text()) : "...";
}

std::string writtenType(const hlsl::syntax::TypeName& type) {
    std::string text(type.name.text());
    if (type.argument == nullptr)
        return text;
    text += "<" + writtenType(*type.argument);
    for (const hlsl::syntax::Expression* size : type.sizes)
        text += ", " + shortExpression(size);
    return text + ">";
}

std::string functionText(const hlsl::syntax::Declaration& function) {
    std::vector<std::string> parameters;
    for (const hlsl::syntax::Declaration* parameter : function.children) {
        std::string text = fmt::format("{}{} {}", modifierText(parameter->modifiers), writtenType(*parameter->type),
                                       parameter->name.text());
        for (const hlsl::syntax::Expression* size : parameter->arraySizes)
            text += "[" + shortExpression(size) + "]";
        text = std::string(trim(text)) + semanticText(parameter->semantic.text());
        parameters.push_back(parameter->initializer ? text + " = " + shortExpression(parameter->initializer) : text);
    }
    return fmt::format("{} {}({}){}", writtenType(*function.type), function.name.text(), join(parameters, ", "),
                       semanticText(function.semantic.text()));
}

std::string variableText(const ir::Variable& variable, std::string_view name) {
    std::string text =
        modifierText(variable.modifiers) + typedName(*variable.type, name) + semanticText(variable.semantic);
    if (variable.constant.size() == 1)
        text += fmt::format(" = {:.9g}", variable.constant.front());
    return text;
}

std::string macroText(const hlsl::Outline::Declaration& macro, const hlsl::Outline& outline) {
    if (!macro.definition.empty())
        return "#define " + hlsl::printTokens(macro.definition);
    const std::string start = std::string(macro.name) + " ";
    const auto given =
        std::ranges::find_if(outline.predefined, [&](const auto& each) { return each.starts_with(start); });
    return "#define " + (given == outline.predefined.end() ? std::string(macro.name) : *given);
}

/// Empty for a rule such as `-----`.
std::string_view withoutCommentMarks(std::string_view line) {
    line = trim(line);
    if (line.ends_with("*/"))
        line.remove_suffix(2);
    line = trim(line.substr(std::min(line.find_first_not_of("/*"), line.size())));
    return line.find_first_not_of("-=*/#_") == line.npos ? "" : line;
}

std::string commentAbove(std::string_view before) {
    constexpr std::size_t kMostLines = 24;
    std::vector<std::string> lines;
    bool isInBlock = false;
    for (std::size_t count = 0; count < kMostLines && !before.empty(); ++count) {
        before.remove_suffix(1);
        const std::size_t start = before.rfind('\n') + 1;
        const std::string_view line = trim(before.substr(start));
        before = before.substr(0, start);
        const bool endsBlock = line.ends_with("*/") && (line.starts_with("/*") || !line.contains("/*"));
        if (!isInBlock && !endsBlock && !line.starts_with("//")) {
            // Attributes stand between a function and its comment.
            if (lines.empty() && line.starts_with('[') && line.ends_with(']'))
                continue;
            break;
        }
        isInBlock = (isInBlock || endsBlock) && !line.contains("/*");
        if (const std::string_view words = withoutCommentMarks(line); !words.empty())
            lines.emplace_back(words);
    }
    std::ranges::reverse(lines);
    return join(lines, "\n");
}

} // namespace

std::string declarationText(const hlsl::Outline::Declaration& declaration, const compiler::AnalysedStage& stage) {
    using enum hlsl::Outline::Kind;
    switch (declaration.kind) {
    case Macro: return macroText(declaration, *stage.outline);
    case Function: return functionText(*declaration.function);
    case Variable: return variableText(*declaration.variable, declaration.name);
    case Field: return typedName(*declaration.type, declaration.name);
    case Type: break;
    }
    if (declaration.type->isError() || declaration.type->structName == declaration.name)
        return fmt::format("struct {}", declaration.name);
    return "typedef " + typedName(*declaration.type, declaration.name);
}

std::string commentAt(const Span& declaration) {
    if (!declaration)
        return "";
    const std::string_view text = declaration.source->text;
    const std::string_view rest =
        text.substr(declaration.begin, text.find('\n', declaration.begin) - declaration.begin);
    // A property's label may hold slashes, but it ends before the comment starts.
    for (std::size_t mark = rest.find("//"); mark != rest.npos; mark = rest.find("//", mark + 2))
        if (std::ranges::count(rest.substr(0, mark), '"') % 2 == 0)
            return std::string(withoutCommentMarks(rest.substr(mark)));
    if (const std::size_t mark = rest.rfind("/*"); mark != rest.npos && trim(rest).ends_with("*/"))
        return std::string(withoutCommentMarks(rest.substr(mark)));
    return commentAbove(text.substr(0, text.substr(0, declaration.begin).rfind('\n') + 1));
}

} // namespace shadery::ide

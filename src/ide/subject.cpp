#include "ide/subject.h"

#include <algorithm>

namespace shadery::ide {
namespace {

/// Where the first pragma names it.
Span keywordIn(Files& files, const compiler::Pass& pass, const std::string& name) {
    const auto& declarations = pass.source->pragmas.declarations;
    const auto found = declarations.find(name);
    if (found == declarations.end())
        return {};
    const shaderlab::Pragma& pragma = found->second;
    if (const FileText* text = files.textOf(pragma.file->id))
        if (const hlsl::Token* first = text->nameAt(pragma.offset))
            for (const hlsl::Token& token : restOfLine(*first))
                if (token.text() == name)
                    return text->spanOf(token);
    return pragma.span();
}

/// The uniform or keyword that a name in ShaderLab stands for.
void findInPasses(Programs& programs, Subject& subject) {
    const FileId root = subject.text->source->id;
    const std::string name(subject.token->text());
    for (const Program& program : programs.programsOf(root)) {
        const Context context = programs.analyse(program, root);
        if (!context)
            continue;
        for (const Declaration& declaration : context.stage->outline->declarations)
            if (declaration.name == name && isUniform(declaration))
                subject.declarations.push_back(&declaration);
        if (!subject.declarations.empty() || context.pass->source->pragmas.declarations.contains(name)) {
            subject.context = context;
            return;
        }
    }
}

} // namespace

std::optional<Subject> subjectAt(Reader& reader, const Path& file, std::size_t offset) {
    Files& files = reader.programs().files();
    const FileText* text = files.textOf(FileId(file));
    const hlsl::Token* token = text != nullptr ? text->nameAt(offset) : nullptr;
    if (token == nullptr)
        return std::nullopt;
    const std::string name(wordOf(*token));
    Subject subject{text, token, text->source->spanAt(wordOffsetOf(*token), name.size())};
    if (const auto macro = text->macroAround(*token); macro && macro->parameterFor(*token) != nullptr) {
        subject.macroParameter = text->spanOf(*macro->parameterFor(*token));
        return subject;
    }
    const bool isInCode = text->blockAt(token->location.offset) != nullptr;
    if (!isInCode && !text->isShaderLabName(*token))
        return std::nullopt;
    if (isInCode)
        subject.context = reader.contextAt(file, token->location.offset);
    else
        findInPasses(reader.programs(), subject);
    if (isInCode && subject.context)
        subject.declarations = meaningsAt(*subject.context.stage, *text, *token);

    const Declaration* first = subject.declarations.empty() ? nullptr : subject.declarations.front();
    const bool isOuter = first == nullptr || isUniform(*first) || first->kind == hlsl::Outline::Kind::Macro;
    if (isOuter && subject.context)
        subject.keyword = keywordIn(files, *subject.context.pass, name);
    const FileText* root = subject.context ? files.textOf(subject.context.pass->source->file->id) : text;
    if (const shaderlab::Property* property = isOuter && root != nullptr ? root->findProperty(name) : nullptr)
        subject.property = root->source->spanAt(property->offset, name.size());
    return subject;
}

FileId targetOf(Reader& reader, const FileText& text, const WrittenInclude& include) {
    const FileId file = text.source->id;
    const Program* host = reader.programs().hostOf(file);
    return reader.programs().files().resolve(host != nullptr ? host->root : file, file, include);
}

} // namespace shadery::ide

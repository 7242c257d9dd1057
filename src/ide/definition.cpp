#include "ide/definition.h"

#include "ide/subject.h"

#include <algorithm>

namespace shadery::ide {

std::vector<Span> definitionsAt(Reader& reader, const Path& file, std::size_t offset) {
    const FileText* text = reader.programs().files().textOf(FileId(file));
    if (const WrittenInclude* include = text != nullptr ? text->includeAt(offset) : nullptr) {
        const FileText* target = reader.programs().files().textOf(targetOf(reader, *text, *include));
        return target != nullptr ? std::vector{target->source->spanAt(0, 0)} : std::vector<Span>();
    }
    const std::optional<Subject> subject = subjectAt(reader, file, offset);
    if (!subject)
        return {};
    std::vector<Span> spans;
    bool isDeclaredHere = false;
    const auto add = [&](const Span& span) {
        const auto isSame = [&](const Span& other) { return other.begin == span.begin && other.file() == span.file(); };
        if (span && isSame(subject->word))
            isDeclaredHere = true;
        // A graph's text is generated, so it has no place to go to.
        else if (span && !graph::isGraphFile(span.file().path()) && std::ranges::none_of(spans, isSame))
            spans.push_back(span);
    };
    add(subject->macroParameter);
    add(subject->keyword);
    const bool isInCode = text->blockAt(offset) != nullptr;
    if (!isInCode)
        add(subject->property);
    if (spans.empty())
        for (const Declaration* declaration : subject->declarations)
            add(wordFor(*subject->context.stage, declaration->location, declaration->name));
    if (isInCode && subject->property && (spans.empty() || isDeclaredHere))
        return {subject->property};
    return spans.empty() && isDeclaredHere ? std::vector{subject->word} : spans;
}

} // namespace shadery::ide

#include "ide/references.h"

#include "ide/usage.h"
#include "lang/hlsl/parse/builtin_types.h"

namespace shadery::ide {

std::vector<Reference> referencesAt(Reader& reader, const Path& file, std::size_t offset) {
    const FileText* text = reader.programs().files().textOf(FileId(file));
    const hlsl::Token* token = text != nullptr ? text->nameAt(offset) : nullptr;
    if (token == nullptr || hlsl::isReserved(token->symbol) || hlsl::findBuiltinType(token->symbol) != nullptr)
        return {};
    const Usage usage = findUsage(
        reader.programs(),
        {.name = std::string(wordOf(*token)), .start = {FileId(file), wordOffsetOf(*token)}, .extent = Extent::Words});
    std::vector<Reference> references;
    for (const Reference& word : usage.words) {
        const Path& path = word.span.file().path();
        if (!graph::isGraphFile(path))
            references.push_back(word);
        else if (references.empty() || references.back().span.file() != word.span.file())
            references.push_back({word.span.source->spanAt(0, 0)}); // Its text is generated, so only the file is named.
    }
    return references;
}

} // namespace shadery::ide

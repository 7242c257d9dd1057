// What the word under a cursor stands for.
#pragma once

#include "ide/bindings.h"
#include "ide/programs.h"

namespace shadery::ide {

struct Subject {
    const FileText* text = nullptr;
    const hlsl::Token* token = nullptr;
    Span word;
    /// For a word in ShaderLab, that of the first pass which declares the name.
    Context context;
    Declarations declarations;
    /// These are empty unless it is such a thing: a macro's parameter, a property or its uniform, a keyword's pragma.
    Span macroParameter;
    Span property;
    Span keyword;
};

/// Empty if there is no name there.
std::optional<Subject> subjectAt(Reader& reader, const Path& file, std::size_t offset);

/// The file that the `#include` leads to. Empty if it is not found.
FileId targetOf(Reader& reader, const FileText& text, const WrittenInclude& include);

} // namespace shadery::ide

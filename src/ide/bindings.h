// From an analysis's names to the words that a person wrote, and back.
#pragma once

#include "compiler/analysis.h"
#include "ide/file_text.h"

namespace shadery::ide {

using Declaration = hlsl::Outline::Declaration;
using Declarations = std::vector<const Declaration*>;

/// Without its namespaces or struct.
std::string_view lastPartOf(std::string_view name);

inline bool isLocal(const Declaration& declaration) {
    return declaration.scopeEnd.origin != 0;
}

bool isUniform(const Declaration& declaration);

/// The word that stands for a name. For one that `##` has made, the piece that was given to the macro. Empty for a
/// predefined macro.
Span wordFor(const compiler::AnalysedStage& stage, Location location, std::string_view name);

/// What the word declares or names: several, if it is in a macro. Those spelt as the word come first.
Declarations boundAt(const compiler::AnalysedStage& stage, const Span& word);

/// As a parameter of a prototype does, which no analysis records.
bool looksDeclaredAt(const FileText& text, const hlsl::Token& token);

/// For a word that the analysis has not bound, as in a pragma or a statement with errors: what it could name.
Declarations guessAt(const compiler::AnalysedStage& stage, const FileText& text, const hlsl::Token& token);

/// Those bound, or else those guessed.
Declarations meaningsAt(const compiler::AnalysedStage& stage, const FileText& text, const hlsl::Token& token);

} // namespace shadery::ide

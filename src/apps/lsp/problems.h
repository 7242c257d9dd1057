// Diagnostics in the client's terms, which can move with an edit.
#pragma once

#include "apps/lsp/documents.h"
#include "diagnostics/diagnostic.h"

namespace shadery::lsp {

/// Words about a range of a file, or to put in its place.
struct PlacedText {
    FileId file;
    Range range;
    std::string text;

    auto operator<=>(const PlacedText&) const = default;
};

struct Problem {
    Severity severity = Severity::Error;
    RuleId rule{};
    /// With its help, keywords and platforms on further lines.
    PlacedText message;
    std::vector<PlacedText> notes;
    std::optional<PlacedText> fix;
    std::string fixTitle;
    bool isFixSafe = false;
    /// The pass whose first look found it, so that the next such look knows what has gone.
    std::optional<std::size_t> firstLookAt;

    /// Whether both say the same of one place, whatever their further lines are.
    bool isAlike(const Problem& other) const;
};

using Problems = std::vector<Problem>;

/// Those without a place stand at the start of `checked`.
Problems problemsOf(std::span<const Diagnostic> diagnostics, FileId checked, const Documents& documents);

/// A fix that the edit touches goes, since it speaks of other text.
void shiftProblems(Problems& problems, FileId file, const Shift& shift);

Json diagnosticOf(const Problem& problem, const Documents& documents);

/// For one with a fix.
Json codeActionOf(const Problem& problem, const Documents& documents);

} // namespace shadery::lsp

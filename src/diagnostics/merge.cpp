#include "diagnostics/merge.h"

namespace shadery {

void addEachOnce(Diagnostics& diagnostics, std::span<const Diagnostic> more) {
    if (more.empty())
        return;
    DiagnosticSet known;
    known.addAll(diagnostics);
    for (const Diagnostic& diagnostic : more)
        if (known.add(diagnostic))
            diagnostics.push_back(diagnostic);
}

} // namespace shadery

#pragma once

#include "diagnostics/diagnostic.h"

namespace shadery {

/// As addOnce for each, in a time that grows only with the two lists' lengths added up.
void addEachOnce(Diagnostics& diagnostics, std::span<const Diagnostic> more);

} // namespace shadery

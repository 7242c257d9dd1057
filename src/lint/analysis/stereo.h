// Single-pass stereo's macros are empty in the variants that are compiled, so only their places tell.
#pragma once

#include "lint/analysis/interpreter.h"

namespace shadery::lint {

/// Records each macro that the entry points, or the functions that they call, should have and lack.
void observeStereo(const compiler::CheckedVariant& variant, const Interpreter& interpreter, PassFacts& facts);

} // namespace shadery::lint

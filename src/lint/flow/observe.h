#pragma once

#include "compiler/analysis.h"
#include "lint/flow/facts.h"

namespace shadery::lint {

/// Adds what one variant shows to its pass's facts.
void observe(const compiler::Analysis& variant, const compiler::Shader& shader, PassFacts& facts);

} // namespace shadery::lint

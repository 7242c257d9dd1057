#pragma once

#include "compiler/checked_variant.h"
#include "lint/analysis/facts.h"

namespace shadery::lint {

std::size_t fingerprintOf(const spirv::Program& program);

/// Adds what one variant shows to its pass's facts.
void observe(const compiler::CheckedVariant& variant, const compiler::Shader& shader, InputNames& inputNames,
             PassFacts& facts);

} // namespace shadery::lint

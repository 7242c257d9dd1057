#pragma once

#include "pipeline/drawing/shadings.h"

#include <span>

namespace shadery::pipeline {

struct MaterialInScope {
    const scene::Material* material;
    DrawScope scope;
};

/// Compiles, on all cores, the variants that drawing these materials through the filter is sure to ask for. It only
/// saves time: errors and warnings come when the draws ask, in their order.
void compileAhead(compiler::Compiler& compiler, std::span<const MaterialInScope> materials, const DrawFilter& filter);

} // namespace shadery::pipeline

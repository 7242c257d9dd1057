// Materials whose shader compiles, but is for the Built-in Render Pipeline.
#pragma once

#include "compiler/compiler.h"
#include "project/materials.h"

namespace shadery::compiler {

/// A warning at the material's link to its shader, if URP would draw it pink. The project may not use URP.
std::optional<Diagnostic> warnIfPink(Compiler& compiler, const project::Project& project,
                                     const project::MaterialAsset& material);

} // namespace shadery::compiler

#pragma once

#include "compiler/compiler.h"
#include "project/materials.h"

namespace shadery::compiler {

/// `near` is a file of the material's project. Throws InputError for a shader that is missing or broken, and with the
/// rule `unsupported` for one of Unity's own that the bundled library lacks.
ShaderPointer loadShaderOf(Compiler& compiler, const project::MaterialAsset& material, const Path& near);

} // namespace shadery::compiler

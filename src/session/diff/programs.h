// Whether two versions of a shader are the same program, also in the passes, variants and platforms that no preview
// shows.
#pragma once

#include "compiler/check.h"

namespace shadery::session::diff {

/// Whether the file's code differs in nothing but comments and spacing.
bool haveSameTokens(const FileSystem& before, const FileSystem& after, const Path& file);

struct ShaderVersion {
    compiler::Compiler& compiler;
    const compiler::Shader& shader;
};

/// What differs in the passes' tags, states and pragmas, such as "the states of pass `Shadow`". Empty if nothing does.
std::string differenceInPasses(const compiler::Shader& before, const compiler::Shader& after);

/// The same for the shader's name and its Properties block.
std::string differenceInInterface(const compiler::Shader& before, const compiler::Shader& after);

/// The same for the live code of the variants that `check` compiles: all of the shader's, or with `keywords` those of a
/// material. The passes must be alike. Only those whose file is among `reached` are compiled.
std::string differenceInCode(const ShaderVersion& before, const ShaderVersion& after,
                             const std::optional<shaderlab::Keywords>& keywords, const std::set<Path>& reached);

} // namespace shadery::session::diff

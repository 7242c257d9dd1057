// A graph as ShaderLab text, by its project's files and Unity version.
#pragma once

#include "compiler/dependencies.h"
#include "lang/graph/generate.h"
#include "project/project.h"

namespace shadery::compiler {

graph::Editor graphEditorOf(const project::Project& project);

/// Records the files that it links to. Throws InputError.
graph::GeneratedShader generateGraph(const Path& file, const project::Project& project, Dependencies& dependencies);

} // namespace shadery::compiler

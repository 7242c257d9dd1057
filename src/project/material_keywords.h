#pragma once

#include "project/project.h"
#include "shaderlab/keywords.h"

namespace shadery::project {

/// The enabled keywords of each of the project's materials that uses the shader. None if the shader has no `.meta`.
std::vector<shaderlab::Keywords> keywordsOfMaterials(const Project& project, const Path& shaderFile);

} // namespace shadery::project

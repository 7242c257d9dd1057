// Unity projects with any number of one thing. Each function fills an empty folder.
#pragma once

#include "base/paths.h"

namespace shadery::bench {

// These have the scene Assets/Wall.unity, with a prefab instance for each, all in view.
void writeManyMaterials(const Path& root, int count);
void writeManyObjects(const Path& root, int count);
void writeManyTextures(const Path& root, int count);
/// Each gives a warning.
void writeManyDamagedTextures(const Path& root, int count);

// These have that many findings.
void writeFindingsInOneFile(const Path& root, int count);
/// Ten to a shader.
void writeFindingsInManyFiles(const Path& root, int count);
/// One to a shader, all in one folder.
void writeManyMissingIncludes(const Path& root, int count);
/// One to a script, all in one folder.
void writeManyShaderFinds(const Path& root, int count);

} // namespace shadery::bench

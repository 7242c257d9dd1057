// The material that a preview shows: its controls, and what they change.
#pragma once

#include "apps/cli/common/report.h"
#include "apps/cli/draw/preview_request.h"
#include "session/live_scene.h"

namespace shadery::cli {

/// With the material's own values. Empty for a scene, which has no one subject.
Json subjectPropertiesToJson(const loaders::SceneFile& file);

/// Values and keywords that the shader has no place for are left out, since its text may have changed under them.
session::Loaded withSubjectEdited(const session::Loaded& loaded, const PreviewLook& look, loaders::AssetCache& assets);

} // namespace shadery::cli

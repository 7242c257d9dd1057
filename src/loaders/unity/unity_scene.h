// A `.unity` file or a prefab, before any script has run.
#pragma once

#include "loaders/unity/assets.h"
#include "scene/scene.h"

namespace shadery::loaders::unity {

/// For the camera of that name, or without one for those of the Game view. The messages are about that picture.
/// Throws InputError, and RunError if there is no camera of that name.
scene::Scene loadScene(Assets& assets, const Path& file, const std::string& cameraName);

/// The meshes of a prefab or a model, for a scene file to place: of a LOD group, the finest. All else that it holds is
/// added to the omissions of `host`, which also gets its GameObjects and sources. Throws InputError.
std::vector<scene::Renderer> loadPrefab(Assets& assets, const Path& file, scene::Scene& host);

} // namespace shadery::loaders::unity

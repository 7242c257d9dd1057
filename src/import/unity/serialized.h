// Meshes and textures that Unity has written out as text, in an `.asset` file or a scene.
#pragma once

#include "project/unity_file.h"
#include "scene/mesh.h"
#include "scene/texture.h"

namespace shadery::import::unity {

// These throw InputError.
scene::Mesh readSerializedMesh(const project::Yaml& fields);
scene::Texture readSerializedTexture(const project::Yaml& fields);

} // namespace shadery::import::unity

// The passes and textures that a user describes (docs/unity/renderer-features.md), in a scene file or in
// `shadery.yaml`.
#pragma once

#include "loaders/scene_file/loader.h"

namespace shadery::loaders {

// pass_textures.cpp
/// Each takes the place of an earlier one of its name.
void readPassTextures(Loader& loader, const Node& node);

/// Of one of the scene's, written with or without `texture:`.
std::string readPassTextureName(const Loader& loader, const Node& node);

/// The value `texture:NAME`. Nothing if it is no such value.
std::optional<image::Texture> readPassTextureValue(const Loader& loader, const Node& node, const TextureUse& use);

/// The same, for one that a `draw` or a `blit` uses.
std::string readDrawableTextureName(const Loader& loader, const Node& node);

/// Fails unless it has only letters, digits and '_'.
void checkPlainName(const Node& name);

// passes.cpp
/// `owner` is the scripted feature that they stand for, or empty.
scene::Features readPasses(Loader& loader, const Node& node, const std::string& owner);

/// Every camera runs them, after its renderer's features. The scene has its objects.
void addScenePasses(Loader& loader, const Node& node);

// layers.cpp
/// A number, or its name in the project.
scene::Layer readLayer(Loader& loader, const Node& node);

// materials.cpp
/// A name under `materials`, a `.mat` file, a shader, or a material written in place.
scene::MaterialPointer readPassMaterial(Loader& loader, const Node& node);

// project_config.cpp
/// Gives the scene the textures and globals of its project's `shadery.yaml`. Its own may then replace them.
void addProjectValues(Loader& loader);

/// Puts the passes that `shadery.yaml` describes in place of the scripted features of the scene's renderers.
void describeScriptedFeatures(Loader& loader);

} // namespace shadery::loaders

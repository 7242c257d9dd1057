// What the readers of components share. They know nothing of the camera that will be chosen.
#pragma once

#include "loaders/unity/lighting_data.h"
#include "loaders/unity/sprites.h"
#include "loaders/unity/unhonoured.h"
#include "loaders/unity/world.h"
#include "scene/scene.h"

#include <map>

namespace shadery::loaders::unity {

/// In `loaders/unity/text/fonts.h`.
class Fonts;
/// In `loaders/unity/terrain/survey.h`.
struct TerrainSurvey;

struct Reading {
    Assets& assets;
    const World& world;
    /// Empty in a prefab.
    Component renderSettings;
    /// Its pipeline is set before any reader runs.
    scene::Scene scene;

    /// By layer, since they count only if a camera that draws sees it. Others go to the scene's omissions at once.
    std::map<scene::Layer, scene::Omissions> omissionsIn;
    /// The scene's index for each LODGroup that a renderer has asked for.
    std::map<const Component*, std::uint32_t> lodGroups;
    /// Null until a text asks for one.
    std::shared_ptr<Fonts> fonts;
    /// Null until a graphic asks for it.
    scene::MaterialPointer defaultUiMaterial;
    /// Null until a terrain is read.
    std::shared_ptr<TerrainSurvey> terrains;
    Sprites sprites;

    /// Null if there is none.
    scene::SpritePointer sprite(const Yaml& link) { return sprites.find(assets, link); }

    /// Empty in a prefab.
    LightingData lighting;
    /// The component that made each of the scene's first renderers, whose baked light it gets. `readComponents` fills
    /// it.
    std::vector<const Component*> rendererSources;
    /// The place in the scene's sources of each component that draws, and is enabled and active.
    std::map<const Component*, scene::SourceId> sourceIds;

    scene::Omissions& omissionsOf(const GameObject& owner) { return omissionsIn[owner.layer()]; }
    /// For something of that GameObject which its reader cannot honour.
    void omit(std::string_view kind, const GameObject& owner) { omissionsOf(owner).add(kind, owner.name()); }
};

/// Adds the renderer's group to the scene if it is the first to ask. Empty if it has no group that is enabled.
std::optional<scene::LodMembership> lodMembershipOf(Reading& reading, const Component& renderer);

/// The place of a sorting layer in the project's list, counted from Default, which also stands for an unknown one.
int sortingLayerOf(const Reading& reading, const Yaml& id);

/// From the fields that all kinds of renderer have.
scene::SortKeys sortKeysOf(const Reading& reading, const Component& renderer);

/// Which reflection probes a renderer takes. `component` is the one that made it.
void readProbeUsage(const Reading& reading, const Component& component, scene::Renderer& renderer);

/// `data` is URP's additional camera data.
scene::CameraPost cameraPostOf(const Reading& reading, const Component& data);

/// The link to the camera's own skybox, or else to the scene's. `camera` may be null.
const Yaml& skyboxLinkOf(const Reading& reading, const GameObject* camera);

} // namespace shadery::loaders::unity

// What is drawn: a mesh with its materials, at a place.
#pragma once

#include "diagnostics/diagnostic.h"
#include "geometry/mesh.h"
#include "scene/game_object.h"
#include "scene/material.h"
#include "scene/sorting.h"

#include <glm/mat4x4.hpp>

#include <span>

namespace shadery::scene {

/// In world space.
struct LodGroup {
    glm::vec3 centre{0};
    float size = 1;
    /// For each level, from the finest, the least share of the view's height at which it is shown. At most 32.
    std::vector<float> screenHeights;
};

struct LodMembership {
    /// An index into the scene's groups.
    std::uint32_t group = 0;
    /// A bit for each level that shows the renderer.
    std::uint32_t levels = 0;
};

/// In `scene/features/decals.h`.
struct DecalProjector;

/// In `scene/effects/effect.h`.
struct Effect;

/// In `scene/baked_light.h`.
struct BakedLight;

/// In `scene/features/compute.h`.
struct Instances;

struct Renderer {
    std::string name;
    geometry::MeshPointer mesh;
    /// One for each sub-mesh; the last serves those that follow.
    std::vector<MaterialPointer> materials;
    glm::mat4 toWorld{1};
    /// A property block.
    Values properties;
    bool castsShadows = true;
    /// Whether both faces cast, whatever the shader's `Cull`.
    bool twoSidedShadows = false;
    bool onlyShadows = false;
    Layer layer = 0;
    /// A bit for each rendering layer, by which lights and decals choose what they reach.
    std::uint32_t renderingLayers = 1;
    /// Drawn last and in order, as on an overlay canvas: units are pixels from the picture's bottom left, and
    /// `unity_GUIZTestMode` is Always.
    bool onScreen = false;
    /// Whether it is a part of the prefab or model that a stage has on show.
    bool isSubject = false;
    SortKeys sortKeys;
    std::optional<LodMembership> lod;
    GameObjectId gameObject = kNoGameObject;
    /// What is wrong with its assets and has not been said, since the chosen camera leaves it out. A frame that has the
    /// renderer says it.
    Diagnostics notes;
    /// How many reflection probes it takes, from 0 to 2. Forward+ heeds neither this nor the anchor.
    std::uint8_t mostProbes = 2;
    /// The point by which they are chosen, in place of its bounds.
    std::optional<glm::vec3> probeAnchor;
    /// With one, this is its box, and only the Decal feature draws it.
    std::shared_ptr<const DecalProjector> projector;
    /// Its lightmap, or what the light probes give it. Without one it has the scene's ambient light.
    std::shared_ptr<const BakedLight> baked;
    /// Whether it is a terrain's ground, whose first uv set spans the terrain's place in the lightmaps.
    bool isTerrain = false;
    /// Particles or ribbons, which each camera turns into a mesh of its own. `mesh` then holds only their bounds.
    std::shared_ptr<const Effect> effect;
    /// The only camera that sees it, as for a canvas in a camera's screen space: an index into the scene's cameras.
    /// With `onScreen` it is a part of an overlay canvas, which that camera lays over the whole picture.
    std::optional<std::size_t> onlyCamera;
    /// Whether it shows only inside or outside the sprite masks that reach it.
    MaskInteraction maskInteraction = MaskInteraction::None;
    /// With them it is drawn many times in one draw, and its shader places each.
    std::shared_ptr<const Instances> instances;
    SourceId source = kNoSource;
};

/// In world space. Those without a mesh do not count.
geometry::Bounds boundsOf(std::span<const Renderer* const> renderers);

} // namespace shadery::scene

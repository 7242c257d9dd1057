// The kinds of component that draw, and why a scene may hold no renderer for one.
#pragma once

#include "scene/game_object.h"

namespace shadery::scene {

enum class RendererKind : std::uint8_t {
    Mesh,
    SkinnedMesh,
    Sprite,
    SpriteMask,
    Tilemap,
    Terrain,
    Particles,
    Line,
    Trail,
    /// The Mesh Renderer of a text in the world.
    Text,
    /// An image or a text on a canvas.
    Graphic,
    Decal,
    /// One that Shadery does not draw.
    Other,
};

enum class Absence : std::uint8_t {
    /// If it has no renderer all the same, it is empty, as a tilemap without tiles is.
    None,
    Inactive,
    /// Its parent, or that of an ancestor, is not there.
    Unplaced,
    Disabled,
    TextDisabled,
    /// Another component of its GameObject draws in its place.
    Superseded,
    Unsupported,
    NoMeshFilter,
    NoMesh,
    MissingMesh,
    NoSprite,
    MissingSprite,
    MissingTerrain,
    NoMaterial,
    /// A prefab that a scene file places has only the finest level of each LOD group.
    CoarseLod,
    NoCanvas,
    CanvasDisabled,
    /// Its canvas is for another display, or for a camera that does not draw.
    CanvasElsewhere,
    /// A prefab's screen canvas is left out beside its meshes.
    CanvasBesideModel,
    HiddenScrollbar,
    ClearGroup,
    ClearMesh,
    Clipped,
    /// A graphic's rectangle, as for a text that is truncated to nothing.
    TooSmall,
};

} // namespace shadery::scene

// The hierarchy that cameras, renderers, lights, probes and volumes hang in, and its layers.
#pragma once

#include <cstdint>
#include <string>

namespace shadery::scene {

/// 0 to 31.
using Layer = std::uint8_t;
/// A bit for each layer.
using LayerMask = std::uint32_t;
inline constexpr LayerMask kAllLayers = ~0U;

constexpr bool hasLayer(LayerMask mask, Layer layer) {
    return (mask >> layer & 1) != 0;
}

/// An index into the scene's GameObjects. A scene file has no hierarchy, so what it holds has none.
using GameObjectId = std::uint32_t;
inline constexpr GameObjectId kNoGameObject = ~0U;

/// An index into the scene's sources.
using SourceId = std::uint32_t;
inline constexpr SourceId kNoSource = ~0U;

/// In `scene/absence.h`.
enum class RendererKind : std::uint8_t;
enum class Absence : std::uint8_t;

/// A component that draws, such as a Mesh Renderer or an Image. The scene has any number of renderers for it.
struct RendererSource {
    GameObjectId gameObject = kNoGameObject;
    RendererKind kind{};
    /// Why it has none, if so.
    Absence absence{};
    /// The GameObject that is to blame for that, if it is not its own.
    GameObjectId cause = kNoGameObject;
    /// The last ones of its mesh, which its renderer's mesh lacks.
    std::uint32_t subMeshesWithoutMaterial = 0;
};

/// Components hold their own transforms, with those of the parents applied.
struct GameObject {
    std::string name;
    GameObjectId parent = kNoGameObject;
};

} // namespace shadery::scene

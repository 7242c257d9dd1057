// Why something is not drawn, in the words of Unity's editor.
#pragma once

#include "inspect/culled/culled.h"
#include "scene/visibility.h"

namespace shadery::inspect {

std::string hierarchyPathOf(const scene::Scene& scene, scene::GameObjectId object);

std::string_view nameOfKind(scene::RendererKind kind);

/// For a component that gave the scene nothing to draw.
CullReason whyAbsent(const scene::Scene& scene, const scene::RendererSource& source);

/// Judges the scene's renderers for its chosen camera.
class CullExplainer {
public:
    /// The scene must outlive it.
    explicit CullExplainer(const scene::Scene& scene);

    /// For one that culling has left out.
    CullReason whyCulled(const scene::Renderer& renderer, frame::CulledObject::Reason reason) const;

    /// For a material slot of one that culling has kept, but of which no pass has a draw.
    CullReason whyNoDraw(const scene::Renderer& renderer, std::size_t slot) const;

private:
    std::string layerOf(const scene::Renderer& renderer) const;
    CullReason whyLod(const scene::LodMembership& lod) const;
    CullReason whyMasked(const scene::Renderer& renderer, bool isOpaque) const;
    CullReason whyNoPass(const scene::Material& material, bool isOpaque) const;
    CullReason whyNoDecal(const scene::Renderer& box) const;

    const scene::Scene& scene_;
    const scene::Camera& camera_;
    urp::Settings settings_;
    scene::Visibility visibility_;
};

/// Null if it has none. The last one serves the sub-meshes that follow.
const scene::MaterialPointer& materialInSlot(const scene::Renderer& renderer, std::size_t slot);

} // namespace shadery::inspect

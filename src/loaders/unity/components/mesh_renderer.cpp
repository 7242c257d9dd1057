// MeshRenderer with its MeshFilter, and SkinnedMeshRenderer.
#include "loaders/unity/components/mesh_renderer.h"

#include "loaders/unity/components/skinned_mesh.h"
#include "loaders/unity/components/sources.h"
#include "loaders/unity/components/table.h"
#include "loaders/unity/text/text_renderer.h"

#include <fmt/format.h>

namespace shadery::loaders::unity {
namespace {

enum class ShadowCasting : std::uint8_t { Off, On, TwoSided, OnlyShadows };

std::vector<scene::MaterialPointer> materialsInSlots(Assets& assets, const Component& renderer) {
    const std::size_t imported = renderer.node != nullptr ? renderer.node->materials.size() : 0;
    std::vector<scene::MaterialPointer> materials;
    for (std::size_t slot = 0, count = renderer.listSize("m_Materials", imported); slot < count; ++slot) {
        const Yaml& link = renderer[fmt::format("m_Materials.Array.data[{}]", slot)];
        materials.push_back(
            link || slot >= imported
                ? assets.material(link)
                : assets.material(*renderer.model, renderer.model->materials[renderer.node->materials[slot]]));
    }
    return materials;
}

/// Leaves the renderer without a mesh if there is nothing to draw.
void loadMeshAndMaterials(Reading& reading, const Component& component, const Component& filter,
                          scene::Renderer& renderer) {
    Assets& assets = reading.assets;
    const Yaml& link = filter["m_Mesh"];
    const geometry::MeshPointer mesh = link || filter.node == nullptr ? assets.mesh(link) : filter.node->mesh;
    if (!mesh) {
        markAbsent(reading, component, link.reference() ? scene::Absence::MissingMesh : scene::Absence::NoMesh);
        return;
    }
    renderer.materials = materialsInSlots(assets, component);
    if (renderer.materials.empty()) {
        markAbsent(reading, component, scene::Absence::NoMaterial);
        return;
    }
    renderer.mesh = mesh;
    // Unity leaves out the sub-meshes that have no material.
    if (renderer.materials.size() < mesh->subMeshes.size()) {
        if (const auto id = reading.sourceIds.find(&component); id != reading.sourceIds.end())
            reading.scene.sources[id->second].subMeshesWithoutMaterial =
                static_cast<std::uint32_t>(mesh->subMeshes.size() - renderer.materials.size());
        geometry::Mesh fewer = *mesh;
        fewer.subMeshes.resize(renderer.materials.size());
        renderer.mesh = std::make_shared<const geometry::Mesh>(std::move(fewer));
    }
}

} // namespace

scene::Renderer rendererOf(Reading& reading, const GameObject& owner, const Component& component) {
    const auto casting = static_cast<ShadowCasting>(component["m_CastShadows"].integer(1));
    return {.name = owner.name(),
            .toWorld = owner.toWorld,
            .castsShadows = casting != ShadowCasting::Off,
            .twoSidedShadows = casting == ShadowCasting::TwoSided,
            .onlyShadows = casting == ShadowCasting::OnlyShadows,
            .layer = owner.layer(),
            .renderingLayers = static_cast<std::uint32_t>(component["m_RenderingLayerMask"].wideInteger(1)),
            .sortKeys = sortKeysOf(reading, component),
            .lod = lodMembershipOf(reading, component),
            .gameObject = owner.id};
}

void readMeshRenderer(Reading& reading, const GameObject& owner, const Component& component) {
    // Of the two kinds on one GameObject, the skinned one draws.
    const Component* skinned = owner.find("SkinnedMeshRenderer");
    const Component* filter = skinned != nullptr ? skinned : owner.find("MeshFilter");
    if (hasTextMesh(owner) && &component == owner.find("MeshRenderer"))
        return;
    if (hasTextMesh(owner) || &component != (skinned != nullptr ? skinned : owner.find("MeshRenderer"))) {
        markAbsent(reading, component, scene::Absence::Superseded);
        return;
    }
    if (filter == nullptr) {
        markAbsent(reading, component, scene::Absence::NoMeshFilter);
        return;
    }
    scene::Renderer renderer = rendererOf(reading, owner, component);
    renderer.notes = reading.assets.holdingNotes([&] { loadMeshAndMaterials(reading, component, *filter, renderer); });
    if (skinned != nullptr)
        poseSkinnedMesh(reading, owner, component, renderer);
    omitUnhonoured(
        reading.omissionsOf(owner), renderer.name, component,
        {{"m_AdditionalVertexStreams", 0, "vertex-stream"}, {"m_StaticBatchInfo.subMeshCount", 0, "static-batch"}});
    reading.scene.renderers.push_back(std::move(renderer));
}

} // namespace shadery::loaders::unity

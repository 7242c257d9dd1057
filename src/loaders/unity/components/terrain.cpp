// Terrain, as ordinary renderers: patches of ground, trees and details.
#include "geometry/geometry.h"
#include "loaders/unity/components/sources.h"
#include "loaders/unity/components/table.h"
#include "loaders/unity/terrain/layers.h"
#include "loaders/unity/terrain/patches.h"
#include "loaders/unity/terrain/plants.h"

namespace shadery::loaders::unity {
namespace {

/// For all of a scene's terrains together.
constexpr std::size_t kMostGroundCells = 1 << 19, kMostPlantRenderers = 100'000, kMostPlantTriangles = 8'000'000;

void addGround(const Planting& planting, std::size_t mostCells) {
    enum class Casting : std::uint8_t { Off, On, TwoSided, OnlyShadows };
    const Component& terrain = planting.terrain;
    const TerrainSite& site = planting.site;
    const auto casting =
        static_cast<Casting>(terrain["m_ShadowCastingMode"].integer(terrain["m_CastShadows"].flag(true) ? 2 : 0));
    scene::Renderer renderer{
        .name = planting.owner.name(),
        .materials = terrainMaterials(planting.reading.assets, terrain["m_MaterialTemplate"], *site.data, *site.field),
        .toWorld = geometry::composeTransform(site.origin, glm::mat3(1)),
        .castsShadows = casting != Casting::Off,
        .twoSidedShadows = casting == Casting::TwoSided,
        .onlyShadows = casting == Casting::OnlyShadows,
        .layer = planting.owner.layer(),
        .renderingLayers = static_cast<std::uint32_t>(terrain["m_RenderingLayerMask"].wideInteger(1)),
        .gameObject = planting.owner.id,
        .isTerrain = true};
    const auto distanceTo = [&](const glm::vec3& centre, float radius) {
        return planting.viewpoints().remotenessOf(site.origin + centre, radius);
    };
    for (geometry::Mesh& patch : groundPatches(planting.ground, mostCells, distanceTo)) {
        renderer.mesh = std::make_shared<const geometry::Mesh>(std::move(patch));
        planting.reading.scene.renderers.push_back(renderer);
    }
}

} // namespace

void readTerrain(Reading& reading, const GameObject& owner, const Component& component) {
    if (!reading.terrains)
        reading.terrains = std::make_shared<TerrainSurvey>(reading.assets, reading.world);
    const TerrainSite& site = reading.terrains->sites.at(&component);
    const std::size_t sharers = reading.terrains->sites.size();
    Diagnostics notes = site.notes;
    if (site.field) {
        Planting planting{.reading = reading,
                          .owner = owner,
                          .terrain = component,
                          .site = site,
                          .ground = reading.terrains->groundOf(site),
                          .renderersLeft = kMostPlantRenderers / sharers,
                          .trianglesLeft = kMostPlantTriangles / sharers};
        const auto addPart = [&](std::string_view outcome, const auto& add) {
            reading.assets.follow(component["m_TerrainData"], "terrain data", outcome, [&](const Path&) { add(); });
        };
        notes.append_range(reading.assets.holdingNotes([&] {
            if (component["m_DrawHeightmap"].flag(true))
                addPart("its ground is not drawn", [&] { addGround(planting, kMostGroundCells / sharers); });
            if (component["m_DrawTreesAndFoliage"].flag(true)) {
                addPart("its trees are not drawn", [&] { plantTrees(planting); });
                addPart("its details are not drawn", [&] { plantDetails(planting); });
            }
        }));
    }
    if (!site.field)
        markAbsent(reading, component, scene::Absence::MissingTerrain);
    // They are said if a camera sees the terrain's layer.
    if (!notes.empty())
        reading.scene.renderers.push_back(
            {.name = owner.name(), .layer = owner.layer(), .gameObject = owner.id, .notes = std::move(notes)});
}

} // namespace shadery::loaders::unity

// Unity's Terrain. The example is a slope of 4 by 4 metres at x = 10 that rises 2 along X, seen from above.
#include "loaders/unity/terrain/patches.h"
#include "platform/files.h"
#include "unity/project_fixture.h"

#include <gmock/gmock.h>

#include <cmath>

namespace shadery::test {
namespace {

class TerrainScenes : public UnityProject {
protected:
    static constexpr const char* kScene = "Assets/Examples/Terrain/Terrain.unity";

    loaders::SceneFile load() const { return loaders::loadUnityScene(path(kScene), sharedCompiler()); }

    /// In place of the example's: flat, 4 metres wide, with that detail database.
    void writeDetails(const std::string& database) const {
        folder.write(
            "Assets/Examples/Terrain/Slope.asset",
            "--- !u!156 &15600000\nTerrainData:\n  m_Heightmap: {m_Resolution: 2, m_Heights: 0000000000000000, "
            "m_Scale: {x: 4, y: 1, z: 4}}\n  m_DetailDatabase: {" +
                database + "}\n");
    }

    static std::vector<scene::Renderer> named(const loaders::SceneFile& file, std::string_view name) {
        std::vector<scene::Renderer> found = file.base.renderers;
        std::erase_if(found, [&](const scene::Renderer& each) { return each.name != name; });
        return found;
    }

    const std::string post = "{fileID: 10, guid: " + guid("7e44a103") + "}";
};

TEST_F(TerrainScenes, LayersOfBothPassesBlendAndHolesAndTreesShow) {
    const loaders::SceneFile file = load();
    EXPECT_TRUE(file.base.omissions.list().empty());
    const gpu::Picture picture = render(file.base, {4, 4});
    // The first layer is green and the fifth blue. A dielectric scatters 96% of the white ambient light.
    for (std::uint32_t x = 0; x < 4; ++x) {
        const double share = (x + 0.5) / 4;
        EXPECT_NEAR(picture.at(x, 2).r, 0, 0.02);
        EXPECT_NEAR(picture.at(x, 2).g, 0.96 * (1 - share), 0.02);
        EXPECT_NEAR(picture.at(x, 2).b, 0.96 * share, 0.02);
    }
    EXPECT_EQ(glm::vec3(picture.at(3, 3)), glm::vec3(1, 1, 0));
    EXPECT_EQ(glm::vec3(picture.at(0, 0)), glm::vec3(1, 0, 0));
}

TEST_F(TerrainScenes, GroundTreesAndGrassStandWhereTheDataSays) {
    const loaders::SceneFile file = load();
    const scene::Renderer ground = named(file, "Ground").at(0);
    for (std::size_t vertex = 0; vertex < ground.mesh->positions.size(); ++vertex) {
        const glm::vec3 position = ground.mesh->positions[vertex];
        EXPECT_NEAR(position.y, position.x / 2, 1e-3);
        if (position.x == 2) {
            EXPECT_NEAR(ground.mesh->normals[vertex].x, -1 / std::sqrt(5), 1e-3);
        }
    }
    // Tiles of 2 by 8 metres, moved by 1 and 2.
    EXPECT_EQ(std::get<image::Texture>(ground.materials.at(1)->values.at("_Splat0")).scaleOffset,
              glm::vec4(2, 0.5, 0.5, 0.25));

    const glm::mat4 tree = named(file, "Post").at(0).toWorld;
    EXPECT_EQ(tree * glm::vec4(1, 1, 0, 1), glm::vec4(11, 2.25, 3.5, 1));

    const geometry::Mesh grass = *named(file, "Ground details").at(0).mesh;
    ASSERT_EQ(grass.indices.size(), 3U * 6);
    for (const glm::vec3& position : grass.positions) {
        EXPECT_NEAR(position.x, 1.5, 0.75);
        EXPECT_NEAR(position.z, 2.5, 0.75);
    }
}

TEST_F(TerrainScenes, WhatIsBeyondItsDistanceIsLeftOut) {
    replace(kScene, "m_TreeDistance: 5000", "m_TreeDistance: 9");
    replace(kScene, "m_DetailObjectDistance: 80", "m_DetailObjectDistance: 8");
    const loaders::SceneFile file = load();
    EXPECT_EQ(file.base.renderers.size(), 1U);
    EXPECT_TRUE(file.base.omissions.list().empty());
}

TEST_F(TerrainScenes, EachTreeHasALodGroupOfItsOwnSize) {
    append("Assets/Examples/Terrain/Post.prefab",
           "--- !u!205 &14\nLODGroup:\n  m_GameObject: {fileID: 10}\n  m_Size: 2\n  m_LODs:\n"
           "  - screenRelativeHeight: 0.9\n    renderers:\n    - renderer: {fileID: 13}\n");
    writeDetails("m_TreePrototypes: [{prefab: " + post + "}], m_TreeInstances: [{position: {x: 0.5, z: 0.5}}, " +
                 "{position: {x: 1}, heightScale: 3, rotation: 1.5707963}]");
    const loaders::SceneFile file = load();
    const std::vector<scene::Renderer> trees = named(file, "Post");
    ASSERT_EQ(trees.size(), 2U);
    EXPECT_FLOAT_EQ(file.base.lodGroups.at(trees[0].lod.value().group).size, 2);
    EXPECT_FLOAT_EQ(file.base.lodGroups.at(trees[1].lod.value().group).size, 6);
    EXPECT_EQ(file.base.lodGroups[1].centre, glm::vec3(14, 0, 0));
    EXPECT_NEAR(trees[1].toWorld[2].x, 1, 1e-5);
}

TEST_F(TerrainScenes, CoverageGivesAsManyDetailsAsFitSideBySide) {
    writeDetails(
        "m_DetailScatterMode: 0, m_PatchCount: 1, m_PatchSamples: 2, m_Patches: [{layerIndices: 00, coverage: "
        "00ff0000}], m_DetailPrototypes: [{usePrototypeMesh: 1, useInstancing: 1, minWidth: 0.5, maxWidth: 0.5, "
        "prototype: " +
        post + "}]");
    const loaders::SceneFile file = load();
    const std::vector<scene::Renderer> details = named(file, "Post");
    EXPECT_EQ(details.size(), 16U);
    for (const scene::Renderer& detail : details) {
        EXPECT_NEAR(detail.toWorld[3].x, 13, 1);
        EXPECT_NEAR(detail.toWorld[3].z, 1, 1);
    }
    EXPECT_THAT(linesOf(file.notes), testing::HasSubstr("not at the same points as in Unity"));
}

TEST_F(TerrainScenes, DamagedDataIsAWarning) {
    writeDetails("");
    replace("Assets/Examples/Terrain/Slope.asset", "m_Resolution: 2", "m_Resolution: 4097");
    EXPECT_THAT(linesOf(load().notes), testing::HasSubstr("a resolution of 4097 and 4 heights"));
}

TEST_F(TerrainScenes, DamagedTreesAndDetailsLeaveTheGround) {
    writeDetails("m_TreeInstances: [{index: oak}], m_DetailPrototypes: [{renderMode: 0}], m_PatchCount: -3");
    const loaders::SceneFile file = load();
    EXPECT_THAT(linesOf(file.notes), testing::HasSubstr("its trees are not drawn"));
    EXPECT_THAT(linesOf(file.notes), testing::HasSubstr("its details are not drawn"));
    EXPECT_TRUE(std::ranges::any_of(file.base.renderers, &scene::Renderer::isTerrain));
}

TEST_F(TerrainScenes, CoarsePatchesMeetWithoutCracks) {
    constexpr int kCells = 256;
    std::string heights;
    for (int index = 0; index < (kCells + 1) * (kCells + 1); ++index)
        heights += fmt::format("00{:02x}", index * 37 % 101);
    const project::UnityFile file(
        diskFiles(), folder.write("a.asset", "--- !u!1 &1\nMap:\n  m_Resolution: 257\n  m_Scale: {x: 1, y: 9, z: 1}\n"
                                             "  m_Heights: " +
                                                 heights + "\n"));
    const loaders::unity::Heightfield field(file.parseClass("Map"));
    const std::vector<geometry::Mesh> patches =
        loaders::unity::groundPatches({&field}, 8000, [](const glm::vec3& centre, float radius) {
            return std::max(glm::length(centre) - radius, 0.0F);
        });
    EXPECT_GT(patches.front().indices.size(), 4 * patches.back().indices.size());

    // Every edge is walked once each way, but for those of the rim.
    std::set<std::array<float, 4>> open;
    std::size_t triangles = 0;
    for (const geometry::Mesh& patch : patches) {
        triangles += patch.indices.size() / 3;
        for (std::size_t index = 0; index < patch.indices.size(); ++index) {
            const glm::vec3 from = patch.positions[patch.indices[index]];
            const glm::vec3 to = patch.positions[patch.indices[index / 3 * 3 + (index + 1) % 3]];
            if (open.erase({to.x, to.z, from.x, from.z}) == 0)
                open.insert({from.x, from.z, to.x, to.z});
        }
    }
    EXPECT_EQ(open.size(), 4U * kCells);
    EXPECT_LT(triangles, 2U * 8000 + 16 * kCells);
}

} // namespace
} // namespace shadery::test

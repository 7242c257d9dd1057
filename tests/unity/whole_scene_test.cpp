// A scene holds more than its main camera sees, and each camera culls it in its own way.
#include "pipeline/culling.h"
#include "unity/project_fixture.h"

#include <gmock/gmock.h>

namespace shadery::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using CulledBy = frame::CulledObject::Reason;

/// Adds to the main scene a camera that sees only layer 8, from afar, and a LOD group on that layer and the first.
class WholeScene : public UnityProject {
protected:
    static constexpr const char* kScene = "Assets/Main.unity";

    WholeScene() {
        addGameObject(100, "Map", 0);
        addComponent(100, "Camera",
                     "m_Depth: 3, orthographic: 1, orthographic size: 10, near clip plane: -1, m_AllowMSAA: 0, "
                     "m_ClearFlags: 2, m_BackGroundColor: {r: 1, g: 0, b: 0, a: 1}, m_CullingMask: {m_Bits: 256}, "
                     "m_NormalizedViewPortRect: {x: 0.5, y: 0, width: 0.5, height: 0.25}");
        addGameObject(200, "Tree", 0);
        // The tree fills 60% of the main camera's view, and 3% of the other's.
        addComponent(
            200, "LODGroup",
            "m_Size: 0.6, m_LODs: [{screenRelativeHeight: 0.5, renderers: [{renderer: {fileID: 303}}]}, "
            "{screenRelativeHeight: 0.01, renderers: [{renderer: {fileID: 403}}, {renderer: {fileID: 503}}]}]");
        addQuad(300, "Fine", 0, "b1");
        addQuad(400, "Coarse", 0, "b1");
        addQuad(500, "Symbol", 8, "b1");
    }

    /// Its transform's ID is the next, and its components' follow.
    void addGameObject(int id, std::string_view name, int layer, int parent = 0) {
        append(kScene, fmt::format("--- !u!1 &{}\nGameObject:\n  m_Name: {}\n  m_Layer: {}\n", id, name, layer));
        lastId_ = id;
        addComponent(id, "Transform", fmt::format("m_Father: {{fileID: {}}}", parent != 0 ? parent + 1 : 0));
    }

    /// `fields` are those of a flow map.
    void addComponent(int owner, std::string_view className, std::string_view fields) {
        std::string text =
            fmt::format("--- !u!0 &{}\n{}:\n  m_GameObject: {{fileID: {}}}\n  ", ++lastId_, className, owner);
        int depth = 0;
        for (const char c : fields) {
            depth += static_cast<int>(c == '{' || c == '[') - static_cast<int>(c == '}' || c == ']');
            text += c == ',' && depth == 0 ? "\n " : std::string(1, c);
        }
        append(kScene, text + "\n");
    }

    void addQuad(int id, std::string_view name, int layer, std::string_view material) {
        addGameObject(id, name, layer, 200);
        addComponent(id, "MeshFilter", "m_Mesh: {fileID: 10210, guid: 0000000000000000e000000000000000}");
        addComponent(
            id, "MeshRenderer",
            fmt::format("m_SortingOrder: {}, m_Materials: [{{fileID: 2100000, guid: {}}}]", id, guid(material)));
    }

    static const scene::Camera& cameraNamed(const scene::Scene& scene, std::string_view name) {
        return scene.cameras.at(std::ranges::find(scene.cameras, name, &scene::Camera::name) - scene.cameras.begin());
    }

    static const scene::Renderer& rendererNamed(const scene::Scene& scene, std::string_view name) {
        return scene.renderers.at(std::ranges::find(scene.renderers, name, &scene::Renderer::name) -
                                  scene.renderers.begin());
    }

    static pipeline::CullingResults cullFor(const scene::Scene& scene, std::string_view camera) {
        return pipeline::cull(scene, pipeline::View(cameraNamed(scene, camera), {.size = {6, 1}}));
    }

    static std::vector<std::string> culledBy(const pipeline::CullingResults& results, CulledBy reason) {
        std::vector<std::string> names;
        for (const frame::CulledObject& object : results.culled)
            if (object.reason == reason)
                names.push_back(object.name);
        return names;
    }

private:
    int lastId_ = 0;
};

TEST_F(WholeScene, HoldsTheOtherCameras) {
    const scene::Scene scene = loadMain({.quality = "Low"}).base;
    ASSERT_EQ(scene.cameras.size(), 3U);
    EXPECT_EQ(scene.camera().name, "Front");
    EXPECT_FALSE(cameraNamed(scene, "天空").isEnabled);
    const scene::Camera& map = cameraNamed(scene, "Map");
    EXPECT_EQ(std::tuple(map.depth, map.cullingMask, map.viewport, map.background),
              std::tuple(3, 256U, glm::vec4(0.5F, 0, 0.5F, 0.25F), glm::vec4(1, 0, 0, 1)));
    EXPECT_EQ(scene.settingsOf(scene.camera()).msaa, 4);
    EXPECT_EQ(scene.settingsOf(map).msaa, 1);
}

TEST_F(WholeScene, HoldsMaskedLayersAndEveryLodLevel) {
    const scene::Scene scene = loadMain().base;
    EXPECT_EQ(rendererNamed(scene, "Other layer").layer, 8);
    const scene::Renderer& coarse = rendererNamed(scene, "Coarse");
    EXPECT_EQ(rendererNamed(scene, "Fine").lod.value().levels, 0b01U);
    EXPECT_EQ(coarse.lod.value().levels, 0b10U);
    ASSERT_EQ(scene.lodGroups.size(), 1U);
    EXPECT_THAT(scene.lodGroups[0].screenHeights, ElementsAre(0.5F, 0.01F));
    EXPECT_EQ(coarse.sortKeys.order, 400);
    EXPECT_EQ(scene.gameObjects.at(scene.gameObjects.at(coarse.gameObject).parent).name, "Tree");
}

TEST_F(WholeScene, HoldsVolumesAndProbes) {
    addAsset("Assets/Look.asset", "95", "");
    addGameObject(600, "Cave", 8);
    addComponent(600, "MonoBehaviour",
                 "m_Script: {fileID: 11500000, guid: 172515602e62fb746b5d573b38a5fe58}, isGlobal: 0, priority: 2, "
                 "blendDistance: 5, weight: 0.5, sharedProfile: {fileID: 11400000, guid: " +
                     guid("95") + "}");
    addComponent(600, "ReflectionProbe",
                 "m_BoxSize: {x: 1, y: 2, z: 3}, m_BoxOffset: {x: 0, y: 1, z: 0}, m_BoxProjection: 1, m_Importance: 7");
    const loaders::SceneFile file = loadMain();
    const scene::Volume& volume = file.base.volumes.at(0);
    EXPECT_EQ(std::tie(volume.isGlobal, volume.priority, volume.blendDistance, volume.weight, volume.layer),
              std::tuple(false, 2, 5, 0.5F, 8));
    const scene::ReflectionProbe& probe = file.base.reflectionProbes.at(0);
    EXPECT_EQ(std::tie(probe.boxCentre, probe.boxSize, probe.boxProjection, probe.importance),
              std::tuple(glm::vec3(0, 1, 0), glm::vec3(1, 2, 3), true, 7));
    EXPECT_THAT(linesOf(file.base.omissions.describe({})), testing::Not(HasSubstr("probe"))) << "it was never baked";
}

TEST_F(WholeScene, TwoCamerasCullItDifferently) {
    const scene::Scene scene = loadMain().base;
    const pipeline::CullingResults front = cullFor(scene, "Front"), map = cullFor(scene, "Map");
    EXPECT_THAT(culledBy(front, CulledBy::Layer), ElementsAre("Other layer", "Symbol"));
    EXPECT_THAT(culledBy(front, CulledBy::Lod), ElementsAre("Coarse"));
    EXPECT_NE(front.mainLight, nullptr);

    EXPECT_THAT(culledBy(map, CulledBy::Layer), testing::IsSupersetOf({"Added", "Fine", "Coarse"}));
    ASSERT_EQ(map.visible.size(), 2U);
    EXPECT_EQ(map.visible[0]->object->name, "Other layer");
    EXPECT_EQ(map.visible[1]->object->name, "Symbol");
    // The sun is on the first layer, and what a camera's mask leaves out casts no shadow either.
    EXPECT_EQ(map.mainLight, nullptr);
    EXPECT_EQ(map.casters.size(), 2U);
}

TEST_F(WholeScene, TheRenderersMaskHidesAnObjectButNotItsShadow) {
    replace("Assets/Settings/Renderer.asset", "m_Bits: 4294967295", "m_Bits: 1");
    const scene::Scene scene = loadMain().base;
    const pipeline::CullingResults map = cullFor(scene, "Map");
    EXPECT_THAT(culledBy(map, CulledBy::RendererMask), ElementsAre("Other layer", "Symbol"));
    EXPECT_EQ(map.casters.size(), 2U);
}

TEST_F(WholeScene, AFaultyAssetIsNamedOnlyByAPictureThatHasIt) {
    addQuad(600, "Broken", 8, "96");
    EXPECT_THAT(linesOf(loadMain().notes), HasSubstr(guid("96")));
    const loaders::SceneFile file = loadMain({.camera = "Front"});
    EXPECT_THAT(linesOf(file.notes), testing::Not(HasSubstr(guid("96"))));
    EXPECT_EQ(linesOf(cullFor(file.base, "Front").notes.list()), "");
    EXPECT_THAT(linesOf(cullFor(file.base, "Map").notes.list()), HasSubstr(guid("96")));
    EXPECT_THAT(linesOf(loadMain({.camera = "Map"}).notes), HasSubstr(guid("96")));
    // The material is loaded for the hidden renderer first.
    addQuad(700, "Also broken", 0, "96");
    EXPECT_THAT(linesOf(loadMain({.camera = "Front"}).notes), HasSubstr(guid("96")));
}

TEST_F(WholeScene, AVariationsSettingsWinOverTheCameras) {
    const auto hasOpaqueTexture = [&](const std::string& changes) {
        const scene::Scene scene = loadScene("base: {file: Main.unity}\nchanges: " + changes).base;
        return scene.settingsOf(scene.camera()).opaqueTexture;
    };
    EXPECT_FALSE(hasOpaqueTexture("{camera: {position: [0, 0, -1]}}"));
    EXPECT_TRUE(hasOpaqueTexture("{pipeline: {opaque_texture: true}}"));
}

} // namespace
} // namespace shadery::test

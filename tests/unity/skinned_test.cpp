#include "geometry/deformers.h"
#include "geometry/tangent_space.h"
#include "loaders/unity/model.h"
#include "unity/project_fixture.h"

#include <gmock/gmock.h>

#include <numbers>

namespace shadery::test {
namespace {

/// A triangle of three sizes, in centimetres. The finest hangs on a bone that was bound at x = 100 and stands at 300,
/// and has a shape that lifts its tip by 100. The last link is a constraint's.
constexpr const char* kRiggedFbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXVersion: 7400
}
Objects:  {
    Geometry: 1, "Geometry::", "Mesh" {
        Vertices: *9 {
            a: 0,0,0,200,0,0,0,100,0
        }
        PolygonVertexIndex: *3 {
            a: 0,1,-3
        }
    }
    Geometry: 2, "Geometry::", "Mesh" {
        Vertices: *9 {
            a: 0,0,0,100,0,0,0,100,0
        }
        PolygonVertexIndex: *3 {
            a: 0,1,-3
        }
    }
    Model: 3, "Model::Sail_LOD0", "Mesh" {
        Version: 232
    }
    Model: 4, "Model::Sail_LOD1", "Mesh" {
        Version: 232
    }
    Model: 5, "Model::Mast", "LimbNode" {
        Version: 232
        Properties70:  {
            P: "Lcl Translation", "Lcl Translation", "", "A",300,0,0
        }
    }
    Deformer: 6, "Deformer::", "Skin" {
        Version: 101
    }
    Deformer: 7, "SubDeformer::", "Cluster" {
        Indexes: *3 {
            a: 0,1,2
        }
        Weights: *3 {
            a: 1,1,1
        }
        Transform: *16 {
            a: 1,0,0,0,0,1,0,0,0,0,1,0,-100,0,0,1
        }
        TransformLink: *16 {
            a: 1,0,0,0,0,1,0,0,0,0,1,0,100,0,0,1
        }
    }
    Deformer: 8, "Deformer::", "BlendShape" {
        Version: 100
    }
    Deformer: 9, "SubDeformer::Tall", "BlendShapeChannel" {
        Version: 100
    }
    Geometry: 10, "Geometry::Tall", "Shape" {
        Indexes: *1 {
            a: 2
        }
        Vertices: *3 {
            a: 0,100,0
        }
        Normals: *3 {
            a: 0,0,0
        }
    }
}
Connections:  {
    C: "OO",3,0
    C: "OO",4,0
    C: "OO",5,0
    C: "OO",1,3
    C: "OO",2,4
    C: "OO",6,1
    C: "OO",7,6
    C: "OO",5,7
    C: "OO",8,1
    C: "OO",9,8
    C: "OO",10,9
    C: "PO",5,"Constrained Object",3
}
)";

class UnitySkins : public UnityProject {
protected:
    static constexpr const char* kFile = "Assets/Examples/Skinned.unity";

    scene::Scene load() const { return loaders::loadUnityScene(path(kFile), sharedCompiler()).base; }

    static geometry::Bounds worldBoundsOf(const scene::Renderer& renderer) {
        const std::array list = {&renderer};
        return scene::boundsOf(list);
    }

    /// In place of the example's strip. `changes` are overrides, in which the bone is 400000 and the finest renderer
    /// 13700000.
    void useModel(std::string_view changes, std::string_view settings = "") const {
        replace(kFile, "m_Name: Strip", "m_Name: Strip\n  m_IsActive: 0");
        addAsset("Assets/Sail.fbx", "5b21", kRiggedFbx);
        append("Assets/Sail.fbx.meta",
               fmt::format("ModelImporter:\n  fileIDToRecycleName:\n    400000: Mast\n    13700000: Sail_LOD0\n{}",
                           settings));
        append(kFile, fmt::format("--- !u!1001 &500\nPrefabInstance:\n  m_Modification:\n    m_Modifications: [{}]\n"
                                  "  m_SourcePrefab: {{fileID: 100100000, guid: {}}}\n",
                                  changes, guid("5b21")));
    }
};

TEST_F(UnitySkins, TheExampleFollowsItsBonesAndItsShape) {
    // The shape is half way between its frames of -1 and -3. The knee has moved by 4, and has 3/4 of the right end.
    const scene::Scene scene = load();
    const geometry::Bounds bounds = worldBoundsOf(scene.renderers.at(0));
    EXPECT_EQ(bounds.min, glm::vec3(-3, -0.5F, 0));
    EXPECT_EQ(bounds.max, glm::vec3(3, 0.5F, 0));
    EXPECT_EQ(scene.renderers[0].toWorld[3], glm::vec4(-1, 0, 0, 1));
    const gpu::Picture picture = render(scene, {8, 1});
    for (std::uint32_t x = 0; x < 8; ++x)
        EXPECT_NEAR(picture.at(x, 0).r, x == 0 || x == 7 ? 0 : 1, 0.01) << x;
}

TEST_F(UnitySkins, TheQualityLevelLimitsTheBonesOfAVertex) {
    append("ProjectSettings/QualitySettings.asset", "    skinWeights: 1\n");
    EXPECT_EQ(worldBoundsOf(load().renderers.at(0)).max.x, 4);
}

TEST_F(UnitySkins, AMissingBoneIsReported) {
    replace(kFile, "- {fileID: 41}", "- {fileID: 0}");
    const scene::Scene scene = load();
    ASSERT_EQ(scene.omissions.list().size(), 1U);
    EXPECT_EQ(scene.omissions.list().front().kind, "skinned-pose");
}

TEST_F(UnitySkins, AShapeBeyondItsMeshIsNamed) {
    replace(kFile, "index: 1}", "index: 4}");
    EXPECT_THAT(linesOf(loaders::loadUnityScene(path(kFile), sharedCompiler()).notes),
                testing::HasSubstr("a blend shape moves a vertex that the mesh lacks"));
}

TEST_F(UnitySkins, AModelStandsAsItsNodesDoAndHasItsLodGroup) {
    useModel("", "  meshes:\n    lODScreenPercentages: [0.5, 0.125]\n");
    const scene::Scene scene = load();
    ASSERT_EQ(scene.renderers.size(), 2U);
    // Unity mirrors X.
    EXPECT_TRUE(isNear(worldBoundsOf(scene.renderers[0]).min, {-4, 0, 0}));
    EXPECT_TRUE(isNear(worldBoundsOf(scene.renderers[0]).max, {-2, 1, 0}));
    EXPECT_EQ(scene.renderers[0].lod.value().levels, 1U);
    EXPECT_EQ(scene.renderers[1].lod.value().levels, 2U);
    EXPECT_EQ(scene.lodGroups.at(0).screenHeights, (std::vector{0.5F, 0.125F}));
    EXPECT_NEAR(scene.lodGroups[0].size, 2, 1e-5);
}

TEST(ModelParts, AnOldFbxIsNamedAsSuch) {
    const TemporaryFolder folder;
    const Path file =
        folder.write("Van.fbx", "; FBX 6.1.0 project file\nFBXHeaderExtension:  {\n FBXVersion: 6100\n}\n");
    EXPECT_THAT(refusalOf([&] { loaders::unity::importModel(diskFiles(), file, {}); }),
                testing::HasSubstr("from before 2011"));
}

TEST(ModelParts, OneWithoutFacesHasAnEmptyMesh) {
    loaders::unity::Model model;
    model.nodes.push_back({.name = "cur_middle_wire"});
    model.indexIds();
    // The ID that Unity gave a curve of that name.
    EXPECT_EQ(model.findMesh(2098811872517441688), nullptr);
    EXPECT_THAT(refusalOf([&] { model.findMesh(1); }), testing::HasSubstr("no mesh with the ID"));
}

TEST_F(UnitySkins, AnInstanceOverridesAModelsBonesAndShapes) {
    useModel("{target: {fileID: 400000}, propertyPath: m_LocalPosition.x, value: 5}, "
             "{target: {fileID: 13700000}, propertyPath: 'm_BlendShapeWeights.Array.data[0]', value: 50}");
    EXPECT_TRUE(isNear(worldBoundsOf(load().renderers.at(0)).max, {6, 1.5F, 0}));
}

/// Two faces that share the edge from (0, 0) to (0, 1), and face -Z.
geometry::Mesh hingedFaces(const glm::vec3& leftTip, const glm::vec2& leftUv) {
    return {.positions = {{0, 0, 0}, {0, 1, 0}, {1, 0, 0}, leftTip},
            .normals = std::vector(4, glm::vec3(0, 0, -1)),
            .uvSets = {{{0, 0, 0, 1}, {0, 1, 0, 1}, {1, 0, 0, 1}, {leftUv, 0, 1}}},
            .indices = {0, 1, 2, 0, 3, 1}};
}

TEST(MikkTangents, FacesCountByTheirAngleAndNotTheirSize) {
    // In the left face u grows along (1, 1), and its corner at the origin is 135 degrees to the right one's 90.
    geometry::Mesh mesh = hingedFaces({-9, -9, 0}, {-1, 0});
    geometry::addMikkTangents(mesh);
    const glm::vec3 sum = 90.0F * glm::vec3(1, 0, 0) + 135.0F * glm::vec3(1, 1, 0) / std::numbers::sqrt2_v<float>;
    ASSERT_EQ(mesh.tangents.size(), 4U);
    EXPECT_TRUE(isNear(glm::vec3(mesh.tangents[0]), glm::normalize(sum)));
    EXPECT_EQ(mesh.tangents[0].w, -1);
}

TEST(MikkTangents, MirroredUvsSplitTheirSeamWithItsWeights) {
    geometry::Mesh mesh = hingedFaces({-1, 0, 0}, {1, 0});
    mesh.deformers = std::make_shared<const geometry::Deformers>(
        geometry::Deformers{.shapes = {{{.offsets = {{.vertex = 1, .position = {0, 1, 0}}}}}}});
    geometry::addMikkTangents(mesh);
    ASSERT_EQ(mesh.positions.size(), 6U);
    for (std::size_t corner = 0; corner < 6; ++corner)
        EXPECT_EQ(mesh.tangents[mesh.indices[corner]], corner < 3 ? glm::vec4(1, 0, 0, -1) : glm::vec4(-1, 0, 0, 1));
    geometry::applyBlendShapes(mesh, std::array{100.0F});
    EXPECT_EQ(mesh.positions[mesh.indices[1]].y, 2);
    EXPECT_EQ(mesh.positions[mesh.indices[5]].y, 2);
}

} // namespace
} // namespace shadery::test

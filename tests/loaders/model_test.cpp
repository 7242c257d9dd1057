#include "geometry/primitives.h"
#include "loaders/models/model_file.h"
#include "loaders/procedural/mesh_shaping.h"
#include "loaders/test_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace shadery::loaders {
namespace {

using test::errorOf;
using test::isNear;

// Every file holds the triangle (0,0,0), (2,0,0), (0,1,0), facing +Z, with u along X and v along Y, moved by `shift`.
void expectMirroredTriangle(const geometry::Mesh& mesh, glm::vec3 shift) {
    ASSERT_EQ(mesh.indices.size(), 3);
    const auto corner = [&](int index) { return mesh.positions[mesh.indices[index]]; };
    EXPECT_TRUE(isNear(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), {0, 0, 2}))
        << "clockwise from the front";
    shift.x = -shift.x;
    EXPECT_TRUE(isNear(mesh.bounds.min, shift + glm::vec3(-2, 0, 0)));
    EXPECT_TRUE(isNear(mesh.bounds.max, shift + glm::vec3(0, 1, 0)));
    for (std::size_t index = 0; index < 3; ++index) {
        const glm::vec3 local = mesh.positions[index] - shift;
        EXPECT_TRUE(isNear(mesh.uvSets.at(0)[index], {-local.x / 2, local.y, 0, 1}));
        EXPECT_TRUE(isNear(mesh.normals[index], {0, 0, 1}));
        EXPECT_TRUE(isNear(mesh.tangents[index], {-1, 0, 0, -1}));
    }
    EXPECT_TRUE(mesh.colors.empty());
}

constexpr const char* kObjTriangle = "v 0 0 0\nv 2 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

TEST(Models, ObjIsMirroredAndGetsNormalsAndTangents) {
    const test::TemporaryFolder folder;
    expectMirroredTriangle(readModelFile(diskFiles(), folder.write("a.OBJ", kObjTriangle)), {0, 0, 0});
    expectMirroredTriangle(
        readModelFile(diskFiles(), folder.write("b.obj", std::string("\xEF\xBB\xBF") + kObjTriangle)), {0, 0, 0});
}

Path writeGltf(const test::TemporaryFolder& folder, const std::string& moreAttributes) {
    // Positions, uvs (v runs down), normals, tangents.
    const float data[] = {0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0, 0, 0, 1,
                          0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1};
    folder.write("a.bin", {reinterpret_cast<const char*>(data), sizeof data});
    return folder.write("a.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"translation": [1, 0, 0], "children": [1]}, {"name": "Sail", "mesh": 0, "translation": [2, 4, 5]}],
        "buffers": [{"uri": "a.bin", "byteLength": 144}], "bufferViews": [{"buffer": 0, "byteLength": 144}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"},
                      {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 3, "type": "VEC4"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1)" +
                                      moreAttributes + "}}]}]}");
}

TEST(Models, GltfHasItsNodesAppliedAndVTurnedOver) {
    const test::TemporaryFolder folder;
    expectMirroredTriangle(readModelFile(diskFiles(), writeGltf(folder, "")), {3, 4, 5});
    const Path file = writeGltf(folder, R"(, "NORMAL": 2, "TANGENT": 3)");
    expectMirroredTriangle(readModelFile(diskFiles(), file), {3, 4, 5});
    expectMirroredTriangle(readModelFile(diskFiles(), file, "Sail"), {0, 0, 0});
    EXPECT_EQ(errorOf([&] { readModelFile(diskFiles(), file, "sail"); }).help, "did you mean 'Sail'?");
}

std::string fbxText(double centimetresPerUnit, bool isZUp) {
    const double metre = 100 / centimetresPerUnit;
    return fmt::format(R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {{
    FBXVersion: 7400
}}
GlobalSettings:  {{
    Properties70:  {{
        P: "UpAxis", "int", "Integer", "",{2}
        P: "UpAxisSign", "int", "Integer", "",1
        P: "FrontAxis", "int", "Integer", "",{3}
        P: "FrontAxisSign", "int", "Integer", "",{4}
        P: "CoordAxis", "int", "Integer", "",0
        P: "CoordAxisSign", "int", "Integer", "",1
        P: "UnitScaleFactor", "double", "Number", "",{0}
    }}
}}
Objects:  {{
    Geometry: 1, "Geometry::", "Mesh" {{
        Vertices: *9 {{
            a: 0,0,0,{5},0,0,0,{6},{7}
        }}
        PolygonVertexIndex: *3 {{
            a: 0,1,-3
        }}
        LayerElementUV: 0 {{
            MappingInformationType: "ByPolygonVertex"
            ReferenceInformationType: "Direct"
            UV: *6 {{
                a: 0,0,1,0,0,1
            }}
        }}
        Layer: 0 {{
            LayerElement:  {{
                Type: "LayerElementUV"
                TypedIndex: 0
            }}
        }}
    }}
    Model: 2, "Model::Sail", "Mesh" {{
        Version: 232
        Properties70:  {{
            P: "Lcl Translation", "Lcl Translation", "", "A",{1},0,0
        }}
    }}
}}
Connections:  {{
    C: "OO",2,0
    C: "OO",1,2
}}
)",
                       centimetresPerUnit, 3 * metre, isZUp ? 2 : 1, isZUp ? 1 : 2, isZUp ? -1 : 1, 2 * metre,
                       isZUp ? 0 : metre, isZUp ? metre : 0);
}

TEST(Models, FbxIsBroughtToMetresWithYUp) {
    const test::TemporaryFolder folder;
    for (const double unit : {1.0, 100.0, 2.5}) {
        for (const bool isZUp : {false, true}) {
            SCOPED_TRACE(fmt::format("unit {} cm, Z up {}", unit, isZUp));
            expectMirroredTriangle(readModelFile(diskFiles(), folder.write("a.fbx", fbxText(unit, isZUp))), {3, 0, 0});
        }
    }
}

TEST(Models, HaveASubMeshForEachMaterial) {
    const test::TemporaryFolder folder;
    const geometry::Mesh mesh = readModelFile(
        diskFiles(),
        folder.write("a.obj",
                     "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 7\n"
                     "o a\nusemtl wood\nf 1 2 3 4\no b\nusemtl iron\nf 1 2 5\no c\nusemtl wood\nf 2 3 5\nl 1 2\n"));
    ASSERT_EQ(mesh.subMeshes.size(), 2);
    EXPECT_EQ(mesh.subMeshes[0].indexCount, 9);
    EXPECT_EQ(mesh.subMeshes[1].firstIndex, 9);
    EXPECT_EQ(mesh.subMeshes[1].indexCount, 3);
    for (std::size_t index = 0; index < mesh.positions.size(); ++index)
        EXPECT_NEAR(glm::dot(glm::vec3(mesh.tangents[index]), mesh.normals[index]), 0, 1e-5) << "without uvs";
}

TEST(Models, DamagedOnesAreRefused) {
    const test::TemporaryFolder folder;
    const std::pair<const char*, std::string> files[] = {{"cut.fbx", fbxText(1, false).substr(0, 700)},
                                                         {"empty.obj", ""},
                                                         {"cut.gltf", "{\"asset\": "},
                                                         {"index.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 9\n"},
                                                         {"lines.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nl 1 2 3\n"},
                                                         {"nan.obj", "v nan 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3\n"}};
    for (const auto& [name, text] : files)
        EXPECT_EQ(errorOf([&] { readModelFile(diskFiles(), folder.write(name, text)); }).rule, "bad-model"_rule)
            << name;
    EXPECT_EQ(errorOf([&] { readModelFile(diskFiles(), folder.write("a.blend", "BLENDER")); }).rule,
              "unsupported"_rule);
}

TEST(MeshShaping, ScalingKeepsNormalsUpright) {
    geometry::Mesh mesh = *geometry::primitiveMesh("sphere");
    scaleMesh(mesh, {4, 2, 2});
    EXPECT_TRUE(isNear(mesh.bounds.max, {2, 1, 1}));
    for (std::size_t index = 0; index < mesh.positions.size(); ++index)
        EXPECT_TRUE(isNear(mesh.normals[index], glm::normalize(mesh.positions[index] / glm::vec3(4, 1, 1))));
}

TEST(MeshShaping, BumpsLeaveTheSurfaceClosed) {
    for (const char* name : {"sphere", "cube", "capsule", "cylinder"}) {
        geometry::Mesh mesh = *geometry::primitiveMesh(name, 16);
        const std::vector<glm::vec3> before = mesh.positions;
        addBumps(mesh, {});
        EXPECT_GT(glm::distance(mesh.positions[5], before[5]), 1e-4);
        // In a closed surface, each edge is walked once in each direction.
        std::map<std::array<float, 6>, int> walks;
        for (std::size_t index = 0; index < mesh.indices.size(); ++index) {
            const glm::vec3 a = mesh.positions[mesh.indices[index]],
                            b = mesh.positions[mesh.indices[index / 3 * 3 + (index + 1) % 3]];
            ++walks[{a.x, a.y, a.z, b.x, b.y, b.z}];
            --walks[{b.x, b.y, b.z, a.x, a.y, a.z}];
        }
        EXPECT_TRUE(std::ranges::all_of(walks, [](const auto& each) { return each.second == 0; })) << name;
    }
}

TEST(MeshShaping, FacetsHaveTheirTrianglesNormal) {
    geometry::Mesh mesh = *geometry::primitiveMesh("sphere", 8);
    makeFaceted(mesh);
    ASSERT_EQ(mesh.positions.size(), 3 * 48);
    for (std::size_t index = 0; index < mesh.positions.size(); ++index) {
        const glm::vec3* corners = &mesh.positions[index / 3 * 3];
        EXPECT_TRUE(
            isNear(mesh.normals[index], glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]))));
    }
}

} // namespace
} // namespace shadery::loaders

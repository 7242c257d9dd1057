#include "bench/scaling_inputs.h"

#include "base/digest.h"
#include "diagnostics/diagnostic.h"
#include "platform/files.h"

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <span>
#include <vector>

namespace shadery::bench {
namespace {

constexpr const char* kYamlHeader = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
constexpr const char* kStockLitGuid = "933532a4fcc9baf4fa0491de14d08ed7";

/// With its `.meta`. Gives its GUID. For so many files, writeFile's care takes too long.
std::string writeAsset(const Path& root, const std::string& name, std::string_view bytes) {
    const Path file = root / "Assets" / name;
    std::filesystem::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytes) ||
        !(std::ofstream(file.string() + ".meta") << "guid: " << digestOf(name) << "\n"))
        throw RunError("cannot write " + file.string());
    return digestOf(name);
}

/// It includes nothing, so that compiling it hides little. `code` defines Tint.
std::string shaderAround(std::string_view name, std::string_view code) {
    return fmt::format(R"(Shader "{}" {{
Properties {{ _BaseMap ("", 2D) = "white" {{}} _BaseColor ("", Color) = (1, 1, 1, 1) }}
SubShader {{ Pass {{ ZTest Always
HLSLPROGRAM
#pragma vertex Vertex
#pragma fragment Fragment
float4x4 unity_ObjectToWorld, unity_MatrixVP;
sampler2D _BaseMap;
float4 _BaseColor;
{}
float4 Vertex(float4 p : POSITION, inout float2 uv : TEXCOORD0) : SV_Position {{
    return mul(unity_MatrixVP, mul(unity_ObjectToWorld, p));
}}
float4 Fragment(float2 uv : TEXCOORD0) : SV_Target {{ return Tint(uv) * _BaseColor * tex2D(_BaseMap, uv); }}
ENDHLSL
}} }} }}
)",
                       name, code);
}

/// That many derivatives, each in a branch.
std::string faultyTint(int count) {
    std::string parts;
    std::string calls;
    for (int index = 0; index < count; ++index) {
        parts += fmt::format("float Part{0}(float x) {{ [branch] if (x > {0}) x += ddx(x); return x; }}\n", index);
        calls += fmt::format("sum += Part{}(uv.x);\n", index);
    }
    return fmt::format("{}float Tint(float2 uv) {{\nfloat sum = 1;\n{}return sum;\n}}", parts, calls);
}

/// With one sound shader, whose GUID it gives.
std::string startProject(const Path& root) {
    writeFile(root / "ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.0.31f1\n");
    writeFile(root / "Packages/manifest.json",
              R"({"dependencies": {"com.unity.render-pipelines.universal": "17.0.3"}})");
    return writeAsset(root, "Plain.shader", shaderAround("Plain", faultyTint(0)));
}

std::string writeMaterial(const Path& root, int number, const std::string& shader, const std::string& texture = "") {
    return writeAsset(root, fmt::format("Materials/{}.mat", number),
                      fmt::format(R"({0}--- !u!21 &2100000
Material:
  m_Name: Paint {1}
  m_Shader: {{fileID: 4800000, guid: {2}}}
  m_SavedProperties:
    m_Colors:
    - _BaseColor: {{r: 0.{1}, g: 1, b: 1, a: 1}}
    m_TexEnvs:
    - _BaseMap:
        m_Texture: {{fileID: {3}, guid: {4}}}
)",
                                  kYamlHeader, number, shader, texture.empty() ? 0 : 2800000, texture));
}

/// An instance of a square for each material.
void writeWall(const Path& root, std::span<const std::string> materials) {
    const std::string start = std::string(kYamlHeader) + "--- !u!1 &1\nGameObject:\n  m_IsActive: 1\n"
                                                         "--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n";
    const std::string prefab = writeAsset(root, "Square.prefab", start + R"(--- !u!33 &3
MeshFilter:
  m_GameObject: {fileID: 1}
  m_Mesh: {fileID: 10210, guid: 0000000000000000e000000000000000}
--- !u!23 &4
MeshRenderer:
  m_GameObject: {fileID: 1}
  m_Enabled: 1
  m_Materials:
  - {fileID: 0}
)");
    const int columns = static_cast<int>(std::ceil(std::sqrt(materials.size())));
    std::string scene = fmt::format("{}  m_LocalPosition: {{x: 0, y: 0, z: {}}}\n"
                                    "--- !u!20 &3\nCamera:\n  m_GameObject: {{fileID: 1}}\n  m_Enabled: 1\n",
                                    start, -columns);
    for (int index = 0; const std::string& material : materials) {
        scene += fmt::format(R"(--- !u!1001 &{1}000
PrefabInstance:
  m_Modification:
    m_TransformParent: {{fileID: 0}}
    m_Modifications:
    - target: {{fileID: 2, guid: {0}}}
      propertyPath: m_LocalPosition.x
      value: {2}
    - target: {{fileID: 2, guid: {0}}}
      propertyPath: m_LocalPosition.y
      value: {3}
    - target: {{fileID: 4, guid: {0}}}
      propertyPath: m_Materials.Array.data[0]
      objectReference: {{fileID: 2100000, guid: {4}}}
  m_SourcePrefab: {{fileID: 100100000, guid: {0}}}
)",
                             prefab, index + 1, index % columns - columns / 2, index / columns - columns / 2, material);
        ++index;
    }
    writeAsset(root, "Wall.unity", scene);
}

/// TGA files of 16x16 texels, of which only so many are there.
void writeTexturedWall(const Path& root, int count, int texels) {
    const std::string shader = startProject(root);
    std::vector<std::string> materials;
    for (int index = 0; index < count; ++index) {
        std::string image("\0\0\x02\0\0\0\0\0\0\0\0\0\x10\0\x10\0\x18\0", 18);
        for (int texel = 0; texel < texels; ++texel)
            image += {static_cast<char>(index), static_cast<char>(index >> 8), static_cast<char>(texel)};
        materials.push_back(
            writeMaterial(root, index, shader, writeAsset(root, fmt::format("Textures/{}.tga", index), image)));
    }
    writeWall(root, materials);
}

} // namespace

void writeManyMaterials(const Path& root, int count) {
    const std::string shader = startProject(root);
    std::vector<std::string> materials;
    for (int index = 0; index < count; ++index)
        materials.push_back(writeMaterial(root, index, index % 2 == 0 ? kStockLitGuid : shader));
    writeWall(root, materials);
}

void writeManyObjects(const Path& root, int count) {
    writeWall(root, std::vector(count, writeMaterial(root, 0, startProject(root))));
}

void writeManyTextures(const Path& root, int count) {
    writeTexturedWall(root, count, 16 * 16);
}

void writeManyDamagedTextures(const Path& root, int count) {
    writeTexturedWall(root, count, 4);
}

void writeFindingsInOneFile(const Path& root, int count) {
    startProject(root);
    writeAsset(root, "Faulty.shader", shaderAround("Faulty", faultyTint(count)));
}

void writeFindingsInManyFiles(const Path& root, int count) {
    startProject(root);
    for (int index = 0; index < count; index += 10)
        writeAsset(root, fmt::format("Faulty{}.shader", index), shaderAround(std::to_string(index), faultyTint(10)));
}

void writeManyMissingIncludes(const Path& root, int count) {
    startProject(root);
    for (int index = 0; index < count; ++index)
        writeAsset(root, fmt::format("Faulty{}.shader", index),
                   shaderAround(std::to_string(index), fmt::format("#include \"Gone{}.hlsl\"", index)));
}

void writeManyShaderFinds(const Path& root, int count) {
    startProject(root);
    for (int index = 0; index < count; ++index)
        writeAsset(root, fmt::format("Scripts/Effect{}.cs", index), "var shader = Shader.Find(\"Plain\");\n");
}

} // namespace shadery::bench

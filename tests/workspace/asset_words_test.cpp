#include "workspace/change_fixture.h"

namespace shadery::test {
namespace {

constexpr const char* kWordsShader = R"(Shader "Rock" {
Properties {
    _Smoothness ("Smoothness", Range(0, 1)) = 0.5
    _Tint ("Tint", Color) = (1, 1, 1, 1)
    _Map ("Map", 2D) = "white" {}
    [Enum(Dry, 0, Wet, 4)] _Weather ("Weather", Float) = 0
    Vector1_5F3A90C1 ("Speed", Float) = 1
}
SubShader { Pass { Name "Main" Tags { "LightMode" = "UniversalForward" } Cull Back
HLSLPROGRAM
#pragma vertex Vertex
#pragma fragment Fragment
#pragma shader_feature _MOSS
float4 Vertex(float4 p : POSITION) : SV_Position { return p; }
float4 Fragment() : SV_Target { return 1; }
ENDHLSL
} } })";

class MaterialWords : public ChangeWords {
protected:
    std::string material(const std::string& saved, const std::string& fields = "") const {
        return fmt::format("--- !u!21 &2100000\nMaterial:\n{}  m_Shader: {}\n  m_SavedProperties:\n    version: 3\n{}",
                           fields, shader, saved);
    }
    static std::string number(const std::string& entry) { return "    m_Floats:\n    - " + entry + "\n"; }
    Words between(const std::string& before, const std::string& after) {
        return wordsFor("Rock.mat", material(before), material(after));
    }

    std::string shader = addAsset("Rock.shader", 'a', kWordsShader);
};

TEST_F(MaterialWords, TellNumbersAndColours) {
    EXPECT_EQ(between(number("_Smoothness: 0.5"), number("_Smoothness: 0.8")), Words{"`_Smoothness` 0.5 to 0.8"});
    EXPECT_EQ(between("", number("_Smoothness: 0.50002")), Words{"`_Smoothness` 0.5 to 0.50002"});
    EXPECT_EQ(between("", number("_Weather: 4")), Words{"`_Weather` `Dry` to `Wet`"});
    EXPECT_EQ(between("", number("Vector1_5F3A90C1: 1200.5")), Words{"`Speed` 1 to 1200.5"});
    EXPECT_EQ(between("", "    m_Colors:\n    - _Tint: {r: 0.26666668, g: 0, b: 1, a: 1}\n"),
              Words{"`_Tint` (1, 1, 1, 1) to (0.267, 0, 1, 1)"});
}

TEST_F(MaterialWords, AreSilentOnWhatDoesNotReachTheShader) {
    EXPECT_EQ(between("", number("_Smoothness: 0.5")), Words{});
    EXPECT_EQ(between(number("_Smoothness: 0.3"), number("_Smoothness: 0.30000004")), Words{});
    EXPECT_EQ(between(number("_Gloss: 1"), number("_Gloss: 2")), Words{});
    EXPECT_EQ(
        wordsFor("Rock.mat", material(""), material("", "  m_ShaderKeywords: _OLD\n  m_CustomRenderQueue: 2000\n")),
        Words{});
    EXPECT_EQ(wordsFor("Rock.mat", material(""), "<<<<<<< broken"), Words{});
}

TEST_F(MaterialWords, NameTexturesByTheirFiles) {
    const std::string slot = "    m_TexEnvs:\n    - _Map:\n        m_Texture: " + addAsset("Mo`ss.png", 'b') +
                             "\n        m_Scale: {x: 2, y: 3}\n        m_Offset: {x: 0, y: 0}\n";
    EXPECT_EQ(between("", slot), (Words{"`_Map` none to `Mo'ss.png`", "`_Map` tiling (1, 1) to (2, 3)"}));
}

TEST_F(MaterialWords, TellSwitches) {
    EXPECT_EQ(
        wordsFor("Rock.mat", material(""),
                 material("", "  m_ValidKeywords:\n  - _MOSS\n  m_CustomRenderQueue: 3000\n"
                              "  m_EnableInstancingVariants: 1\n  disabledShaderPasses:\n  - UNIVERSALFORWARD\n")),
        (Words{"Keyword `_MOSS` on", "Pass `UniversalForward` off", "GPU instancing off to on",
               "Render queue 2000 to 3000"}));
}

TEST_F(MaterialWords, FollowParentsAndShaders) {
    const std::string parent = "  m_Parent: " + addAsset("Base.mat", 'c', material(number("_Smoothness: 0.25"))) + "\n";
    EXPECT_EQ(wordsFor("Rock.mat", material("", parent), material(number("_Smoothness: 0.25"), parent)), Words{});
    EXPECT_EQ(wordsFor("Rock.mat", material(""), material("", parent)),
              (Words{"Parent none to `Base.mat`", "`_Smoothness` 0.5 to 0.25"}));
    const std::string before = material("");
    shader = addAsset("Other.shader", 'd', shaderWith("Other", ""));
    EXPECT_EQ(wordsFor("Rock.mat", before, material("")), Words{"Shader `Rock` to `Other`"});
}

TEST_F(ChangeWords, TellWhatAShaderDeclares) {
    const auto edit = [&](const char* from, const char* to) {
        return wordsForEdit("Rock.shader", kWordsShader, from, to);
    };
    EXPECT_EQ(edit("= 0.5", "= 0.75"), Words{"`_Smoothness` default 0.5 to 0.75"});
    EXPECT_EQ(edit("_Tint", "_Hue"), (Words{"Property `_Hue` added", "Property `_Tint` removed"}));
    EXPECT_EQ(edit("Cull Back", "Cull Off Blend One One"),
              (Words{"Pass `Main`: Blend Off to One One", "Pass `Main`: Cull Back to Off"}));
    EXPECT_EQ(edit("_MOSS", "_MOSS _SNOW _ICE"), Words{"Keywords `_ICE` and `_SNOW` added"});
    EXPECT_EQ(edit("Cull Back", "Cull 7 ColorMask RG"),
              (Words{"Pass `Main`: ColorMask RGBA to RG", "Pass `Main`: Cull Back to 7"}));
    EXPECT_EQ(edit("Cull Back", "// The default"), Words{});
}

TEST_F(ChangeWords, TellImportSettings) {
    const std::string meta = "guid: abc\nTextureImporter:\n  serializedVersion: 11\n  mipmaps:\n    sRGBTexture: 1\n"
                             "  textureSettings:\n    filterMode: -1\n  platformSettings:\n"
                             "  - buildTarget: DefaultTexturePlatform\n    maxTextureSize: 2048\n"
                             "  - buildTarget: Android\n    maxTextureSize: 512\n    overridden: 0\n";
    const auto edit = [&](const char* from, const char* to) { return wordsForEdit("A.png.meta", meta, from, to); };
    EXPECT_EQ(edit("sRGBTexture: 1", "sRGBTexture: 0"), Words{"sRGB on to off"});
    EXPECT_EQ(edit("Mode: -1", "Mode: 0"), Words{"Filter Mode Bilinear to Point"});
    EXPECT_EQ(edit("2048", "1024"), Words{"Max Size 2048 to 1024"});
    EXPECT_EQ(edit("overridden: 0", "overridden: 1"), Words{"Android Override off to on"});
    EXPECT_EQ(edit("Mode: -1", "Mode: 1"), Words{});
    EXPECT_EQ(edit("512", "256"), Words{});
    EXPECT_EQ(edit("Version: 11", "Version: 12\n  newField: 1"), Words{});
}

TEST_F(ChangeWords, TellPipelineAndVolumeFields) {
    const std::string asset =
        "--- !u!114 &11400000\nMonoBehaviour:\n  m_Name: URP\n  m_MSAA: 1\n  m_ShadowDistance: 50\n"
        "  m_PrefilterXRKeywords: 0\n--- !u!114 &5\nMonoBehaviour:\n  m_Name: Bloom\n"
        "  intensity:\n    m_OverrideState: 1\n    m_Value: 2\n"
        "  scatter:\n    m_OverrideState: 0\n    m_Value: 0.7\n";
    const auto edit = [&](const char* from, const char* to) { return wordsForEdit("A.asset", asset, from, to); };
    EXPECT_EQ(edit("MSAA: 1", "MSAA: 4"), Words{"MSAA off to 4x"});
    EXPECT_EQ(edit("50", "80"), Words{"Shadow Distance 50 to 80"});
    EXPECT_EQ(edit("Value: 2", "Value: 3"), Words{"`Bloom`: Intensity 2 to 3"});
    EXPECT_EQ(edit("State: 0", "State: 1"), Words{"`Bloom`: Scatter unset to 0.7"});
    EXPECT_EQ(edit("0.7", "0.9"), Words{});
    EXPECT_EQ(edit("Keywords: 0", "Keywords: 1"), Words{});
    EXPECT_EQ(wordsFor("A.asset", asset, asset.substr(0, asset.rfind("---"))), Words{"`Bloom` removed"});
}

TEST_F(ChangeWords, TellAScenesObjects) {
    const std::string stone = addAsset("Stone.mat", 'a'), wood = addAsset("Wood.mat", 'b');
    const std::string scene = "--- !u!1 &1\nGameObject:\n  m_Name: Wall\n"
                              "--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n  m_LocalPosition: {x: 7, y: 0, "
                              "z: 0}\n  m_RootOrder: 3\n"
                              "--- !u!23 &3\nMeshRenderer:\n  m_GameObject: {fileID: 1}\n  m_Materials:\n  - " +
                              stone +
                              "\n--- !u!1001 &4\nPrefabInstance:\n  m_Modification:\n    m_Modifications:\n"
                              "    - target: {fileID: 9}\n      propertyPath: m_Name\n      value: Lamp\n"
                              "    - target: {fileID: 8}\n      propertyPath: m_Intensity\n      value: 2.5\n";
    const auto edit = [&](const std::string& from, const std::string& to) {
        return wordsForEdit("A.unity", scene, from, to);
    };
    EXPECT_EQ(edit(stone, wood), Words{"Mesh Renderer of `Wall`: Material `Stone.mat` to `Wood.mat`"});
    EXPECT_EQ(edit("x: 7", "x: 8"), Words{"Object `Wall` moved"});
    EXPECT_EQ(edit("Wall", "Fence"), Words{"`Wall` renamed to `Fence`"});
    EXPECT_EQ(edit("2.5", "4"), Words{"`Lamp`: Intensity 2.5 to 4"});
    EXPECT_EQ(edit("Order: 3", "Order: 4"), Words{});
    std::string more = scene + "--- !u!108 &5\nLight:\n  m_GameObject: {fileID: 1}\n";
    for (int id = 10; id < 1'000; ++id)
        more += fmt::format("--- !u!1 &{0}\nGameObject:\n  m_Name: T{0}\n", id);
    EXPECT_EQ(wordsFor("A.unity", scene, more),
              (Words{"Objects `T10`, `T11`, `T12`, `T13` and 986 more added", "Light of `Wall` added"}));
}

} // namespace
} // namespace shadery::test

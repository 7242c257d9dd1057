#include "ide/marked_project.h"
#include "ide/references.h"
#include "ide/rename.h"

namespace shadery::test {
namespace {

using testing::HasSubstr;

class Rename : public MarkedProject {
protected:
    /// Just the marked words must change, each from `from` to `to` within its spelling.
    ide::Renaming expectRenamed(const std::string& from, const std::string& to) {
        const auto renaming = ide::renameAt(reader(), file, cursor, to);
        if (!renaming) {
            ADD_FAILURE() << renaming.error();
            return {};
        }
        std::set<std::string> places;
        for (const auto& [span, text] : renaming->edits) {
            places.insert(placeOf(span));
            std::string word(ide::textIn(span));
            if (word.contains(from)) {
                EXPECT_EQ(text, word.replace(word.find(from), from.size(), to));
            }
        }
        EXPECT_EQ(places, expected);
        return *renaming;
    }

    std::string refusalIn(const std::string& code, const std::string& body, const std::string& to,
                          const std::string& properties = "") {
        set("A.shader", shaderOf(passOf(code, body), properties));
        const auto renaming = ide::renameAt(reader(), file, cursor, to);
        return renaming ? "renamed" : renaming.error();
    }
};

TEST_F(Rename, ManySharersCostPreparingNothingAndReferencesOnePassEach) {
    constexpr int kShaders = 10;
    const std::string pass = passOf("#include \"Input.hlsl\"", "return Wet();");
    for (int index = 0; index < kShaders; ++index)
        set(fmt::format("{}.shader", index), shaderOf(pass + pass + pass, "$_Wet (\"Wet\", Float) = 0"));
    set("Input.hlsl", "float @$_Wet;\nfloat Wet() { return $_Wet; }\nfloat Half(float _Wet) { return _Wet / 2; }\n");
    int analyses = 0;
    reader().beforeEachAnalysis([&] { ++analyses; });
    EXPECT_TRUE(ide::prepareRename(*latest, file, cursor));
    EXPECT_LE(analyses, 2);
    std::set<std::string> places;
    for (const ide::Reference& each : ide::referencesAt(*latest, file, cursor))
        places.insert(placeOf(each.span));
    EXPECT_EQ(places, expected);
    EXPECT_LE(analyses, kShaders + 2);

    // As when the editor cancels it.
    analyses = 0;
    reader().beforeEachAnalysis([&] {
        if (++analyses == 5)
            throw std::runtime_error("cancelled");
    });
    EXPECT_THROW(ide::renameAt(*latest, file, cursor, "_Dry").value(), std::runtime_error);
    EXPECT_EQ(ide::renameAt(*latest, file, cursor, "_Dry").value().edits.size(), expected.size());
}

TEST_F(Rename, APropertyTakesItsUniformStatesAndSharersAlong) {
    set("Input.hlsl", "cbuffer UnityPerMaterial { float $_Cull; }\n");
    set("A.shader", shaderOf(passOf("#include \"Input.hlsl\"\nstruct S { float _Cull; };",
                                    "S s = (S)0; { float _Cull = s._Cull; } return $_Cull; // _Cull", "Cull [$_Cull]") +
                                 passOf("float $_Cull;", "\n#if SHADER_API_GLES3\nreturn $_Cull;\n#endif\nreturn 0;"),
                             "$@_Cull (\"_Cull\", Float) = 2"));
    set("B.shader", shaderOf(passOf("#include \"Input.hlsl\""), "$_Cull (\"\", Float) = 2", "B"));
    set("C.shader", shaderOf(passOf("float _Cull;"), "_Cull (\"\", Float) = 2", "C"));
    EXPECT_EQ(expectRenamed("_Cull", "_Faces").warning, "");
}

TEST_F(Rename, ATextureTakesItsCompanionsAlong) {
    set("A.shader",
        shaderOf(passOf(kCoreInclude +
                            "TEXTURE2D($_Map); SAMPLER($sampler_Map);\nfloat4 $_Map_ST, $_Map_TexelSize, _Map_Mine;",
                        "float2 uv = $_Map_TexelSize.xy;\n"
                        "return SAMPLE_TEXTURE2D($@_Map, $sampler_Map, TRANSFORM_TEX(uv, $_Map));"),
                 "$_Map (\"\", 2D) = \"white\" {}"));
    expectRenamed("_Map", "_Albedo");
}

TEST_F(Rename, InstancingMacrosFollow) {
    set("A.shader",
        shaderOf(passOf("#pragma target 4.5\n#pragma multi_compile _ DOTS_INSTANCING_ON\n" + kCoreInclude + R"(
CBUFFER_START(UnityPerMaterial)
float4 $_Tint;
CBUFFER_END
#ifdef UNITY_DOTS_INSTANCING_ENABLED
UNITY_DOTS_INSTANCING_START(MaterialPropertyMetadata)
UNITY_DOTS_INSTANCED_PROP(float4, $_Tint)
UNITY_DOTS_INSTANCING_END(MaterialPropertyMetadata)
#define $_Tint UNITY_ACCESS_DOTS_INSTANCED_PROP_WITH_DEFAULT(float4, $_Tint)
#endif)",
                        "return $@_Tint;") +
                     passOf("#pragma multi_compile_instancing\n" + kCoreInclude + R"(
UNITY_INSTANCING_BUFFER_START(Props)
UNITY_DEFINE_INSTANCED_PROP(float4, $_Tint)
UNITY_INSTANCING_BUFFER_END(Props))",
                            "return UNITY_ACCESS_INSTANCED_PROP(Props, $_Tint);"),
                 "$_Tint (\"\", Color) = (1, 1, 1, 1)"));
    expectRenamed("_Tint", "_Paint");
    choice.keywords = {"INSTANCING_ON"};
    expectRenamed("_Tint", "_Paint");
}

TEST_F(Rename, AToggleTakesItsKeywordAlong) {
    set("A.shader", shaderOf(passOf("#pragma shader_feature $_RIM_ON", "\n#if $_RIM_ON\nreturn 1;\n#endif\nreturn 0;"),
                             "[Toggle] $@_Rim (\"\", Float) = 0"));
    EXPECT_EQ(expectRenamed("_Rim", "_Edge").edits.back().text, "_EDGE_ON");
}

TEST_F(Rename, ALocalFollowsTheMacroThatUsesIt) {
    set("A.shader",
        shaderOf(passOf(
            "#define GET ($k * 2)\n#define OWN(k) k\nfloat Other() { float $k = 1;\n#ifdef RARE\nreturn GET;\n#endif\n"
            "return 0; }\nfloat Third(float k) { return k; }",
            "float $@k = 3; return GET;")));
    expectRenamed("k", "gain");
}

TEST_F(Rename, AFieldLeavesSwizzlesAlone) {
    set("A.shader", shaderOf(passOf("struct S { float2 $@x; };", "S s = (S)0; return s.$x.x;")));
    expectRenamed("x", "across");
}

TEST_F(Rename, RefusalsGiveTheirReason) {
    EXPECT_THAT(refusalIn(kCoreInclude, "return @_Time;", "_T"), HasSubstr("declared by the library"));
    EXPECT_THAT(refusalIn("", "return @saturate(1);", "sat"), HasSubstr("that your code declares"));
    EXPECT_THAT(refusalIn("float @a;", "return a;", "2x"), HasSubstr("is not a name"));
    EXPECT_THAT(refusalIn("float @a;", "return a;", "half3"), HasSubstr("word of HLSL"));
    EXPECT_THAT(refusalIn("float @a; float b;", "return a;", "b"), HasSubstr("already declared in A.shader:10"));
    EXPECT_THAT(refusalIn("float @a;", "return a;", "_B", "_B (\"\", Float) = 0"), HasSubstr("already has a property"));
    EXPECT_THAT(refusalIn("float b;", "float @a = 1; return a + b;", "b"), HasSubstr("hide"));
    EXPECT_THAT(refusalIn("float @a;", "float b = 1; return a + b;", "b"), HasSubstr("hide"));
    EXPECT_THAT(refusalIn("", "float @a = 1; float b = 2; return 1;", "b"), HasSubstr("would have an error"));
    EXPECT_THAT(refusalIn("float @_Gain;\n#define GET(x) _##x", "return GET(Gain);", "_B"), HasSubstr("a macro puts"));
    EXPECT_THAT(refusalIn("float4 @_Map_ST;", "return 1;", "_B", "_Map (\"\", 2D) = \"\" {}"),
                HasSubstr("rename that"));
    EXPECT_THAT(refusalIn("Texture2D @_CameraDepthTexture;", "return 1;", "_B"), HasSubstr("Unity sets"));
    EXPECT_THAT(refusalIn("#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl\"",
                          "InputData @inputData = (InputData)0;\nLIGHT_LOOP_BEGIN(1)\nLIGHT_LOOP_END\nreturn 1;",
                          "data"),
                HasSubstr("used by the library"));
}

TEST_F(Rename, TheHoldersOfTheOldNameAreNamed) {
    const std::string guid(32, 'a');
    set("A.shader", shaderOf(passOf("float $_Gain;"), "$@_Gain (\"\", Float) = 0"));
    set("A.shader.meta", "guid: " + guid + "\n");
    set("Mine.mat", "%YAML 1.1\n  m_Shader: {guid: " + guid + "}\n    - _Gain: 2\n");
    set("Longer.mat", "%YAML 1.1\n  m_Shader: {guid: " + guid + "}\n    - _Gain2: 2\n");
    set("Foreign.mat", "%YAML 1.1\n  m_Shader: {guid: " + std::string(32, 'b') + "}\n    - _Gain: 2\n");
    set("Fade.anim", "%YAML 1.1\n    attribute: material._Gain\n");
    set("Pulse.cs", "int id = Shader.PropertyToID(\"_Gain\");");
    set("Plain.cs", "float _Gain;");
    EXPECT_THAT(expectRenamed("_Gain", "_Level").warning,
                HasSubstr("1 material (Mine.mat), 1 animation clip (Fade.anim), 1 script (Pulse.cs)"));
}

TEST_F(Rename, ABorrowedPassIsMentioned) {
    set("A.shader", shaderOf(passOf("float $_Gain;", "return $_Gain;", "Name \"P\""), "$@_Gain (\"\", Float) = 0"));
    set("B.shader", shaderOf("UsePass \"A/P\"\n", "_Gain (\"\", Float) = 0", "B"));
    EXPECT_THAT(expectRenamed("_Gain", "_Level").warning, HasSubstr("B.shader"));
}

} // namespace
} // namespace shadery::test

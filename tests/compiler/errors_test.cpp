// Mistakes are reported at the user's own line.
#include "support/compile.h"

namespace shadery::test {
namespace {

struct Mistake {
    const char* body;
    const char* rule;
    const char* words;
    const char* declarations = "";
};

constexpr Mistake kMistakes[] = {
    {"return _Colr;", "unknown-name", "did you mean '_Color'?", "float4 _Color;"},
    {"S s = (S)0; return s.uvv.xxxx;", "unknown-member", "did you mean 'uv'?", "struct S { float2 uv; };"},
    {"return saturat(1);", "unknown-function", "did you mean 'saturate'?"},
    {"flaot4 a = 1; return 1;", "unknown-type", "did you mean 'float4'?"},
    {"fixed4 a = 1; return 1;", "unknown-type", "CGPROGRAM"},
    {"float2 a = 1; return a.z;", "unknown-member", "'float2' has no member 'z'"},
    {"return f(1, 2);", "bad-arguments", "takes 1 argument, not 2", "float f(float x) { return x; }"},
    {"return f(_T);", "bad-arguments", "argument 1", "Texture2D _T; float f(float x) { return x; }"},
    {"return lerp(1, 2);", "bad-arguments", "it takes 3 arguments"},
    {"return _T.Sample(_T, 0);", "bad-arguments", "SamplerState", "Texture2D _T;"},
    {"return float4(1);", "component-count", "needs 4 components, but 1 is given"},
    {"return float4(1, 2, 3, 4, 5);", "component-count", "5 are given"},
    {"return float3(1, 2, 3);", "type-mismatch", "cannot convert 'float3' to 'float4'"},
    {"if (_A > 0) return 1;", "missing-return", "returns nothing", "float _A;"},
    {"return f(1);", "recursion", "calls itself", "float f(float x) { return f(x); }"},
    {"return f(1);", "undefined-function", "never defined", "float f(float x);"},
    {"float a; float a; return 1;", "redefinition", "already declared"},
    {"float a[2]; return a[2];", "out-of-range", "outside"},
    {"const float a = 1; a = 2; return a;", "not-assignable", ""},
    {"float4 a = 1; a.xx = 2; return a;", "not-assignable", ""},
    {"return (1 + ;", "syntax", "found ';'"},
    {"return 1;", "unknown-name", "'missing'", "float neverCalled() { return missing; }"},
};

TEST(Errors, EachMistakeHasItsRuleAndWords) {
    for (const Mistake& mistake : kMistakes)
        EXPECT_TRUE(
            reports(checkText(fragmentWith(mistake.body, mistake.declarations)), mistake.rule, 2, mistake.words))
            << mistake.body;
}

TEST(Errors, LostSemicolonIsReportedOnTheLineThatLacksIt) {
    EXPECT_TRUE(reports(checkText(fragmentWith("\nfloat a = 1\n\nreturn a;")), "syntax", 3, "expected ';'"));
    EXPECT_TRUE(reports(checkText(fragmentWith("return 1;", "struct S { float a; }\n")), "syntax", 2, "expected ';'"));
}

TEST(Errors, SeveralAreFoundInOneRunWithoutFollowOns) {
    const auto result = checkText(fragmentWith("\nfloat a = one + 1;\nfloat b = a.y;\nreturn two(a, b) * 2;"));
    EXPECT_EQ(summaryOf(result.diagnostics), "3:11 unknown-name: 'one' is not declared | \n"
                                             "4:13 unknown-member: 'float' has no member 'y' | \n"
                                             "5:8 unknown-function: there is no function 'two' | \n");
}

TEST(Errors, ColumnsCountCharactersAndTheSourceLineIsShown) {
    const auto result = checkText(fragmentWith("\n/* 水面 */ return wrong;"));
    ASSERT_EQ(result.diagnostics.size(), 1);
    EXPECT_EQ(result.diagnostics[0].position.column, 17);
    EXPECT_TRUE(formatDiagnostic(result.diagnostics[0]).contains("/* 水面 */ return wrong;"));
}

TEST(Errors, ShowTheMacroAndIncludeChain) {
    const TemporaryFolder folder;
    folder.write("Inner.hlsl", "#define TWICE(x) (x * lost)\nfloat f() {\nreturn TWICE(2); }");
    folder.write("Outer.hlsl", "\n#include \"Inner.hlsl\"");
    const auto result = checkPath(folder.write("A.shader", fragmentWith("return f();", "#include \"Outer.hlsl\"\n")));
    ASSERT_TRUE(reports(result, "unknown-name", 3));
    const std::string text = formatDiagnostic(result.diagnostics[0]);
    for (const char* place : {"Inner.hlsl:3:8: error", "Inner.hlsl:1:23: note: in the macro 'TWICE'",
                              "Outer.hlsl:2:2: note: included", "A.shader:2:2: note: included"})
        EXPECT_TRUE(text.contains(place)) << text;
}

TEST(Errors, OneInsideALibraryMacroStandsAtTheUse) {
    const auto result = checkText(fragmentWith(
        "\nreturn SAMPLE_TEXTURE2D(_Map, _Map, 0);",
        "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl\"\nTEXTURE2D(_Map);"));
    ASSERT_TRUE(reports(result, "bad-arguments", 4));
    EXPECT_TRUE(result.diagnostics[0].position.file.ends_with("Test.shader"));
}

TEST(Errors, ImplicitGradientsNeedTheFragmentStageUnlessTheCodeIsDead) {
    const auto withVertex = [](const char* condition) {
        return checkText(fmt::format("Shader \"T\" {{ SubShader {{ Pass {{ HLSLPROGRAM\n#pragma vertex vert\n"
                                     "#pragma fragment frag\nsampler2D _T; float4 frag() : SV_Target {{ return 1; }}\n"
                                     "float4 read(bool live) {{ if (live) return tex2D(_T, 0); return 0; }}\n"
                                     "float4 vert() : SV_Position {{ return read({}); }}\nENDHLSL }} }} }}",
                                     condition));
    };
    EXPECT_TRUE(reports(withVertex("true"), "wrong-stage", 5, "tex2Dlod"));
    EXPECT_TRUE(isClean(withVertex("false")));
}

TEST(Errors, AStageHasAtMostSixteenLiveSamplers) {
    const auto withSamplers = [](int declared, int used) {
        std::string declarations;
        std::string body = "float4 sum = 0;";
        for (int index = 0; index < declared; ++index) {
            declarations += fmt::format("sampler2D _T{};", index);
            body += fmt::format("{} tex2D(_T{}, 0);", index < used ? "sum +=" : "", index);
        }
        return checkText(fragmentWith(body + "return sum;", declarations));
    };
    EXPECT_TRUE(isClean(withSamplers(20, 16)));
    EXPECT_TRUE(reports(withSamplers(20, 17), "too-many-samplers", 2, "17 samplers"));
}

TEST(Errors, ATextureCannotBeChosenAtRunTime) {
    EXPECT_TRUE(reports(checkText(fragmentWith("Texture2D t = _A; if (_Pick > 0) t = _B; return t.Load(0);",
                                               "Texture2D _A, _B; float _Pick;")),
                        "dynamic-resource", 2));
}

TEST(Errors, WhatShaderyLacksIsUnsupportedNotWrong) {
    const std::pair<std::string, const char*> cases[] = {
        {fragmentWith("return WaveActiveSum(1);"), "Shader Model 6"},
        {fragmentWith("float16_t2 a = 1; return 1;"), "Shader Model 6"},
        {shaderWith("template <typename T> T f(T a);"), "templates"},
        {shaderWith("#include \"SpeedTreeWind.cginc\""), "editor's include"},
        {shaderWith("#include \"Packages/com.unity.render-pipelines.high-definition/A.hlsl\""), "HDRP"},
        {R"(Shader "T" { SubShader { Tags { "RenderPipeline" = "HDRenderPipeline" } Pass {} } })", "HDRP"},
        {"Shader \"T\" { SubShader { CGPROGRAM\n#pragma surface surf Lambert\nENDCG } }", "surface shader"},
    };
    for (const auto& [text, words] : cases) {
        const auto result = checkText(text);
        EXPECT_EQ(result.status, compiler::Status::Unsupported) << text;
        EXPECT_TRUE(summaryOf(result.diagnostics).contains(words)) << summaryOf(result.diagnostics);
    }
}

TEST(Errors, StagesMustBeNamedAndExist) {
    EXPECT_TRUE(
        reports(checkText(shaderWith("float4 frog() : SV_Target { return 1; }")), "unknown-function", 4, "frog"));
    EXPECT_TRUE(reports(checkText(fragmentWith("return 1;", "#pragma hull frag\n")), "missing-stage", 1, "domain"));
}

} // namespace
} // namespace shadery::test

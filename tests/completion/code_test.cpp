#include "completion/cursor.h"

namespace shadery::test {
namespace {

using CodeCompletion = Cursor;

const std::string kStructs = "struct Inner { float2 uv; half fog; };\nstruct Outer { Inner b; float4 color; };\n";

std::string inBody(const std::string& statements) {
    return kStructs + "float4 Shade(Outer i, Outer a[2]) {\n" + statements;
}

TEST_F(CodeCompletion, OffersFieldsInUnfinishedCode) {
    for (const char* code : {"i.$",
                             "i.$\n}",
                             "float x = i.$\nreturn 1; }",
                             "return lerp(1, i.$",
                             "if (i.$",
                             "a[0].$",
                             "((Outer)0).$",
                             "(float3)i.$",
                             "for (int k = 0; k < 2; ++k) a[k].$",
                             "for (Outer o = i; o.$",
                             "do { i.$",
                             "Outer o = i\no.$",
                             "switch (1) { case 0: i.$",
                             "switch (1) { i.$",
                             "float v[2] = { 1, i.$",
                             "Outer o = i, p = o.$",
                             "if (true) {} else i.$",
                             "if (true) (i).$",
                             "float y = max(1, ;\n i.$",
                             "nonsense(3) + ;\n i. $",
                             "[unroll] for (int k = 0; k < 2; ++k) { Outer o = a[k]; { o.$",
                             "float y = true ? 1 : i.$"})
        EXPECT_THAT(inCode(inBody(code)), ElementsAre("b", "color")) << code;
    EXPECT_THAT(inCode(inBody("a[i.b.fog].b.$")), ElementsAre("uv", "fog"));
    EXPECT_THAT(inCode(inBody("unknown.$")), IsEmpty());
}

TEST_F(CodeCompletion, FollowsCallsAndMacros) {
    EXPECT_THAT(inCode(kLighting + "void F() { float3 c = GetMainLight().$"), IsSupersetOf({"color", "direction"}));
    EXPECT_THAT(inCode(kLighting + "void F() { GetMainLight(wrong, ).$"), Contains("color"));
    EXPECT_THAT(inCode(kLighting + "TEXTURE2D(_Map); SAMPLER(s);\n" + inBody("SAMPLE_TEXTURE2D(_Map, s, i.b.$")),
                ElementsAre("uv", "fog"));
    EXPECT_THAT(inCode(kLighting + inBody("SAMPLE_TEXTURE2D(a, ;\n i.b.$")), ElementsAre("uv", "fog"));
    EXPECT_THAT(inCode(kLighting + "TEXTURE2D(_Map);\nvoid F() { _Map.$"), IsSupersetOf({"Sample", "Load"}));
    EXPECT_EQ(firstInCode(kLighting + "void F() { LIGHT_LOOP_BEGIN(2) Light l = GetAdditionalLight(lightI$"),
              "lightIndex");
    EXPECT_EQ(firstInCode("#define MAKE(n) float n##Made;\nMAKE(wind)\nvoid F() { windM$"), "windMade");
}

TEST_F(CodeCompletion, SwizzlesFitTheVector) {
    const Labels two = inCode(inBody("i.b.uv.$"));
    EXPECT_THAT(two, IsSupersetOf({"x", "y", "r", "g", "xy", "yx"}));
    for (const std::string& label : two)
        EXPECT_EQ(label.find_first_not_of("xyrg"), std::string::npos) << label;
    EXPECT_THAT(inCode(inBody("i.color.rg$")), IsSupersetOf({"rg", "rgb", "rgba"}));
    EXPECT_THAT(inCode(inBody("i.color.xyzw$")), ElementsAre("xyzw"));
    EXPECT_THAT(inCode(inBody("i.color.xg$")), IsEmpty());
    EXPECT_THAT(inCode(inBody("i.b.fog.$")), Contains("xxx"));
    EXPECT_THAT(inCode("void F(float2x3 m) { m._m1$"), ElementsAre("_m10", "_m11", "_m12"));
    EXPECT_THAT(inCode("void F(float2x2 m) { m._11_2$"), ElementsAre("_11_21", "_11_22"));
    EXPECT_THAT(inCode(inBody("float x = 1.$")), IsEmpty());
}

TEST_F(CodeCompletion, MethodsFitTheObject) {
    const std::string top =
        "#pragma kernel K\nAppendStructuredBuffer<float> a; RWTexture2D<float4> t; TextureCube c;\n"
        "struct S { float x; float Twice() { return 2 * x; } }; StructuredBuffer<S> s;\nvoid K() { ";
    EXPECT_THAT(labelsIn("A.compute", top + "a.$"), AllOf(Contains("Append"), Not(Contains("Consume"))));
    EXPECT_THAT(labelsIn("A.compute", top + "t.$"), AllOf(Contains("GetDimensions"), Not(Contains("Sample"))));
    EXPECT_THAT(labelsIn("A.compute", top + "c.$"), AllOf(Contains("SampleLevel"), Not(Contains("Load"))));
    EXPECT_THAT(labelsIn("A.compute", top + "s[0].$"), ElementsAre("x", "Twice"));
    EXPECT_EQ(firstInCode("struct S { float weight; float Twice() { return wei$"), "weight");
}

TEST_F(CodeCompletion, KeepsToScopeAndPutsNearBeforeFar) {
    const std::string code = "float valueGlobal;\nvoid Other() { float valueOther; }\n"
                             "void F(float valueParameter) { { float valueClosed; } float valueLocal;\n"
                             "float valueNew = value$;\nfloat valueLater; }\nfloat valueBelow;";
    EXPECT_THAT(inCode(code), ElementsAre("valueLocal", "valueParameter", "valueGlobal"));
    EXPECT_THAT(inCode(inBody("{ Inner i; i.$")), ElementsAre("uv", "fog"));
    EXPECT_THAT(inCode("namespace N { float inside; }\nvoid F() { N::$"), ElementsAre("inside"));
    EXPECT_THAT(inCode("#define GONE_A 1\n#define GONE_B 1\n#undef GONE_A\nvoid F() { GONE_$"), ElementsAre("GONE_B"));
}

TEST_F(CodeCompletion, DescribesAndSaysWhatItReplaces) {
    const std::string text = inPass("// How hard it blows.\nfloat3 _Wind;\nvoid F() { 1 + _Wi$");
    const ide::Completions found = complete("A.shader", text);
    ASSERT_FALSE(found.items.empty());
    EXPECT_EQ(found.items[0].label, "_Wind");
    EXPECT_EQ(found.items[0].kind, ide::CompletionKind::Variable);
    EXPECT_EQ(found.items[0].detail, "float3 _Wind");
    EXPECT_EQ(found.items[0].documentation, "How hard it blows.");
    EXPECT_EQ(found.begin, text.find("_Wi$"));
    EXPECT_EQ(found.end, text.find('$'));
    const ide::Completions all = complete("A.shader", inPass(kLighting + "void F() { $"));
    EXPECT_EQ(all.items.size(), 200U);
    EXPECT_TRUE(all.isIncomplete);
}

TEST_F(CodeCompletion, OffersOnlyWhatTheProgramAndTheReleaseHave) {
    EXPECT_THAT(inCode("void F() { GetMainL$"), IsEmpty());
    EXPECT_EQ(firstInCode(kLighting + "void F() { GetMainL$"), "GetMainLight");
    EXPECT_THAT(inCode(kLighting + "void F() { shadery$"), Not(Contains(testing::ContainsRegex("[sS]hadery|SHADERY"))));
    EXPECT_THAT(inCode(kLighting + "void F() { ApplyShadowClamp$"), Contains("ApplyShadowClamping"));
    useUnity("2022.3.29f1");
    EXPECT_THAT(inCode(kLighting + "void F() { ApplyShadowClamp$"), IsEmpty());
}

TEST_F(CodeCompletion, WorksInInactiveBranches) {
    const std::string top =
        "#pragma shader_feature _BUMP\nstruct V { float2 uv;\n#ifdef _BUMP\nfloat3 tangent;\n#endif\n};\n"
        "void F(V v) {\n";
    EXPECT_THAT(inCode(top + "v.$"), ElementsAre("uv"));
    EXPECT_THAT(inCode(top + "#if defined(_BUMP)\nv.$\n#endif\n}"), ElementsAre("uv", "tangent"));
    EXPECT_THAT(inCode(top + "#ifndef _BUMP\nif (true) {\n#else\nv.$"), ElementsAre("uv", "tangent"));
    EXPECT_THAT(inCode(top + "#if 0\nv.$"), ElementsAre("uv"));
    EXPECT_THAT(inCode(top + "#if EDGE\nV w;\n#endif\n#if EDGE\nw.$"), ElementsAre("uv"));
}

TEST_F(CodeCompletion, ReadsAnIncludeInItsShader) {
    set("A.shader",
        inPass("#pragma vertex V\n#pragma fragment F\n" + kStructs + "#include \"Part.hlsl\"\nfloat after;"));
    EXPECT_THAT(labelsIn("Part.hlsl", "#ifndef PART\n#define PART\nvoid G(Outer o) { o.$\n#endif\n"),
                ElementsAre("b", "color"));
    EXPECT_THAT(labelsIn("Part.hlsl", "void G() { afte$"), IsEmpty());
    EXPECT_THAT(labelsIn("Alone.cginc", kStructs + "void G(Inner o) { o.$"), ElementsAre("uv", "fog"));
}

TEST_F(CodeCompletion, ReadsIncludeBlocksAndUnclosedPrograms) {
    const std::string top = "Shader \"A\" { HLSLINCLUDE\n" + kStructs + "ENDHLSL\nSubShader { Pass { ";
    EXPECT_THAT(inShader(top + "HLSLPROGRAM\nvoid F(Inner o) { o.$"), ElementsAre("uv", "fog"));
    EXPECT_THAT(inShader(top + "CGPROGRAM\n#pragma surface S Lambert\nvoid S(inout SurfaceOutput o) { o.$"),
                Contains("Albedo"));
    EXPECT_THAT(inShader(top + "HLSLPROGRAM\nENDH$\n} } }"), Contains("ENDHLSL"));
    EXPECT_THAT(inShader(top + "CGPROGRAM\n#include \"UnityCG.cginc\"\nvoid F(appdata_base v) { v.$"),
                Contains("normal"));
}

TEST_F(CodeCompletion, OffersSemanticsAttributesAndProperties) {
    EXPECT_THAT(inCode("struct V { float4 p : SV_P$"), Contains("SV_POSITION"));
    EXPECT_THAT(inCode("float4 F(uint id : SV_V$"), Contains("SV_VertexID"));
    EXPECT_EQ(firstInCode("float4 F() : SV_Ta$"), "SV_Target");
    EXPECT_THAT(inCode("void F() { float x = true ? 1 : SV_$"), IsEmpty());
    EXPECT_THAT(inCode("[num$"), ElementsAre("numthreads"));
    EXPECT_THAT(inCode("[domain(\"$"), ElementsAre("tri", "quad", "isoline"));
    EXPECT_THAT(inCode("void F() { [un$"), ElementsAre("unroll"));
    EXPECT_EQ(firstInCode("void F(float v[2], int unit) { v[un$"), "unit");
    EXPECT_EQ(firstInCode("cbuffer UnityPerMaterial { half4 _T$"), "_Tint");
    EXPECT_EQ(firstInCode(kLighting + "TEXTURE2D(_Ma$"), "_Map");
    EXPECT_THAT(inCode(kLighting + "CBUFFER_START($"), ElementsAre("UnityPerMaterial"));
    EXPECT_THAT(inCode("void F() { float3 no$"), IsEmpty());
}

TEST_F(CodeCompletion, KeepsQuietInCommentsAndStrings) {
    for (const char* code :
         {"// i.$", "/* a\n i.$ */", "/* i.$", "f(\"i.$\")", "f(\"i.$", "#error i$", "i; /**/ // i$"})
        EXPECT_THAT(inCode(inBody(code)), IsEmpty()) << code;
    EXPECT_THAT(inCode(inBody("// a\n/* b */ i.$")), ElementsAre("b", "color"));
    for (const char* code : {"float x = 1 /$", "a[$", "float x = true ? 1 :$"})
        EXPECT_THAT(labelsIn("A.shader", inPass(inBody(code)), true), IsEmpty()) << code;
}

TEST_F(CodeCompletion, OffersDirectivesPragmasAndKeywords) {
    EXPECT_THAT(inCode("#inc$"), ElementsAre("include", "include_with_pragmas"));
    EXPECT_THAT(inCode("#pragma shader_feature_l$"),
                IsSupersetOf({"shader_feature_local", "shader_feature_local_fragment"}));
    EXPECT_THAT(inCode("#pragma target 4.$"), ElementsAre("4.0", "4.5", "4.6"));
    EXPECT_THAT(inCode("#pragma only_renderers d3d11 vu$"), ElementsAre("vulkan"));
    EXPECT_THAT(inCode("#pragma vertex $\nvoid Helper() {}\nvoid MyVert() {}"), ElementsAre("MyVert", "Helper"));
    EXPECT_EQ(firstInCode("#pragma shader_feature $"), "_WET");
    EXPECT_EQ(firstInCode("#pragma multi_compile _ _MAIN_LIGHT_SHADOWS $"), "_MAIN_LIGHT_SHADOWS_CASCADE");
    EXPECT_THAT(inCode("#pragma multi_compile _ _$"),
                AllOf(Contains("_FORWARD_PLUS"), Not(Contains("_CLUSTER_LIGHT_LOOP"))));
    EXPECT_EQ(firstInCode("#pragma multi_compile _ _RAIN\n#if defined(_R$"), "_RAIN");
    EXPECT_THAT(inCode("#define MINE 1\n#ifdef MIN$"), Contains("MINE"));
    EXPECT_THAT(inCode("#if SHADER_API_M$"), Contains("SHADER_API_MOBILE"));
    EXPECT_EQ(firstInCode("#define TWICE(amount) (2 * am$"), "amount");
}

TEST_F(CodeCompletion, OffersIncludePathsFolderByFolder) {
    set("Shared/Noise.hlsl", "");
    set("Shared/Noise.hlsl.meta", "");
    set("Shared/Noise.png", "");
    EXPECT_THAT(inCode("#include \"$"), IsSupersetOf({"Shared/", "Assets/", "Packages/", "UnityCG.cginc"}));
    EXPECT_THAT(inCode("#include \"Shared/$\""), ElementsAre("Noise.hlsl"));
    EXPECT_THAT(inCode("#include \"Assets/Shared/No$"), ElementsAre("Noise.hlsl"));
    EXPECT_THAT(inCode("#include \"Packages/com.unity.render-pipelines.u$"),
                Contains("com.unity.render-pipelines.universal/"));
    const std::string library = "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/$";
    EXPECT_THAT(inCode(library),
                AllOf(Contains("Core.hlsl"), Not(Contains("Shadery/")), Not(Contains("GBufferOutput.hlsl"))));
    EXPECT_THAT(inCode("// " + library), IsEmpty());
}

using CallHelp = Cursor;

TEST_F(CallHelp, ShowsFunctionsWithOverloadsAndDefaults) {
    const std::string top = "float G(float a) { return a; }\nfloat G(float2 a, out float b, float c = 3) {}\n"
                            "void F() { ";
    EXPECT_EQ(signatureIn(top + "G($"), "float G(<float a>)");
    EXPECT_EQ(signatureIn(top + "G(float2(1, 2), $"), "float G(float2 a, <out float b>, float c = 3)");
    EXPECT_EQ(signatureIn(top + "G($, x, 3);"), "float G(<float2 a>, out float b, float c = 3)");
    EXPECT_EQ(signatureIn(top + "lerp(1, G((2 + $"), "float G(<float a>)");
    EXPECT_EQ(signatureIn(top + "lerp(1, G(2), $"), "T lerp(T a, T b, <T t>)");
    for (const char* code : {"G(1)$", "if ($", "G(1;\n$", "// G($", "Unknown($"})
        EXPECT_EQ(signatureIn(top + code), "") << code;
}

TEST_F(CallHelp, ShowsMethodsConstructorsAndMacros) {
    EXPECT_EQ(signatureIn("Texture3D t; void F() { t.SampleLevel(s, $"),
              "float4 SampleLevel(SamplerState state, <float3 uv>, float level, [int3 offset])");
    EXPECT_EQ(signatureIn("Texture2D t; void F() { t.GetDimensions(w, $"),
              "void GetDimensions(out uint width, <out uint height>)");
    EXPECT_EQ(signatureIn("void F() { tex2D(m, $"), "float4 tex2D(sampler2D map, <float2 uv>)");
    EXPECT_EQ(signatureIn("void F() { half4(c, $"), "half4(half3 xyz, <half w>)");
    EXPECT_EQ(signatureIn("#define vec2 float2\nvoid F() { vec2($"), "float2(<float x>, float y)");
    EXPECT_EQ(signatureIn("#define ALL(a, ...) a\nvoid F() { ALL(1, 2, 3, $"), "ALL(a, <...>)");
    EXPECT_THAT(signatureIn(kLighting + "void F() { SAMPLE_TEXTURE2D(a, $"), testing::StartsWith("SAMPLE_TEXTURE2D("));
}

} // namespace
} // namespace shadery::test

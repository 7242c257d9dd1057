// Rules about what the fragment stage computes: hits and near misses, also through helpers and macros.
#include "lint/excerpt.h"

namespace shadery::test {
namespace {

const std::string kMap = "Properties { _Map (\"Map\", 2D) = \"white\" {} _Amount (\"Amount\", Float) = 1 }\n"
                         "TEXTURE2D(_Map); SAMPLER(sampler_Map); float _Amount; "
                         "half4 Read(float2 uv) { return SAMPLE_TEXTURE2D(_Map, sampler_Map, uv); }\n";

void expectFound(std::string_view rule, std::string_view before, std::initializer_list<const char*> bodies) {
    for (const char* body : bodies)
        EXPECT_TRUE(finds(rule, pixelCode(body, before)));
}

void expectSpared(std::string_view rule, std::string_view before, std::initializer_list<const char*> bodies) {
    for (const char* body : bodies)
        EXPECT_TRUE(spares(rule, pixelCode(body, before)));
}

TEST(DerivativeInBranch, FollowsEveryKindOfDivergentFlow) {
    const std::string before =
        kMap + "#define EDGE(x) fwidth(x)\nbool IsLeft(float2 uv) { if (uv.x < 0.5) return true; return false; }";
    expectFound("derivative-in-branch", before,
                {"if (input.uv.x > 0.5) return Read(input.uv); return 0;",
                 "if (IsLeft(input.uv)) return 0; return EDGE(input.uv.y) + Read(input.uv);",
                 "half4 c = 0; for (int i = 0; i < 4; ++i) { c += Read(input.uv * i); if (c.a > 1) break; } return c;",
                 "half4 c = 0; for (float t = 0; t < input.uv.x; t += 0.1) c += ddx(input.uv.y * t); return c;",
                 "switch (int(input.uv.x * 3)) { case 1: return ddy(input.uv.y); } return 0;",
                 "float k = 0; if (input.uv.x > 0.5) k = 1; if (k > 0) return fwidth(input.uv.y); return 0;"});
    expectSpared("derivative-in-branch", before,
                 {"if (_Amount > 0.5) return Read(input.uv); return 0;",
                  "if (input.flat > 0.5 || input.extra.x > 0) return Read(input.uv); return 0;",
                  "half k = IsLeft(input.uv); return k * EDGE(input.uv.y);",
                  "half4 c = 0; if (input.uv.x > 0.5) c = 1; return c * Read(input.uv);",
                  "float c = 0; while (c < 1) { if (c > input.uv.x) break; c += 0.1; } return Read(input.uv);",
                  "half4 c = 0; for (int i = 0; i < _Amount; ++i) c += Read(input.uv * i); return c;",
                  "if (input.uv.x > 0.5) discard; return Read(input.uv);",
                  "[flatten] if (input.uv.x > 0.5) return Read(input.uv); return 0;",
                  "return input.uv.x > 0.5 ? Read(input.uv) : 0;",
                  "if (input.uv.x > 0.5) return Read(_Amount); return 0;",
                  "if (input.uv.x > 0.5) return SAMPLE_TEXTURE2D_LOD(_Map, sampler_Map, input.uv, 0); return 0;"});
}

TEST(DerivativeInBranch, SparesFlagsFromTheVertexStageAndTexturesThatScriptsSet) {
    EXPECT_TRUE(spares("derivative-in-branch", pixelCode("if (input.extra.x > 0.5) return Read(input.uv); return 0;",
                                                         vertexCode("output.extra.x = input.uv.y > 3;", kMap))));
    EXPECT_TRUE(
        spares("derivative-in-branch", pixelCode("if (input.uv.x > 0.5) return tex2D(_Target, input.uv); return 0;",
                                                 kMap + "sampler2D _Target;")));
}

TEST(DerivativeInBranch, IsReportedInTheFunctionThatBranches) {
    EXPECT_TRUE(finds("derivative-in-branch",
                      pixelCode("if (input.uv.x > 0.5)\nreturn Read(input.uv); return 0;", kMap), "5:8 "));
}

TEST(DiscontinuousUv, FindsWrapsAndFlipsButNotNoise) {
    const std::string before = kMap +
                               "#define MOD(x, y) ((x) - (y) * floor((x) / (y)))\n"
                               "float Hash(float2 p) { return frac(sin(dot(p, float2(12.9, 78.2))) * 43758.5); }";
    expectFound("discontinuous-uv", before,
                {"return Read(frac(input.uv * 4) * 0.5 + 0.25);", "return Read(fmod(input.uv * 4, 1));",
                 "return Read(MOD(input.uv, 0.25));",
                 "float2 uv = input.uv * 4; if (Hash(floor(uv)) > 0.5) uv.x = 1 - uv.x; return Read(uv);",
                 "return Read(mul(float2x2(0.6, -0.8, 0.8, 0.6), frac(input.uv * 4)));"});
    expectSpared("discontinuous-uv", before,
                 {"return Read(input.uv + frac(_Time.y));", "return Read(abs(frac(input.uv * 4) * 2 - 1));",
                  "return Read(input.uv + 0.01 * Hash(input.uv));",
                  "float p = input.uv.x * 4; return Read(lerp(Hash(floor(p)), Hash(floor(p) + 1), frac(p)));",
                  "return Read(input.uv.x > 0.5 ? float2(1 - input.uv.x, input.uv.y) : input.uv);",
                  "float2 uv = input.uv; if (_Amount > 0) uv.y = 1 - uv.y; return Read(uv);",
                  "return SAMPLE_TEXTURE2D_LOD(_Map, sampler_Map, frac(input.uv * 4), 0);",
                  "return Read(input.uv) * frac(input.uv.x * 4);"});
}

TEST(DiscontinuousUv, SparesTexturesWithoutMipmaps) {
    const std::string code = pixelCode("return Read(frac(input.uv * 4));", kMap + "// Material: \n");
    EXPECT_TRUE(finds("discontinuous-uv", code + "\n// Texture: mipmaps: {enableMipMap: 1}"));
    EXPECT_TRUE(spares("discontinuous-uv", code + "\n// Texture: mipmaps: {enableMipMap: 0}"));
}

TEST(FmodRepetition, NeedsASignedPositionWhoseSignIsNotDealtWith) {
    const std::string before = "float Wrap(float x) { return fmod(x, 2); }\n#define SAFE(x) fmod(fmod(x, 2) + 2, 2)";
    expectFound("fmod-repetition", before,
                {"return Wrap(input.positionWS.x * 3 + _Time.y);", "return int(floor(input.positionWS.x)) % 2 == 1;"});
    expectSpared(
        "fmod-repetition", before,
        {"return Wrap(input.uv.x) + Wrap(_Time.y);",
         "return Wrap(abs(input.positionWS.x)) + Wrap(length(input.positionWS));", "return SAFE(input.positionWS.x);",
         "return abs(Wrap(floor(input.positionWS.x)));", "return Wrap(floor(input.positionWS.x)) == 0;",
         "float r = Wrap(input.positionWS.x); return r < 0 ? r + 2 : r;", "return Wrap(input.positionWS.x + 10000);"});
}

TEST(HalfPrecision, FollowsQuantitiesUntilTheyAreSmall) {
    const std::string before =
        "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl\"\n"
        "half Wave(half x) { return sin(x); }\n#define NOW _Time.y";
    expectFound("half-precision", before,
                {"half3 p = input.positionWS * 2; half3 again = p; return again.x;", "return Wave(NOW + input.uv.x);",
                 "half eye = LinearEyeDepth(SampleSceneDepth(input.uv), _ZBufferParams); return eye;",
                 "half far = 100000; return far;", "half x = input.uv.x; return max(x, 1e-9);"});
    expectSpared(
        "half-precision", before,
        {"half3 toEye = _WorldSpaceCameraPos - input.positionWS; return toEye.x;",
         "half3 p = frac(input.positionWS); return Wave(frac(NOW)) + p.x;", "half s = _SinTime.w; return s;",
         "half3 n = mul(UNITY_MATRIX_M, float4(input.uv, 1, 0)).xyz; return n.x;",
         "half gap = LinearEyeDepth(SampleSceneDepth(input.uv), _ZBufferParams) - input.positionCS.w; return gap;",
         "half x = 60000; return max(x, 1e-4) + max(input.uv.x, 1e-9);", "return half4(input.positionWS, 1);"});
}

TEST(RawNormalMap, AcceptsEveryWayToUnpack) {
    const std::string before =
        "Properties { _Map (\"Map\", 2D) = \"bump\" {} }\nsampler2D _Map;\n"
        "#define TEXEL tex2D(_Map, input.uv)\nhalf3 Widen(half4 texel) { return texel.rgb * 2 - 1; }\n";
    expectFound("raw-normal-map", before, {"return Widen(TEXEL).z;", "return half4((TEXEL * 2 - 1).xyz, 1);"});
    expectSpared("raw-normal-map", before,
                 {"return UnpackNormal(lerp(TEXEL, tex2D(_Map, input.uv * 2), 0.5)).xyzz;",
                  "half4 t = TEXEL; t.x *= t.w; return (t.xy * 2 - 1).xyxy;", "return TEXEL.agag;",
                  "half3 unused = Widen(TEXEL); return 1;"});
    const std::string twoChannels = pixelCode("return TEXEL.rgrg;", before + "// Material: \n");
    EXPECT_TRUE(finds("raw-normal-map", twoChannels + "\n// Texture: textureType: 1"));
    EXPECT_TRUE(spares("raw-normal-map", twoChannels + "\n// Texture: textureType: 0"));
}

TEST(Uninitialized, CountsOnlyWhatShows) {
    const std::string before = "struct Pair { float a; float b; };\nfloat First(Pair p) { return p.a; }\n"
                               "void Fill(out Pair p) { p.a = 1; }\n#define ZERO(x) x = (Pair)0";
    expectFound("uninitialized", before,
                {"Pair p; p.b = 1; return First(p);", "Pair p; Fill(p); return p.b;",
                 "float total; for (int i = 0; i < 3; ++i) total += input.uv.x; return total;",
                 "float x; if (input.uv.x > 0.5) x = 1; return x;"});
    expectSpared("uninitialized", before,
                 {"Pair p; Fill(p); return First(p);", "Pair p; ZERO(p); return p.b;",
                  "float x; if (input.uv.x > 0.5) x = 1; else x = 2; return x;",
                  "float x; if (input.uv.x > 0.5) x = 1; if (input.uv.x > 0.6) return x; return 0;",
                  "float x; if (input.uv.x > 0.5) x = 1; if (input.uv.x <= 0.5) x = 2; return x;",
                  "float a[4]; for (int i = 0; i < 4; ++i) a[i] = i; return a[3];",
                  "float s, c; sincos(input.uv.x, s, c); return s + c;"});
}

TEST(Uninitialized, CrossesFromTheVertexStage) {
    const std::string vertex = "Varyings Vertex(Attributes input) { Varyings output; output.positionCS = 1; output.uv "
                               "= input.uv; return output; }";
    EXPECT_TRUE(finds("uninitialized", pixelCode("return input.extra * 2;", vertex), "'output.extra'"));
    EXPECT_TRUE(spares("uninitialized", pixelCode("return input.uv.x;", vertex)));
}

TEST(Uniforms, WritesAndInitialValues) {
    const std::string before =
        "float _Gain; static float gain; void Halve(inout float x) { x /= 2; }\n#define SET(x) x = 2";
    expectFound("uniform-write", before, {"SET(_Gain); _Gain += 1; return _Gain;", "Halve(_Gain); return _Gain;"});
    expectSpared("uniform-write", before,
                 {"SET(gain); Halve(gain); return gain;", "float _Gain; SET(_Gain); return _Gain;"});
    const std::string globals =
        "Properties { _Set (\"Set\", Float) = 2 }\n#define NUMBER(name) float name = 3\n"
        "NUMBER(_Lost); static NUMBER(kept); NUMBER(_Set); float _Zero = 0; float Lost() { return _Lost; }";
    expectFound("ignored-initializer", globals, {"return Lost();"});
    expectSpared("ignored-initializer", globals, {"return kept + _Set + _Zero;"});
}

TEST(CostAdvice, CountsCopiesDiscardsAndBytes) {
    const std::string sum =
        "float Sum(float x, int n) { UNITY_UNROLL for (int i = 1; i <= n; i += 2) x = sin(x); return x; }";
    EXPECT_TRUE(finds("large-unroll", pixelCode("return Sum(input.uv.x, 99);", sum), " 50 copies"));
    EXPECT_TRUE(finds("large-unroll",
                      pixelCode("float x = 0; [unroll] for (int k = 0; k < 8; ++k) x += Sum(x, 9); return x;", sum),
                      " 40 copies"));
    EXPECT_TRUE(spares("large-unroll", pixelCode("return Sum(input.uv.x, 64);", sum)));
    const std::string opaque =
        "Tags { \"Queue\" = \"Geometry\" }\n#pragma shader_feature CUT\nvoid Cut(float x) { if (x < 0) discard; }";
    expectFound("discard-early-z", opaque, {"Cut(input.uv.x); return 1;"});
    expectSpared("discard-early-z", opaque, {"if (CUT) Cut(input.uv.x); return 1;"});
    EXPECT_TRUE(finds("cbuffer-padding",
                      pixelCode("return a;", "cbuffer B { float a; float4 b; float c; float4 d; float3 e; }"),
                      " 16 bytes"));
    EXPECT_TRUE(
        spares("cbuffer-padding", pixelCode("return a;", "cbuffer B { float a; float3 b; float4 c; float2 d; }")));
}

TEST(Budget, DeeplyNestedLoopsEndWithANote) {
    std::string loops;
    for (int level = 0; level < 40; ++level)
        loops += fmt::format("for (int i{0} = 0; i{0} < 9; ++i{0}) ", level);
    EXPECT_TRUE(finds("lint-incomplete", pixelCode("float x = 0; " + loops + "x += input.uv.x; return x;")));
}

TEST(Budget, DeepExpressionsInDeepCallsEndWithANote) {
    std::string functions = "float F0(float x) { return x; }";
    for (int level = 1; level <= 100; ++level)
        functions += fmt::format("float F{}(float x) {{ return {}F{}(x); }}", level, std::string(50, '!'), level - 1);
    EXPECT_TRUE(finds("lint-incomplete", pixelCode("return F100(input.uv.x);", functions)));
}

} // namespace
} // namespace shadery::test

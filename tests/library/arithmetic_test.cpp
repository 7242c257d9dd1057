// On the device, the library's functions give the values that their published formulas give.
#include "support/render.h"

#include <cmath>
#include <numbers>

namespace shadery::test {
namespace {

constexpr float kInversePi = std::numbers::inv_pi_v<float>;

/// The float4 that `statements` return, with URP's lighting and one more file of the Core package in scope.
glm::vec4 returnedBy(std::string_view statements, std::string_view coreFile = "Color") {
    const std::string declarations =
        fmt::format("#include \"Packages/com.unity.render-pipelines.core/ShaderLibrary/{}.hlsl\"\n"
                    "float4 tested() {{ {} }}",
                    coreFile, statements);
    return centerOf(quadScene(materialOf(libraryPass("tested()", declarations))));
}

glm::vec4 libraryValue(std::string_view components, std::string_view coreFile = "Color") {
    return returnedBy(fmt::format("return float4({});", components), coreFile);
}

TEST(LibraryArithmetic, SrgbHasALinearFootAndAPowerCurve) {
    const float half = std::pow(0.555F / 1.055F, 2.4F);
    EXPECT_TRUE(isNear(libraryValue("SRGBToLinear(float2(0.02, 0.5)), LinearToSRGB(SRGBToLinear(float2(0.02, 0.5)))"),
                       {0.02F / 12.92F, half, 0.02F, 0.5F}));
}

TEST(LibraryArithmetic, HsvAndLuminance) {
    EXPECT_TRUE(isNear(libraryValue("RgbToHsv(float3(0.2, 0.8, 0.5)), Luminance(float3(0, 1, 0))"),
                       {150.0F / 360, 0.75F, 0.8F, 0.7152F}, 1e-3F));
    EXPECT_TRUE(isNear(libraryValue("HsvToRgb(float3(150.0 / 360, 0.75, 0.8)), 0"), {0.2F, 0.8F, 0.5F, 0}));
}

// ACES 1.0 takes middle grey to 4.8 nits, and 6.5 stops above and below it to 48 and 0.02.
TEST(LibraryArithmetic, AcesToneScalesMeetTheirAnchors) {
    EXPECT_TRUE(isNear(libraryValue("RRT(0.18).g, segmented_spline_c9_fwd(4.8),"
                                    "segmented_spline_c9_fwd(segmented_spline_c5_fwd(0.18 * exp2(6.5))),"
                                    "segmented_spline_c9_fwd(segmented_spline_c5_fwd(0.18 * exp2(-6.5)))"),
                       {4.8F, 4.8F, 48, 0.02F}, 5e-3F));
}

TEST(LibraryArithmetic, NormalsSurvivePacking) {
    EXPECT_TRUE(isNear(libraryValue("UnpackNormalOctQuadEncode(PackNormalOctQuadEncode(float3(2, -3, -6) / 7)), 0"),
                       glm::vec4(2, -3, -6, 0) / 7.0F));
    // X is red times alpha, which serves both of Unity's layouts.
    EXPECT_TRUE(isNear(libraryValue("UnpackNormal(float4(1, 0.5, 0, 0.8)), 0"), {0.6F, 0, 0.8F, 0}));
}

TEST(LibraryArithmetic, DepthIsReversed) {
    // _ZBufferParams for a near plane at 1 and a far plane at 101.
    EXPECT_TRUE(isNear(returnedBy("float4 z = float4(100, 1, 100.0 / 101, 1.0 / 101);"
                                  "return float4(LinearEyeDepth(1.0, z), LinearEyeDepth(0.0, z),"
                                  "              LinearEyeDepth(0.5, z), Linear01Depth(0.0, z));"),
                       {1, 101, 101.0F / 51, 1}, 1e-3F));
}

TEST(LibraryArithmetic, MicrofacetTerms) {
    EXPECT_TRUE(isNear(libraryValue("D_GGX(1.0, 0.5), F_Schlick(0.04, 0.5), V_SmithJointGGX(1.0, 1.0, 0.5), Lambert()"),
                       {4 * kInversePi, 0.04F + 0.96F / 32, 0.25F, kInversePi}));
}

// Head on, URP's highlight is 1 / (roughness^2 * (4 roughness + 2)), where roughness is (1 - smoothness)^2.
TEST(LibraryArithmetic, LitSurfaceHeadOn) {
    EXPECT_TRUE(isNear(returnedBy("BRDFData brdf; half alpha = 1; float3 up = float3(0, 1, 0);"
                                  "InitializeBRDFData(0.5, 0.5, 0.0, 0.5, alpha, brdf);"
                                  "return float4(brdf.diffuse.r, brdf.specular.r, brdf.roughness,"
                                  "              DirectBRDFSpecular(brdf, up, up, up));"),
                       {0.24F, 0.27F, 0.25F, 16.0F / 3}, 3e-3F));
}

TEST(LibraryArithmetic, RaysMeetSpheresAndBoxes) {
    EXPECT_TRUE(isNear(returnedBy("float4 t; float3 from = float3(0, 3, -10), along = float3(0, 0, 1);"
                                  "IntersectRaySphere(from, along, 5, t.xy);"
                                  "IntersectRayAABB(from, along + 1e-9, -4, 5, 0, 100, t.z, t.w); return t;",
                                  "GeometricTools"),
                       {6, 14, 6, 15}, 1e-3F));
}

TEST(LibraryArithmetic, SurfaceGradientsTiltANormal) {
    EXPECT_TRUE(isNear(
        libraryValue("SurfaceGradientResolveNormal(float3(0, 1, 0), float3(0.75, 0, 0)), 0", "NormalSurfaceGradient"),
        {-0.6F, 0.8F, 0, 0}));
}

// The offset is (height - 0.5) * amplitude * view.xy / (view.z + 0.42).
TEST(LibraryArithmetic, ParallaxOffset) {
    EXPECT_TRUE(isNear(libraryValue("ParallaxOffset1Step(1.0, 0.2, float3(0.6, 0, 0.8)), 0, 0", "ParallaxMapping"),
                       {0.06F / 1.22F, 0, 0, 0}));
}

TEST(LibraryArithmetic, UnityCgEncodesFloatsInColours) {
    EXPECT_TRUE(isNear(centerOf(quadScene(materialOf(programPass(R"(
        #include "UnityCG.cginc"
        float4 vert(float4 position : POSITION) : SV_Position { return UnityObjectToClipPos(position); }
        float4 frag() : SV_Target {
            return float4(DecodeFloatRGBA(EncodeFloatRGBA(0.3)), DecodeFloatRG(float2(0.5, 0.51)),
                          DecodeHDR(0.5, half4(8, 2, 0, 1)).r, DecodeHDR(0.5, half4(8, 2, 0, 1), 1).r);
        })")))),
                       {0.3F, 0.502F, 1, 2}));
}

} // namespace
} // namespace shadery::test

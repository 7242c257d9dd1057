// `--platform`: OpenGL's conventions by arithmetic, and the same picture everywhere from a shader that is right.
#include "draw/command_fixture.h"
#include "image/color.h"

#include <nlohmann/json.hpp>

namespace shadery::test {
namespace {

constexpr const char* kDepthInclude =
    "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl\"";

class OnPlatform : public RenderCommand {
protected:
    /// A quad 3 metres from a camera whose planes are at 1 and 9, on 4x4 pixels. It is drawn after a wall behind it.
    void writeQuadScene(const std::string& test = "") {
        folder.write("a.scene.yaml",
                     "size: [4, 4]\ntest: {" + test +
                         "}\npipeline: {msaa: 1}\ncamera: {position: [0, 0, -3], look_at: [0, 0, 0], fov: 90, near: 1, "
                         "far: 9}\nmaterials:\n  m: {shader: Ramp.shader, queue: 3000}\n"
                         "  wall: {shader: Universal Render Pipeline/Unlit}\nobjects:\n"
                         "  - {mesh: quad, material: m, fill_view: 3}\n  - {mesh: quad, material: wall, fill_view: 4}");
    }

    /// At the pixel (1, 3) from the bottom left.
    glm::vec3 valueOf(const std::string& expression, const std::string& options, const std::string& declarations = "") {
        writeShader("Ramp.shader", "return float4(" + expression + ", 1);", declarations);
        writeQuadScene();
        return colorAt(picture("a.scene.yaml " + options), 1, 3);
    }

    static void expectClose(const glm::vec3& actual, const glm::vec3& expected) {
        for (int channel = 0; channel < 3; ++channel)
            EXPECT_NEAR(actual[channel], expected[channel], 3e-3) << "channel " << channel;
    }

    /// In levels of 8-bit sRGB.
    double meanChange(const std::string& input, const std::string& one, const std::string& other) {
        const auto drawn = [&](const std::string& platform) {
            const ProgramRun outcome =
                run(input + " --size 128x72 --device cpu --precision float -o p.exr --platform " + platform);
            EXPECT_EQ(outcome.status, 0) << input << ": " << outcome.errors;
            return codecs::readImageFile(folder.path() / "p.exr");
        };
        const image::Image first = drawn(one), second = drawn(other);
        const auto levels = [](const glm::vec3& color) {
            return 255.F * image::linearToSrgb(glm::clamp(color, 0.F, 1.F));
        };
        double sum = 0;
        for (std::uint32_t y = 0; y < first.height; ++y)
            for (std::uint32_t x = 0; x < first.width; ++x)
                sum += glm::dot(glm::abs(levels(colorAt(first, x, y)) - levels(colorAt(second, x, y))), glm::vec3(1));
        return sum / (3.0 * first.width * first.height);
    }

    static std::string flatSubShader(const std::string& color, const std::string& pragma = "") {
        return "SubShader { Pass { Cull Off HLSLPROGRAM\n#pragma vertex V\n#pragma fragment F\n" + pragma +
               "\nfloat4x4 unity_MatrixVP, unity_ObjectToWorld;\n"
               "float4 V(float4 p : POSITION) : SV_Position { return mul(unity_MatrixVP, mul(unity_ObjectToWorld, p)); "
               "}"
               "\nfloat4 F() : SV_Target { return float4(" +
               color + ", 1); }\nENDHLSL } }\n";
    }
};

// Between planes at 1 and 9, a distance d is stored as (9 / 8) (1 - 1 / d), or reversed as 1 less that.
TEST_F(OnPlatform, OpenGlStoresDepthUnreversedAndClipsFromMinusOne) {
    const std::string depths = "input.position.z, SampleSceneDepth(input.uv), "
                               "TransformWorldToHClip(input.world).z / input.position.w";
    expectClose(valueOf(depths, "", kDepthInclude), {0.25F, 5.F / 32, 0.25F});
    for (const char* platform : {"--platform gles3", "--platform webgl"})
        expectClose(valueOf(depths, platform, kDepthInclude), {0.75F, 27.F / 32, 0.5F});
    expectClose(valueOf("LinearEyeDepth(input.position.z, _ZBufferParams), "
                        "Linear01Depth(SampleSceneDepth(input.uv), _ZBufferParams), "
                        "UNITY_Z_0_FAR_FROM_CLIPSPACE(TransformWorldToHClip(input.world).z)",
                        "--platform gles3", kDepthInclude),
                {3, 4.F / 9, 2.25F});
}

TEST_F(OnPlatform, OpenGlFlipsNoProjectionAndCountsRowsUpwards) {
    const std::string signs = "_ProjectionParams.x, TransformWorldToHClip(input.world).y / 3, input.position.y";
    expectClose(valueOf(signs, ""), {-1, -0.75F, 3.5F});
    expectClose(valueOf(signs, "--platform gles3"), {1, 0.75F, 3.5F});
    expectClose(valueOf("ddy(input.world.y), ComputeNormalizedDeviceCoordinates(input.world, UNITY_MATRIX_VP)",
                        "--platform gles3"),
                {1.5F, 0.375F, 0.875F});
}

TEST_F(OnPlatform, APhoneRoundsHalvesUnlessThatIsSetAside) {
    // Past 2048, halves are two apart.
    const std::string odd = "(float)(half)(2049 * _Tint.x) - 2048, MAX_VISIBLE_LIGHTS, 0";
    expectClose(valueOf(odd, ""), {1, 256, 0});
    expectClose(valueOf(odd, "--platform metal-mobile"), {0, 32, 0});
    expectClose(valueOf(odd, "--platform metal-mobile --precision float"), {1, 32, 0});
    expectClose(valueOf(odd, "--platform webgl"), {1, 32, 0});
}

TEST_F(OnPlatform, TheDepthViewGivesMetresOnOpenGl) {
    writeQuadScene();
    const ProgramRun outcome = run("a.scene.yaml --platform gles3 --show depth --device cpu -o d.exr");
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_NEAR(colorAt(codecs::readImageFile(folder.path() / "d.exr"), 1, 3).x, 3, 1e-2);
}

TEST_F(OnPlatform, WhatCannotRunTakesAnotherSubShaderOrItsFallbackOrIsRefused) {
    const std::string needy = flatSubShader("1, 0, 0", "#pragma target 4.5");
    const std::string flat = " --stage flat --size 2x2 --platform ";
    folder.write("Needy.shader", "Shader \"Needy\" {" + needy + "}");
    expectFailure("Needy.shader" + flat + "webgl", 1, "on webgl, the shader cannot run");
    folder.write("Left.shader",
                 "Shader \"Left\" {" + flatSubShader("1, 0, 0", "#pragma exclude_renderers metal") + "}");
    expectFailure("Left.shader" + flat + "metal", 1, "on metal, the shader is left out");
    folder.write("Buffer.shader", "Shader \"Buffer\" {" + flatSubShader("_B[0]", "StructuredBuffer<float3> _B;") + "}");
    expectFailure("Buffer.shader" + flat + "webgl", 1, "this platform has no buffers");

    folder.write("Two.shader", "Shader \"Two\" {" + needy + flatSubShader("0, 1, 0") + "}");
    expectClose(colorAt(picture("Two.shader" + flat + "gles3"), 1, 1), {1, 0, 0});
    expectClose(colorAt(picture("Two.shader" + flat + "webgl"), 1, 1), {0, 1, 0});

    folder.write("Falls.shader", "Shader \"Falls\" { Properties { _BaseColor (\"\", Color) = (0, 0, 1, 1) "
                                 "_BaseMap (\"\", 2D) = \"white\" {} _SrcBlend (\"\", Float) = 1 }" +
                                     needy + "Fallback \"Universal Render Pipeline/Unlit\" }");
    const ProgramRun outcome = run("Falls.shader -o f.exr" + flat + "webgl");
    ASSERT_TRUE(outcome.status == 0 && outcome.errors.contains("its Fallback")) << outcome.errors;
    expectClose(colorAt(codecs::readImageFile(folder.path() / "f.exr"), 1, 1), {0, 0, 1});
}

TEST_F(OnPlatform, ATestHoldsEachNamedPlatformToTheOnePicture) {
    writeShader("Ramp.shader", "return LinearEyeDepth(input.position.z, _ZBufferParams) / 12;");
    writeQuadScene("platforms: [metal, gles3]");
    EXPECT_EQ(runShadery(folder, "test a.scene.yaml --update").status, 0);
    writeShader("Ramp.shader", "return input.position.z;");
    const ProgramRun outcome = runShadery(folder, "test a.scene.yaml --format json");
    EXPECT_EQ(outcome.status, 1);
    const nlohmann::json faults = nlohmann::json::parse(outcome.out).at("tests").at(0).at("faults");
    ASSERT_FALSE(faults.empty());
    for (const nlohmann::json& fault : faults)
        EXPECT_TRUE(fault.get<std::string>().starts_with("on gles3, ")) << fault;
}

TEST_F(OnPlatform, AnApprovedPictureRemembersIt) {
    writeShader("Ramp.shader", "return input.position.z;");
    writeQuadScene();
    EXPECT_EQ(runShadery(folder, "test a.scene.yaml --update --platform gles3").status, 0);
    EXPECT_EQ(runShadery(folder, "test a.scene.yaml").status, 0);
    EXPECT_EQ(runShadery(folder, "test a.scene.yaml --platform vulkan").status, 1);
}

TEST_F(OnPlatform, APlayerStartsWithItsOwnQualityLevel) {
    std::filesystem::copy("tests/unity/project", folder.path() / "P", std::filesystem::copy_options::recursive);
    const std::string settings = "P/ProjectSettings/QualitySettings.asset";
    folder.write(settings, bytesOf(settings) + "  m_PerPlatformDefaultQuality:\n    Android: 0\n    Standalone: 1\n");
    // Only the level Low has no opaque texture.
    writeShader("P/Assets/Glass.shader", "return _CameraOpaqueTexture.Load(0);", "Texture2D _CameraOpaqueTexture;");
    const auto isLow = [&](const std::string& options) {
        return run("P/Assets/Glass.shader --stage flat --size 2x2 -o q.exr " + options).errors.contains("Low.asset");
    };
    EXPECT_TRUE(isLow("--platform gles3"));
    EXPECT_FALSE(isLow("--platform gles3 --quality High"));
    EXPECT_FALSE(isLow("--platform d3d11"));
    EXPECT_FALSE(isLow("--platform metal-mobile"));
}

// Both are phones, so URP takes the same cheaper paths and only the conventions differ.
TEST_F(OnPlatform, ShadowsOcclusionAndPostProcessingAreTheSameOnOpenGl) {
    folder.write("lit.scene.yaml", R"(
camera: {position: [2, 2, -3], look_at: [0, 0.4, 0]}
pipeline: {ssao: {intensity: 2, radius: 0.5}, screen_space_shadows: true, shadow_cascades: 2}
post: {bloom: {intensity: 0.2, threshold: 0.3}, depth_of_field: {mode: bokeh, focus_distance: 3}}
lights:
  - {type: directional, rotation: [40, 60, 0], shadows: soft}
  - {type: spot, position: [1, 3, 1], rotation: [110, 30, 0], intensity: 12, shadows: hard}
materials: {m: {shader: Universal Render Pipeline/Lit, set: {_BaseColor: [0.5, 0.5, 0.5]}}}
objects: [{mesh: plane, material: m}, {mesh: cube, material: m, position: [0, 0.5, 0]}])");
    EXPECT_LT(meanChange("lit.scene.yaml", "vulkan-mobile", "gles3"), 0.25);
}

TEST_F(OnPlatform, TheExamplesAreTheSameOnOpenGl) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(std::filesystem::absolute("examples"))) {
        if (!entry.path().string().ends_with(".scene.yaml"))
            continue;
        EXPECT_LT(meanChange("'" + entry.path().string() + "'", "vulkan-mobile", "gles3"), 1) << entry.path();
    }
}

} // namespace
} // namespace shadery::test

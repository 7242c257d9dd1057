// The real programs, run as a user runs them.
#include "import/assets/image_file.h"
#include "scene/texels.h"
#include "support/temporary_folder.h"
#include "support/vectors.h"

#include <OpenImageIO/imageio.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <sys/wait.h>

namespace shadery::test {
namespace {

struct Outcome {
    int status = 0;
    std::string out;
    std::string errors;
};

class RenderCommand : public testing::Test {
protected:
    RenderCommand() { writeShader("Ramp.shader", "return float4(input.uv, _Time.y, 1) * _Tint;"); }

    /// `body` is the fragment function's, and stands on line 12.
    void writeShader(const std::string& name, const std::string& body, const std::string& declarations = "") {
        folder.write(name, R"(Shader "Test" {
            Properties { _Tint ("", Color) = (1, 1, 1, 1) _MainTex ("", 2D) = "white" {} }
            SubShader { Pass { HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma multi_compile _ _HALVED
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            )" + declarations + R"(
            float4 _Tint, _MainTex_ST; sampler2D _MainTex; struct Varyings { float4 position : SV_POSITION; float2 uv : TEXCOORD0; };
            Varyings Vertex(float3 p : POSITION, float2 uv : TEXCOORD0) { Varyings o = {TransformObjectToHClip(p), uv}; return o; }
            float4 Fragment(Varyings input) : SV_Target {
            )" + body + "\n}\nENDHLSL } } }");
    }

    Outcome run(const std::string& arguments, const std::string& variables = "") {
        const std::string command =
            fmt::format("cd '{}' && {} '{}' render {} >out.txt 2>errors.txt", folder.path().string(), variables,
                        (installRoot() / "bin" / "shadery").string(), arguments);
        const int status = std::system(command.c_str()); // NOLINT(bugprone-command-processor): as from a shell
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, bytesOf("out.txt"), bytesOf("errors.txt")};
    }

    /// Renders without a word on stderr, and reads the picture as linear values.
    scene::Image picture(const std::string& arguments) {
        const Outcome outcome = run(arguments + " --device cpu -o picture.exr");
        EXPECT_EQ(std::tie(outcome.status, outcome.errors), std::tuple(0, ""));
        return import::readImageFile(folder.path() / "picture.exr");
    }

    void expectFailure(const std::string& arguments, int status, const std::string& message) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, status) << arguments;
        EXPECT_TRUE(outcome.errors.contains(message)) << arguments << " gave: " << outcome.errors;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
            EXPECT_NE(entry.path().extension(), ".png") << arguments;
    }

    std::string bytesOf(const std::string& name) { return readTextFile(folder.path() / name, 1 << 24); }

    TemporaryFolder folder;
};

/// From the bottom left.
glm::vec3 colorAt(const scene::Image& image, std::uint32_t x, std::uint32_t y) {
    return scene::readTexel(image, {x, y, 0});
}

TEST_F(RenderCommand, TheFlatStageIsFilledExactly) {
    const scene::Image image = picture("Ramp.shader --stage flat --size 8x2 --time 3");
    EXPECT_TRUE(isNear(colorAt(image, 0, 0), {1 / 16.0, 0.25, 3}, 1e-3F));
    EXPECT_TRUE(isNear(colorAt(image, 7, 1), {15 / 16.0, 0.75, 3}, 1e-3F));
}

TEST_F(RenderCommand, AColourComesBackInThePngAsItWasSet) {
    writeShader("Plain.shader", "\n#if _HALVED\nreturn _Tint / 2;\n#endif\nreturn _Tint;");
    const Outcome outcome = run("Plain.shader --stage flat --size 1x1 --device cpu --set _Tint=#3366cc");
    EXPECT_EQ(std::tie(outcome.status, outcome.out), std::tuple(0, "Plain.png\n"));
    EXPECT_EQ(import::readImageFile(folder.path() / "Plain.png").levels[0],
              (std::vector<std::uint8_t>{0x33, 0x66, 0xCC, 255}));
    EXPECT_TRUE(
        isNear(colorAt(picture("Plain.shader --stage flat --size 1x1 --keyword _HALVED"), 0, 0), {0.5, 0.5, 0.5}));
}

TEST_F(RenderCommand, APictureSurvivesBeingATexture) {
    writeShader("Copy.shader", "return tex2D(_MainTex, TRANSFORM_TEX(input.uv, _MainTex));");
    ASSERT_EQ(run("Ramp.shader --stage flat --size 4x4 --device cpu -o 'a 图.png'").status, 0);
    ASSERT_EQ(run("Copy.shader --stage flat --size 4x4 --device cpu --set '_MainTex=a 图.png' -o new/b.png").status, 0);
    EXPECT_EQ(bytesOf("a 图.png"), bytesOf("new/b.png"));
    const scene::Image shifted =
        picture("Copy.shader --stage flat --size 4x4 --set '_MainTex=a 图.png' --set _MainTex_ST=1,1,0.5,0");
    EXPECT_TRUE(isNear(colorAt(shifted, 0, 0), {0.625, 0.125, 0}, 0.01F));
}

TEST_F(RenderCommand, ScenesFillMatricesBuffersAndBlocks) {
    writeShader("Data.shader", "return float4(_Warp[0][3], _Balls[1].radius, _MainTex_ST.z + _Wind[1].y, 1);",
                "struct Ball { float3 centre; float radius; }; StructuredBuffer<Ball> _Balls; float4x4 _Warp; float2 "
                "_Wind[2];");
    folder.write("a.scene.yaml", R"(
        size: [1, 1]
        globals: {_Wind: [[1, 2], [3, 4]]}
        materials:
          data: {shader: Data.shader, set: {_Balls: [[1, 2, 3, 4], [5, 6, 7, 8]], _Warp: [1, 2, 3, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
        objects: [{mesh: quad, material: data, fill_view: 1, set: {_MainTex_ST: [1, 1, 0.5, 0]}}])");
    EXPECT_TRUE(isNear(colorAt(picture("a.scene.yaml"), 0, 0), {9, 8, 4.5}));
}

TEST_F(RenderCommand, TextOnScreenCoversItsOutlineInPixels) {
    // At 204.8 pixels to the em, the default font's 'I' spans x = 20.1 to 40.3 and y = 0 to 149.3.
    // With this spread a step of the atlas's bytes is 0.05 pixels.
    folder.write("a.scene.yaml", R"(
        size: [64, 180]
        environment: {sky: "#000"}
        objects: [{text: {string: I, size: 204.8, spread: 0.03, align: left, vertical_align: baseline},
                   screen: bottom_left, position: [0, 10, 0]}])");
    const scene::Image image = picture("a.scene.yaml");
    for (const auto& [x, covered] : {std::pair(19, 0.0), {20, 0.9}, {30, 1}, {40, 0.3}, {41, 0}})
        EXPECT_NEAR(colorAt(image, x, 80).x, covered, 0.08) << x;
    EXPECT_NEAR(colorAt(image, 30, 159).x, 0.3, 0.08);
}

TEST_F(RenderCommand, ADecalShowsItsAtlasCellUprightAndFades) {
    folder.write("a.scene.yaml", fmt::format(R"(
        size: [8, 8]
        camera: {{ortho_size: 2}}
        materials:
          wall: {{shader: Universal Render Pipeline/Unlit, set: {{_BaseColor: "#000"}}}}
          mark:
            shader: {}
            set: {{_MainTex: {{filter: point, mips: false, texels: [["#fff", "#fff", "#f00", "#0f0"], ["#fff", "#fff", "#00f", "#ff0"]]}}}}
        objects: [{{mesh: quad, material: wall, position: [0, 0, 5], scale: 9}}]
        decals:
          - {{material: mark, size: 2, atlas: {{property: _MainTex_ST, grid: [2, 1]}}, lifetime: 2, fade: {{property: _Fade}}, shots: [{{cell: 1}}]}})",
                                             (dataFolder() / "stages" / "Decal.shader").string()));
    const scene::Image image = picture("a.scene.yaml --time 1.5");
    EXPECT_TRUE(isNear(colorAt(image, 2, 5), {0.5, 0, 0}, 1e-3F));
    EXPECT_TRUE(isNear(colorAt(image, 5, 2), {0.5, 0.5, 0}, 1e-3F));
    EXPECT_TRUE(isNear(colorAt(image, 1, 5), {0, 0, 0}));
}

TEST_F(RenderCommand, TheSameInputGivesTheSameBytes) {
    for (const std::string options : {"-o a.png", "-o a.exr", "--frames 2 -o a.gif"}) {
        const std::string command = "Ramp.shader --size 48x27 --device cpu " + options,
                          file = options.substr(options.size() - 5);
        ASSERT_EQ(run(command).status, 0);
        const std::string first = bytesOf(file);
        ASSERT_EQ(run(command, "LP_NUM_THREADS=1").status, 0);
        EXPECT_TRUE(first == bytesOf(file)) << file;
    }
}

TEST_F(RenderCommand, FramesGoToNumberedFiles) {
    const Outcome outcome =
        run("Ramp.shader --stage flat --size 2x1 --time 1 --frames 3 --fps 4 -o f.exr --device cpu --format json");
    const auto result = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(result["files"], (nlohmann::json{"f_0000.exr", "f_0001.exr", "f_0002.exr"}));
    EXPECT_TRUE(result["width"] == 2 && result["software_device"] == true && result["diagnostics"].empty());
    EXPECT_EQ(outcome.errors, "") << "no progress bar off a terminal";
    EXPECT_EQ(colorAt(import::readImageFile(folder.path() / "f_0002.exr"), 0, 0).z, 1.5);
}

TEST_F(RenderCommand, AGifHasEveryFrameAndLoops) {
    writeShader("Wipe.shader", "return input.uv.x < _Time.y ? float4(1, 0, 0, 1) : float4(0, 0, 1, 1);");
    ASSERT_EQ(run("Wipe.shader --stage flat --size 4x1 --frames 4 --fps 4 --device cpu").out, "Wipe.gif\n");
    const auto gif = OIIO::ImageInput::open((folder.path() / "Wipe.gif").string());
    ASSERT_TRUE(gif);
    EXPECT_EQ(gif->spec().get_int_attribute("gif:LoopCount", -1), 0);
    EXPECT_EQ(gif->spec().get_float_attribute("FramesPerSecond"), 4);
    for (int frame = 0; frame < 4; ++frame) {
        std::array<std::uint8_t, 4> reds{};
        ASSERT_TRUE(gif->read_image(frame, 0, 0, 1, OIIO::TypeUInt8, reds.data()));
        for (int x = 0; x < 4; ++x)
            EXPECT_EQ(reds[x], x < frame ? 255 : 0) << "frame " << frame;
    }
    EXPECT_FALSE(gif->seek_subimage(4, 0));
}

TEST_F(RenderCommand, AWarningIsGivenOnceAndFailsOnlyIfStrict) {
    writeShader("Nan.shader", "return sqrt(-_Tint);");
    const std::string command = "Nan.shader --stage flat --size 2x2 --frames 3 --device cpu";
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(outcome.errors.contains("4 pixels are NaN") &&
                outcome.errors.find("NaN") == outcome.errors.rfind("NaN"))
        << outcome.errors;
    EXPECT_EQ(run(command + " --strict").status, 1);
}

TEST_F(RenderCommand, FaultyInputExitsWithOne) {
    writeShader("Syntax.shader", "return 1 +;");
    writeShader("Include.shader", "return 1;", "#include \"Gone.hlsl\"");
    folder.write("a.scene.yaml", "\ncamra: {}");
    folder.write("a.mat", "");
    folder.write("cut.tga", "x");
    expectFailure("Syntax.shader --stage flat", 1, "Syntax.shader:12:");
    expectFailure("Include.shader --stage flat", 1, "Include.shader:8:");
    expectFailure("a.scene.yaml", 1, "a.scene.yaml:2:1: error[unknown-key]");
    expectFailure("a.mat", 1, "error[unsupported]");
    expectFailure("Ramp.shader --stage flat --set _MainTex=cut.tga", 1, "cut.tga: cannot read the image");
    expectFailure("Ramp.shader --size 16385x1", 1, "limit of 16384");
    EXPECT_EQ(nlohmann::json::parse(run("Syntax.shader --stage flat --format json").out)["diagnostics"][0]["line"], 12);
}

TEST_F(RenderCommand, WrongUsageExitsWithTwo) {
    expectFailure("Gone.shader", 2, "no such file or folder: Gone.shader");
    expectFailure("Ramp.shader --stage flat --set _Tnit=1", 2, "did you mean '_Tint'?");
    expectFailure("Ramp.shader --stage flat --set _Tint=0.5", 2, "expected a colour");
    expectFailure("Ramp.shader --stage grond", 2, "did you mean 'ground'?");
    expectFailure("Ramp.shader --stage flat --mesh cueb", 2, "did you mean 'cube'?");
    expectFailure("Ramp.shader --size 100", 2, "WIDTHxHEIGHT");
    expectFailure("Ramp.shader -o a.jpg", 2, ".png, .exr or .gif");
    expectFailure("Ramp.shader --stage flat --size 1x1 --device cpu -o Ramp.shader/a.png", 2, "cannot write");
}

TEST_F(RenderCommand, AMissingDeviceExitsWithTwo) {
    const Outcome outcome = run("Ramp.shader --stage flat --device gpu", "VK_DRIVER_FILES=none.json");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(outcome.errors.contains("GPU")) << outcome.errors;
}

} // namespace
} // namespace shadery::test

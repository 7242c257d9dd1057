// Single-pass instanced stereo: against arithmetic, and against one eye at a time.
#include "examples/example_scene.h"
#include "graph/graph_builder.h"
#include "support/run_program.h"

#include <glm/glm.hpp>
#include <nlohmann/json.hpp>

namespace shadery::test {
namespace {

constexpr float kHalfEyeDistance = 0.032F;

/// The runs of lit columns in the middle row, as first and past the last.
std::vector<std::uint32_t> litRunsOf(const gpu::Picture& picture) {
    std::vector<std::uint32_t> edges;
    for (std::uint32_t x = 0; x < picture.size.width; ++x)
        if ((picture.at(x, picture.size.height / 2).r > 0.1F) != (edges.size() % 2 == 1))
            edges.push_back(x);
    return edges;
}

/// In a picture of 64 by 64, a pixel is 8 mm at 0.256 m, where half the eye distance is 4 pixels.
scene::Scene stereoRoom() {
    scene::Scene scene = flatScene();
    scene.camera() = {.fieldOfView = 90, .nearPlane = 0.05F};
    scene.lights.emplace_back();
    scene.isStereo = true;
    return scene;
}

void addSquare(scene::Scene& scene, const scene::MaterialPointer& material, float x, float z, float side) {
    addObject(scene, material, transform({x, 0, z}, {}, {side, side, 1}));
}

using Edges = std::vector<std::uint32_t>;

TEST(Stereo, LitHasTheDisparityOfItsDistance) {
    scene::Scene scene = stereoRoom();
    addSquare(scene, mattLit(), 0, 0.256F, 0.128F);
    const gpu::Picture picture = render(scene, {64, 64});
    EXPECT_EQ(picture.size, (frame::Size{128, 64}));
    EXPECT_EQ(litRunsOf(picture), (Edges{24 + 4, 40 + 4, 64 + 24 - 4, 64 + 40 - 4}));
}

TEST(Stereo, InstancesAreDoubledAndKeepTheirOwnPlaces) {
    scene::Scene scene = stereoRoom();
    const auto material = mattLit();
    material->instancing = true;
    addSquare(scene, material, -0.128F, 0.256F, 0.064F);
    addSquare(scene, material, 0.256F, 0.512F, 0.128F);
    const frame::Frame frame = frameOf(scene, {64, 64});
    ASSERT_EQ(drawsOf(frame).size(), 1U);
    EXPECT_EQ(drawsOf(frame).front().instances, 4U);
    EXPECT_EQ(litRunsOf(render(scene, {64, 64})),
              (Edges{12 + 4, 20 + 4, 44 + 2, 52 + 2, 64 + 12 - 4, 64 + 20 - 4, 64 + 44 - 2, 64 + 52 - 2}));
}

TEST(Stereo, WhatOnlyOneEyeSeesIsNotCulled) {
    // From 33 to 35 pixels to the left of the middle, and so outside the camera's own view.
    scene::Scene scene = stereoRoom();
    addSquare(scene, mattLit(), -0.272F, 0.256F, 0.016F);
    EXPECT_EQ(litRunsOf(render(scene, {64, 64})), (Edges{1, 3}));
}

TEST(Stereo, AShaderWithoutTheMacrosShowsInTheLeftEyeOnly) {
    scene::Scene scene = stereoRoom();
    addSquare(scene, materialOf(programPass(R"(
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
float4 vert(float3 position : POSITION) : SV_Position { return TransformObjectToHClip(position); }
float4 frag() : SV_Target { return 1; })")),
              0, 0.256F, 0.128F);
    EXPECT_TRUE(hasNote(frameOf(scene).notes, "shader 'Test' is not set up for single-pass stereo"));
    EXPECT_EQ(litRunsOf(render(scene, {64, 64})), (Edges{28, 44}));
}

TEST(Stereo, ShadowsAreDrawnOnce) {
    scene::Scene scene = stereoRoom();
    scene.lights.front().shadows = scene::Shadows::Hard;
    addSquare(scene, mattLit(), 0, 2, 1);
    const frame::Frame frame = frameOf(scene);
    const auto shadows = std::ranges::find(frame.passes, frame::Role::Shadows, &frame::Pass::role);
    ASSERT_NE(shadows, frame.passes.end());
    ASSERT_EQ(shadows->draws().size(), 1U);
    EXPECT_EQ(shadows->draws().front().instances, 1U);
}

constexpr frame::Size kEyeSize{64, 36};

/// Each half must be what one camera sees from that eye's place, and far less like what the other eye sees.
void expectEachEyeFromItsPlace(scene::Scene scene) {
    scene.isStereo = true;
    const frame::Frame frame = frameOf(scene, kEyeSize);
    EXPECT_FALSE(hasNote(frame.notes, "left eye only"));
    EXPECT_FALSE(hasNote(frame.notes, "is grey"));
    const gpu::Picture both = sharedDevice().execute(frame).picture;
    scene.isStereo = false;
    const glm::mat4 middle = scene.camera().toWorld;
    for (const std::uint32_t eye : {0U, 1U}) {
        scene.camera().toWorld[3] = middle * glm::vec4(eye == 0 ? -kHalfEyeDistance : kHalfEyeDistance, 0, 0, 1);
        const gpu::Picture alone = render(scene, kEyeSize);
        const auto distanceFromHalf = [&](std::uint32_t half) {
            float sum = 0;
            for (std::uint32_t y = 0; y < kEyeSize.height; ++y)
                for (std::uint32_t x = 0; x < kEyeSize.width; ++x)
                    sum += glm::distance(glm::vec3(alone.at(x, y)), glm::vec3(both.at((half * kEyeSize.width) + x, y)));
            return sum;
        };
        EXPECT_LT(distanceFromHalf(eye), distanceFromHalf(1 - eye) / 20) << "eye " << eye;
    }
}

TEST(Stereo, TheExamplesDrawEachEyeFromItsPlace) {
    for (const char* name :
         {"Water/water", "Decals/decals", "Outline/outline", "SDF/crystals", "SDF/text", "Graphs/graphs"}) {
        SCOPED_TRACE(name);
        scene::Scene scene = exampleScene(std::string(name) + ".scene.yaml", kEyeSize);
        // A shadow map is fitted to the camera between the eyes, so its texels differ.
        for (scene::Light& light : scene.lights)
            light.shadows = scene::Shadows::None;
        expectEachEyeFromItsPlace(std::move(scene));
    }
}

TEST(Stereo, FeaturesAndPostProcessingDrawEachEyeFromItsPlace) {
    constexpr std::string_view kRoom = R"(version: 1
camera: {position: [0, 0.4, -0.9], look_at: [0, 0.1, 0], near: 0.05}
lights:
  - {rotation: [50, 30, 0], shadows: none}
  - {type: point, position: [0.3, 0.1, -0.3], range: 0.25, intensity: 0.1}
materials:
  paint: {shader: Shader Graphs/Decal, set: {Base_Map: builtin:stone}}
objects:
  - {mesh: plane}
  - {mesh: sphere, position: [0, 0.15, 0], scale: 0.3}
  - {projector: {material: paint, size: [0.4, 0.4, 0.5]}, position: [-0.2, 0.25, -0.2], rotation: [90, 0, 0]}
)";
    for (const char* more : {
             "pipeline: {ssao: {intensity: 3, radius: 0.2}, decals: {technique: dbuffer}, path: forward_plus}",
             "pipeline: {decals: {technique: screen_space}, msaa: 4, render_scale: 2, color_space: gamma}",
             "post: {antialiasing: smaa, bloom: {intensity: 1, threshold: 0.2}, depth_of_field: {mode: bokeh}}",
             "textures: {small: {scale: 0.5}}\npasses: [{event: after_sky, blit: copy, to: small}, "
             "{event: after_sky, blit: copy, from: small}]",
         }) {
        SCOPED_TRACE(more);
        expectEachEyeFromItsPlace(sceneFromText(std::string(kRoom) + more, kEyeSize));
    }
}

TEST(Stereo, AGraphsEyeIndexIsOneInTheRightEye) {
    GraphBuilder graph;
    graph.feed("SurfaceDescription.BaseColor", {graph.addNode("EyeIndexNode")});
    const TemporaryFolder folder;
    folder.write("Eye.shadergraph", graph.text());
    const std::string text = fmt::format(R"(camera: {{position: [0, 0, -1], look_at: [0, 0, 0]}}
materials: {{eye: {{shader: '{}'}}}}
objects: [{{mesh: quad, material: eye, scale: 10}}])",
                                         (folder.path() / "Eye.shadergraph").string());
    scene::Scene scene = sceneFromText(text, {4, 4});
    scene.isStereo = true;
    const gpu::Picture picture = render(scene, {4, 4});
    EXPECT_EQ(picture.at(1, 1).r, 0);
    EXPECT_EQ(picture.at(4 + 1, 1).r, 1);
}

/// The square of LitHasTheDisparityOfItsDistance. Its red is its eye's place, plus a half.
class StereoCommands : public testing::Test {
protected:
    void SetUp() override {
        folder.write("Eye.shader", R"(Shader "Eye" { SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
struct Attributes { float3 position : POSITION; UNITY_VERTEX_INPUT_INSTANCE_ID };
struct Varyings { float4 position : SV_Position; UNITY_VERTEX_OUTPUT_STEREO };
Varyings vert(Attributes v) {
    UNITY_SETUP_INSTANCE_ID(v);
    Varyings o;
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(o);
    o.position = TransformObjectToHClip(v.position);
    return o;
}
float4 frag(Varyings i) : SV_Target {
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(i);
    float millimetres = round(1000 * _WorldSpaceCameraPos.x);
    return float4(0.5 + millimetres / 1000, 0, 0, 1);
}
ENDHLSL
} } })");
        folder.write("eye.scene.yaml", R"(version: 1
camera: {position: [0, 0, 0], look_at: [0, 0, 1], fov: 90, near: 0.05}
materials: {eye: {shader: Eye.shader}}
objects: [{name: square, mesh: quad, material: eye, position: [0, 0, 0.256], scale: 0.128}]
)");
    }

    ProgramRun run(const std::string& command, const std::string& more = "") {
        return runShadery(folder, command + " eye.scene.yaml --size 64x64 --stereo --device cpu " + more);
    }

    TemporaryFolder folder;
};

TEST_F(StereoCommands, PixelLooksIntoOneEye) {
    const auto at = [&](int x) { return run("pixel", fmt::format("{} 32", x)).out; };
    // Column 30 is on the square in both eyes, and column 42 only in the left.
    EXPECT_TRUE(at(30).contains("millimetres = -32"));
    const std::string right = at(64 + 30);
    EXPECT_TRUE(right.contains("millimetres = 32")) << right;
    EXPECT_FALSE(right.contains("triangles cover")) << right;
    EXPECT_TRUE(at(42).contains("square"));
    EXPECT_FALSE(at(64 + 42).contains("square"));
}

TEST_F(StereoCommands, CountedAndIndirectDrawsReachBothEyes) {
    for (const char* many : {"instances: 1", "indirect: buffer:args"}) {
        folder.write("eye.scene.yaml", fmt::format(R"(version: 1
camera: {{position: [0, 0, 0], look_at: [0, 0, 1], fov: 90, near: 0.05}}
buffers: {{args: {{data: [6, 1, 0, 0, 0]}}}}
materials: {{eye: {{shader: Eye.shader}}}}
objects: [{{mesh: quad, material: eye, position: [0, 0, 0.256], scale: 0.128, {}}}]
)",
                                                   many));
        EXPECT_TRUE(run("pixel", "94 32").out.contains("millimetres = 32")) << many;
    }
}

TEST_F(StereoCommands, TestRemembersIt) {
    ASSERT_EQ(run("test", "--update").status, 0);
    EXPECT_EQ(runShadery(folder, "test eye.scene.yaml").status, 0);
}

TEST_F(StereoCommands, ViewsAndTheReportHoldBothEyes) {
    for (const char* view : {"overdraw", "wireframe", "depth", "normals", "Eye.shader:18:millimetres"}) {
        const ProgramRun drawn = run("render", fmt::format("--show {} --format json", view));
        ASSERT_EQ(drawn.status, 0) << drawn.errors;
        EXPECT_EQ(nlohmann::json::parse(drawn.out)["width"], 128);
    }
    EXPECT_EQ(run("frame", "-o frame.html").status, 0);
}

} // namespace
} // namespace shadery::test

#include "inspect/culled/culled_json.h"
#include "inspect/report/frame_json.h"
#include "inspect/report/snapshots.h"
#include "support/render.h"

#include <nlohmann/json.hpp>

namespace shadery::test {
namespace {

using FrameJson = nlohmann::ordered_json;

FrameJson describedFrame(const scene::Scene& scene, frame::Size size = {16, 16}) {
    const frame::Frame frame = frameOf(scene, size);
    return inspect::frameToJson(frame, inspect::profileFrame(frame, sharedDevice()));
}

FrameJson describedDraws(const scene::Scene& scene, std::string_view pass = "DrawOpaqueObjects") {
    return describedFrame(scene)["passes"][passIndex(frameOf(scene), pass)]["draws"];
}

TEST(FrameProfile, DepthPrimingLowersTheFragmentCount) {
    scene::Scene scene = flatScene();
    // The queues draw them from back to front.
    for (int index = 0; index < 3; ++index)
        addObject(scene, inQueue(2000 + index, materialOf(colorPass("1") + colorPass("0", "", lightMode("DepthOnly")))),
                  transform({0, 0, -index}));
    for (const bool priming : {false, true}) {
        scene.pipeline.depthPriming = priming;
        int fragments = 0;
        for (const FrameJson& draw : describedDraws(scene))
            fragments += draw["fragments"].get<int>();
        EXPECT_EQ(fragments, priming ? 256 : 3 * 256);
    }
}

TEST(FrameProfile, TrianglesFollowTheTessellationFactor) {
    const auto material = materialOf(programPass(std::string(kVertexStage) + R"(
        #pragma hull hull
        #pragma domain domain
        float _Factor;
        struct Factors { float edge[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
        Factors constants() { return (Factors)_Factor; }
        [domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
        [patchconstantfunc("constants")]
        Varyings hull(InputPatch<Varyings, 3> p, uint id : SV_OutputControlPointID) { return p[id]; }
        [domain("tri")] float4 domain(Factors f, OutputPatch<Varyings, 3> p, float3 at : SV_DomainLocation) : SV_Position {
            return p[0].position * at.x + p[1].position * at.y + p[2].position * at.z;
        }
        float4 frag() : SV_Target { return 1; })"));
    for (const int factor : {1, 2, 7, 16}) {
        material->values["_Factor"] = Numbers{1.0 * factor};
        const FrameJson draw = describedDraws(quadScene(material))[0];
        EXPECT_EQ(draw["patches"], 2);
        EXPECT_EQ(draw["triangles"], 2 * (3 * factor * factor / 2));
    }
}

TEST(FrameProfile, TimeGoesToTheStageThatDoesTheWork) {
    const std::string work =
        "float _Turns; float work(float x) { for (int k = 0; k < _Turns; ++k) x = sin(x + k); return x; }";
    scene::Scene scene = flatScene();
    addObject(scene, inQueue(2000, materialOf(colorPass("1"))));
    addObject(scene, inQueue(2001, materialOf(colorPass("work(i.uv.x)", work), {{"_Turns", Numbers{30000}}})));
    addObject(scene,
              inQueue(2002, materialOf(programPass(work + R"(
        float4 vert(float4 p : POSITION) : SV_Position { return float4(p.xy, work(p.x) + 5, 1); }
        float4 frag() : SV_Target { return 1; })"),
                                       {{"_Turns", Numbers{30000}}})),
              {1}, "sphere");
    const inspect::Profile profile = inspect::profileFrame(frameOf(scene, {16, 16}), sharedDevice());
    const std::vector<inspect::DrawProfile>& draws = profile.passes.at(0).draws;
    EXPECT_GT(draws.at(1).milliseconds, 2 * draws.at(0).milliseconds);
    EXPECT_LT(draws.at(1).geometryMilliseconds, draws.at(1).milliseconds / 2);
    EXPECT_GT(draws.at(2).geometryMilliseconds, 2 * draws.at(1).geometryMilliseconds);
    EXPECT_TRUE(inspect::describeTiming(profile).contains("relative only"));
    EXPECT_TRUE(inspect::describeTiming(profile).contains(sharedDevice().name()));
}

TEST(FrameProfile, GivesStateValuesTexturesAndBytes) {
    const auto image = imageOf(image::ImageShape::Flat, {64, 64, 1}, 1, [](auto...) { return glm::vec4(1); });
    const auto material =
        materialOf(colorPass("tex2D(_Map, i.uv) * _Gain * _Steps", "sampler2D _Map; float _Gain; int _Steps;",
                             "Blend SrcAlpha One ZWrite Off Cull Off ColorMask RB"),
                   {{"_Map", image::Texture{image, {.filter = image::Filter::Point}}}},
                   R"(_Gain ("", Float) = 0.1 _Steps ("", Integer) = -3)");
    scene::Scene scene = flatScene();
    addObject(scene, material, transform({0, 0, 7})).properties = {{"_Steps", Numbers{-4}}};
    const FrameJson frame = describedFrame(scene);
    const FrameJson& draw = frame["passes"][0]["draws"][0];
    EXPECT_EQ(draw["state"].dump(),
              R"({"Blend":"SrcAlpha One","ColorMask":"RB","Cull":"Off","ZTest":"LEqual","ZWrite":"Off"})");
    EXPECT_EQ(draw["properties"].dump(), R"({"_Gain":0.1,"_Steps":-4})");
    EXPECT_EQ(frame["buffers"][draw["buffers"][0].get<int>()]["values"]["unity_ObjectToWorld"][2],
              (FrameJson{0, 0, 1, 7}));
    EXPECT_EQ(draw["textures"][0]["sampler"]["filter"], "point");
    EXPECT_EQ(frame["images"][draw["textures"][0]["image"].get<int>()]["width"], 64);
    // 256 texels of four floats; 256 colours read and written, and depths read.
    EXPECT_EQ(draw["texture_bytes"], 256 * 16);
    EXPECT_EQ(draw["target_bytes"], 256 * (2 * 16 + 4));
}

TEST(FrameProfile, SaysWhyObjectsAreCulledOrNotBatched) {
    const auto material = materialOf(libraryPass("_Gain", "float _Gain;"));
    scene::Scene scene = flatScene();
    for (int index = 0; index < 3; ++index)
        addObject(scene, material, transform({0, 0, index}));
    const auto reason = [&](std::string_view pass = "DrawOpaqueObjects") {
        const FrameJson why = describedDraws(scene, pass)[0]["not_batched"];
        return why.is_null() ? "" : why["reason"].get<std::string>();
    };
    EXPECT_EQ(reason(), "instancing-off");
    material->instancing = true;
    EXPECT_EQ(reason(), "");
    scene.renderers[1].toWorld[0].x = -1;
    EXPECT_EQ(reason(), "mirrored");
    scene.renderers[1].properties = {{"_Gain", Numbers{1}}};
    EXPECT_EQ(reason(), "property-block");
    material->queue = 3000;
    scene.renderers[1].mesh = geometry::primitiveMesh("cube");
    EXPECT_EQ(reason("DrawTransparentObjects"), "order");
    material->shader = shaderOf(colorPass("1"));
    EXPECT_EQ(reason("DrawTransparentObjects"), "no-instanced-variant");

    scene.renderers[0].toWorld[3].y = 2;
    scene.renderers[1].onlyShadows = true;
    const FrameJson culled = inspect::culledToJson(inspect::listCulled(scene, frameOf(scene)))["culled"];
    ASSERT_EQ(culled.size(), 2U);
    EXPECT_EQ(culled[0]["reason"], "above");
    EXPECT_EQ(culled[1]["reason"], "only-shadows");
}

TEST(FrameProfile, RefusesTooManyDraws) {
    frame::Frame frame = frameOf(quadScene(materialOf(colorPass("1"))));
    frame.passes[0].raster().draws.resize(inspect::kMostProfiledDraws + 1, frame.passes[0].raster().draws[0]);
    EXPECT_THROW(inspect::profileFrame(frame, sharedDevice()), InputError);
}

TEST(FrameSnapshots, AreReducedToFitTheirBudget) {
    // Each draw fills the picture with new noise, which cannot be packed.
    const auto noise = materialOf(colorPass(
        "frac(sin(dot(i.world, float3(129, 782, 37))) * float4(4375, 3571, 2713, 1))", "", "ZTest Always ZWrite Off"));
    scene::Scene scene = flatScene();
    for (int index = 0; index < 20; ++index)
        addObject(scene, noise, transform({0, 0, index}));
    const frame::Frame frame = frameOf(scene, {64, 64});
    const inspect::Profile profile = inspect::profileFrame(frame, sharedDevice());
    for (const std::size_t budget : {2'000'000U, 60'000U}) {
        const std::vector<inspect::Snapshot> snapshots =
            inspect::takeSnapshots(frame, profile, sharedDevice(), {budget});
        // Both clears come first.
        ASSERT_EQ(snapshots.size(), 22U);
        std::size_t bytes = 0;
        for (const inspect::Snapshot& snapshot : snapshots)
            bytes += snapshot.png.size();
        EXPECT_LE(bytes, budget);
        EXPECT_EQ(snapshots[10].changedPixels, 64U * 64);
        EXPECT_EQ(snapshots[10].scale > 1, budget < 100'000);
        EXPECT_EQ(snapshots.back().wholePng.empty(), budget > 100'000);
    }

    // A step's noise is 64 x 64 x 3 numbers of a byte or two, so only the first few steps have room for theirs.
    constexpr std::size_t kValueBytes = 400'000;
    const std::vector<inspect::Snapshot> snapshots =
        inspect::takeSnapshots(frame, profile, sharedDevice(), {.valueBytes = kValueBytes});
    std::size_t bytes = 0;
    for (const inspect::Snapshot& snapshot : snapshots)
        bytes += snapshot.values.size() + snapshot.wholeValues.size();
    EXPECT_LE(bytes, kValueBytes);
    EXPECT_FALSE(snapshots[2].values.empty());
    EXPECT_TRUE(snapshots.back().values.empty());
    EXPECT_FALSE(snapshots.back().wholeValues.empty());
}

} // namespace
} // namespace shadery::test

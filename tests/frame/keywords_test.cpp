#include "support/render_scene.h"

namespace shadery::test {
namespace {

using shaderlab::Keywords;

Keywords keywordsOf(const scene::Scene& scene) {
    const frame::Frame frame = frameOf(scene);
    return frame.shadings[drawsOf(frame).front().shading].keywords;
}

scene::Scene casterScene() {
    return quadScene(materialOf(libraryPass("1") + colorPass("0", "", lightMode("ShadowCaster"))));
}

TEST(PipelineKeywords, MainShadowsNeedACaster) {
    scene::Scene scene = casterScene();
    scene.lights = {{}};
    EXPECT_EQ(keywordsOf(scene), Keywords{});
    scene.lights[0].shadows = scene::Shadows::Hard;
    EXPECT_EQ(keywordsOf(scene), Keywords{"_MAIN_LIGHT_SHADOWS"});
    scene.lights[0].shadows = scene::Shadows::Soft;
    scene.pipeline.shadowCascades = 2;
    EXPECT_EQ(keywordsOf(scene), (Keywords{"_MAIN_LIGHT_SHADOWS_CASCADE", "_SHADOWS_SOFT"}));
    scene.renderers[0].castsShadows = false;
    EXPECT_EQ(keywordsOf(scene), Keywords{});
}

TEST(PipelineKeywords, AdditionalLightsNeedOneInView) {
    scene::Scene scene = casterScene();
    scene.lights = {
        {.type = scene::LightType::Point, .toWorld = transform({20, 0, -1}), .shadows = scene::Shadows::Hard}};
    EXPECT_EQ(keywordsOf(scene), Keywords{});
    scene.lights[0].toWorld[3].x = 0;
    EXPECT_EQ(keywordsOf(scene), (Keywords{"_ADDITIONAL_LIGHTS", "_ADDITIONAL_LIGHT_SHADOWS"}));
    scene.pipeline.additionalLights = urp::AdditionalLights::PerVertex;
    EXPECT_EQ(keywordsOf(scene), Keywords{"_ADDITIONAL_LIGHTS_VERTEX"});
    scene.pipeline.additionalLights = urp::AdditionalLights::Off;
    EXPECT_EQ(keywordsOf(scene), Keywords{});
    EXPECT_TRUE(hasNote(frameOf(scene).notes, "`additional_lights` is off"));
}

Diagnostics notesFor(const std::string& passes, scene::Values values = {}) {
    return frameOf(quadScene(materialOf(passes, std::move(values)))).notes;
}

TEST(Notes, NameWhatIsNotDrawnOrApproximated) {
    EXPECT_TRUE(hasNote(notesFor(colorPass("1", "", lightMode("Universal2D"))), "has no pass whose LightMode"));
    EXPECT_TRUE(hasNote(notesFor(colorPass("1", "", lightMode("ForwardBase"))), "Built-in Render Pipeline"));
    EXPECT_TRUE(hasNote(notesFor(colorPass("1", "", "Conservative True")), "conservative"));
    EXPECT_TRUE(hasNote(notesFor(colorPass("1", "", "BlendOp [_Op]"), {{"_Op", Numbers{21}}}), "BlendOp 21"));
}

TEST(Notes, AreWarningsWhereThePictureIsNotUnitys) {
    for (const std::string& pass : {colorPass("1", "", "Conservative True"), colorPass("1", "", "BlendOp LogicalXor"),
                                    std::string("Pass { Color (1, 0, 0, 1) }")})
        EXPECT_EQ(notesFor(pass).at(0).severity, Severity::Warning) << pass;
    const Diagnostics array = notesFor(colorPass("_Maps[1].Load(0)", "Texture2D _Maps[2];"));
    EXPECT_TRUE(std::ranges::contains(array, Severity::Warning, &Diagnostic::severity));
    for (const std::string& passes : {colorPass("1") + colorPass("0"), colorPass("1", "", lightMode("ForwardBase"))})
        EXPECT_EQ(notesFor(passes).at(0).severity, Severity::Note) << passes;
}

TEST(Notes, NameAGlobalThatIsMisspelt) {
    const auto material = materialOf(colorPass("_WindSpeed", "float _WindSpeed;"));
    scene::Scene scene = quadScene(material);
    scene.globals = {{"_WindSped", Numbers{1}}, {"_OfAnotherShader", Numbers{1}}};
    const Diagnostics notes = frameOf(scene).notes;
    ASSERT_EQ(notes.size(), 1U);
    EXPECT_EQ(notes[0].severity, Severity::Warning);
    EXPECT_TRUE(hasNote(notes, "global _WindSped; did you mean '_WindSpeed'?"));
    material->values = {{"_WindSpeed", Numbers{2}}};
    EXPECT_TRUE(frameOf(scene).notes.empty());
}

TEST(Notes, NameResourcesThatNothingFills) {
    EXPECT_TRUE(hasNote(notesFor(colorPass("tex2D(_Map, i.uv)", "sampler2D _Map;")), "_Map, which is not a property"));
    const std::string buffer = colorPass("_Data[0]", "StructuredBuffer<float4> _Data;");
    EXPECT_TRUE(hasNote(notesFor(buffer), "_Data, a buffer that nothing fills"));
    EXPECT_TRUE(hasNote(notesFor(buffer, {{"_Data", Numbers{1, 2, 3}}}), "4 numbers each, but it is given 3"));
}

TEST(Notes, AreAbsentFromAnOrdinaryLitScene) {
    scene::Scene scene = quadScene(mattLit());
    scene.lights = {{.shadows = scene::Shadows::Soft},
                    {.type = scene::LightType::Point, .shadows = scene::Shadows::Hard}};
    EXPECT_FALSE(hasNote(frameOf(scene).notes, ""));
}

TEST(BadInput, IsRefused) {
    EXPECT_THROW(frameOf(quadScene(materialOf(colorPass("undeclared")))), InputError);
    EXPECT_THROW(frameOf(flatScene(), {16385, 1}), InputError);
    scene::Scene scene = flatScene();
    scene.camera().farPlane = scene.camera().nearPlane;
    EXPECT_THROW(frameOf(scene), InputError);
    scene = flatScene();
    scene.environment.sky = scene::ImageSky{};
    EXPECT_THROW(frameOf(scene), InputError);
}

} // namespace
} // namespace shadery::test

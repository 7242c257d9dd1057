// A shader or an asset inside a project is drawn with that project's pipeline.
#include "codecs/image_file.h"
#include "loaders/remembered_options.h"
#include "unity/project_fixture.h"

#include <gmock/gmock.h>

namespace shadery::test {
namespace {

using testing::HasSubstr;

class ProjectPipeline : public UnityProject {
protected:
    ProjectPipeline() { replace("Assets/Settings/High.asset", "Precision: 1", "Precision: 0"); }

    /// `Assets/Sample.shader`, whose colour is that expression.
    void writeSample(std::string_view expression) const {
        folder.write("Assets/Sample.shader",
                     fmt::format("Shader \"Sample\" {{ SubShader {{ {} }} }}",
                                 colorPass(expression, "Texture2D _CameraOpaqueTexture; float _Zero;")));
    }

    loaders::SceneFile onStage(const char* file, const loaders::Overrides& overrides = {}) const {
        return loaders::loadInput({path(file), "", overrides}, sharedCompiler());
    }

    ProgramRun draw(const std::string& command) const {
        return runShadery(folder, command + " --stage flat --size 2x2 --device cpu");
    }
};

TEST_F(ProjectPipeline, IsTheDefaultAndAnOptionTakesAnother) {
    const auto summary = [](const loaders::SceneFile& file) {
        const urp::Settings& settings = file.base.pipeline;
        return std::tuple(settings.msaa, settings.depthTexture, settings.shadowCascades, settings.softShadows);
    };
    const std::string low = path("Assets/Settings/Low.asset").string();
    for (const char* file : {"Assets/Flat.shader", "Assets/Materials/Red.mat", "Assets/Prefabs/Tile.prefab"}) {
        EXPECT_EQ(summary(onStage(file)), std::tuple(1, true, 2, true)) << file;
        EXPECT_EQ(summary(onStage(file, {.pipeline = low})), std::tuple(4, false, 1, false)) << file;
        EXPECT_EQ(summary(onStage(file, {.pipeline = "stage"})), std::tuple(4, true, 1, true)) << file;
    }
    EXPECT_EQ(summary(loadMain({.pipeline = low})), std::tuple(4, false, 1, false));
    EXPECT_EQ(summary(loadScene("pipeline: {msaa: 2}")), std::tuple(2, true, 1, true));
    EXPECT_THAT([&] { loadMain({.pipeline = path("Assets/Settings/Renderer.asset").string()}); },
                testing::ThrowsMessage<RunError>(HasSubstr("not a Universal Render Pipeline asset")));
    EXPECT_THAT([&] { onStage("Assets/Flat.shader", {.pipeline = "Gone.asset"}); },
                testing::ThrowsMessage<RunError>(HasSubstr("no such file")));
}

TEST_F(ProjectPipeline, ASettingThatIsNoNumberKeepsItsDefault) {
    append("Assets/Settings/Low.asset", "  m_RenderScale: NaN\n");
    EXPECT_EQ(loadMain({.pipeline = path("Assets/Settings/Low.asset").string()}).base.pipeline.renderScale, 1);
}

TEST_F(ProjectPipeline, BringsTheDefaultRenderersFeatures) {
    replace("Assets/Settings/Renderer.asset", "m_Active: 0", "m_Active: 1");
    EXPECT_EQ(onStage("Assets/Flat.shader").base.features.size(), 1U);
    EXPECT_TRUE(onStage("Assets/Flat.shader", {.pipeline = "stage"}).base.features.empty());
}

TEST_F(ProjectPipeline, DrawsTheStageThoughALayerMaskWouldNot) {
    replace("Assets/Settings/Renderer.asset", "m_Bits: 4294967295", "m_Bits: 256");
    const loaders::SceneFile file = onStage("Assets/Flat.shader");
    EXPECT_EQ(drawsOf(frameOf(file.base)).size(), 2U);
    EXPECT_THAT(linesOf(file.notes), HasSubstr("Opaque Layer Mask leaves out the Default layer"));
}

TEST_F(ProjectPipeline, SaysWhatToSwitchOnInUnitysWords) {
    writeSample("_CameraOpaqueTexture.Load(0)");
    const ProgramRun run = draw("render Assets/Sample.shader --quality Low -o out.png");
    EXPECT_THAT(run.errors, testing::AllOf(HasSubstr("Opaque Texture is off in the URP asset"),
                                           HasSubstr("Assets/Settings/Low.asset"), HasSubstr("--pipeline stage")));
}

TEST_F(ProjectPipeline, IsRememberedWithAPicture) {
    const loaders::TestOptions given{.input = {.overrides = {.pipeline = path("Assets/Settings/Low.asset").string()}}};
    const std::string text = loaders::optionsText(given, path("Assets/Flat.png"));
    EXPECT_EQ(text, "{pipeline: Settings/Low.asset}");
    EXPECT_TRUE(
        std::filesystem::equivalent(loaders::withRemembered({}, text, path("Assets/Flat.png")).input.overrides.pipeline,
                                    path("Assets/Settings/Low.asset")));
}

TEST_F(ProjectPipeline, LeavesAlphaAndExactValuesToThoseWhoAsk) {
    writeSample("float4(-0.5, 1.0078125, 0, 0.25)");
    ASSERT_EQ(draw("render Assets/Sample.shader --alpha -o out.exr").status, 0);
    EXPECT_EQ(image::readTexel(codecs::readImageFile(path("out.exr")), {0, 0, 0}).a, 0.25F);
    EXPECT_THAT(draw("pixel Assets/Sample.shader 0 0").out,
                testing::ContainsRegex(R"(is \(-0.5, 1.00[0-9]*, 0, 0.25\).*stores it as \(0, 1[.0-9]*, 0, 1\))"));
}

TEST_F(ProjectPipeline, ReportsNanWhateverTheTargetHolds) {
    writeSample("_Zero / _Zero");
    EXPECT_THAT(draw("render Assets/Sample.shader -o out.png").errors, HasSubstr("4 pixels are NaN"));
    append("Assets/Settings/High.asset", "  m_SupportsHDR: 0\n");
    EXPECT_THAT(draw("render Assets/Sample.shader -o out.png").errors, HasSubstr("4 pixels are NaN"));
}

} // namespace
} // namespace shadery::test

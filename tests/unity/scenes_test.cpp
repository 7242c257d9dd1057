// Scenes and prefabs, from files to pixels.
#include "base/text.h"
#include "codecs/image_file.h"
#include "image/color.h"
#include "pipeline/culling.h"
#include "platform/files.h"
#include "unity/project_fixture.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace shadery::test {
namespace {

using testing::HasSubstr;

constexpr const char* kMain = "Assets/Main.unity";
constexpr glm::vec3 kBackground{0, 1, 1}, kMagenta{1, 0, 1};

void expectSquares(const std::vector<glm::vec3>& actual, const std::vector<glm::vec3>& expected) {
    for (std::size_t index = 0; index < expected.size(); ++index)
        EXPECT_TRUE(isNear(actual.at(index), expected[index], 2e-3F)) << "square " << index;
}

/// A prefab as it is; a nested one with the scene's material, and with its outer prefab's; a child added to that; the
/// child of an inactive object; an object on a layer that the camera leaves out.
std::vector<glm::vec3> mainSquares() {
    return {{1, 0, 0},
            {0.25F, 0, 0},
            {0, 0.75F * image::srgbToLinear(0.5F), 0},
            {0, 0, image::srgbToLinear(128 / 255.0F)},
            kBackground,
            kBackground};
}

std::string instanceOf(std::string_view guidStart, int id) {
    return fmt::format("--- !u!1001 &{}\nPrefabInstance:\n  m_SourcePrefab: {{fileID: 100100000, guid: {}}}\n", id,
                       guid(guidStart));
}

TEST_F(UnityProject, TheSceneIsDrawnWithItsPrefabsAndOverrides) {
    const loaders::SceneFile file = loadMain();
    EXPECT_EQ(linesOf(file.notes), "");
    expectSquares(squaresOf(file), mainSquares());
    for (const char* name :
         {kMain, "Assets/Flat.shader", "Assets/Quarters.png", "Assets/Quarters.png.meta", "Assets/Prefabs/Tile.prefab",
          "Assets/Materials/Red.mat", "Assets/Settings/Renderer.asset", "ProjectSettings/QualitySettings.asset"})
        EXPECT_THAT(file.files, testing::Contains(path(name)));
    expectSquares(squaresOf(loadMain({.assignments = {"_Gain=2"}})), {{2, 0, 0}, {1, 0, 0}});
}

TEST_F(UnityProject, FilesAsUsersSaveThemGiveTheSamePicture) {
    folder.write("Assets/a.scene.yaml",
                 "camera: {position: [2.5, 0, -5], ortho_size: 0.5}\nobjects: [{prefab: 预制 件/Pair.PREFAB}]\n");
    std::filesystem::rename(path("Assets/Prefabs"), path("Assets/预制 件"));
    for (const auto& entry : std::vector(std::filesystem::recursive_directory_iterator(folder.path()), {})) {
        const Path& file = entry.path();
        if (!entry.is_regular_file())
            continue;
        if (file.extension() != ".png")
            writeFile(file, "\xEF\xBB\xBF" + join(split(bytesIn(file), '\n'), "\r\n"));
        const std::string name = file.filename().string();
        if (file.string().contains("Assets"))
            std::filesystem::rename(file, file.parent_path() /
                                              (name.substr(0, name.find('.')) + toUpper(name.substr(name.find('.')))));
    }
    const loaders::SceneFile file = loaders::loadUnityScene(path("Assets/Main.UNITY"), sharedCompiler());
    EXPECT_EQ(linesOf(file.notes), "");
    expectSquares(squaresOf(file), mainSquares());
    expectSquares(squaresOf(loaders::loadSceneFile(path("Assets/a.SCENE.YAML"), sharedCompiler())),
                  {{1, 0, 0}, mainSquares()[2]});
    const loaders::SceneFile model = loadScene("objects: [{prefab: Wedges.OBJ}]");
    EXPECT_TRUE(isNear(model.base.renderers.at(1).mesh->bounds.min, {-6, 0, 0}));
    EXPECT_EQ(runShadery(folder, "render Assets/Materials/Red.MAT --stage flat --size 1x1").status, 0);
}

TEST_F(UnityProject, GammaSpaceConvertsNothingUntilThePicture) {
    replace("ProjectSettings/ProjectSettings.asset", "Space: 1", "Space: 0");
    replace("Assets/Flat.shader", "return color;", "return color * UNITY_COLORSPACE_GAMMA;");
    const auto shown = [](const glm::vec3& color) { return image::srgbToLinear(color); };
    expectSquares(squaresOf(loadMain()),
                  {{1, 0, 0}, shown({0.25F, 0, 0}), shown({0, 0.375F, 0}), shown({0, 0, 128 / 255.0F})});
    const auto sky = loadScene("pipeline: {color_space: gamma}\nenvironment: {sky: {image: '#808080'}}");
    EXPECT_NEAR(centerOf(sky.base).r, image::srgbToLinear(128 / 255.0F), 0.01);
    EXPECT_EQ(runShadery(folder, "check Assets/Flat.shader").status, 0);
    EXPECT_EQ(runShadery(folder, "render Assets/Flat.shader --stage flat --size 1x1").status, 0);
}

TEST_F(UnityProject, ThePipelineIsTheQualityLevelsWithTheCamerasOverrides) {
    const scene::Scene high = loadMain().base, low = loadMain({.quality = "Low"}).base;
    const auto shadowsOf = [](const scene::Scene& scene) {
        return pipeline::cull(scene, pipeline::View(scene.camera(), {.size = {6, 1}})).lights.at(0).shadows;
    };
    const urp::Settings ofHigh = high.settingsOf(high.camera()), ofLow = low.settingsOf(low.camera());
    EXPECT_EQ(std::tuple(ofHigh.depthTexture, ofHigh.opaqueTexture, ofHigh.shadowCascades, shadowsOf(high)),
              std::tuple(true, false, 2, scene::Shadows::Soft));
    EXPECT_EQ(std::tuple(ofLow.depthTexture, ofLow.msaa, shadowsOf(low)), std::tuple(false, 4, scene::Shadows::Hard));
    EXPECT_THAT([&] { loadMain({.quality = "Ultra"}); }, testing::ThrowsMessage<RunError>(HasSubstr("are Low, High")));
    EXPECT_THAT([&] { loadMain({.camera = "Back"}); }, testing::ThrowsMessage<RunError>(HasSubstr("are Front, 天空")));
}

TEST_F(UnityProject, ShadowsFadeOverTheCascadeBorder) {
    append("Assets/Settings/High.asset", "  m_CascadeBorder: 0.5\n");
    replace("Assets/Flat.shader", "float _Gain;", "float _Gain; float4 _MainLightShadowParams;");
    replace("Assets/Flat.shader", "return color;", "return -_MainLightShadowParams.w;");
    // Without a caster there is no fade.
    replace("Assets/Flat.shader", "SubShader", "Fallback \"Universal Render Pipeline/Lit\" SubShader");
    // In squared distances the fade runs from a quarter to the whole, so it starts a third of its length away.
    EXPECT_NEAR(squaresOf(loadMain())[0].r, 1 / 3.0F, 2e-3F);
}

TEST_F(UnityProject, LightsFogAndAmbientLight) {
    replace(kMain, "m_Fog: 0", "m_Fog: 1");
    replace(kMain, "m_AmbientMode: 0", "m_AmbientMode: 1");
    replace("Assets/Flat.shader", "float _Gain;", "float _Gain; float4 unity_SHAr, unity_SHAb, unity_LightData;");
    replace("Assets/Flat.shader", "return color;", "return float4(unity_SHAr.y, unity_SHAb.y, unity_LightData.z, 1);");
    const loaders::SceneFile file = loadMain();
    const scene::Fog& fog = file.base.environment.fog;
    EXPECT_EQ(std::tie(fog.mode, fog.start, fog.end), std::tuple(scene::FogMode::Linear, 5, 25));
    EXPECT_TRUE(file.base.lights.at(0).isSun);
    EXPECT_TRUE(isNear(file.base.lights[0].toWorld[2], glm::vec4(0, -1, 1, 0) / std::sqrt(2.0F)));
    // Red is max(y, 0), whose linear part is y / 2, and a matt surface keeps two thirds of that.
    expectSquares(squaresOf(file), {{1 / 3.0F, -1 / 3.0F, 1}});
    replace(kMain, "m_Intensity: 2", "m_CullingMask: {m_Bits: 2}");
    EXPECT_EQ(squaresOf(loadMain())[0].z, 0);
}

TEST_F(UnityProject, SkyboxMaterials) {
    addAsset("Assets/Sky.mat", "94",
             fmt::format(R"(--- !u!21 &2100000
Material:
  m_Shader: {{fileID: 104, guid: 0000000000000000f000000000000000}}
  m_SavedProperties:
    m_TexEnvs:
    - _UpTex: {{m_Texture: {{fileID: 2800000, guid: {}}}}}
)",
                         guid("c1")));
    const auto zenith = [&] { return glm::vec3(centerOf(loadMain({.camera = "天空"}).base)); };
    EXPECT_GT(zenith().b, 1.5F * zenith().r);
    replace(kMain, "10304, guid: 0000000000000000f000000000000000", "2100000, guid: " + guid("94"));
    EXPECT_TRUE(isNear(zenith(), glm::vec3(2, 2, 1 + image::srgbToLinear(128 / 255.0F)) * (0.9835F / 4), 0.01F));
    replace("Assets/Flat.shader", "HLSLPROGRAM", "Cull Off HLSLPROGRAM");
    replace(kMain, guid("94"), guid("b1"));
    compiler::Compiler fresh{nativeHost()};
    EXPECT_TRUE(isNear(centerOf(loaders::loadUnityScene(path(kMain), fresh, {.camera = "天空"}).base), {1, 0, 0, 1}));
}

TEST_F(UnityProject, RemovedPartsAndLodLevels) {
    replace("Assets/Prefabs/Pair.prefab", "m_RemovedComponents: []", "m_RemovedComponents: [{fileID: 13}]");
    EXPECT_TRUE(isNear(squaresOf(loadMain())[1], kBackground));
    // The view is 1 high, so the group's size is its share of the picture.
    append("Assets/Prefabs/Tile.prefab",
           "--- !u!205 &14\nLODGroup:\n  m_GameObject: {fileID: 10}\n  m_Size: 0.6\n  m_LODs:\n"
           "  - {screenRelativeHeight: 0.5, renderers: [{renderer: {fileID: 13}}]}\n");
    EXPECT_TRUE(isNear(squaresOf(loadMain())[0], {1, 0, 0}));
    replace("Assets/Prefabs/Tile.prefab", "m_Size: 0.6", "m_Size: 0.4");
    EXPECT_TRUE(isNear(squaresOf(loadMain())[0], kBackground));
}

TEST_F(UnityProject, ACameraThatSeesNothingShowsItsBackground) {
    replace(kMain, "m_Bits: 1", "m_Bits: 0");
    expectSquares(squaresOf(loadMain()), std::vector(6, kBackground));
}

TEST_F(UnityProject, WhatIsNotDrawnIsListedOnce) {
    append("Assets/Prefabs/Tile.prefab", "--- !u!227 &15\nBillboardRenderer:\n  m_GameObject: {fileID: 10}\n");
    replace("Assets/Settings/Renderer.asset", "m_Active: 0", "m_Active: 1");
    replace("Assets/Settings/Renderer.asset", "m_RenderingMode: 0", "m_DepthAttachmentFormat: 93");
    const loaders::SceneFile file = loadMain();
    EXPECT_THAT(linesOf(file.notes), HasSubstr("depth format has no stencil"));
    const Diagnostics notes = frameOf(file.base).notes;
    ASSERT_EQ(notes.size(), 1U) << linesOf(notes);
    EXPECT_EQ(notes[0].message, "the picture leaves out 3 billboards (Left, Plain, ...), 1 scripted feature (Outline)");
    EXPECT_THAT(notes, testing::Each(testing::Field(&Diagnostic::severity, Severity::Warning)));
    EXPECT_EQ(runShadery(folder, "render Assets/Main.unity --size 6x1 -o a.png --strict").status, 1);
}

TEST_F(UnityProject, AnAssetThatCannotBeReadIsNotDrawnButAMissingOneIsUnitysLossToo) {
    const std::string command = "render Assets/Main.unity --size 6x1 -o a.png --format json";
    const auto notDrawn = [&] { return nlohmann::json::parse(runShadery(folder, command).out)["not_drawn"].dump(); };
    EXPECT_EQ(notDrawn(), "[]");
    folder.write("Assets/Quarters.png", "no image");
    EXPECT_EQ(notDrawn(), R"([{"count":1,"kind":"unread-asset","names":[]}])");
    std::filesystem::remove(path("Assets/Quarters.png"));
    EXPECT_EQ(notDrawn(), "[]");
}

TEST_F(UnityProject, ScriptsAndDisabledRenderersLeaveTheSavedPictureWhole) {
    append("Assets/Prefabs/Tile.prefab",
           "--- !u!227 &15\nBillboardRenderer:\n  m_GameObject: {fileID: 10}\n  m_Enabled: 0\n"
           "--- !u!114 &16\nMonoBehaviour:\n  m_GameObject: {fileID: 10}\n");
    const ProgramRun run = runShadery(folder, "render Assets/Main.unity --size 6x1 -o a.png --strict");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.errors, HasSubstr("note[not-drawn]: Shadery does not run 3 scripts"));
}

TEST_F(UnityProject, ALightsOwnShadowSettingsAndTwoSidedCastersAreRead) {
    replace(kMain, "m_CastShadows: 1", "m_CastShadows: 2");
    replace(kMain, "    m_Type: 2\n", "    m_Type: 2\n    m_Resolution: 128\n    m_Bias: 0.25\n    m_NormalBias: 3\n");
    const scene::Scene plain = loadMain().base;
    for (const scene::Renderer& object : plain.renderers)
        EXPECT_EQ(object.twoSidedShadows, object.name == "Added") << object.name;
    EXPECT_EQ(plain.lights.at(0).shadowResolution, 1024);
    EXPECT_EQ(plain.lights[0].shadowBias, std::nullopt);
    append(kMain, "--- !u!114 &53\nMonoBehaviour:\n  m_GameObject: {fileID: 50}\n"
                  "  m_Script: {fileID: 11500000, guid: 474bcb49853aa07438625e644c072ee6, type: 3}\n"
                  "  m_UsePipelineSettings: 0\n  m_AdditionalLightsShadowResolutionTier: 0\n");
    append("Assets/Settings/High.asset", "  m_AdditionalLightsShadowResolutionTierLow: 512\n");
    EXPECT_EQ(loadMain().base.lights.at(0).shadowResolution, 512);
    EXPECT_EQ(loadMain().base.lights.at(0).shadowBias, glm::vec2(0.25F, 3));
    replace(kMain, "ResolutionTier: 0", "ResolutionTier: -1");
    EXPECT_EQ(loadMain().base.lights.at(0).shadowResolution, 128);
}

TEST_F(UnityProject, AMipFilterThatShaderyLacksIsAWarning) {
    replace("Assets/Quarters.png.meta", "enableMipMap: 1", "enableMipMap: 1\n    mipMapMode: 1");
    EXPECT_THAT(linesOf(loadMain().notes), HasSubstr("Quarters.png: warning[approximated]: textures with the Kaiser"));
}

TEST_F(UnityProject, MissingAssetsAreNamedAndGetDefaults) {
    folder.write("Assets/Quarters.png", "version https://git-lfs.github.com/spec/v1\noid sha256:0\n");
    std::filesystem::remove(path("Assets/Materials/Old.mat"));
    append(kMain, instanceOf("99", 3000));
    const loaders::SceneFile file = loadMain();
    expectSquares(squaresOf(file), {{1, 0, 0}, {0.25F, 0, 0}, kMagenta, {1, 1, 1}});
    EXPECT_THAT(linesOf(file.notes), testing::AllOf(HasSubstr("Quarters.png: the file is only a Git LFS pointer"),
                                                    HasSubstr("Old.mat: the file is missing"), HasSubstr(guid("99"))));
    EXPECT_FALSE(hasErrors(file.notes));
}

TEST_F(UnityProject, ABrokenVariantIsMagentaAndFailsTheRun) {
    replace("Assets/Flat.shader", "color /= 2;", "color /= two;");
    const ProgramRun run = runShadery(folder, "render Assets/Main.unity --size 6x1 -o a.exr --device cpu");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.errors, HasSubstr("Flat.shader:33"));
    const image::Image picture = codecs::readImageFile(path("a.exr"));
    expectSquares({image::readTexel(picture, {0, 0, 0}), image::readTexel(picture, {1, 0, 0})}, {{1, 0, 0}, kMagenta});
    EXPECT_EQ(runShadery(folder, "check Assets/Materials/Red.mat").status, 0);
    EXPECT_EQ(runShadery(folder, "check Assets/Materials/Variant.mat").status, 1);
}

TEST_F(UnityProject, PrefabsThatGoRoundOrMultiplyAreRefused) {
    // Each level holds ten of the one below.
    for (int level = 1; level <= 9; ++level) {
        std::string text;
        for (int id = 1; id <= 10; ++id)
            text += instanceOf(level == 1 ? "e1" : fmt::format("8{}", level - 1), id);
        addAsset(fmt::format("Assets/Level{}.prefab", level), fmt::format("8{}", level), text);
    }
    EXPECT_EQ(loadScene("objects: [{prefab: Level3.prefab}]").base.renderers.size(), 1000U);
    EXPECT_THAT(refusalOf([&] { loadScene("objects: [{prefab: Level9.prefab}]"); }),
                HasSubstr("over the limit of 1000000 objects"));
    append("Assets/Prefabs/Tile.prefab", instanceOf("e2", 77));
    EXPECT_THAT(refusalOf([&] { loadMain(); }), HasSubstr("holds an instance of itself"));
}

TEST_F(UnityProject, SceneFilesAndStagesTakeMaterialsAndPrefabs) {
    expectSquares(squaresOf(loadScene(R"(
camera: {position: [2.5, 0, -5], ortho_size: 0.5}
materials: {bright: {file: Materials/Variant.mat, set: {_Gain: 4}}}
objects:
  - {mesh: quad, material: bright}
  - {mesh: quad, material: Materials/Variant.mat, position: [1, 0, 0]}
  - {prefab: Prefabs/Pair.prefab, position: [2, 0, 0], set: {_Gain: 3}}
)")),
                  {{2, 0, 0}, {0.25F, 0, 0}, {3, 0, 0}});

    const auto onStage = [&](const char* stage, const char* asset) {
        return loaders::loadSceneFile(loaders::findPreviewScene(stage), sharedCompiler(),
                                      {.subjectAsset = path(asset)});
    };
    EXPECT_TRUE(
        isNear(glm::vec3(centerOf(loaders::evaluate(onStage("flat", "Assets/Materials/Variant.mat"), 0, {1, 1}))),
               {0.25F, 0, 0}));
    // The pair is 2 wide and 1 high, and the studio has room for 1, standing on the floor.
    EXPECT_TRUE(
        isNear(onStage("studio", "Assets/Prefabs/Pair.prefab").base.renderers.back().toWorld[3], {0.25F, 0.25F, 0, 1}));
}

} // namespace
} // namespace shadery::test

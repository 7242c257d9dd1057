// Unity's YAML, GUIDs, materials and settings, as data.
#include "platform/files.h"
#include "project/materials.h"
#include "project/settings.h"
#include "unity/project_fixture.h"

#include <gmock/gmock.h>

namespace shadery::test {
namespace {

using testing::HasSubstr;

class UnityFiles : public UnityProject {
protected:
    const project::Yaml& parse(const std::string& body) {
        return file.emplace(diskFiles(), folder.write("a.asset", "%YAML 1.1\n--- !u!114 &-5\nThing:\n" + body))
            .parseClass("Thing");
    }

    project::MaterialAsset material(const std::string& name) const {
        return project::readMaterial(project(),
                                     project::UnityFile(diskFiles(), path("Assets/Materials/" + name + ".mat")));
    }

    std::optional<project::UnityFile> file;
};

TEST_F(UnityFiles, ReadsTheDialect) {
    const project::Yaml& thing = parse(R"(  wrapped: one
    two
  single: 'it''s: {
    here'
  double: "\u6D4B\xE9\uD83D\uDE00\"\n"
  bits: 0x3FC00000(1.5)
  link: {fileID: -9223372036854775807, guid: 0000000000000000E000000000000000,
    type: 0}
  nothing:
  rows:
  - - 1
    - 2
  - a b: []
    c: [3, {d: -Infinity}]
  last: a: b
)");
    EXPECT_EQ(thing["wrapped"].text, "one two");
    EXPECT_EQ(thing["single"].text, "it's: { here");
    EXPECT_EQ(thing["double"].text, "测é😀\"\n");
    EXPECT_EQ(thing["bits"].number(), 1.5);
    EXPECT_EQ(thing["link"].reference().fileId, -9223372036854775807);
    EXPECT_EQ(thing["link"].reference().guid, "0000000000000000e000000000000000");
    EXPECT_EQ(thing["link"].span().line(), 10);
    EXPECT_EQ(thing["nothing"].integer(4), 4);
    EXPECT_EQ(thing["rows"].children.at(0).children.at(1).integer(), 2);
    EXPECT_EQ(thing["rows"].children.at(1)["c"].children.at(1)["d"].number(), -HUGE_VAL);
    EXPECT_EQ(thing["last"].text, "a: b");
    EXPECT_FALSE(thing["absent"]["deeper"]);
}

TEST_F(UnityFiles, BadTextIsRefusedWithItsLine) {
    const std::pair<std::string, const char*> cases[] = {
        {"  a: 1\n<<<<<<< ours\n", "a.asset:5: error[merge-conflict]: a merge conflict"},
        {"  a: {x: 1\n  b: 2\n", "a.asset:5: error[yaml-syntax]: expected ',' or '}'"},
        {"  a: 'open\n", "is never closed"},
        {"  a: \"\\u12", "is never closed"},
        {"  a: one\n", "a.asset:4: error[bad-value]: expected a number, not 'one'"},
        {"--- !u!1\n", "a.asset:4: error[yaml-syntax]"},
        {"  a: &a [x, x]\n  b: &b [*a, *a]\n  c: [*b, *b]\n", "no anchors or aliases"},
        {"  a: " + std::string(100'000, '['), "over the limit of 256"},
        {"  a: " + std::string(17 << 20, '0'), "over the limit of 16 MB"}};
    for (const auto& [body, words] : cases)
        EXPECT_THAT(refusalOf([&] { parse(body)["a"].number(); }), HasSubstr(words));
}

TEST_F(UnityFiles, OnlyWhatIsNeededIsParsed) {
    append("Assets/Main.unity", "--- !u!198 &5000\nParticleSystem:\n  broken: {\n--- !u!114 &5001\nMonoBehaviour:\n"
                                "  m_GameObject: {fileID: 50}\n  data: " +
                                    std::string(17 << 20, '0') + "\n");
    EXPECT_THAT(linesOf(loadMain().base.omissions.describe({})), HasSubstr("Shadery does not run 1 script\n"));
}

TEST_F(UnityFiles, FilesThatAreNotTextSayWhatToDo) {
    const auto open = [&](const Path& name) { return refusalOf([&] { file.emplace(diskFiles(), name); }); };
    EXPECT_THAT(open(folder.write("b.unity", std::string(40, '\0'))), HasSubstr("Force Text"));
    EXPECT_THAT(open(folder.write("c.unity", "version https://git-lfs.github.com/spec/v1\n")),
                HasSubstr("git lfs pull"));
    EXPECT_THAT(open(folder.write("d.unity", "")), HasSubstr("no Unity object"));
    std::filesystem::resize_file(path("Assets/Main.unity"), (512 << 20) + 1);
    EXPECT_THAT(open(path("Assets/Main.unity")), HasSubstr("over the limit of 512 MB"));
}

TEST_F(UnityFiles, GuidsLeadToAssetsPackagesAndStockShaders) {
    addAsset("Library/PackageCache/com.unity.thing@1.0.0/A.hlsl", "91", "");
    addAsset("Assets/Samples~/B.hlsl", "92", "");
    folder.write("Packages/own/package.json", R"({"name": "com.example.own"})");
    addAsset("Packages/own/Samples~/C.hlsl", "93", "");
    const Path sample = path("Packages/own/Samples~/C.hlsl");
    EXPECT_EQ(sharedCompiler().projectOf(sample).findAsset(guid("93")), sample);
    EXPECT_EQ(project().findAsset(guid("A1")), path("Assets/Flat.shader"));
    EXPECT_EQ(project().findAsset(guid("91")), path("Library/PackageCache/com.unity.thing@1.0.0/A.hlsl"));
    EXPECT_EQ(project().findAsset(guid("92")), Path());
    EXPECT_EQ(project().findAsset("933532a4fcc9baf4fa0491de14d08ed7"),
              project().findShader("Universal Render Pipeline/Lit"));
}

TEST_F(UnityFiles, AFolderOfAssetsNamedProjectSettingsIsNoProject) {
    folder.write("Assets/ProjectSettings/PlugIn.asset", "");
    EXPECT_EQ(project::Home::of(diskFiles(), path("Assets/Materials/Red.mat")).projectRoot, folder.path());
}

TEST_F(UnityFiles, EncryptedGuidsAreNamedAsTheCause) {
    for (const char* meta : {"Assets/Flat.shader.meta", "Assets/Materials/Red.mat.meta"})
        folder.write(meta, "guid: " + std::string(55, 'W') + "=\n");
    const auto notes = [&](const char* scene) { return linesOf(loadScene(scene).notes); };
    EXPECT_THAT(notes("objects: [{mesh: quad, material: Materials/Red.mat}]"), HasSubstr("Tuanjie's encrypted GUIDs"));
    EXPECT_THAT(notes("objects: [{prefab: Prefabs/Tile.prefab}]"), HasSubstr("with the option 'packages'"));
}

TEST_F(UnityFiles, AProjectFromBeforeUrp12CanHaveItsOwnLightingData) {
    replace("Assets/Flat.shader", "float4x4 unity_ObjectToWorld, unity_MatrixVP;",
            "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl\"\n"
            "struct LightingData { float own; };");
    EXPECT_EQ(runShadery(folder, "check Assets/Materials/Red.mat --unity-version 2020.3.1").status, 0);
    EXPECT_EQ(runShadery(folder, "check Assets/Materials/Red.mat --unity-version 2021.3.1").status, 1);
}

TEST_F(UnityFiles, AVariantInheritsWhatItDoesNotChange) {
    const project::MaterialAsset variant = material("Variant");
    EXPECT_EQ(variant.colors.at("_Color"), (std::array<float, 4>{1, 0, 0, 1}));
    EXPECT_EQ(variant.floats.at("_Gain"), 0.5);
    EXPECT_EQ(variant.keywords, shaderlab::Keywords{"_HALVED"});
    EXPECT_EQ(variant.queue, 2100);
    EXPECT_TRUE(variant.instancing);
    EXPECT_EQ(material("Red").disabledPasses, std::vector<std::string>{"MOTIONVECTORS"});
    replace("Assets/Materials/Variant.mat", "Properties: 0", "Properties: 16");
    EXPECT_EQ(material("Variant").queue, std::nullopt);
    EXPECT_EQ(project::materialsByShader(project()).at(path("Assets/Flat.shader")).size(), 4U);
}

TEST_F(UnityFiles, ParentsThatGoRoundAreRefused) {
    replace("Assets/Materials/Red.mat", "m_Parent: {fileID: 0", "m_Parent: {fileID: 2100000, guid: " + guid("b3"));
    EXPECT_THAT(refusalOf([&] { material("Variant"); }), HasSubstr("error[asset-cycle]"));
    EXPECT_THAT(refusalOf([&] { loadMain(); }), HasSubstr("error[asset-cycle]"));
}

TEST_F(UnityFiles, EachQualityLevelHasItsUrpAsset) {
    const project::ProjectSettings settings = project::readProjectSettings(project());
    ASSERT_EQ(settings.levels.size(), 2U);
    EXPECT_EQ(settings.levels[settings.currentLevel].name, "High");
    const project::UrpAsset &low = settings.levels[0].urp.value(), &high = settings.levels[1].urp.value();
    EXPECT_EQ(std::tie(low.file, low.settings.depthTexture, low.settings.additionalLights),
              std::tuple(path("Assets/Settings/Low.asset"), false, urp::AdditionalLights::PerVertex));
    EXPECT_EQ(std::tie(high.settings.depthTexture, high.settings.cascadeSplits), std::tuple(true, std::vector{0.4F}));
    EXPECT_EQ(high.renderer().depthCopy, urp::DepthCopy::AfterTransparents);
    EXPECT_FALSE(settings.usesXr || settings.gammaSpace);
    replace("Packages/manifest.json", "modules.xr", "xr.openxr");
    compiler::Compiler later(nativeHost());
    EXPECT_TRUE(project::readProjectSettings(later.projectOf(path("Assets"))).usesXr);
}

} // namespace
} // namespace shadery::test

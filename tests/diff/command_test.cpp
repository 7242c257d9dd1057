#include "diff/diff_fixture.h"

#include "graph/graph_builder.h"
#include "session/image_tests/approval.h"

namespace shadery::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* kFlat = "Assets/Flat.shader";
constexpr const char* kInner = "Assets/Code/Inner.hlsl";
constexpr const char* kRed = "Assets/Materials/Red.mat";

TEST_F(DiffedProject, OpensNoDeviceWhileNothingIsReached) {
    const std::string noDevice = "--device no-such-device";
    EXPECT_THAT(diff(noDevice), IsEmpty());
    folder.write("Assets/Player.cs", "class Player {}");
    folder.write("README.md", "Red.mat");
    folder.write("Assets/Music.ogg", "OggS");
    replace("ProjectSettings/ProjectSettings.asset", "PlayerSettings:", "PlayerSettings:\n  bundleVersion: 2");
    replace("Packages/manifest.json", "\"dependencies\": {", R"("dependencies": {"com.unity.timeline": "1.0.0",)");
    EXPECT_THAT(diff(noDevice), IsEmpty());
    EXPECT_EQ(status, 0);
    EXPECT_EQ(result["device"], nullptr);
    EXPECT_EQ(result["changed_files"], 0);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / ".shadery-diff"));

    replace(kRed, "_Gain: 1", "_Gain: 0.5");
    EXPECT_EQ(run(noDevice).status, 2);
}

TEST_F(DiffedProject, ShowsBothSidesOfAMaterial) {
    replace(kRed, "_Gain: 1", "_Gain: 0.25");
    // The variant has a gain of its own.
    EXPECT_EQ(diff("Assets/Materials"), (Statuses{{"Red.mat", "changed"}, {"Variant.mat", "same"}}));
    EXPECT_EQ(status, 0);
    const Json red = item("Red.mat");
    EXPECT_THAT(red["words"].dump(), HasSubstr("`_Gain` 1 to 0.25"));
    EXPECT_EQ(red["picture"]["changed_pixels"], 16);
    const auto redIn = [&](const char* role) {
        const Path file = folder.path() / red["picture"][role].get<std::string>();
        return session::findApprovedPicture(file, false).value().picture.at(1, 1).r;
    };
    EXPECT_NEAR(redIn("before"), 1, 0.005);
    EXPECT_NEAR(redIn("after"), 0.25, 0.005);
    EXPECT_THAT(bytesIn(folder.path() / ".shadery-diff/report.html"), HasSubstr("data:image/png;base64,"));
    EXPECT_THAT(bytesIn(folder.path() / ".shadery-diff/summary.md"), HasSubstr("Red.mat"));
}

TEST_F(DiffedProject, CountsOnlyTheChangedFilesThatReachAnItem) {
    replace(kRed, "_Gain: 1", "_Gain: 0.25");
    folder.write("first.png", "a render");
    EXPECT_EQ(diff(kRed), (Statuses{{"Red.mat", "changed"}}));
    EXPECT_EQ(result["changed_files"], 1);
}

TEST_F(DiffedProject, LeavesOutWhatUnityIgnoresUnlessItIsNamed) {
    shell("mkdir Assets/Samples~ Assets/.old; cp Assets/Materials/Red.mat Assets/Samples~/Sample.mat; "
          "cp Assets/Materials/Red.mat Assets/.old/Old.mat");
    EXPECT_THAT(diff(), IsEmpty());
    EXPECT_THAT(diff("Assets"), IsEmpty());
    EXPECT_EQ(diff("Assets/Samples~"), (Statuses{{"Sample.mat", "added"}}));
    EXPECT_EQ(diff("Assets/.old/Old.mat"), (Statuses{{"Old.mat", "added"}}));
}

TEST_F(DiffedProject, DoesNotSeeItsOwnReport) {
    replace(kRed, "_Gain: 1", "_Gain: 0.25");
    diff(kRed);
    shell("test \"$(git status --porcelain)\" = ' M Assets/Materials/Red.mat'");
    diff(std::string("-o review ") + kRed);
    shell("git checkout -q Assets");
    EXPECT_THAT(diff("-o review"), IsEmpty());
    EXPECT_EQ(result["changed_files"], 0);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path() / "review/pictures"));
}

TEST_F(DiffedProject, FollowsAnIncludeToEveryUser) {
    replace(kInner, "return color;", "return color * color * 0.5;");
    EXPECT_EQ(diff(), (Statuses{{"Flat.shader", "changed"},
                                {"Red.mat", "changed"},
                                {"Old.mat", "changed"},
                                {"Tiles.mat", "changed"},
                                {"Variant.mat", "changed"},
                                {"Tile.prefab", "changed"},
                                {"Pair.prefab", "changed"},
                                {"Main.unity", "changed"}}));
    EXPECT_EQ(item("Red.mat")["because"], Json::array({kInner}));
    EXPECT_EQ(item("Red.mat")["through"], Json::array({kFlat, "Assets/Code/Outer.hlsl"}));
    // Two more products of four components.
    const Json cost = item("Red.mat")["cost"];
    EXPECT_EQ(cost["after"]["alu"].get<int>() - cost["before"]["alu"].get<int>(), 8);
    ASSERT_EQ(result["groups"].size(), 1);
    EXPECT_EQ(result["groups"][0]["title"], "4 materials of Tests/Flat");
}

TEST_F(DiffedProject, CommentsAndUnusedCodeAreTheSame) {
    replace(kInner, "{ return color; }", "\n{\n    // As it is.\n    return color ;\n}");
    EXPECT_THAT(diff(), testing::AllOf(testing::SizeIs(8), testing::Each(testing::Pair(testing::_, "same"))));
    EXPECT_EQ(result["device"], nullptr);
    replace(kInner, "float4 Graded", "float Unused() { return 1; }\nfloat4 Graded");
    EXPECT_EQ(diff(std::string(kFlat) + " " + kRed), (Statuses{{"Flat.shader", "same"}, {"Red.mat", "same"}}));
}

TEST_F(DiffedProject, OfAllNamesOnlyAUniformsCounts) {
    folder.write(kInner, "float _A, _B;\nfloat4 Same(float4 c) { float4 sum = c + _A; return sum; }\n"
                         "float4 Graded(float4 color) { return Same(color); }\n");
    commit();
    folder.write(kInner, "float _A, _B;\nfloat4 Kept(float4 d) { float4 all = d + _A; return all; }\n"
                         "float4 Graded(float4 color) { return Kept(color); }\n");
    EXPECT_EQ(diff(kFlat)["Flat.shader"], "same");
    replace(kInner, "d + _A", "d + _B");
    EXPECT_EQ(diff(kFlat)["Flat.shader"], "changed");
}

TEST_F(DiffedProject, NamesThePackagesWhoseVersionsItCannotCompare) {
    const auto lock = [&](std::string_view version, std::string_view hash) {
        const Json plain = {{"version", version}};
        const Json locked = {{"com.a.toon", {{"version", "toon.git"}, {"hash", hash}}}, {"com.a.sums", plain}};
        folder.write("Packages/packages-lock.json", Json{{"dependencies", locked}}.dump());
    };
    folder.write(".gitignore", "Library\n");
    folder.write("Library/PackageCache/com.a.toon@1/package.json", R"({"name": "com.a.toon"})");
    folder.write("Library/PackageCache/com.a.toon@1/Shaders/Toon.hlsl", "");
    folder.write("Library/PackageCache/com.a.sums@1/package.json", R"({"name": "com.a.sums"})");
    lock("1.0.0", "1111111111");
    commit();
    lock("2.0.0", "2222222222");
    EXPECT_THAT(diff(), IsEmpty());
    EXPECT_THAT(result["notes"].dump(), HasSubstr("`com.a.toon` goes from toon.git at 1111111 to toon.git at 2222222"));
    EXPECT_THAT(result["notes"].dump(), Not(HasSubstr("com.a.sums")));
    commit();
    replace("Packages/manifest.json", "17.0.3", "17.0.4");
    diff("--strict");
    EXPECT_EQ(status, 0);
    EXPECT_THAT(result["notes"].dump(), HasSubstr("universal` goes from 17.0.3 to 17.0.4"));
}

TEST_F(DiffedProject, AChangeInAnotherVariantIsNotTheSame) {
    replace(kFlat, "color /= 2;", "color /= 4;");
    EXPECT_EQ(diff("Assets/Flat.shader Assets/Materials"), (Statuses{{"Flat.shader", "changed"},
                                                                     {"Old.mat", "changed"},
                                                                     {"Variant.mat", "changed"},
                                                                     {"Red.mat", "same"},
                                                                     {"Tiles.mat", "same"}}));
    EXPECT_EQ(item("Flat.shader")["picture"]["changed_pixels"], 0);
    EXPECT_THAT(notesOf("Flat.shader"), HasSubstr("changed, not visible in the preview"));
    EXPECT_THAT(notesOf("Flat.shader"), HasSubstr("_HALVED"));
}

TEST_F(DiffedProject, NorIsOneOnAnotherPlatformOrInAStateOrAHiddenValue) {
    replace(kInner, "{ return", "{\n#ifdef SHADER_API_GLES3\ncolor *= 2;\n#endif\nreturn");
    EXPECT_EQ(diff(kFlat)["Flat.shader"], "changed");
    EXPECT_THAT(notesOf("Flat.shader"), HasSubstr("on gles3"));
    commit();
    replace(kFlat, "HLSLPROGRAM", "Cull Off\nHLSLPROGRAM");
    EXPECT_EQ(diff(kRed)["Red.mat"], "changed");
    EXPECT_THAT(notesOf("Red.mat"), HasSubstr("the states of pass"));
    commit();
    // Red is at its brightest already.
    replace(kRed, "_Gain: 1", "_Gain: 2");
    EXPECT_EQ(diff(kRed)["Red.mat"], "changed");
    EXPECT_THAT(notesOf("Red.mat"), HasSubstr("the value of `_Gain`"));
}

TEST_F(DiffedProject, CountsBuiltVariants) {
    replace(kFlat, "#pragma vertex", "#pragma multi_compile _A _B _C\n#pragma vertex");
    EXPECT_EQ(diff(kFlat)["Flat.shader"], "changed");
    const Json variants = item("Flat.shader")["variants"];
    EXPECT_GT(variants["before"], 0);
    EXPECT_EQ(variants["after"], 3 * variants["before"].get<int>());
}

TEST_F(DiffedProject, SaysWhatBreaksAndWhatIsFixed) {
    replace(kInner, "return color;", "return colour;");
    const std::string some = std::string(kFlat) + " " + kRed + " Assets/Main.unity";
    EXPECT_EQ(diff(some), (Statuses{{"Flat.shader", "broken"}, {"Red.mat", "broken"}, {"Main.unity", "broken"}}));
    EXPECT_EQ(status, 1);
    ASSERT_EQ(result["diagnostics"].size(), 1);
    EXPECT_EQ(result["diagnostics"][0]["file"], kInner);
    EXPECT_THAT(run(std::string("--format github ") + kFlat).out, HasSubstr("::error file=Assets/Code/Inner.hlsl"));
    commit();
    replace(kInner, "return colour;", "return color;");
    EXPECT_EQ(diff(some), (Statuses{{"Flat.shader", "fixed"}, {"Red.mat", "fixed"}, {"Main.unity", "fixed"}}));
    EXPECT_EQ(status, 0);
    EXPECT_EQ(item("Flat.shader")["findings"]["mended"].size(), 1);
}

TEST_F(DiffedProject, GoesOnPastASceneThatDoesNotLoad) {
    replace("Assets/Main.unity", "--- !u!", "<<<<<<< ours\n=======\n>>>>>>> theirs\n--- !u!");
    replace("Assets/Materials/Old.mat", "second: 1.5", "second: 1");
    EXPECT_EQ(diff("Assets/Main.unity Assets/Materials"), (Statuses{{"Main.unity", "broken"}, {"Old.mat", "changed"}}));
}

TEST_F(DiffedProject, AWarningIsNewOnlyOnce) {
    replace(kInner, "return color;", "float3 rgb = color; return float4(rgb, 1);");
    diff(kFlat);
    EXPECT_EQ(status, 0);
    ASSERT_EQ(result["diagnostics"].size(), 1);
    EXPECT_EQ(result["diagnostics"][0]["rule"], "implicit-truncation");
    EXPECT_EQ(run(std::string("--strict ") + kFlat).status, 1);
    commit();
    replace(kInner, "float4 Graded", "\n\n\nfloat4 Graded");
    replace(kInner, "(rgb, 1)", "(rgb, 0)");
    diff(std::string("--strict ") + kFlat);
    EXPECT_EQ(status, 0);
    EXPECT_THAT(item("Flat.shader")["findings"]["mended"], IsEmpty());
}

TEST_F(DiffedProject, KnowsRenamedAddedAndRemovedFiles) {
    shell("cd Assets/Materials; mv Tiles.mat Floor.mat; mv Tiles.mat.meta Floor.mat.meta; rm Variant.mat*");
    folder.write("Assets/Materials/New.shader", "Shader \"New\" { Fallback \"Tests/Flat\" }");
    EXPECT_EQ(diff("Assets/Materials"),
              (Statuses{{"Floor.mat", "same"}, {"Variant.mat", "removed"}, {"New.shader", "added"}}));
    EXPECT_EQ(item("Floor.mat")["old_path"], "Assets/Materials/Tiles.mat");
    EXPECT_EQ(item("Variant.mat")["picture"]["after"], nullptr);
}

TEST_F(DiffedProject, ALostIncludeOrShaderBreaksItsUsers) {
    shell("rm Assets/Code/Inner.hlsl");
    EXPECT_EQ(diff(kFlat)["Flat.shader"], "broken");
    shell("git checkout -q Assets; rm Assets/Flat.shader*");
    EXPECT_EQ(diff(std::string(kRed) + " " + kFlat), (Statuses{{"Flat.shader", "removed"}, {"Red.mat", "broken"}}));
}

TEST_F(DiffedProject, FollowsShadersByNameAndSceneFiles) {
    replace(kFlat, "HLSLPROGRAM", "Name \"Main\"\nHLSLPROGRAM");
    folder.write("Assets/Named/User.shader", R"(Shader "User" {
        Properties { _Color ("", Color) = (1, 1, 1, 1) _Gain ("", Float) = 1 _MainTex ("", 2D) = "white" {} }
        SubShader { UsePass "Tests/Flat/MAIN" } })");
    folder.write("Assets/Named/a.scene.yaml", "version: 1\ncamera: {position: [0, 0, -2]}\n"
                                              "materials: {m: {shader: User}}\n"
                                              "objects: [{mesh: quad, material: m, fill_view: 2}]\n");
    folder.write("Assets/Named/empty.scene.yaml", "version: 1\n");
    commit();
    replace(kInner, "return color;", "return color / 2;");
    EXPECT_EQ(diff("Assets/Named"), (Statuses{{"User.shader", "changed"}, {"a.scene.yaml", "changed"}}));
    EXPECT_EQ(item("a.scene.yaml")["picture"]["changed_pixels"], 16);
}

TEST_F(DiffedProject, FollowsImportSettings) {
    const Path meta = "Assets/Quarters.png.meta";
    folder.write(meta,
                 "guid: c1000000000000000000000000000000\nTextureImporter:\n  textureSettings:\n    filterMode: 0\n");
    commit();
    replace(meta, "filterMode: 0", "filterMode: 1");
    EXPECT_EQ(diff("Assets/Materials"), (Statuses{{"Tiles.mat", "changed"}}));
    EXPECT_EQ(item("Tiles.mat")["because"], Json::array({meta}));
}

TEST_F(DiffedProject, ProjectSettingsReachEverything) {
    replace("Assets/Settings/Renderer.asset", "m_Name:", "m_Other: 1\n  m_Name:");
    EXPECT_EQ(diff().size(), 8);
    EXPECT_EQ(item("Red.mat")["status"], "same");
    EXPECT_THAT(item("Red.mat")["through"].back().get<std::string>(), HasSubstr("Assets/Settings/"));
    commit();
    replace("ProjectSettings/ProjectSettings.asset", "m_ActiveColorSpace: 1", "m_ActiveColorSpace: 0");
    EXPECT_EQ(diff("Assets/Materials/Old.mat")["Old.mat"], "changed");
}

TEST_F(DiffedProject, ANearerCauseDoesNotHideTheWordsOfAnAsset) {
    replace("ProjectSettings/QualitySettings.asset", "QualitySettings:", "QualitySettings:\n  m_Other: 1");
    replace("Assets/Settings/Low.asset", "m_MSAA: 4", "m_MSAA: 2");
    diff(kRed);
    EXPECT_THAT(item("Red.mat")["words"].dump(), HasSubstr("`Low.asset`: "));
}

TEST_F(DiffedProject, WhatCannotBeComparedIsUnknown) {
    folder.write("Assets/Quarters.png",
                 "version https://git-lfs.github.com/spec/v1\noid sha256:" + std::string(64, 'a') + "\nsize 1000\n");
    commit();
    shell("git show HEAD~1:Assets/Quarters.png > Assets/Quarters.png");
    EXPECT_EQ(diff("Assets/Materials"), (Statuses{{"Tiles.mat", "unknown"}}));
    EXPECT_EQ(status, 0);
    EXPECT_EQ(item("Tiles.mat")["picture"]["changed_pixels"], nullptr);
    EXPECT_THAT(result["notes"].dump(), HasSubstr("git lfs"));
    shell("cd Assets; mv Quarters.png Four.png; mv Quarters.png.meta Four.png.meta");
    diff("Assets/Materials");
    const std::vector<std::string> causes = item("Tiles.mat")["because"];
    EXPECT_EQ(std::set(causes.begin(), causes.end()).size(), causes.size());
    shell("cd Assets; mv Four.png Quarters.png; mv Four.png.meta Quarters.png.meta");

    const auto surface = [](const char* value) {
        return fmt::format("Shader \"S\" {{ SubShader {{ CGPROGRAM\n#pragma surface s Lambert\n"
                           "struct Input {{ float2 uv; }};\n"
                           "void s(Input i, inout SurfaceOutput o) {{ o.Albedo = {}; }}\nENDCG }} }}",
                           value);
    };
    folder.write("Assets/S.shader", surface("0"));
    commit();
    folder.write("Assets/S.shader", surface("1"));
    EXPECT_EQ(diff(), (Statuses{{"S.shader", "unknown"}}));
}

TEST_F(DiffedProject, DrawsUnitysOwnSkybox) {
    const auto sky = [](double exposure) {
        return fmt::format("%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Name: Sky\n"
                           "  m_Shader: {{fileID: 106, guid: 0000000000000000f000000000000000, type: 0}}\n"
                           "  m_SavedProperties:\n    m_Floats:\n    - _Exposure: {}\n",
                           exposure);
    };
    folder.write("Assets/Sky.mat", sky(1));
    commit();
    folder.write("Assets/Sky.mat", sky(0));
    EXPECT_EQ(diff(), (Statuses{{"Sky.mat", "changed"}}));
    EXPECT_EQ(item("Sky.mat")["picture"]["changed_pixels"], 16);
}

TEST_F(DiffedProject, ASceneFileChangesOutOfViewButNotByAComment) {
    const Path scene = "a.scene.yaml";
    folder.write(scene, "version: 1\nobjects: [{mesh: cube, spin: [0, 10, 0]}]\n");
    commit();
    replace(scene, "objects:", "# One.\nobjects:  ");
    EXPECT_EQ(diff()[scene], "same");
    replace(scene, "10", "20");
    EXPECT_EQ(diff()[scene], "changed");
    EXPECT_EQ(item(scene)["picture"]["changed_pixels"], 0);
}

TEST_F(DiffedProject, FollowsAModelsTextureByName) {
    folder.write("Assets/Models/Card.obj", "mtllib Card.mtl\nv -1 -1 0\nv 1 -1 0\nv 0 1 0\nvt 0 0\nvn 0 0 1\n"
                                           "usemtl Paper\nf 1/1/1 2/1/1 3/1/1\n");
    folder.write("Assets/Models/Card.mtl", "newmtl Paper\nmap_Kd quarters.png\n");
    folder.write("Assets/Models/card.scene.yaml", "version: 1\nobjects: [{prefab: Card.obj}]\n");
    commit();
    folder.write("Assets/Quarters.png", bytesIn("tests/unity/project/Assets/Examples/Baked/Light.png"));
    EXPECT_EQ(diff("Assets/Models"), (Statuses{{"card.scene.yaml", "changed"}}));
    EXPECT_EQ(item("card.scene.yaml")["through"], Json::array({"Assets/Models/Card.obj", "Assets/Models/Card.mtl"}));
}

TEST_F(DiffedProject, ComparesKernelsWithoutADevice) {
    folder.write("Assets/Fill.compute",
                 "#pragma kernel Fill\n#include \"Code/Inner.hlsl\"\nRWStructuredBuffer<float4> _B;\n"
                 "[numthreads(1, 1, 1)] void Fill() { _B[0] = Graded(_B[1]); }\n");
    commit();
    replace(kInner, "return color;", "return color * color;");
    EXPECT_EQ(diff("Assets/Fill.compute"), (Statuses{{"Fill.compute", "changed"}}));
    EXPECT_EQ(result["device"], nullptr);
    const Json cost = item("Fill.compute")["cost"];
    EXPECT_EQ(cost["after"]["alu"].get<int>() - cost["before"]["alu"].get<int>(), 4);
}

TEST_F(DiffedProject, FollowsASubGraphButNotAMovedNode) {
    const std::string guid(32, 'a');
    const auto writeGraphs = [&](double value, int place) {
        GraphBuilder inner;
        inner.addOutputs({{"Vector1", 1, true, fmt::format("'m_Value': {}", value)}});
        folder.write("Assets/Part.shadersubgraph", inner.text());
        GraphBuilder outer;
        const std::string node =
            outer.addNode("SubGraphNode", fmt::format("'m_Name': 'Part', 'm_DrawState': {{'m_Position': {{'x': {}}}}}, "
                                                      "'m_SerializedSubGraph': '{{\\'guid\\': \\'{}\\'}}'",
                                                      place, guid));
        outer.feed("SurfaceDescription.BaseColor", {node, 1});
        folder.write("Assets/Whole.shadergraph", outer.text());
    };
    folder.write("Assets/Part.shadersubgraph.meta", "guid: " + guid + "\n");
    writeGraphs(0.25, 0);
    commit();
    writeGraphs(0.25, 300);
    EXPECT_EQ(diff(), (Statuses{{"Whole.shadergraph", "same"}}));
    writeGraphs(0.5, 0);
    EXPECT_EQ(diff(), (Statuses{{"Whole.shadergraph", "changed"}}));
    EXPECT_EQ(item("Whole.shadergraph")["because"], Json::array({"Assets/Part.shadersubgraph"}));
    EXPECT_THAT(item("Whole.shadergraph")["words"].dump(), HasSubstr("0.25 to 0.5"));
}

TEST_F(DiffedProject, GoesOnPastAShaderThatNeverEnds) {
    folder.write("Assets/Endless.shader", bytesIn(folder.path() / kFlat));
    replace("Assets/Endless.shader", "Tests/Flat", "Endless");
    commit();
    replace("Assets/Endless.shader", "return Graded(color);",
            "for (float n = 0; n != -_Gain; ++n) color = frac(sin(color.yzxw + uv.x) * 43758); return color;");
    replace(kRed, "_Gain: 1", "_Gain: 0.25");
    const ProgramRun outcome =
        runShadery(folder, "diff --stage flat --size 128x128 --timeout 2 Assets/Endless.shader Assets/Materials");
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_THAT(outcome.out, HasSubstr("unknown Assets/Endless.shader"));
    EXPECT_THAT(outcome.out, HasSubstr("timeout of 2 s"));
    EXPECT_THAT(outcome.out, HasSubstr("changed Assets/Materials/Red.mat"));
}

TEST_F(DiffedProject, TellsBaseFromPath) {
    replace(kRed, "_Gain: 1", "_Gain: 0.25");
    commit();
    EXPECT_THAT(diff(kRed), IsEmpty());
    EXPECT_EQ(diff(std::string("HEAD~1 ") + kRed), (Statuses{{"Red.mat", "changed"}}));
    shell("git branch Assets HEAD~1");
    EXPECT_THAT(run("Assets").errors, HasSubstr("both a revision and a path"));
    EXPECT_THAT(diff("-- Assets"), IsEmpty());
    EXPECT_EQ(diff(std::string("Assets -- ") + kRed), (Statuses{{"Red.mat", "changed"}}));
    for (const char* wrong : {"no-such-branch", "HEAD HEAD~1", "HEAD Assets -- Assets", "--stage none"})
        EXPECT_EQ(run(wrong).status, 2) << wrong;
}

TEST_F(DiffedProject, ComparesWithAFolder) {
    const TemporaryFolder copy;
    shell("rm -rf .git");
    std::filesystem::copy(folder.path(), copy.path(), std::filesystem::copy_options::recursive);
    replace(kRed, "_Gain: 1", "_Gain: 0.25");
    const ProgramRun outcome = run(fmt::format("'{}' Assets/Materials", copy.path().string()));
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_THAT(outcome.out, HasSubstr("changed Assets/Materials/Red.mat: 100.0% of the pixels"));
    EXPECT_THAT(outcome.out, Not(HasSubstr("Tiles")));
}

} // namespace
} // namespace shadery::test

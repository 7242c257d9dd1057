// A fault is never reported as a pass, nor as another fault.
#include "safety/unity_project.h"

namespace shadery::test {
namespace {

using Verdicts = UnityProject;
using testing::ElementsAre;

const std::string kSurfaceCode = "CGPROGRAM\n#pragma surface surf Lambert\nENDCG\n";
const std::string kHdrpInclude = "\"Packages/com.unity.render-pipelines.high-definition/Lit.hlsl\"";

TEST_F(Verdicts, WhatIsUnsupportedHidesNoErrorElsewhere) {
    write("Assets/Old.shader", shaderOf(kSurfaceCode, "Old"));
    const std::vector<std::function<std::string(const std::string&)>> shaders = {
        [](const std::string& color) { return shaderOf(passText("WaveActiveSum(1.0)") + passText(color)); },
        [](const std::string& color) { return shaderOf("Pass { GLSLPROGRAM\nENDGLSL }\n" + passText(color)); },
        [](const std::string& color) { return shaderOf("UsePass \"Old/FORWARD\"\n" + passText(color)); },
        [](const std::string& color) {
            return shaderOf(passText("1", "#include_with_pragmas " + kHdrpInclude) + passText(color));
        },
        [](const std::string& color) {
            return shaderText(color, "#pragma multi_compile _ URP\n#ifndef URP\n#include " + kHdrpInclude + "\n#endif");
        },
    };
    for (const auto& shader : shaders) {
        write("Assets/A.shader", shader("1"));
        EXPECT_THAT(run("check Assets/A.shader --format json").statuses("A.shader"), ElementsAre("unsupported"))
            << shader("1");
        EXPECT_THAT(expectStatus(1, "check Assets/A.shader --strict"), HasSubstr("warning[unsupported]"));
        write("Assets/A.shader", shader("nope"));
        EXPECT_THAT(expectStatus(1, "check Assets/A.shader"), HasSubstr("'nope'"));
    }
    for (const std::string& text :
         {shaderOf(passText("nope"), "Probe", "Fallback \"Old\"\n"), shaderOf(kSurfaceCode + passText("nope"))}) {
        write("Assets/A.shader", text);
        EXPECT_THAT(expectStatus(1, "check Assets/A.shader"), HasSubstr("'nope'"));
    }
}

TEST_F(Verdicts, AStrictRunThatCheckedNothingFailsInEveryShard) {
    write("Assets/Old.shader", shaderOf(kSurfaceCode + passText("1")));
    expectStatus(0, "check Assets");
    for (const char* shard : {"1/1", "1/2", "2/2"})
        EXPECT_THAT(expectStatus(1, fmt::format("check Assets --strict --shard {}", shard)),
                    HasSubstr("nothing-checked"));
    write("Assets/Sound.shader", shaderText());
    for (const char* shard : {"1/1", "1/3", "2/3", "3/3"})
        expectStatus(0, fmt::format("check Assets --strict --shard {}", shard));
}

TEST_F(Verdicts, AKeywordThatNoFileDeclaresIsAWarning) {
    write("Assets/A.shader", shaderText());
    write("Assets/B.shader",
          shaderText("WET", "#pragma multi_compile _ _WET\n#ifdef _WET\n#define WET 1\n#else\n#define WET 0\n#endif"));
    expectStatus(0, "check Assets --strict --keyword _WET --shard 1/2");
    EXPECT_THAT(expectStatus(1, "check Assets --strict --keyword _WETT"), HasSubstr("did you mean '_WET'?"));
    for (const char* command : {"check", "cost", "compile --emit asm"})
        EXPECT_THAT(expectStatus(1, fmt::format("{} Assets/A.shader --strict --keyword _WET", command)),
                    HasSubstr("unknown-keyword"));
}

TEST_F(Verdicts, AConflictIsAnErrorInEveryKindOfFile) {
    asset("Assets/Box.prefab", cubeText(tiles()));
    write("ProjectSettings/QualitySettings.asset",
          std::string(kUnityHeader) + "--- !u!47 &1\nQualitySettings:\n  m_CurrentQuality: 0\n");
    write("shadery.yaml", "max_variants: 9\n");
    const std::string render = "render Assets/Box.prefab --size 16x16 -o ../a.png";
    const std::pair<const char*, std::string> cases[] = {{"Assets/Tiles.mat", render},
                                                         {"Assets/Tiles.png.meta", render},
                                                         {"Assets/Box.prefab", render},
                                                         {"Assets/Tiles.shader", "check Assets"},
                                                         {"Assets/Tiles.shader.meta", "check Assets"},
                                                         {"Packages/manifest.json", "check Assets"},
                                                         {"shadery.yaml", "check Assets"},
                                                         {"ProjectSettings/QualitySettings.asset", "check Assets"},
                                                         {"ProjectSettings/QualitySettings.asset", render}};
    for (const auto& [name, command] : cases) {
        const std::string sound = read(name);
        write(name, sound + "\n" + conflictOf("", ""));
        const std::string place =
            fmt::format("{}:{}: error[merge-conflict]", name, std::ranges::count(sound, '\n') + 2);
        EXPECT_THAT(expectStatus(1, command), HasSubstr(place));
        write(name, sound);
    }
    write("Assets/Tiles.shader", "/*\n<<<<<<< a banner >>>>>>>\n=======\n*/\n" + shaderText());
    expectStatus(0, "check Assets");
}

TEST_F(Verdicts, ASceneFileWithNothingInItIsAnError) {
    for (const char* text : {"", "# to do\n", "---\n", "{}", "\xEF\xBB\xBF\r\n"}) {
        write("a.scene.yaml", text);
        EXPECT_THAT(expectKept("a.scene.yaml.approved.png", 1, "test a.scene.yaml --update"), HasSubstr("is empty"));
    }
}

TEST_F(Verdicts, TwoAssetsWithOneGuidAreNamedWhereOneIsUsed) {
    tiles();
    write("Assets/Gone.png.meta", read("Assets/Tiles.png.meta"));
    write("Assets/Other/Unused.shader", shaderText());
    expectStatus(0, "check Assets --strict");
    expectStatus(0, std::string("render Assets/Tiles.mat --strict") + kSmallAndFlat);
    write("Assets/Gone.png", read("Assets/Tiles.png"));
    for (const std::string& command :
         {std::string("check Assets"), std::string("render Assets/Tiles.mat") + kSmallAndFlat})
        EXPECT_THAT(expectStatus(1, command + " --strict"),
                    HasSubstr("Assets/Tiles.png has the same GUID as Assets/Gone.png"));
    expectStatus(0, "check Assets/Other --strict");
}

TEST_F(Verdicts, AStraySpaceIsNamed) {
    const std::pair<std::string, std::string> spaces[] = {
        {"\u00a0", "U+00A0"}, {"\u3000", "U+3000"}, {"\u200b", "U+200B"}};
    for (const auto& [space, name] : spaces) {
        for (const std::string place : {"SubShader", "Always", "#pragma vertex", "Fragment\n", "return mul"}) {
            std::string text = shaderText();
            write("Assets/A.shader", text.insert(text.find(place), space));
            EXPECT_THAT(expectStatus(1, "check Assets/A.shader --strict"), HasSubstr(name)) << place;
        }
        write("Assets/A.shader", shaderText("1", fmt::format("// {0}\n#if 0\n{0}\n#endif", space)));
        expectStatus(0, "check Assets/A.shader --strict");
        write("a.scene.yaml", "objects:\n  - mesh: cube\n    " + space + "scale: 2\n");
        EXPECT_THAT(expectStatus(1, "render a.scene.yaml"), HasSubstr(name));
    }
}

TEST_F(Verdicts, ALonePackageIsCheckedForTheOldestUrpThatItAllows) {
    write("../package/A.shader", shaderText());
    const std::pair<const char*, const char*> cases[] = {
        {R"("unity": "2022.3")", "URP 14."},
        {R"("unity": "2021.3", "dependencies": {"com.unity.render-pipelines.universal": "16.0.4"})", "URP 16."},
        {R"("unity": "6000.2", "dependencies": {"com.unity.render-pipelines.core": "12.1.0"})", "URP 17.2"},
        {R"("dependencies": [])", "URP 17.0"}};
    for (const auto& [fields, library] : cases) {
        write("../package/package.json", fmt::format(R"({{"name": "com.example.a", {}}})", fields));
        EXPECT_THAT(expectStatus(0, "check . -v", "../package"), HasSubstr(library));
    }
    EXPECT_THAT(expectStatus(0, "check . -v --unity-version 2021.3.1", "../package"), HasSubstr("URP 12."));
}

TEST_F(Verdicts, TheCommandsForOneShaderTakeAMaterialAndRefuseAScene) {
    asset("Assets/Box.prefab", cubeText(tiles()));
    for (const char* command : {"cost", "variants", "compile --emit asm"}) {
        expectStatus(0, fmt::format("{} Assets/Tiles.mat", command));
        EXPECT_THAT(expectStatus(2, fmt::format("{} Assets/Box.prefab", command)), HasSubstr("is not a shader"));
    }
}

} // namespace
} // namespace shadery::test

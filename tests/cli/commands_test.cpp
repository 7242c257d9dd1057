// `check`, `compile` and `variants`, run as a user runs them.
#include "support/compile.h"
#include "support/run_program.h"

#include <nlohmann/json.hpp>

namespace shadery::test {
namespace {

using nlohmann::json;

class Commands : public testing::Test {
protected:
    Commands() {
        folder.write(
            "Assets/Good.shader",
            fragmentWith(
                "\n#ifdef RED\nreturn 7;\n#endif\nreturn _Tint;",
                "#pragma shader_feature RED\n#pragma shader_feature BLUE\n#pragma multi_compile_fog\nfloat4 _Tint;"));
    }

    ProgramRun run(const std::string& arguments) { return runShadery(folder, arguments); }

    TemporaryFolder folder;
};

TEST_F(Commands, CheckGivesEachFilesStatusAndTheDiagnostics) {
    folder.write("Assets/水 面/Bad.SHADER",
                 fragmentWith("\n#if K\nreturn wrong;\n#endif\nreturn 1;", "#pragma multi_compile _ K\n"));
    folder.write("Assets/Ray.raytrace", "");
    const ProgramRun outcome = run("check Assets --format json");
    EXPECT_EQ(outcome.status, 1);
    const json report = json::parse(outcome.out);
    std::string statuses;
    for (const json& file : report["files"])
        statuses += file["path"].get<std::string>() + " " + file["status"].get<std::string>() + "\n";
    EXPECT_EQ(statuses, "Assets/Good.shader ok\nAssets/Ray.raytrace unsupported\nAssets/水 面/Bad.SHADER error\n");
    const json& error = report["diagnostics"].back();
    EXPECT_EQ(json::array(
                  {error["file"], error["line"], error["column"], error["severity"], error["rule"], error["keywords"]}),
              json::parse(R"(["Assets/水 面/Bad.SHADER", 5, 8, "error", "unknown-name", ["K"]])"));
    EXPECT_EQ(run("check Assets --variants first").status, 0);
}

TEST_F(Commands, WarningsFailOnlyWhenStrict) {
    folder.write("Warned.shader", fragmentWith("return 1;", "#warning look\n"));
    EXPECT_EQ(run("check Warned.shader").status, 0);
    const ProgramRun strict = run("check Warned.shader --strict");
    EXPECT_EQ(strict.status, 1);
    EXPECT_TRUE(strict.out.starts_with("Warned.shader:2:2: warning[warning-directive]: look")) << strict.out;
}

TEST_F(Commands, WrongUsageExitsWithTwo) {
    for (const char* arguments :
         {"", "check", "check Lost.shader", "check Assets --variants some", "frobnicate",
          "check Assets --unity-version new", "compile Assets/Good.shader --pass Lost", "compile Assets"}) {
        const ProgramRun outcome = run(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_FALSE(outcome.errors.empty()) << arguments;
    }
}

TEST_F(Commands, EachSaysWhichLibraryItUses) {
    for (const std::string command : {"check", "variants", "compile --emit asm"})
        EXPECT_TRUE(
            run(command + " Assets/Good.shader -v --unity-version 2022.3.1").errors.contains("own library as URP 14"));
}

TEST_F(Commands, CompileWritesModulesAndReflection) {
    const json report = json::parse(run("compile Assets/Good.shader -o made --format json").out);
    EXPECT_EQ(report["passes"][0]["resources"][0]["members"][0]["name"], "_Tint");
    EXPECT_TRUE(bytesIn(folder.path() / "made/Good.0.fragment.spv").starts_with("\x03\x02\x23\x07"));
    EXPECT_TRUE(run("compile Assets/Good.shader --emit asm").out.contains("OpEntryPoint Fragment"));
    EXPECT_FALSE(run("compile Assets/Good.shader --emit preprocessed").out.contains("return 7"));
    EXPECT_TRUE(run("compile Assets/Good.shader --emit preprocessed --keyword RED").out.contains("return 7"));
}

TEST_F(Commands, VariantsShowsWhatTheMaterialsKeep) {
    folder.write("Assets/Good.shader.meta", "fileFormatVersion: 2\nguid: 0123456789abcdef0123456789abcdef\n");
    const std::string material = "%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n"
                                 "  m_Shader: {fileID: 4800000, guid: 0123456789abcdef0123456789abcdef, type: 3}\n";
    folder.write("Assets/New.mat", material + "  m_ValidKeywords:\n  - RED\n  m_InvalidKeywords:\n  - BLUE\n");
    folder.write("Assets/Old.mat", material + "  m_ShaderKeywords: BLUE RED\n");
    const json pass = json::parse(run("variants Assets/Good.shader --format json").out)["passes"][0];
    EXPECT_EQ(pass["count"], 16);
    EXPECT_EQ(pass["kept"], 8);
    EXPECT_EQ(pass["kept_features"], json::parse(R"([["BLUE", "RED"], ["RED"]])"));
}

} // namespace
} // namespace shadery::test

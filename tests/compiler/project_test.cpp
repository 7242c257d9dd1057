// Includes, packages and versions are found as Unity finds them.
#include "support/compile.h"

namespace shadery::test {
namespace {

class UnityProject : public testing::Test {
protected:
    UnityProject() {
        folder.write("Game/ProjectSettings/ProjectVersion.txt", "\xEF\xBB\xBFm_EditorVersion: 2021.3.8f1\r\n");
        folder.write("Game/Packages/manifest.json",
                     R"({"dependencies": {"com.example.outside": "file:../../Outside"}})");
    }

    void writePackage(const Path& at, const std::string& name, const std::string& version, const std::string& code) {
        folder.write(at / "package.json", fmt::format(R"({{"name": "{}", "version": "{}"}})", name, version));
        folder.write(at / "Code.hlsl", code);
    }

    void writeUrp(const Path& at, const std::string& version) {
        for (const std::string name : {"com.unity.render-pipelines.universal", "com.unity.render-pipelines.core"})
            writePackage(at / (name + "@abc123"), name, version, "");
    }

    compiler::CheckResult including(const std::string& path, const Path& from = "Game/Assets/Deep/A.shader") {
        return checkPath(folder.write(from, fragmentWith("return _Found;", "#include \"" + path + "\"\n")));
    }

    std::string library(const compiler::Options& options = {}) {
        return compiler::Compiler(options).projectOf(folder.path() / "Game/Assets/A.shader").describeLibrary();
    }

    TemporaryFolder folder;
};

TEST_F(UnityProject, ResolvesAssetsAndEveryKindOfPackage) {
    folder.write("Game/Assets/Shared/Code.hlsl", "float _Found;");
    writePackage("Game/Packages/AnyFolder", "com.example.embedded", "1.0.0", "float _Found;");
    writePackage("Game/Library/PackageCache/com.example.cached@1f2e", "com.example.cached", "1.0.0", "float _Found;");
    writePackage("Outside", "com.example.outside", "1.0.0", "float _Found;");
    for (const char* path :
         {"../Shared/Code.hlsl", "Assets/Shared/Code.hlsl", "Packages/com.example.embedded/Code.hlsl",
          "Packages/com.example.cached/Code.hlsl", "Packages/com.example.outside/Code.hlsl"})
        EXPECT_TRUE(isClean(including(path))) << path;
    EXPECT_TRUE(isClean(including("Packages/com.example.outside/Code.hlsl", "Outside/Shaders/Own.shader")));
}

TEST_F(UnityProject, AWrongCaseOrABackslashResolvesWithAWarning) {
    folder.write("Game/Assets/Shared/Code.hlsl", "float _Found;");
    EXPECT_TRUE(reports(including("Assets/shared/CODE.hlsl"), "include-case", 2, "Shared/Code.hlsl"));
    EXPECT_TRUE(reports(including("..\\Shared\\Code.hlsl"), "include-case", 2, "backslash"));
    EXPECT_EQ(including("../SHARED/Code.hlsl").status, compiler::Status::Ok);
}

TEST_F(UnityProject, AMissingIncludeSaysWhatToDo) {
    folder.write("Game/Assets/Deep/Common.hlsl", "");
    EXPECT_TRUE(reports(including("Comon.hlsl"), "unknown-include", 2, "did you mean 'Common.hlsl'?"));
    EXPECT_TRUE(reports(including("Packages/com.example.absent/A.hlsl"), "unknown-include", 2, "--packages"));
}

TEST_F(UnityProject, TheVersionComesFromTheFlagThenThePackagesThenTheProject) {
    writeUrp("Named", "14.0.11");
    const Path named = folder.path() / "Named";
    EXPECT_EQ(library(), "Shadery's own library as URP 12.1.0, for Unity 2021.3.8");
    EXPECT_TRUE(library({.packages = named}).ends_with("for Unity 2022.3.29"));
    EXPECT_TRUE(library({.packages = named, .unityVersion = "2022.2.1f1"}).ends_with("for Unity 2022.2.1"));
    EXPECT_TRUE(compiler::Compiler().projectOf(folder.path()).describeLibrary().ends_with("for Unity 6000.0.31"));
    EXPECT_THROW(library({.unityVersion = "latest"}), RunError);
}

TEST_F(UnityProject, ItsOwnUrpIsPreferred) {
    writeUrp("Game/Library/PackageCache", "12.1.7");
    EXPECT_TRUE(library().starts_with("Unity's URP 12.1.7 in "));
}

TEST_F(UnityProject, ShadersSeeUnityVersionInUnitysFormat) {
    const Path file = folder.write("Game/Assets/A.shader",
                                   fragmentWith("return 1;", "#if UNITY_VERSION != 202138\n#error\n#endif\n"));
    EXPECT_TRUE(isClean(checkPath(file)));
    EXPECT_EQ(project::unityVersionNumber({6000, 0, 31}), 60000031);
}

} // namespace
} // namespace shadery::test

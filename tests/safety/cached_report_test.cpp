// Whatever happens to a project between two runs of `check`, the cache changes nothing that it prints.
#include "safety/unity_project.h"

namespace shadery::test {
namespace {

class CachedReport : public UnityProject {
protected:
    CachedReport() {
        write("Assets/Tint.hlsl", "#define kTint 0.5\n");
        shader = asset("Assets/Shaders/A.shader", shaderText("kTint", "#include \"Assets/Tint.hlsl\""));
        asset("Assets/A.mat", materialText(shader));
    }

    /// The first run may fill the cache, and the second then reads it.
    std::string printed(const std::string& options = "") const {
        const auto check = [&](const char* more) {
            const ProgramRun done = runShadery(folder, "check Game " + options + more, "SHADERY_CACHE=cache");
            return fmt::format("{} {}{}", done.status, done.out, done.errors);
        };
        const std::string expected = check(" --no-cache");
        EXPECT_EQ(check(""), expected);
        EXPECT_EQ(check(""), expected);
        return expected;
    }

    std::string shader;
};

TEST_F(CachedReport, FollowsAnEditThatKeepsTheSizeAndTheDate) {
    const Path file = path("Assets/Tint.hlsl");
    const auto date = std::filesystem::last_write_time(file);
    const auto overwrite = [&](const char* text) {
        std::ofstream(file) << text;
        std::filesystem::last_write_time(file, date);
    };
    const std::string first = printed();
    EXPECT_TRUE(first.starts_with("0 "));
    overwrite("#define kTint oop\n");
    EXPECT_THAT(printed(), HasSubstr("'oop'"));
    overwrite("#define kTint 0.5\n");
    EXPECT_EQ(printed(), first);
}

TEST_F(CachedReport, FollowsEachKindOfChange) {
    std::string before = printed();
    const auto expectChange = [&](const char* shown) {
        const std::string after = printed();
        EXPECT_NE(after, before) << shown;
        EXPECT_THAT(after, HasSubstr(shown));
        before = after;
    };
    asset("Assets/New/B.mat", materialText(shader));
    expectChange("3 files");
    write("Assets/New/B.mat.meta", read("Assets/A.mat.meta"));
    expectChange("duplicate-guid");
    write("Assets/Effect.cs", "Shader.Find(\"Other\");");
    asset("Assets/Other.shader", shaderOf(passText("1"), "Other"));
    expectChange("shader-not-in-build");
    write("shadery.yaml", "platforms: [gles3]\n");
    expectChange("for gles3");
    write("Assets/Shaders/Assets/Tint.hlsl", "#define kTint hidden\n");
    expectChange("'hidden'");
    std::filesystem::remove(path("Assets/Shaders/A.shader.meta"));
    expectChange("missing-asset");
}

TEST_F(CachedReport, FollowsALinkToWhereItLeads) {
    write("Assets/Inside.hlsl", read("Assets/Tint.hlsl"));
    write("../Outside.hlsl", read("Assets/Tint.hlsl"));
    const auto printedWithLinkTo = [&](const char* target) {
        std::filesystem::remove(path("Assets/Tint.hlsl"));
        link("Assets/Tint.hlsl", path(target));
        return printed();
    };
    EXPECT_TRUE(printedWithLinkTo("Assets/Inside.hlsl").starts_with("0 "));
    EXPECT_THAT(printedWithLinkTo("../Outside.hlsl"), HasSubstr("outside-project"));
}

TEST_F(CachedReport, FollowsTheOptionsAndTheBaseline) {
    write("Assets/Tint.hlsl", "float kTint = 0.5;\n");
    EXPECT_THAT(printed(), HasSubstr("ignored-initializer"));
    for (const char* options : {"--format json", "--format sarif", "--strict -v", "--platform gles3", "--shard 2/2",
                                "--keyword _NONE", "--unity-version 2022.3.1 -v"})
        printed(options);
    EXPECT_TRUE(printed("--baseline b.json").starts_with("2 "));
    printed("--baseline b.json --update-baseline");
    EXPECT_THAT(printed("--baseline b.json"), Not(HasSubstr("ignored-initializer")));
    folder.write("b.json", R"({"version": 1, "findings": []})");
    EXPECT_THAT(printed("--baseline b.json"), HasSubstr("ignored-initializer"));
    std::filesystem::remove(folder.path() / "b.json");
    EXPECT_TRUE(printed("--baseline b.json").starts_with("2 "));
}

TEST_F(CachedReport, AnUnchangedProjectNeedsOneEntryAndMayLoseAny) {
    const std::string expected = printed();
    const std::filesystem::directory_iterator stored(folder.path() / "cache/shadery-results");
    const std::vector<Path> entries(begin(stored), end(stored));
    // An entry's date says when it was last used.
    const auto longAgo = std::filesystem::file_time_type::clock::now() - std::chrono::hours(24);
    for (const Path& entry : entries)
        std::filesystem::last_write_time(entry, longAgo);
    printed();
    const auto wasUsed = [&](const Path& entry) {
        return std::filesystem::last_write_time(entry) > longAgo + std::chrono::hours(1);
    };
    EXPECT_GT(entries.size(), 1U);
    EXPECT_EQ(std::ranges::count_if(entries, wasUsed), 1);

    for (const Path& entry : entries) {
        std::string bytes = bytesIn(entry);
        bytes[bytes.size() / 2] ^= 1;
        writeFile(entry, bytes);
        EXPECT_EQ(printed(), expected);
    }
}

} // namespace
} // namespace shadery::test

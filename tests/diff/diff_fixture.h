// The small Unity project as a git repository, and `diff` run in it.
#pragma once

#include "support/run_program.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace shadery::test {

class DiffedProject : public testing::Test {
protected:
    using Json = nlohmann::json;
    using Statuses = std::map<std::string, std::string>;

    /// Flat.shader gets its colour through two includes, and the project's examples are left out.
    void SetUp() override {
        std::filesystem::copy("tests/unity/project", folder.path(), std::filesystem::copy_options::recursive);
        std::filesystem::remove_all(folder.path() / "Assets/Examples");
        folder.write(".gitignore", "*.txt\n!ProjectVersion.txt\n");
        folder.write("Assets/Code/Outer.hlsl", "#include \"Inner.hlsl\"\n");
        folder.write("Assets/Code/Inner.hlsl", "float4 Graded(float4 color) { return color; }\n");
        replace("Assets/Flat.shader", "float _Gain;", "float _Gain;\n#include \"Code/Outer.hlsl\"");
        replace("Assets/Flat.shader", "return color;", "return Graded(color);");
        shell("git init -q -b main");
        commit();
    }

    void shell(const std::string& commands) const {
        const std::string line = fmt::format("set -e; unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE; cd '{}'; "
                                             "export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1; {}",
                                             folder.path().string(), commands);
        ASSERT_EQ(std::system(line.c_str()), 0) << commands; // NOLINT(bugprone-command-processor)
    }

    void commit() const { shell("git add -A; git -c user.name=a -c user.email=a@a commit -qm ."); }

    void replace(const Path& name, std::string_view from, std::string_view to) const {
        std::string text = bytesIn(folder.path() / name);
        const std::size_t at = text.find(from);
        ASSERT_NE(at, std::string::npos) << from;
        folder.write(name, text.replace(at, from.size(), to));
    }

    /// A subject fills the flat stage's 16 pixels.
    ProgramRun run(const std::string& arguments) const {
        return runShadery(folder, "diff --stage flat --size 4x4 " + arguments);
    }

    /// By the file's name. The rest stays in `result` and `status`.
    Statuses diff(const std::string& arguments = "") {
        const ProgramRun outcome = run("--format json " + arguments);
        status = outcome.status;
        result = Json::parse(outcome.out, nullptr, false);
        EXPECT_TRUE(result.is_object()) << outcome.errors;
        Statuses statuses;
        for (const Json& each : result.is_object() ? result["items"] : Json::array())
            statuses[Path(each["path"].get<std::string>()).filename()] = each["status"];
        return statuses;
    }

    Json item(const std::string& name) const {
        for (const Json& each : result["items"])
            if (Path(each["path"].get<std::string>()).filename() == name)
                return each;
        return {};
    }

    std::string notesOf(const std::string& name) const { return item(name)["notes"].dump(); }

    TemporaryFolder folder;
    Json result;
    int status = 0;
};

} // namespace shadery::test

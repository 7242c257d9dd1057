#include "platform/files.h"
#include "support/run_program.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace shadery::test {
namespace {

TEST(Doctor, NamesTheSoftwareDeviceAndTheLibraryOfAProject) {
    const TemporaryFolder folder;
    folder.write("Game/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2022.3.29f1\n");
    const ProgramRun run = runShadery(folder, "doctor Game --format json");
    ASSERT_EQ(run.status, 0) << run.out;
    const auto result = nlohmann::json::parse(run.out);
    std::map<std::string, std::string> details;
    for (const auto& check : result.at("checks"))
        details[check.at("name")] = check.at("detail");
    EXPECT_TRUE(details["cpu"].contains("llvmpipe") && details["cpu"].contains("Mesa")) << run.out;
    EXPECT_TRUE(details["library"].contains("URP 14") && details["library"].contains("2022.3.29")) << run.out;
}

TEST(Doctor, ProgramsCopiedWithoutTheirDataDoNotFallBackOnTheCheckout) {
    const TemporaryFolder folder;
    for (const char* part : {"bin", "libexec"})
        std::filesystem::copy(installRoot() / part, folder.path() / part);
    // The copy runs, and the rest of the line is a comment.
    const ProgramRun run = runShadery(folder, "", "bin/shadery doctor >out.txt #");
    EXPECT_EQ(run.status, 2);
    EXPECT_TRUE(run.out.contains("FAILED: " + (folder.path() / "share/shadery/shaderlib is missing").string()))
        << run.out;
    EXPECT_TRUE(run.out.contains("llvmpipe")) << "one fault does not hide the rest";
}

TEST(Help, ItsExamplesAreAcceptedByTheCommandsThatTheyShow) {
    const TemporaryFolder folder;
    const auto examplesIn = [&](const std::string& command) {
        std::istringstream text(runShadery(folder, command + " --help").out);
        std::vector<std::string> examples;
        for (std::string line; std::getline(text, line);)
            if (line.starts_with("  shadery "))
                examples.push_back(line.substr(10));
        return examples;
    };
    const std::vector<std::string> firsts = examplesIn("");
    EXPECT_GE(firsts.size(), 7U);
    // The files and the repository that they name are not here, so none gets further than looking for them.
    for (const std::string& first : firsts)
        for (const std::string& example : examplesIn(first.substr(0, first.find(' ')))) {
            const ProgramRun run = runShadery(folder, example + " </dev/null");
            // A server whose editor goes away without `shutdown` ends with 1.
            const int success = example.starts_with("lsp") ? 1 : 0;
            const bool looked = run.errors.contains("no such file") || run.errors.contains("not in a git repository");
            EXPECT_TRUE(run.status == success || looked) << example << ": " << run.errors;
        }
}

} // namespace
} // namespace shadery::test

#include "base/text.h"
#include "support/run_program.h"
#include "viewer/project.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace shadery::test {
namespace {

class PreviewCommand : public testing::Test {
protected:
    /// The answers of one run.
    std::vector<nlohmann::json> ask(const std::vector<std::string>& requests, const std::string& options = "") {
        project.folder.write("requests.txt", join(requests, "\n") + "\n");
        const ProgramRun run = runShadery(
            project.folder, "preview Wall.shader --stage flat --size 8x8 --device cpu <requests.txt " + options);
        status = run.status;
        std::vector<nlohmann::json> answers;
        for (const std::string& line : split(run.out, '\n'))
            if (!line.empty())
                answers.push_back(nlohmann::json::parse(line));
        return answers;
    }

    static std::vector<double> colorIn(const nlohmann::json& answer) { return answer.at("pixel").at("color"); }

    WallProject project;
    int status = 0;
};

TEST_F(PreviewCommand, FollowsUnsavedTextAndValuesAndWritesNothing) {
    const auto answers =
        ask({R"({"pixel": [4, 4]})", R"({"pixel": [4, 4], "texts": {"Green.hlsl": "#define GREEN 0.5"}})",
             R"({"pixel": [4, 4], "texts": {"Green.hlsl": "#define GREEN oops"}})",
             R"({"pixel": [4, 4], "values": {"_Red": [1], "_Dark": [1], "_Gone": [2]}})",
             R"({"pixel": [4, 4], "keywords": ["_DARK", "_OF_ANOTHER_SHADER"]})", "{}"});
    ASSERT_EQ(answers.size(), 6);
    EXPECT_EQ(status, 0);
    EXPECT_EQ(colorIn(answers[0]), (std::vector<double>{0.25, 0, 0, 1}));
    EXPECT_EQ(colorIn(answers[1]), (std::vector<double>{0.25, 0.5, 0, 1}));
    EXPECT_EQ(answers[2]["status"], "error");
    EXPECT_TRUE(answers[2]["diagnostics"].dump().contains("oops"));
    EXPECT_EQ(colorIn(answers[3]), (std::vector<double>{0.5, 0, 0, 1}));
    EXPECT_EQ(colorIn(answers[4]), (std::vector<double>{0.125, 0, 0, 1}));
    EXPECT_NE(answers[1]["picture"], answers[0]["picture"]);
    EXPECT_EQ(answers[5]["picture"], answers[0]["picture"]);

    const nlohmann::json& red = answers[3]["properties"][0];
    EXPECT_EQ(red["control"], "slider");
    EXPECT_EQ(red["header"], "Mix");
    EXPECT_EQ(red["value"][0], 0.25);
    EXPECT_EQ(bytesIn(project.folder.path() / "Green.hlsl"), "#define GREEN 0.0\n");
    EXPECT_FALSE(std::filesystem::exists(project.folder.path() / "Wall.png"));
}

TEST_F(PreviewCommand, AnswersEachBadRequestAndGoesOn) {
    const std::vector<std::string> bad = {"",
                                          "{",
                                          "[]",
                                          "\xff\xfe",
                                          std::string(100'000, '['),
                                          R"({"colour": 1})",
                                          R"({"size": [0, 1]})",
                                          R"({"size": [1e9, 1]})",
                                          R"({"pixel": [8, 0]})",
                                          R"({"pixel": [-1, 0]})",
                                          R"({"values": {"_Red": "x"}})",
                                          R"({"texts": [1]})",
                                          R"({"time": null})",
                                          R"({"stage": "none"})",
                                          R"({"input": "Gone.mat"})",
                                          R"({"input": ""})",
                                          R"({"texts": {"Wall.shader": "Shader {"}})"};
    std::vector<std::string> requests = bad;
    requests.emplace_back(R"({"pixel": [0, 0]})");
    const auto answers = ask(requests);
    ASSERT_EQ(answers.size(), requests.size());
    for (std::size_t index = 0; index < bad.size(); ++index) {
        EXPECT_EQ(answers[index]["status"], "error") << index;
        EXPECT_FALSE(answers[index]["diagnostics"].empty()) << index;
    }
    EXPECT_EQ(colorIn(answers.back()), (std::vector<double>{0.25, 0, 0, 1}));
}

TEST_F(PreviewCommand, EndsWithAnAnswerWhenAShaderDoesNot) {
    project.folder.write("Green.hlsl", R"(float _Never;
        float endless() { float n = 1; while (n != _Never) n = frac(n * 1.3) + 1; return n; }
        #define GREEN endless())");
    const auto answers = ask({R"({"size": [256, 256]})", "{}"}, "--timeout 3");
    ASSERT_EQ(answers.size(), 1);
    EXPECT_EQ(answers[0]["status"], "ended");
    EXPECT_EQ(answers[0]["diagnostics"][0]["rule"], "timeout");
    EXPECT_EQ(status, 1);
}

} // namespace
} // namespace shadery::test

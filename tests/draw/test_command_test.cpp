#include "draw/command_fixture.h"

#include <nlohmann/json.hpp>

namespace shadery::test {
namespace {

class TestCommand : public RenderCommand {
protected:
    TestCommand() { writeScene("a.scene.yaml"); }

    void writeScene(const std::string& name, const std::string& tint = "[0.5, 0.5, 0.5]",
                    const std::string& test = "size: [64, 32]") {
        folder.write(name, "test: {" + test + "}\ncamera: {ortho_size: 1}\nenvironment: {sky: '#000'}\n" +
                               "materials: {m: {shader: Ramp.shader, set: {_Tint: " + tint + "}}}\n" +
                               "objects: [{mesh: quad, material: m, fill_view: 2}]");
    }

    /// Expects that exit status, and gives the tests' statuses.
    std::string statuses(const std::string& arguments, int status, const std::string& variables = "") {
        const ProgramRun outcome = runShadery(folder, "test --format json " + arguments, variables);
        EXPECT_EQ(outcome.status, status) << arguments << ": " << outcome.errors;
        tests = nlohmann::json::parse(outcome.out).at("tests");
        std::string all;
        for (const auto& test : tests)
            all += (all.empty() ? "" : " ") + test.at("status").get<std::string>();
        return all;
    }

    bool has(const std::string& name) const { return exists(folder.path() / name); }

    nlohmann::json tests;
};

TEST_F(TestCommand, AMissingPictureFailsAndOnlyUpdateWritesOne) {
    EXPECT_EQ(statuses(".", 1), "missing");
    EXPECT_FALSE(has("a.scene.yaml.approved.png"));
    const std::string shown = bytesOf("shadery-results/a.scene.yaml.actual.png");
    EXPECT_EQ(statuses(". --update", 0), "updated");
    EXPECT_EQ(bytesOf("a.scene.yaml.approved.png"), shown);
    EXPECT_FALSE(has("shadery-results/a.scene.yaml.actual.png"));
    EXPECT_TRUE(bytesOf("shadery-results/junit.xml").contains(R"(tests="1" failures="0" errors="0")"));
    remove_all(folder.path() / "shadery-results");
    EXPECT_EQ(statuses(". ./a.scene.yaml --update", 0, "GALLIUM_OVERRIDE_CPU_CAPS=sse4.1"), "passed");
    EXPECT_FALSE(has("shadery-results"));
}

TEST_F(TestCommand, ATintOrASeamFailsUnlessTheSceneAllowsIt) {
    ASSERT_EQ(statuses(". --update", 0), "updated");
    const std::string approved = bytesOf("a.scene.yaml.approved.png");
    // 0.5113 in sRGB is 5% more light than 0.5.
    writeScene("a.scene.yaml", "[0.5, 0.5113, 0.5]");
    ASSERT_EQ(statuses(". -o r", 1), "failed");
    EXPECT_TRUE(tests[0]["faults"][0].get<std::string>().starts_with("green changed by +")) << tests;
    EXPECT_EQ(bytesOf("r/a.scene.yaml.expected.png"), approved);
    EXPECT_TRUE(has("r/a.scene.yaml.actual.png") && has("r/a.scene.yaml.difference.png"));
    EXPECT_TRUE(bytesOf("r/report.html").contains("\"data:image/png;base64,iVBOR"));
    EXPECT_TRUE(bytesOf("r/junit.xml").contains("<failure type=\"failed\" message=\"green changed"));
    writeScene("a.scene.yaml", "[0.5, 0.5113, 0.5]", "tint: 10, difference: 5");
    EXPECT_EQ(statuses(".", 0), "passed");

    writeScene("a.scene.yaml");
    writeShader("Ramp.shader", "return int(input.position.x) == 40 ? 0 : float4(input.uv, 0, 1) * _Tint;");
    EXPECT_EQ(statuses(".", 1), "failed");
    EXPECT_EQ(tests[0]["measures"]["seam"], 32);
    EXPECT_EQ(bytesOf("a.scene.yaml.approved.png"), approved);
}

TEST_F(TestCommand, BrokenInputsDoNotStopTheOthersAndAreNeverApproved) {
    folder.write("<b>&.scene.yaml", "colour: red");
    folder.write("Gone.mat.approved.png", "");
    writeScene("b.scene.yaml");
    folder.write("b.scene.yaml.approved.png", "version 1\noid sha256:0\nsize 1\n");
    writeScene("c.scene.yaml");
    folder.write("c.scene.yaml.approved.png", "\x89PNG\r\n");
    EXPECT_EQ(statuses(".", 1), "error error missing error error");
    EXPECT_TRUE(tests[3]["faults"][0].get<std::string>().contains("Git LFS"));
    for (const auto& [report, name] : {std::pair("shadery-results/report.html", "\\u003cb>&.scene.yaml"),
                                       std::pair("shadery-results/junit.xml", "&lt;b&gt;&amp;.scene.yaml")})
        EXPECT_TRUE(bytesOf(report).contains(name) && !bytesOf(report).contains("<b>&"));
    EXPECT_EQ(statuses(". --update", 1), "error error updated updated updated");
    EXPECT_FALSE(has("<b>&.scene.yaml.approved.png"));
}

TEST_F(TestCommand, AnApprovedShaderJoinsItsFolderAndShardsShareTheTests) {
    ASSERT_EQ(statuses("Ramp.shader a.scene.yaml --stage flat --size 8x4 --update", 0), "updated updated");
    EXPECT_EQ(statuses(". --stage flat --shard 1/2", 0), "passed");
    EXPECT_EQ(statuses(". --shard 2/2 --size 64x32", 1), "failed");
    EXPECT_EQ(tests[0]["faults"][0], "the picture is 64x32, and the approved one 8x4");
    EXPECT_TRUE(has("shadery-results/junit-2-2.xml"));
    EXPECT_EQ(statuses(". --shard 3/3", 0), "");
}

TEST_F(TestCommand, AnUpdateThatIsKilledWhileWritingLeavesTheOldPicture) {
    ASSERT_EQ(statuses(". --update", 0), "updated");
    const std::string approved = bytesOf("a.scene.yaml.approved.png");
    writeScene("a.scene.yaml", "[1, 1, 1]", "size: [512, 512], time: 1");
    // Past the limit on a file's size, the system kills the writer.
    const std::string limit = "ulimit -c 0 && ulimit -f 2 && MESA_SHADER_CACHE_DISABLE=true";
    EXPECT_NE(runShadery(folder, "test . --update", limit).status, 0);
    EXPECT_EQ(bytesOf("a.scene.yaml.approved.png"), approved);
    EXPECT_EQ(statuses(". --update", 0), "updated");
    EXPECT_EQ(codecs::readImageFile(folder.path() / "a.scene.yaml.approved.png").levels[0][2], 255)
        << "blue is the time";
}

TEST_F(TestCommand, AShaderThatNeverEndsDoesNotStopTheOthers) {
    ASSERT_EQ(statuses(". --update", 0), "updated");
    writeShader("Endless.shader", "float sum = 0; while (_Tint.x > 0) sum = sin(sum + input.uv.x); return sum;");
    EXPECT_EQ(statuses("Endless.shader a.scene.yaml --stage flat --timeout 3", 1), "error passed");
    EXPECT_TRUE(bytesOf("shadery-results/junit.xml").contains("has not finished after the timeout"));
}

TEST_F(TestCommand, WrongUsageIsRefused) {
    folder.write("empty/note.txt", "");
    for (const std::string arguments : {"empty", ". --device gpu", ". --shard 3/2", ". -o Ramp.shader", ". --time nan"})
        EXPECT_EQ(runShadery(folder, "test " + arguments).status, 2) << arguments;
}

} // namespace
} // namespace shadery::test

// Time grows with the job, and can be bounded.
#include "safety/unity_project.h"

#include <sys/resource.h>

namespace shadery::test {
namespace {

class Growth : public UnityProject {
protected:
    /// Processor time, which other work on the machine changes little.
    double secondsFor(int status, const std::string& command) const {
        const auto used = [] {
            rusage usage{};
            getrusage(RUSAGE_CHILDREN, &usage);
            return static_cast<double>(usage.ru_utime.tv_sec) + static_cast<double>(usage.ru_utime.tv_usec) / 1e6;
        };
        const double before = used();
        expectStatus(status, command);
        return used() - before;
    }
};

TEST_F(Growth, TenTimesTheFindingsInOneFileTakeAboutTenTimesAsLong) {
    const auto secondsWith = [&](int count) {
        std::string uniforms;
        std::string sum = "float Sum() { float s = 0;\n";
        for (int index = 0; index < count; ++index) {
            uniforms += fmt::format("float _Value{} = 1;\n", index);
            sum += fmt::format("s += _Value{};\n", index);
        }
        write("Assets/A.shader", shaderText("Sum()", uniforms + sum + "return s; }"));
        const double seconds = secondsFor(0, "check Assets --no-cache --baseline b.json --update-baseline");
        EXPECT_EQ(std::ranges::count(read("b.json"), '\n'), count + 2);
        return seconds;
    };
    const double few = secondsWith(400);
    EXPECT_LT(secondsWith(4000), 20 * std::max(few, 0.02));
}

TEST_F(Growth, TenTimesTheFaultyFilesInOneFolderTakeAboutTenTimesAsLong) {
    const auto secondsWith = [&](int count) {
        asset("Assets/Probe.shader", shaderText());
        for (int index = 0; index < count; ++index) {
            asset(fmt::format("Assets/A{}.shader", index),
                  shaderOf(passText("1", fmt::format("#include \"Gone{}.hlsl\"", index)), std::to_string(index)));
            asset(fmt::format("Assets/A{}.cs", index), "Shader.Find(\"Probe\");");
        }
        return secondsFor(1, "check Assets --no-cache");
    };
    const double few = secondsWith(60);
    EXPECT_LT(secondsWith(600), 20 * std::max(few, 0.04));
}

TEST_F(Growth, ALoadThatMeetsTheTimeoutEndsOnlyItsOwnTest) {
    std::string objects = "objects:\n";
    for (int seed = 0; seed < 2000; ++seed)
        objects += fmt::format("  - {{mesh: {{shape: sphere, segments: 256, bumps: {{seed: {}}}}}}}\n", seed);
    write("a.scene.yaml", objects);
    write("b.scene.yaml", "version: 1\n");
    for (const char* command : {"render a.scene.yaml", "frame a.scene.yaml", "pixel a.scene.yaml 0 0"})
        EXPECT_LT(secondsFor(1, fmt::format("{} --timeout 0.2", command)), 3);
    const SafetyRun done = run("test . --update --size 8x8 --timeout 4 --format json");
    EXPECT_EQ(done.json()["diagnostics"][0]["rule"], "timeout");
    EXPECT_EQ(done.json()["tests"][1]["status"], "updated");
}

} // namespace
} // namespace shadery::test

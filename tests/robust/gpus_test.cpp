// Choosing a GPU, and what happens when it fails or falls short. The GPU is lavapipe in disguise: see faults/.
#include "gpu/device_list.h"
#include "platform/files.h"
#include "support/run_program.h"

#include <gmock/gmock.h>

namespace shadery::test {
namespace {

class PretendGpu : public testing::Test {
protected:
    PretendGpu() {
        useDriver(SHADERY_SOFTWARE_DRIVER);
        writeShader(0, 1);
    }

    void useDriver(const std::string& library) const {
        folder.write("driver.json",
                     R"({"file_format_version": "1.0.1", "ICD": {"api_version": "1.3.0", "library_path": ")" + library +
                         R"("}})");
    }

    /// Each vertex has a position and `varyings` more of four numbers. With `vertices`, there is a geometry stage.
    void writeShader(int vertices, int varyings) const {
        folder.write("A.shader",
                     fmt::format(R"(Shader "A" {{ SubShader {{ Pass {{ Cull Off
            HLSLPROGRAM
            #pragma target 5.0
            #pragma vertex vert
            #pragma fragment frag
            {0}
            struct V {{ float4 p : SV_Position; float4 more[{2}] : TEXCOORD0; }};
            V vert(float4 p : POSITION) {{
                V v;
                v.p = float4(p.xy * 2, 0.5, 1);
                for (int k = 0; k < {2}; ++k) v.more[k] = p + 0.5;
                return v;
            }}
            [maxvertexcount({1})] void geom(triangle V v[3], inout TriangleStream<V> stream) {{
                for (int k = 0; k < 3; ++k) stream.Append(v[k]);
            }}
            float4 frag(V v) : SV_Target {{ return v.more[{2} - 1]; }}
            ENDHLSL }} }} }})",
                                 vertices > 0 ? "#pragma geometry geom" : "", std::max(vertices, 3), varyings));
    }

    ProgramRun run(const std::string& flaw, const std::string& arguments) const {
        return runShadery(folder, arguments,
                          fmt::format("SHADERY_VALIDATE=1 SHADERY_GPU={} VK_DRIVER_FILES='{}' LD_PRELOAD='{}'", flaw,
                                      (folder.path() / "driver.json").string(),
                                      (installRoot() / "tests" / "libfaults.so").string()));
    }

    /// What it prints, after the exit status.
    std::string draw(const std::string& flaw, const std::string& device) const {
        const ProgramRun result =
            run(flaw, "render A.shader --stage flat --size 8x8 --verbose -o a.png --device " + device);
        EXPECT_FALSE(result.errors.contains("validation:")) << result.errors;
        return fmt::format("status {}\n{}", result.status, result.errors);
    }

    static testing::Matcher<std::string> says(const std::string& first, const std::string& second) {
        return testing::AllOf(testing::HasSubstr(first), testing::HasSubstr(second));
    }

    TemporaryFolder folder;
};

TEST(GpuChoice, GoesByNumberOrNameAndPrefersADiscreteOne) {
    const std::array<gpu::DeviceEntry, 3> gpus = {{{.name = "Intel UHD 630"},
                                                   {.name = "GeForce 3060", .isDiscrete = true},
                                                   {.name = "Intel Arc", .isDiscrete = true}}};
    using Order = std::vector<std::size_t>;
    EXPECT_EQ(gpu::gpusToTry(gpus, ""), (Order{1, 2, 0}));
    EXPECT_EQ(gpu::gpusToTry(gpus, "3"), Order{2});
    EXPECT_EQ(gpu::gpusToTry(gpus, "3060"), Order{1});
    EXPECT_EQ(gpu::gpusToTry(gpus, "intel"), (Order{2, 0}));
    EXPECT_EQ(gpu::gpusToTry(gpus, "6"), Order{});
}

// There the mesh takes another way, through a copy into the device's memory.
TEST_F(PretendGpu, DrawsWhatTheSoftwareDeviceDoes) {
    EXPECT_THAT(draw("none", "cpu"), says("status 0", "drawn on llvmpipe"));
    const std::string expected = bytesIn(folder.path() / "a.png");
    std::filesystem::remove(folder.path() / "a.png");
    EXPECT_THAT(draw("none", "pretend"), says("status 0", "drawn on Pretend 920"));
    EXPECT_EQ(bytesIn(folder.path() / "a.png"), expected);
    EXPECT_THAT(draw("none", "2"), says("status 2", "GPU 1 is Pretend 920"));
    EXPECT_THAT(run("none", "doctor").out, says("gpu      1: Pretend 920", "drew a frame on Pretend 920"));
}

TEST_F(PretendGpu, AutoFallsBackAndSaysWhy) {
    EXPECT_THAT(draw("no-instance", "auto --strict"), says("status 0", "in place of a GPU: could not start Vulkan"));
    EXPECT_THAT(draw("no-device", "auto"), says("drawn on llvmpipe", "Pretend 920: could not open the Vulkan device"));
    EXPECT_THAT(draw("no-device", "gpu"), says("status 2", "out of memory"));
}

TEST_F(PretendGpu, DoctorTellsABrokenDriverFromNone) {
    EXPECT_THAT(run("''", "doctor").out, says("no GPU has a Vulkan driver", "drew a frame on llvmpipe"));
    useDriver("libvulkan_absent.so");
    const ProgramRun broken = run("''", "doctor");
    EXPECT_EQ(broken.status, 0);
    EXPECT_THAT(broken.out, says("a driver failed to load", "libvulkan_absent.so: cannot open"));
    EXPECT_THAT(draw("''", "auto"), says("status 0", "libvulkan_absent.so"));
}

TEST_F(PretendGpu, NeedsGeometryShadersOnlyForAFrameWithOne) {
    EXPECT_THAT(draw("no-geometry", "gpu"), says("status 0", "drawn on Pretend 920"));
    writeShader(3, 1);
    EXPECT_THAT(draw("no-geometry", "gpu"), says("status 2", "needs geometryShader, which Pretend 920 lacks"));
    EXPECT_THAT(draw("no-geometry", "auto"), says("drawn on llvmpipe", "needs geometryShader"));
}

TEST_F(PretendGpu, GeometryOutputAndVaryingsMustFit) {
    writeShader(65, 1);
    EXPECT_THAT(draw("low-limits", "gpu"),
                says("status 2", "65 vertices from a geometry stage, but Pretend 920 allows 64"));
    writeShader(51, 1);
    EXPECT_THAT(draw("low-limits", "gpu"), says("status 2", "408 numbers from a geometry stage"));
    writeShader(50, 1);
    EXPECT_THAT(draw("low-limits", "gpu"), says("status 0", "drawn on Pretend 920"));
    writeShader(0, 17);
    EXPECT_THAT(draw("low-limits", "gpu"),
                says("status 2", "17 varyings out of a vertex stage, but Pretend 920 allows 16"));
    writeShader(0, 16);
    EXPECT_THAT(draw("low-limits", "gpu"), says("status 0", "drawn on Pretend 920"));
}

} // namespace
} // namespace shadery::test

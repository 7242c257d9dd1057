// Work that is done ahead, or left out, to save time changes no result.
#include "draw/command_fixture.h"

#include <nlohmann/json.hpp>

namespace shadery::test {
namespace {

/// `body` stands on line 6.
std::string layerShader(int queue, const std::string& state, const std::string& body) {
    return fmt::format(R"(Shader "Layer{0}" {{ SubShader {{ Tags {{ "Queue" = "Geometry+{0}" }} Pass {{ {1} HLSLPROGRAM
        #pragma vertex Vertex
        #pragma fragment Fragment
        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
        float4 Vertex(float3 p : POSITION) : SV_Position {{ return TransformObjectToHClip(p); }}
        float4 Fragment() : SV_Target {{ {2} }}
        ENDHLSL }} }} }})",
                       queue, state, body);
}

/// A quad for each, a little behind the one before.
void writeLayers(const TemporaryFolder& folder, const std::vector<std::string>& shaders) {
    std::string materials = "materials:\n", objects = "objects:\n";
    for (std::size_t index = 0; index < shaders.size(); ++index) {
        folder.write(fmt::format("L{}.shader", index), shaders[index]);
        materials += fmt::format("  m{0}: {{shader: L{0}.shader}}\n", index);
        objects += fmt::format("  - {{mesh: quad, material: m{}, position: [0, 0, {}]}}\n", index, index * 0.01);
    }
    const std::string head = "pipeline: {hdr_precision: 32}\ncamera: {position: [0, 0, -0.5], look_at: [0, 0, 0]}\n";
    folder.write("a.scene.yaml", head + materials + objects);
}

TEST(SavedWork, AHiddenDrawThatMarksTheStencilStillCountsForTheUnroundedColour) {
    const TemporaryFolder folder;
    writeLayers(folder, {layerShader(0, "", "return 0.3;"), layerShader(1, "", "return 0.9;"),
                         layerShader(2, "Stencil { Ref 1 ZFail Replace }", "return 0.9;"),
                         layerShader(3, "ZTest Always Stencil { Ref 1 Comp Equal }", "return 0.302;")});
    const ProgramRun run = runShadery(folder, "pixel a.scene.yaml 1 1 --size 3x3 --device cpu --format json");
    ASSERT_EQ(run.status, 0) << run.errors;
    const auto pixel = nlohmann::json::parse(run.out);
    // Six bits of mantissa give steps of 1/256 here, and a half's ten give 1/4096.
    EXPECT_EQ(pixel["stored"][0], 77.0 / 256);
    EXPECT_NEAR(pixel["color"][0].get<double>(), 0.302, 1.0 / 4096);
}

TEST(SavedWork, WarningsComeInTheOrderOfTheDraws) {
    constexpr int kShaders = 6;
    const TemporaryFolder folder;
    std::vector<std::string> shaders;
    shaders.reserve(kShaders);
    // The queues run against the order of the objects, in which the compiling starts.
    for (int index = 0; index < kShaders; ++index)
        shaders.push_back(layerShader(kShaders - index, "", "float2 cut = float3(1, 2, 3); return cut.x;"));
    writeLayers(folder, shaders);
    const std::string errors = runShadery(folder, "render a.scene.yaml --size 1x1 --device cpu --no-cache").errors;
    std::size_t from = 0;
    for (int index = kShaders - 1; index >= 0; --index) {
        from = errors.find(fmt::format("L{}.shader:6", index), from);
        ASSERT_NE(from, std::string::npos) << index << errors;
    }
}

} // namespace
} // namespace shadery::test

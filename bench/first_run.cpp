// Runs with the cache off, where most of the time is the driver's compiling.
#include "bench/bench.h"

#include <fmt/format.h>

#include <cstdint>
#include <filesystem>
#include <map>

namespace shadery::bench {
namespace {

constexpr int kDifferentShaders = 24;

double firstRunMilliseconds(const Settings& settings, std::vector<std::string> command, bool onOneCore = false) {
    if (command.front() == "render")
        command.insert(command.end(), {"-o", (settings.scratch.path() / "first.png").string()});
    command.insert(command.end(), {"--no-cache", "--device", settings.device, "--size", "640x360"});
    return runShadery(settings, command, {.repeats = 2, .onOneCore = onOneCore}).milliseconds;
}

void reportFirstPixel(const Settings& settings, const Path& input, const std::string& row) {
    const double render = firstRunMilliseconds(settings, {"render", input.string()});
    const double pixel = firstRunMilliseconds(settings, {"pixel", input.string(), "320", row});
    report("the first pixel of " + input.filename().string(),
           fmt::format("{:.0f} ms; its first render {:.0f} ms: {:.2f}x", pixel, render, pixel / render), "1.5x",
           pixel <= 1.5 * render);
}

/// By its file's size, among those that give a picture: a refusal is quick, and would pass for a good result.
Path largestGraphIn(const Settings& settings) {
    std::multimap<std::uintmax_t, Path, std::greater<>> graphs;
    for (const Path& folder : settings.projects)
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
            if (entry.is_regular_file() && entry.path().extension() == ".shadergraph")
                graphs.emplace(entry.file_size(), entry.path());
    const Path picture = settings.scratch.path() / "graph.png";
    for (const auto& [size, graph] : graphs) {
        runShadery(settings, {"render", graph.string(), "--size", "8x8", "-o", picture.string()}, {.repeats = 1});
        if (std::filesystem::exists(picture))
            return graph;
    }
    return {};
}

/// Each number gives other code.
std::string stripedShader(int number) {
    return fmt::format(R"(Shader "Striped{0}" {{ SubShader {{ Pass {{
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
struct Varyings {{ float4 clip : SV_Position; float3 world : TEXCOORD0; float3 normal : TEXCOORD1; }};
Varyings vert(float3 position : POSITION, float3 normal : NORMAL) {{
    Varyings o = {{ TransformObjectToHClip(position), TransformObjectToWorld(position),
                   TransformObjectToWorldNormal(normal) }};
    return o;
}}
float4 frag(Varyings i) : SV_Target {{
    InputData place = (InputData)0;
    place.positionWS = i.world;
    place.normalWS = normalize(i.normal);
    place.viewDirectionWS = GetWorldSpaceNormalizeViewDir(i.world);
    SurfaceData surface = (SurfaceData)0;
    surface.albedo = 0.5 + 0.5 * sin(i.world * {0}.5);
    surface.smoothness = surface.occlusion = 0.5;
    return UniversalFragmentPBR(place, surface);
}}
ENDHLSL
}} }} }})",
                       number);
}

} // namespace

void measureFirstPixel(const Settings& settings) {
    reportFirstPixel(settings, "examples/Water/water.scene.yaml", "240");
    if (const Path graph = largestGraphIn(settings); !graph.empty())
        reportFirstPixel(settings, graph, "180");
}

void measureManyShaders(const Settings& settings) {
    const test::TemporaryFolder folder;
    std::string materials;
    std::string objects;
    for (int number = 0; number < kDifferentShaders; ++number) {
        folder.write(fmt::format("S{}.shader", number), stripedShader(number));
        materials += fmt::format("  m{0}: {{shader: S{0}.shader}}\n", number);
        objects += fmt::format("  - {{mesh: sphere, material: m{}, position: [{}, {}, 0]}}\n", number,
                               (number % 6) - 2.5, number / 6);
    }
    const Path scene = folder.write("many.scene.yaml",
                                    "version: 1\ncamera: {position: [0, 1.5, -6], look_at: [0, 1.5, 0]}\nmaterials:\n" +
                                        materials + "objects:\n" + objects);
    const double one = firstRunMilliseconds(settings, {"render", scene.string()}, true);
    const double all = firstRunMilliseconds(settings, {"render", scene.string()});
    report(fmt::format("a first render of {} different shaders", kDifferentShaders),
           fmt::format("{:.0f} ms, and on one core {:.0f} ms: {:.2f}x", all, one, one / all), "1.6x on two cores",
           one >= 1.6 * all);
}

} // namespace shadery::bench

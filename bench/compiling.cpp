#include "bench/bench.h"

#include "platform/files.h"
#include "source/source_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace shadery::bench {
namespace {

constexpr const char* kSelfContained = "bench/SelfContained.shader";

std::vector<std::string> checkArguments(const Settings& settings, const Path& shader, const char* variants) {
    std::vector<std::string> arguments = {"check",      shader.string(), "--variants", variants,
                                          "--no-cache", "--format",      "json"};
    if (!settings.packages.empty())
        arguments.insert(arguments.end(), {"--packages", settings.packages.string()});
    return arguments;
}

Usage checkAlone(const Settings& settings, const Path& shader, const char* variants, int repeats = 9) {
    Usage usage =
        runShadery(settings, checkArguments(settings, shader, variants), {.repeats = repeats, .onOneCore = true});
    if (nlohmann::json::parse(usage.output)["files"][0]["status"] != "ok")
        throw RunError(shader.string() + " does not compile");
    return usage;
}

double variantsIn(const Usage& check) {
    return nlohmann::json::parse(check.output)["files"][0]["variants"];
}

} // namespace

// glslang compiles one stage a run.
double glslangMilliseconds(const Settings& settings, int repeats) {
    const std::string text = readSourceFile(diskFiles(), kSelfContained)->text;
    const std::size_t start = text.find("static const");
    const Path code = settings.scratch.write("code.hlsl", text.substr(start, text.find("ENDHLSL") - start));
    double total = 0;
    for (const auto& [stage, function] : {std::pair("vert", "Vertex"), {"frag", "Fragment"}})
        total += runProgram(settings,
                            {"glslang", "-D", "-V", "-S", stage, "-e", function, "-o",
                             (settings.scratch.path() / "code.spv").string(), code.string()},
                            {.repeats = repeats})
                     .milliseconds;
    return total;
}

void measureCompiler(const Settings& settings) {
    const double glslang = glslangMilliseconds(settings);
    const double own =
        runShadery(settings, {"compile", kSelfContained, "--no-cache", "-o", settings.scratch.path().string()})
            .milliseconds;
    report("compile, self-contained",
           fmt::format("{:.1f} ms, glslang {:.1f} ms: {:.1f}x faster", own, glslang, glslang / own), "5x",
           glslang / own >= 5);

    const std::string library = settings.packages.empty() ? " (bundled library; give --packages for Unity's)" : "";
    const Usage lit = checkAlone(settings, "examples/Floor/Floor.shader", "first");
    report("check, a lit shader's first variants" + library,
           fmt::format("{:.1f} ms, {:.2f} of glslang's; {:.0f} MB", lit.milliseconds, lit.milliseconds / glslang,
                       lit.megabytes),
           "under 1; 100 MB", lit.milliseconds < glslang && lit.megabytes < 100);

    const Path stock = (settings.packages.empty() ? "shaderlib" : settings.packages) /
                       "com.unity.render-pipelines.universal/Shaders/Lit.shader";
    // The fastest run of a short program may fall in a quiet moment that no long run fits into. So here single runs
    // take turns, and the middle ratio counts.
    std::vector<std::pair<double, double>> turns(9);
    double variants = 0;
    for (auto& [ratio, each] : turns) {
        const Usage first = checkAlone(settings, stock, "first", 1);
        const Usage cover = checkAlone(settings, stock, "cover", 1);
        variants = variantsIn(cover);
        each = (cover.milliseconds - first.milliseconds) / (variants - variantsIn(first));
        ratio = glslangMilliseconds(settings, 1) / each;
    }
    std::ranges::sort(turns);
    const auto [ratio, each] = turns[turns.size() / 2];
    report("each further variant of URP Lit" + library,
           fmt::format("{:.2f} ms over {} variants: 1/{:.1f} of glslang's", each, variants, ratio), "1/60",
           ratio >= 60);

    std::vector<double> gains(9);
    for (double& gain : gains)
        gain = checkAlone(settings, stock, "cover", 1).milliseconds /
               runShadery(settings, checkArguments(settings, stock, "cover"), {.repeats = 1}).milliseconds;
    std::ranges::sort(gains);
    const double gain = gains[gains.size() / 2];
    report("that one shader on all cores", fmt::format("{:.2f}x one core", gain), "1.7x on two", gain >= 1.7);
}

} // namespace shadery::bench

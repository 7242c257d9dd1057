#include "bench/bench.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace shadery::bench {
namespace {

constexpr int kMaterialsInProject = 2000;
constexpr const char* kTextureGuid = "c1000000000000000000000000000000";

/// With URP's Lit.
std::string litMaterial(int number, double smoothness) {
    return fmt::format("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!21 &2100000\nMaterial:\n  m_Name: M{}\n"
                       "  m_Shader: {{fileID: 4800000, guid: 933532a4fcc9baf4fa0491de14d08ed7, type: 3}}\n"
                       "  m_SavedProperties:\n    m_TexEnvs:\n    - _BaseMap:\n"
                       "        m_Texture: {{fileID: 2800000, guid: {}, type: 3}}\n"
                       "    m_Floats:\n    - _Smoothness: {}\n",
                       number, kTextureGuid, smoothness);
}

} // namespace

void measureDiff(const Settings& settings) {
    const test::TemporaryFolder project;
    project.write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.0.31f1\n");
    // A texture has `render` look for assets too, as in any real project.
    project.write("Assets/Tiles.png", readBytes(diskFiles(), "tests/unity/project/Assets/Quarters.png", 1 << 20));
    project.write("Assets/Tiles.png.meta", fmt::format("guid: {}\n", kTextureGuid));
    for (int number = 1; number <= kMaterialsInProject; ++number) {
        const std::string name = fmt::format("Assets/{}/M{}.mat", number / 100, number);
        project.write(name, litMaterial(number, 0.5));
        project.write(name + ".meta", fmt::format("fileFormatVersion: 2\nguid: {:a<24}{:08}\n", "", number));
    }
    const std::string root = project.path().string();
    const auto git = [&](std::vector<std::string> words) {
        words.insert_range(words.begin(), std::vector<std::string>{"git", "-C", root, "-c", "user.name=a", "-c",
                                                                   "user.email=a@a", "-c", "commit.gpgsign=false"});
        runProgram(settings, words, {.repeats = 1});
    };
    git({"init", "-q"});
    git({"add", "-A"});
    git({"commit", "-qm", "All"});
    const std::vector<std::string> diff = {"diff", "--device", settings.device, "--format", "json", "--", root};
    const double idle = runShadery(settings, diff).milliseconds;

    const Path changed = project.write("Assets/0/M1.mat", litMaterial(1, 0.8));
    const Usage one = runShadery(settings, diff);
    const nlohmann::json items = nlohmann::json::parse(one.output)["items"];
    if (items.size() != 1 || items[0]["status"] != "changed")
        throw RunError("diff did not find the one changed material");
    const nlohmann::json& picture = items[0]["picture"];
    const double render =
        runShadery(settings, {"render", changed.string(), "--device", settings.device, "--size",
                              fmt::format("{}x{}", picture["width"].get<int>(), picture["height"].get<int>()), "-o",
                              (settings.scratch.path() / "one.png").string()})
            .milliseconds;
    report(fmt::format("diff of one material among {}", kMaterialsInProject),
           fmt::format("{:.0f} ms, and {:.0f} ms with no change; its render at that size {:.0f} ms: {:.2f}x",
                       one.milliseconds, idle, render, one.milliseconds / render),
           "3x", one.milliseconds <= 3 * render);
}

} // namespace shadery::bench

// What textures and models add to a render.
#include "bench/bench.h"

#include "codecs/picture_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace shadery::bench {
namespace {

/// Waves with some grain, so that the file is about as large as a photograph's. Apart, since the picture is large.
Path grainyPicture(const Settings& settings, unsigned side) {
    Path file = settings.scratch.path() / fmt::format("grain{}.png", side);
    runApart([&] {
        std::minstd_rand random(side);
        std::vector<glm::vec4> pixels;
        for (unsigned y = 0; y < side; ++y)
            for (unsigned x = 0; x < side; ++x) {
                const float grain = static_cast<float>(random() % 16) / 500;
                pixels.emplace_back(0.5F + 0.4F * std::sin(static_cast<float>(x) / 40) + grain,
                                    0.5F + 0.4F * std::sin(static_cast<float>(y) / 70) + grain, 0.3F + grain, 1);
            }
        codecs::writePictureFile({file}, {glm::uvec2(side), pixels});
    });
    return file;
}

/// Lit squares, all in view. Each has a copy of the picture as a texture of its own, if there is one.
Path wallOfSquares(const Settings& settings, int count, const Path& picture) {
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    std::string text = fmt::format("camera: {{position: [0, 0, {}], look_at: [0, 0, 0]}}\nobjects:\n", -2 * columns);
    std::string materials = "materials:\n";
    for (int index = 0; index < count; ++index) {
        const std::string name = fmt::format("{}-{}.png", count, index);
        if (!picture.empty())
            std::filesystem::copy_file(picture, settings.scratch.path() / name);
        text += fmt::format("  - {{mesh: quad, position: [{}, {}, 0], material: m{}}}\n", index % columns - columns / 2,
                            index / columns - columns / 2, index);
        materials += fmt::format("  m{}: {{{}}}\n", index, picture.empty() ? "" : "set: {_BaseMap: " + name + "}");
    }
    return settings.scratch.write(fmt::format("wall{}{}.scene.yaml", count, picture.stem().string()), text + materials);
}

Usage renderOnce(const Settings& settings, const Path& scene, const char* size) {
    return runShadery(settings,
                      {"render", scene.string(), "--size", size, "--device", settings.device, "--verbose", "-o",
                       (settings.scratch.path() / "picture.png").string()},
                      {.repeats = 1, .withErrors = true});
}

/// Of running that process's frames. Opening the device goes on beside the loading, and so is not counted.
double deviceMillisecondsOf(const Usage& run) {
    constexpr std::string_view kLead = ", which took ";
    const std::size_t lead = run.output.rfind(kLead);
    if (lead == std::string::npos)
        throw RunError("the scene was not drawn:\n" + run.output);
    return std::stod(run.output.substr(lead + kLead.size()));
}

} // namespace

void measureTextures(const Settings& settings) {
    const std::array scenes = {wallOfSquares(settings, 12, {}),
                               wallOfSquares(settings, 12, grainyPicture(settings, 2048))};
    // In turns, so that a busy moment costs both alike.
    std::array<double, 2> fastest = {INFINITY, INFINITY};
    for (std::size_t turn = 0; turn < 2 * 7; ++turn)
        fastest[turn % 2] = std::min(fastest[turn % 2], renderOnce(settings, scenes[turn % 2], "320x180").milliseconds);
    report(
        "a repeated render with twelve 2048x2048 textures",
        fmt::format("{:.0f} ms, and {:.0f} ms without them: {:.2f}x", fastest[1], fastest[0], fastest[1] / fastest[0]),
        "2x", fastest[1] <= 2 * fastest[0]);
}

void measureTextureMemory(const Settings& settings) {
    constexpr int kCount = 500;
    // Four megabytes each, and a third more for the mips.
    constexpr double kOnDevice = kCount * 4.0 * 4 / 3;
    const double base = renderOnce(settings, wallOfSquares(settings, kCount, {}), "320x180").megabytes;
    const Path scene = wallOfSquares(settings, kCount, grainyPicture(settings, 1024));
    const double first = renderOnce(settings, scene, "320x180").megabytes;
    const double repeated = renderOnce(settings, scene, "320x180").megabytes;
    const double ratio = (std::max(first, repeated) - base) / kOnDevice;
    report("peak memory with 500 1024x1024 textures",
           fmt::format("{:.0f} MB at first, then {:.0f} MB; {:.0f} MB without them; {:.2f}x their {:.0f} MB", first,
                       repeated, base, ratio, kOnDevice),
           "1.25x", ratio <= 1.25);
}

void measureScenes(const Settings& settings) {
    if (settings.scenes.empty())
        fmt::print("Repeated renders of real scenes are left out: they need --scene\n");
    for (const Path& scene : settings.scenes) {
        renderOnce(settings, scene, "960x540");
        std::array<Usage, 5> runs;
        std::ranges::generate(runs, [&] { return renderOnce(settings, scene, "960x540"); });
        const Usage fastest = std::ranges::min(runs, {}, &Usage::milliseconds);
        const double whole = fastest.milliseconds, inside = deviceMillisecondsOf(fastest);
        report("a repeated render of " + scene.filename().string(),
               fmt::format("{:.0f} of {:.0f} ms inside the device: {:.0f}%", inside, whole, 100 * inside / whole),
               "70%", inside >= 0.7 * whole);
    }
}

} // namespace shadery::bench

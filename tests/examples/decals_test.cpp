// examples/Decals: where a decal lands, which way round, and how it fades.
#include "examples/example_scene.h"

#include <set>

namespace shadery::test {
namespace {

constexpr frame::Size kDecalSize{64, 64};

/// A black wall at z = 0 and a white, unlit decal, 2 m square. By default the view is 4 m square.
struct DecalSetup {
    std::string camera = "position: [0, 0, -5], ortho_size: 2";
    std::string values;
    std::string wall;
    std::string box = "scale: [2, 2, 1]";
    std::string rest;

    gpu::Picture picture() const {
        return renderText(fmt::format(R"(
camera: {{{}}}
environment: {{sky: "#000", ambient: "#000"}}
materials:
  black: {{shader: Universal Render Pipeline/Unlit, set: {{_BaseColor: "#000"}}}}
  decal: {{shader: examples/Decals/Decal.shader, set: {{<<: {{_Lit: false, _EdgeFade: 0, _DepthFade: 0}}, {}}}}}
objects:
  - {{mesh: quad, material: black, scale: 20, {}}}
  - {{material: decal, rotation: [0, 180, 0], {}}}
{})",
                                      camera, values, wall, box, rest),
                          kDecalSize);
    }

    float middle() const { return picture().at(32, 32).r; }
};

/// Red, green over blue, white.
constexpr const char* kDecalQuarters =
    R"(_BaseMap: {texels: [["#f00", "#0f0"], ["#00f", "#fff"]], filter: point, mips: false})";

TEST(Decals, LetteringReadsAsOnAQuad) {
    // The software device would give only the quad anisotropy.
    const std::string image = "_BaseMap: {file: builtin:uv, aniso: 1}";
    for (const char* camera :
         {"position: [0, 0, -2], fov: 50", "position: [0, 0, -5], ortho_size: 0.95",
          // Inside the box.
          "position: [0, 0, -0.45], fov: 125, near: 0.05", "position: [0, 0, -0.45], ortho_size: 0.95, near: 0.05",
          "position: [0.7, 0.4, -1.5], look_at: [0, 0, 0], fov: 35"}) {
        const gpu::Picture decal = DecalSetup{.camera = camera, .values = image}.picture();
        const gpu::Picture quad = renderText(fmt::format(R"(
camera: {{{}}}
environment: {{sky: "#000"}}
materials: {{chart: {{shader: Universal Render Pipeline/Unlit, set: {{{}}}}}}}
objects: [{{mesh: quad, material: chart, scale: 2}}])",
                                                         camera, image),
                                             kDecalSize);
        float difference = 0, mirrored = 0;
        for (std::uint32_t y = 0; y < 64; ++y) {
            for (std::uint32_t x = 0; x < 64; ++x) {
                difference += glm::distance(decal.at(x, y), quad.at(x, y)) / (64 * 64);
                mirrored += glm::distance(decal.at(63 - x, y), quad.at(x, y)) / (64 * 64);
            }
        }
        EXPECT_LT(difference, 0.01) << camera;
        EXPECT_GT(mirrored, 0.15) << camera;
    }
}

TEST(Decals, TheImageFillsTheBoxUpright) {
    const gpu::Picture picture = DecalSetup{.values = kDecalQuarters, .box = "scale: [3, 2, 1]"}.picture();
    EXPECT_TRUE(isNear(glm::vec3(picture.at(8, 16)), {1, 0, 0}));
    EXPECT_TRUE(isNear(glm::vec3(picture.at(55, 16)), {0, 1, 0}));
    EXPECT_TRUE(isNear(glm::vec3(picture.at(8, 47)), {0, 0, 1}));
    EXPECT_TRUE(isNear(glm::vec3(picture.at(7, 16)), {0, 0, 0}));
    EXPECT_TRUE(isNear(glm::vec3(picture.at(55, 48)), {0, 0, 0}));
}

TEST(Decals, AtlasCellsCountInReadingOrder) {
    const glm::vec3 colors[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}};
    for (int cell = 0; cell < 4; ++cell) {
        const DecalSetup setup{.values = fmt::format("{}, _Grid: [2, 2], _Cell: {}", kDecalQuarters, cell)};
        EXPECT_TRUE(isNear(glm::vec3(setup.picture().at(20, 20)), colors[cell])) << cell;
    }
}

TEST(Decals, FadeByEdgeDepthAngleAndLife) {
    // Pixel 44 is 0.781 of the way to the edge.
    EXPECT_NEAR(DecalSetup{.values = "_EdgeFade: 0.5"}.picture().at(44, 32).r, glm::smoothstep(0.0F, 0.5F, 0.219F),
                0.01);
    EXPECT_NEAR((DecalSetup{.values = "_DepthFade: 1, _DepthBias: 0", .wall = "position: [0, 0, 0.25]"}.middle()), 0.5,
                0.01);
    for (const auto& [degrees, opacity] : {std::pair(25, 1.0), std::pair(45, 0.5), std::pair(65, 0.0)}) {
        const DecalSetup setup{.values = "_AngleFade: [30, 60]", .wall = fmt::format("rotation: [0, {}, 0]", degrees)};
        EXPECT_NEAR(setup.middle(), opacity, 0.02) << degrees;
    }
    EXPECT_NEAR(DecalSetup{.values = "_Fade: 0.25"}.middle(), 0.25, 0.01);
}

TEST(Decals, TheDepthBiasMovesTheSurfaceTowardsTheCamera) {
    // The wall is 3 cm inside the box's near face.
    DecalSetup setup{.values = "_DepthBias: 0.02", .wall = "position: [0, 0, -0.47]"};
    EXPECT_EQ(setup.middle(), 1);
    setup.values = "_DepthBias: 0.04";
    EXPECT_EQ(setup.middle(), 0);
}

TEST(Decals, LeaveNoLineRoundWhatStandsInFront) {
    // A jump in the derivatives there would choose a small mip, or tilt the normal past the angle fade.
    DecalSetup setup{.camera = "position: [1, 0.5, -4], look_at: [0, 0, 0], fov: 20", .values = "_BaseMap: builtin:uv"};
    const gpu::Picture open = setup.picture();
    setup.rest = "  - {material: black, position: [0.5, 0.25, -2], rotation: [0, 0, 30], scale: 0.3}";
    const gpu::Picture hidden = setup.picture();
    int covered = 0;
    for (std::size_t index = 0; index < open.pixels.size(); ++index) {
        if (glm::vec3(hidden.pixels[index]) == glm::vec3(0))
            ++covered;
        else
            ASSERT_TRUE(isNear(hidden.pixels[index], open.pixels[index], 0.04F)) << index;
    }
    setup.values = "_AngleFade: [179, 180]";
    EXPECT_EQ(covered, std::ranges::count(setup.picture().pixels, 0.0F, [](glm::vec4 pixel) { return pixel.r; }));
    EXPECT_GT(covered, 500);
}

TEST(Decals, TakeTheLightAndShadowOfTheSurface) {
    DecalSetup setup{.values = "_Lit: true", .rest = "lights: [{rotation: [0, 60, 0], shadows: hard}]"};
    EXPECT_NEAR(setup.middle(), 0.5, 0.01);
    setup.rest = "  - {position: [-2.6, 0, -1.5]}\n" + setup.rest;
    EXPECT_EQ(setup.middle(), 0);
}

TEST(Decals, TakeAPointLightOnEitherForwardPath) {
    for (const std::string path : {"forward", "forward_plus"}) {
        const DecalSetup setup{.values = "_Lit: true",
                               .rest = "lights: [{type: point, position: [0, 0, -2], range: 100, intensity: 1}]\n"
                                       "pipeline: {path: " +
                                       path + "}"};
        EXPECT_NEAR(setup.middle(), 1.0 / (2 * 2), 0.01) << path;
    }
}

TEST(Decals, TheRangesHolesComeAndGoInOneDraw) {
    const loaders::SceneFile file = loaders::loadSceneFile(examplePath("Decals/decals.scene.yaml"), sharedCompiler());
    const auto holesAt = [&](double time) {
        std::set<std::string> names;
        for (const scene::Renderer& object : loaders::evaluate(file, time, {64, 36}).renderers)
            if (object.name.starts_with("hole"))
                names.insert(object.name);
        return names;
    };
    const std::set<std::string> first = holesAt(0), later = holesAt(3.1);
    EXPECT_GT(first.size(), 20U);
    EXPECT_GT(later.size(), 20U);
    EXPECT_TRUE(std::ranges::none_of(first, [&](const std::string& name) { return later.contains(name); }));

    const frame::Frame frame = frameOf(loaders::evaluate(file, 0, {64, 36}), {64, 36});
    EXPECT_EQ(std::ranges::count_if(drawsOf(frame, "DrawTransparentObjects"),
                                    [](const frame::Draw& draw) { return draw.object.starts_with("hole"); }),
              1);
}

} // namespace
} // namespace shadery::test

// examples/Water, against colours known by arithmetic.
#include "examples/example_scene.h"

namespace shadery::test {
namespace {

constexpr frame::Size kWaterSize{65, 65};
constexpr const char* kWaterCameras[] = {"fov: 40", "ortho_size: 2"};

/// Clear, still water at y = 0 that reflects nothing, in the dark. Its tint keeps (0.214, 0.522, 1) of each metre.
struct WaterSetup {
    std::string camera = "position: [0, 5, 0], rotation: [90, 0, 0], fov: 40";
    std::string values;
    std::string objects;
    std::string environment = R"(sky: "#000", ambient: "#000")";
    std::string lights;
    double time = 0;

    /// A white, unlit floor.
    WaterSetup& withBed(float depth) {
        objects += fmt::format("  - {{mesh: plane, material: white, position: [0, {}, 0], scale: 20}}\n", -depth);
        return *this;
    }

    gpu::Picture picture() const {
        return renderText(fmt::format(R"(
camera: {{{}}}
environment: {{{}}}
lights: [{}]
materials:
  white: {{shader: Universal Render Pipeline/Unlit}}
  red: {{shader: Universal Render Pipeline/Unlit, set: {{_BaseColor: "#f00"}}}}
  checks: {{shader: Universal Render Pipeline/Unlit,
           set: {{_BaseColor: "#0ff", _BaseMap: {{file: builtin:checker, tiling: 40}}}}}}
  water:
    shader: examples/Water/Water.shader
    set: {{<<: {{_ShallowColor: [0.5, 0.75, 1], _Visibility: 1e6, _Reflection: 0, _Highlight: 0, _FoamDepth: 0,
               _Refraction: 0, _Swell: [1, 0], _Ripples: [1, 0]}}, {}}}
objects:
  - {{mesh: plane, material: water, scale: 20}}
{})",
                                      camera, environment, lights, values, objects),
                          kWaterSize, time);
    }

    glm::vec3 middle() const { return picture().at(32, 32); }
};

glm::vec3 waterTintAfter(float metres) {
    return glm::pow(glm::vec3(0.2140F, 0.5225F, 1), glm::vec3(metres));
}

std::string waterCameraAt(float degreesFromUpright, const char* lens) {
    const float angle = glm::radians(degreesFromUpright);
    return fmt::format("position: [0, {}, {}], look_at: [0, 0, 0], {}", 6 * std::cos(angle), -6 * std::sin(angle),
                       lens);
}

int pixelsThatDiffer(const gpu::Picture& first, const gpu::Picture& second) {
    int count = 0;
    for (std::size_t index = 0; index < first.pixels.size(); ++index)
        count += glm::distance(first.pixels[index], second.pixels[index]) > 0.05F ? 1 : 0;
    return count;
}

TEST(Water, TintsTheBedByItsDepthWithBothCameras) {
    for (const char* lens : kWaterCameras) {
        for (const float depth : {0.25F, 1.0F, 2.0F}) {
            for (const float degrees : {1.0F, 60.0F}) {
                const float refracted = std::asin(std::sin(glm::radians(degrees)) / 1.333F);
                const glm::vec3 expected = waterTintAfter(depth * (1 + 1 / std::cos(refracted)) / 2);
                EXPECT_TRUE(isNear(WaterSetup{.camera = waterCameraAt(degrees, lens)}.withBed(depth).middle(), expected,
                                   0.012F))
                    << lens << ", depth " << depth << ", " << degrees << " degrees";
            }
        }
    }
}

TEST(Water, RefractsTheBedButNotWhatStandsInFront) {
    for (const char* lens : kWaterCameras) {
        WaterSetup setup{.camera = waterCameraAt(30, lens),
                         .objects = "  - {mesh: plane, material: checks, position: [0, -1, 0], scale: 20}\n"
                                    "  - {mesh: sphere, material: red, position: [0, 1, -0.6], scale: 1.2}\n"};
        const std::string waves = "_ShallowColor: '#fff', _NormalMap: builtin:ripples, _Swell: [3, 1.5], ";
        setup.values = waves + "_Refraction: 0";
        const gpu::Picture straight = setup.picture();
        setup.values = waves + "_Refraction: 2";
        const gpu::Picture bent = setup.picture();
        EXPECT_GT(pixelsThatDiffer(straight, bent), 500) << lens;
        // Only the ball has any red.
        for (std::size_t index = 0; index < bent.pixels.size(); ++index)
            ASSERT_LE(bent.pixels[index].r, straight.pixels[index].r + 0.01F) << lens << ", pixel " << index;
        EXPECT_EQ(bent.at(32, 32).r, 1) << lens;
    }
}

TEST(Water, ReflectsTheSkyBySchlicksCurve) {
    for (const float roughness : {0.0F, 0.5F}) {
        for (const float degrees : {1.0F, 60.0F, 80.0F}) {
            const WaterSetup setup{.camera = waterCameraAt(degrees, "fov: 40"),
                                   .values = fmt::format("_Reflection: 1, _Roughness: {}", roughness),
                                   .environment = R"(sky: "#fff", ambient: "#000")"};
            const float grazing = std::pow(1 - std::cos(glm::radians(degrees)), 5.0F);
            EXPECT_NEAR(setup.middle().r, glm::mix(0.02F, 1 - roughness, grazing), 0.008) << degrees;
        }
    }
}

TEST(Water, ReflectsWhatIsOnScreenWhereAMirrorWould) {
    // The middle pixel's ray leaves the origin 15 degrees above the water, and is 0.54 m up at z = 2.
    for (const char* lens : kWaterCameras) {
        WaterSetup setup{.camera = waterCameraAt(75, lens),
                         .values = "_Reflection: 1, _Roughness: 0, _ScreenReflections: true",
                         .objects = "  - {mesh: quad, material: red, position: [0, 0.54, 2], scale: 0.7}\n"};
        EXPECT_NEAR(setup.middle().r, 0.239, 0.01) << lens;
        setup.objects = "  - {mesh: quad, material: red, position: [0, 1.2, 2], scale: 0.7}\n";
        EXPECT_EQ(setup.middle().r, 0) << lens;
    }
}

TEST(Water, ReflectsTheScreenOnlyWithinItsReach) {
    WaterSetup setup{.camera = waterCameraAt(85, "fov: 40"),
                     .objects = "  - {mesh: quad, material: red, position: [0, 30, 200], scale: 60}\n"};
    const std::string mirror = "_Reflection: 1, _Roughness: 0, _ScreenReflections: true, _ReflectionReach: ";
    setup.values = mirror + "100";
    EXPECT_EQ(setup.middle().r, 0);
    setup.values = mirror + "400";
    EXPECT_NEAR(setup.middle().r, 0.641, 0.02);
}

TEST(Water, FoamsOnlyInTheShallows) {
    const WaterSetup setup{.values = "_ShallowColor: '#fff', _FoamColor: '#f00', _FoamDepth: 1, _EdgeFade: 0",
                           .environment = R"(sky: "#000", ambient: "#fff")"};
    EXPECT_TRUE(isNear(WaterSetup(setup).withBed(0.02F).middle(), {1, 0, 0}, 0.02F));
    EXPECT_TRUE(isNear(WaterSetup(setup).withBed(1.05F).middle(), {1, 1, 1}, 0.02F));
}

TEST(Water, AShadowPutsOutTheHighlight) {
    WaterSetup setup{.camera = waterCameraAt(45, "fov: 40"),
                     .values = "_Highlight: 1, _DeepColor: '#000'",
                     .lights = "{rotation: [45, 180, 0], shadows: hard}"};
    EXPECT_GT(setup.middle().g, 1);
    setup.objects = "  - {position: [0, 3, 3]}\n";
    EXPECT_EQ(setup.middle().g, 0);
}

TEST(Water, FogsTheBedOnce) {
    // Perfectly clear water must leave the bed as the fog made it: 7 m from the camera, less the near plane.
    WaterSetup setup{.values = "_ShallowColor: '#fff'",
                     .environment = R"(sky: "#000", ambient: "#000", fog: {color: "#f00", start: 0, end: 10})"};
    EXPECT_TRUE(isNear(setup.withBed(2).middle(), {1, 0.33, 0.33}, 0.015F));
    // Black water shows only the fog before its surface.
    setup.values = "_ShallowColor: '#000'";
    EXPECT_TRUE(isNear(setup.middle(), {0.47, 0, 0}, 0.015F));
}

TEST(Water, FlowsAtTheGivenSpeed) {
    // 0.5 m a second along x is 8 pixels.
    WaterSetup setup{.camera = "position: [0, 5, 0], rotation: [90, 0, 0], ortho_size: 2.03125",
                     .values = "_NormalMap: builtin:ripples, _Ripples: [4, 1, 0.5, 0], _DeepColor: '#fff', "
                               "_Visibility: 0.1",
                     .lights = "{rotation: [25, 0, 0]}"};
    const gpu::Picture before = setup.picture();
    setup.time = 1;
    const gpu::Picture after = setup.picture();
    EXPECT_GT(pixelsThatDiffer(before, after), 1000);
    for (std::uint32_t x = 0; x < 50; ++x)
        EXPECT_NEAR(after.at(x + 8, 20).r, before.at(x, 20).r, 0.02) << x;
}

TEST(Water, TheMobileTiersPackedNormalsGiveTheSameSlopes) {
    // One layer, leaning towards +X by 14 degrees, in light from 45 degrees on that side.
    const std::string lean = "{texels: [[[0.625, 0.5, 0.984]]], srgb: false}";
    for (const std::string& values : {"_NormalMap: " + lean, "_Tier: Mobile, _PackedNormals: " + lean}) {
        const WaterSetup setup{.values = "_Swell: [1, 1], _DeepColor: '#fff', _Visibility: 0.1, " + values,
                               .lights = "{rotation: [45, -90, 0]}"};
        EXPECT_NEAR(setup.middle().r, std::cos(glm::radians(45.0F - 14.25F)), 0.01) << values;
    }
}

TEST(Water, TheMobileTierNeedsNoOpaqueTexture) {
    scene::Scene scene = exampleScene("Water/water.scene.yaml", {64, 36}, 0, {.keywords = {"_TIER_MOBILE"}});
    const gpu::Picture with = render(scene, {64, 36});
    scene.pipeline.opaqueTexture = false;
    EXPECT_EQ(pixelsThatDiffer(with, render(scene, {64, 36})), 0);
    EXPECT_TRUE(isNear(WaterSetup{.values = "_Tier: Mobile"}.withBed(1).middle(), glm::vec3(0.214F), 0.01F));
}

} // namespace
} // namespace shadery::test

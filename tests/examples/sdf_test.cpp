// examples/SDF: the text's edge and layers, and the crystals' surface.
#include "examples/pass_picture.h"

#include <numbers>

namespace shadery::test {
namespace {

/// Over black, in a view where an em of 64 texels is 64 pixels times `zoom`.
gpu::Picture sdfTextPicture(std::string_view text, std::string_view values, float zoom, frame::Size size,
                            std::string_view placement = "", std::string_view sky = "#000") {
    return renderText(fmt::format(R"(
camera: {{position: [0, 0, -5], ortho_size: {}}}
environment: {{sky: "{}"}}
materials: {{text: {{shader: examples/SDF/Text.shader, set: {{{}}}}}}}
objects: [{{text: "{}", material: text, {}}}])",
                                  static_cast<float>(size.height) / 128 / zoom, sky, values, text, placement),
                      size);
}

/// The width in pixels of the two sides of a stem that crosses every row. Across a linear ramp of width w, the integral
/// of c(1 - c) is w / 6. The stem leans, so the rows meet it at every phase.
float stemEdgeWidth(const gpu::Picture& picture) {
    float sum = 0;
    for (const glm::vec4& pixel : picture.pixels)
        sum += pixel.r * (1 - pixel.r);
    return 6 * sum / static_cast<float>(2 * picture.size.height);
}

float stemWidth(const gpu::Picture& picture, int channel = 0) {
    float sum = 0;
    for (const glm::vec4& pixel : picture.pixels)
        sum += pixel[channel];
    return sum / static_cast<float>(picture.size.height);
}

/// One pixel sideways in the picture's eight rows.
constexpr const char* kLeaningStem = "rotation: [0, 0, 7.125]";

TEST(SdfText, TheEdgeIsOnePixelWideAtEveryScale) {
    for (const char* values : {"_Derivatives: true", "_Derivatives: false"}) {
        for (const float zoom : {0.25F, 0.5F, 1.0F, 2.0F, 4.0F, 8.0F}) {
            const float width = stemEdgeWidth(sdfTextPicture("I", values, zoom, {128, 8}, kLeaningStem));
            // At 8x a pixel spans two of the 8-bit field's values. Steps of 1/4 and 3/4 then measure 1.125.
            EXPECT_NEAR(width, 1, zoom == 8 ? 0.13 : 0.04) << values << ", " << zoom << "x";
            RecordProperty(fmt::format("{} {}x", values, zoom), fmt::format("{:.3f}", width));
        }
    }
}

TEST(SdfText, TheEdgeHoldsWhenTheTextIsTurnedAway) {
    // Foreshortened, this is the same lean.
    const gpu::Picture picture = sdfTextPicture("I", "", 4, {128, 8}, "rotation: [0, 70, 20.08]");
    EXPECT_NEAR(stemEdgeWidth(picture), 1, 0.12);
}

TEST(SdfText, DilationAndOutlineGrowTheGlyphByTheirWidths) {
    // At 2x a spread is 16 pixels.
    const float plain = stemWidth(sdfTextPicture("I", "", 2, {64, 8}));
    EXPECT_NEAR(stemWidth(sdfTextPicture("I", "_Dilate: 0.25", 2, {64, 8})), plain + 8, 0.2);
    const gpu::Picture outlined =
        sdfTextPicture("I", "_FaceColor: '#f00', _OutlineColor: '#0f0', _OutlineWidth: 0.5", 2, {64, 8});
    EXPECT_NEAR(stemWidth(outlined, 0), plain, 0.2);
    EXPECT_NEAR(stemWidth(outlined, 1), 16, 0.2);
}

TEST(SdfText, TheShadowAndTheGlowShowOutsideTheGlyph) {
    // The stem covers pixels 26 to 37, and the shadow lies 8 to the right.
    const gpu::Picture shadowed = sdfTextPicture(
        "I", "_FaceColor: '#f00', _ShadowColor: [0, 0, 0, 0.75], _ShadowOffset: [0.5, 0], _ShadowSoftness: 0", 2,
        {64, 8}, "", "#fff");
    EXPECT_TRUE(isNear(glm::vec3(shadowed.at(42, 4)), glm::vec3(0.25F), 0.01F));
    EXPECT_TRUE(isNear(glm::vec3(shadowed.at(21, 4)), glm::vec3(1), 0.01F));
    EXPECT_TRUE(isNear(glm::vec3(shadowed.at(35, 4)), {1, 0, 0}, 0.01F));

    // A linear glow of 16 pixels holds 8 pixels of light on each side.
    const gpu::Picture glowing =
        sdfTextPicture("I", "_FaceColor: '#f00', _GlowColor: '#00f', _GlowWidth: 1, _GlowPower: 1", 2, {64, 8});
    EXPECT_NEAR(stemWidth(glowing, 2), 16, 0.5);
}

TEST(SdfText, AnOutlineDoesNotCoverTheNextLetter) {
    const float plain = stemWidth(sdfTextPicture("ry", "", 1, {96, 64}));
    EXPECT_NEAR(stemWidth(sdfTextPicture("ry", "_OutlineWidth: 0.9", 1, {96, 64})), plain, 0.01);
}

constexpr frame::Size kCrystalSize{96, 96};

/// `objects` may use the materials `crystal` and `green`.
/// The view is 2.4 m square.
scene::Scene crystalScene(std::string_view objects, std::string_view values = "", std::string_view rest = "",
                          std::string_view camera = "position: [0, 0, -5], ortho_size: 1.2") {
    return sceneFromText(fmt::format(R"(
camera: {{{}}}
environment: {{sky: "#000", ambient: "#000"}}
materials:
  crystal: {{shader: examples/SDF/Crystal.shader, instancing: true, set: {{{}}}}}
  green: {{shader: Universal Render Pipeline/Unlit, set: {{_BaseColor: "#0f0"}}}}
objects: [{}]
{})",
                                     camera, values, objects, rest),
                         kCrystalSize);
}

TEST(Crystals, BothKindsOfNormalAgreeWithinADegree) {
    // Straight from the shader's function, so that every side is seen.
    const auto normalsWith = [](std::string_view definition) {
        const std::string functions = fmt::format(R"(
static const float PI = 3.14159265;
{}
#include "{}"
float4 NormalAt(float2 uv) {{
    Crystal crystal = MakeCrystal(0.4, 1, 0.045);
    float3 outwards = float3(cos(2 * PI * uv.x) * sin(PI * uv.y), cos(PI * uv.y), sin(2 * PI * uv.x) * sin(PI * uv.y));
    float3 position = 2 * outwards;
    bool hit = MarchCrystal(crystal, position, -outwards);
    return float4(CrystalNormal(crystal, position), hit);
}})",
                                                  definition, examplePath("SDF/CrystalShape.hlsl").generic_string());
        return render(quadScene(materialOf(colorPass("NormalAt(i.uv)", functions))), {256, 256});
    };
    const gpu::Picture tetrahedral = normalsWith(""), central = normalsWith("#define _NORMALS_CENTRAL");
    float worst = 0;
    for (std::size_t index = 0; index < central.pixels.size(); ++index) {
        ASSERT_EQ(central.pixels[index].w, 1) << index;
        worst = std::max(worst, glm::degrees(glm::distance(central.pixels[index], tetrahedral.pixels[index])));
    }
    EXPECT_LT(worst, 1);
    EXPECT_GT(worst, 0);
    RecordProperty("degrees", fmt::format("{:.3f}", worst));
    // The middle of the first side.
    EXPECT_TRUE(isNear(glm::vec3(central.at(0, 128)), {1, 0, 0}, 0.002F));
}

TEST(Crystals, TheNormalsPassShowsTheFacesWithEitherKeyword) {
    for (const char* values : {"_Normals: Tetrahedral", "_Normals: Central"}) {
        // The face towards +X is turned 20 degrees short of the camera.
        const scene::Scene scene = crystalScene("{material: crystal, scale: [1, 2, 1], rotation: [0, 70, 0]}", values);
        const glm::vec3 normal = normalsOf(scene, kCrystalSize).at(52, 56);
        EXPECT_TRUE(isNear(normal, {std::cos(glm::radians(70.0F)), 0, -std::sin(glm::radians(70.0F))}, 0.01F))
            << values;
    }
}

TEST(Crystals, InstancesHaveTheirOwnColourAndRadius) {
    const scene::Scene scene = crystalScene(
        "{material: crystal, position: [-0.6, 0, 0], scale: [1, 2, 1], set: {_BaseColor: '#f00', _Radius: 0.5}},"
        "{material: crystal, position: [0.6, 0, 0], scale: [1, 2, 1], set: {_BaseColor: '#00f', _Radius: 0.25}}");
    const frame::Frame frame = frameOf(scene, kCrystalSize);
    ASSERT_EQ(drawsOf(frame).size(), 1U);
    const gpu::Picture picture = render(scene, kCrystalSize);
    glm::ivec3 widths(0);
    for (std::uint32_t x = 0; x < kCrystalSize.width; ++x)
        widths += glm::ivec3(glm::greaterThan(glm::vec3(picture.at(x, 60)), glm::vec3(0)));
    // The faces towards +X and -X are 1.62 radii apart, and a metre is 40 pixels.
    EXPECT_NEAR(widths.r, 32.4, 1);
    EXPECT_NEAR(widths.b, 16.2, 1);
    EXPECT_EQ(widths.g, 0);
}

TEST(Crystals, WriteTheDepthOfTheirSurfaceInEveryPass) {
    // Turned so that the face 0.86 radii out looks at the camera: at z = -0.344, where the box's is at -0.5.
    const auto isHiddenByWallAt = [](float z, std::string_view camera, std::string_view pipeline) {
        const std::string objects = fmt::format("{{material: crystal, scale: [1, 2, 1], rotation: [0, 90, 0]}},"
                                                "{{mesh: quad, material: green, position: [0, 0, {}]}}",
                                                z);
        return render(crystalScene(objects, "_BaseColor: '#f00'", pipeline, camera), kCrystalSize).at(48, 48).r == 0;
    };
    for (const char* camera : {"position: [0, 0, -5], ortho_size: 1.2", "position: [0, 0, -3]",
                               /* Inside the box. */ "position: [0, 0, -0.48], near: 0.05"}) {
        for (const char* pipeline : {"", "pipeline: {depth_priming: true}"}) {
            EXPECT_TRUE(isHiddenByWallAt(-0.35F, camera, pipeline)) << camera << pipeline;
            EXPECT_FALSE(isHiddenByWallAt(-0.338F, camera, pipeline)) << camera << pipeline;
        }
    }
}

TEST(Crystals, CastTheShadowOfTheirShape) {
    // The light comes from 45 degrees to the left, and sees the crystal between its faces towards +X and -X.
    const gpu::Picture picture =
        render(crystalScene("{material: crystal, position: [-3, 0, -3], rotation: [0, 45, 0], scale: [1, 2, 1]},"
                            "{mesh: quad, scale: 5}",
                            "", "lights: [{rotation: [0, 45, 0], shadows: hard}]\npipeline: {shadow_distance: 8}"),
               kCrystalSize);
    int shadowed = 0;
    for (std::uint32_t x = 0; x < kCrystalSize.width; ++x)
        shadowed += picture.at(x, 60).r < 0.3F ? 1 : 0;
    EXPECT_NEAR(shadowed, 1.62 * 0.4 * std::numbers::sqrt2 * 40, 1.5);
}

} // namespace
} // namespace shadery::test

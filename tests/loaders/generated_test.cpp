#include "image/texels.h"
#include "loaders/procedural/builtin_textures.h"
#include "loaders/test_files.h"
#include "loaders/text/text_mesh.h"

namespace shadery::loaders {
namespace {

using image::readTexel;
using test::errorOf;
using test::isNear;

/// The mean change between two lines of texels, along `axis`.
float stepBetween(const image::Image& image, int axis, std::uint32_t first, std::uint32_t second,
                  std::uint32_t length) {
    float sum = 0;
    for (std::uint32_t along = 0; along < length; ++along) {
        const auto texel = [&](std::uint32_t line) {
            return readTexel(image, axis == 0 ? glm::uvec3(line, along, 0) : glm::uvec3(along, line, 0));
        };
        sum += glm::distance(texel(first), texel(second));
    }
    return sum / static_cast<float>(length);
}

glm::vec4 meanTexel(const image::Image& image) {
    glm::dvec4 sum(0);
    const std::uint32_t count = image.width * image.height * image.layers;
    for (std::uint32_t index = 0; index < count; ++index)
        sum += readTexel(image,
                         {index % image.width, index / image.width % image.height, index / image.width / image.height});
    return sum / static_cast<double>(count);
}

TEST(GeneratedTextures, TileWithoutASeam) {
    for (const char* name :
         {"builtin:noise", "builtin:stone", "builtin:ripples", "builtin:hills", "builtin:mountains",
          "builtin:wang_normal", "builtin:rock", "builtin:sand", "builtin:wood", "builtin:foam", "builtin:caustics"}) {
        const image::Image image = *builtinImage(name);
        const std::uint32_t side = image.width;
        for (const int axis : {0, 1}) {
            const float beside =
                (stepBetween(image, axis, 0, 1, side) + stepBetween(image, axis, side - 2, side - 1, side)) / 2;
            EXPECT_LT(stepBetween(image, axis, side - 1, 0, side), 1.3 * beside) << name;
        }
    }
}

TEST(GeneratedTextures, WangTilesMatchWhereTheirEdgesAreOfAKind) {
    const image::Image image = *builtinImage("builtin:wang_height");
    constexpr std::uint32_t kTile = 256, kStarts[] = {0, 0, 1, 1}, kEnds[] = {0, 1, 1, 0};
    for (const int axis : {0, 1}) {
        const float usual = stepBetween(image, axis, 0, 1, image.width);
        for (std::uint32_t first = 0; first < 4; ++first) {
            for (std::uint32_t second = 0; second < 4; ++second) {
                const float step = stepBetween(image, axis, (first + 1) * kTile - 1, second * kTile, image.width);
                EXPECT_EQ(step < 2 * usual, kEnds[first] == kStarts[second]) << first << " then " << second;
            }
        }
    }
}

TEST(GeneratedTextures, NoiseIsANeutralDetailLayer) {
    for (const image::ImageShape shape : {image::ImageShape::Flat, image::ImageShape::Volume}) {
        const image::Image image = *builtinImage("builtin:noise", shape);
        EXPECT_EQ(image.shape, shape);
        EXPECT_TRUE(isNear(meanTexel(image), {0.5, 0.5, 0.5, 1}, 0.001F));
    }
}

TEST(GeneratedTextures, NormalMapsPointAwayFromRisingGround) {
    const image::Image normals = *builtinImage("builtin:stone_normal");
    // The first stone rises from the joints on its left and below it.
    EXPECT_LT(readTexel(normals, {7, 170, 0}).x, 0.4);
    EXPECT_LT(readTexel(normals, {170, 7, 0}).y, 0.4);
    const image::Image ripples = *builtinImage("builtin:ripples");
    EXPECT_TRUE(isNear(glm::vec2(meanTexel(ripples)), {0.5, 0.5}, 0.005F));
    EXPECT_NEAR(glm::length(glm::vec3(readTexel(ripples, {40, 90, 0})) * 2.0F - 1.0F), 1, 0.01);
}

TEST(GeneratedTextures, TheDistanceFieldIsInAlpha) {
    const image::Image image = *builtinImage("builtin:sdf");
    // Its frame's outer edge is 0.066 from the border, and the field spans 0.1.
    for (const std::uint32_t x : {15U, 33U, 39U})
        EXPECT_NEAR(readTexel(image, {x, 256, 0}).w, 0.5 + ((x + 0.5) / 512 - 0.066) / 0.1, 0.003);
    EXPECT_EQ(readTexel(image, {0, 0, 0}), glm::vec4(1, 1, 1, 0));
}

TEST(GeneratedTextures, TheSkyIsACubeThatIsBlueAbove) {
    const image::Image sky = *builtinImage("builtin:sky");
    ASSERT_EQ(sky.shape, image::ImageShape::Cube);
    EXPECT_GT(readTexel(sky, {128, 0, 0}).z, 2 * readTexel(sky, {128, 255, 0}).z);
    EXPECT_FALSE(builtinImage("builtin:marble"));
}

// In the default font's 2048 units to the em, 'I' is a bar from x = 201 to 403 and y = 0 to 1493, and advances by 604.
constexpr float kFontUnit = 1.0F / 2048;
constexpr Typesetting kFromThePen{Align::Left, VerticalAlign::Baseline};

TEST(Text, TheFieldHoldsTrueDistances) {
    Font font(diskFiles(), defaultFontFile());
    const std::vector<PlacedGlyph> text = font.typeset("I", kFromThePen);
    EXPECT_NEAR(font.distanceAt(text, {201 * kFontUnit, 0.3}), 0, 1e-4);
    EXPECT_NEAR(font.distanceAt(text, {403 * kFontUnit + 0.1, 0.3}), -0.1, 1e-4);
    EXPECT_NEAR(font.distanceAt(text, {302 * kFontUnit, 1493 * kFontUnit - 0.02}), 0.02, 1e-4);
}

TEST(Text, IsAlignedSpacedAndKerned) {
    Font font(diskFiles(), defaultFontFile());
    EXPECT_NEAR(font.typeset("II", {Align::Right})[0].pen.x, -2 * 604 * kFontUnit, 1e-5);
    EXPECT_NEAR(font.typeset("II", {.letterSpacing = 0.5})[0].pen.x, -604 * kFontUnit - 0.25, 1e-5);
    // The ascender is 1901 and the descender 483.
    const std::vector<PlacedGlyph> lines = font.typeset("I\nI\n", {Align::Left, VerticalAlign::Bottom, 2});
    EXPECT_NEAR(lines[1].pen.y, 483 * kFontUnit, 1e-5);
    EXPECT_NEAR(lines[0].pen.y - lines[1].pen.y, 2 * (1901 + 483) * kFontUnit, 1e-5);
    const std::vector<PlacedGlyph> pair = font.typeset("AV", kFromThePen);
    EXPECT_LT(pair[1].pen.x, pair[0].glyph->advance - 0.01);
}

TEST(Text, QuadsShowTheirGlyphInTheAtlas) {
    Font font(diskFiles(), defaultFontFile());
    const TextMesh text = buildTextMesh(font.typeset("I Жλ→\U0001F600I", kFromThePen), {2, {1, 0, 0, 1}, {0, 0, 1, 1}});
    const geometry::Mesh& mesh = *text.mesh;
    ASSERT_EQ(mesh.positions.size(), 6 * 4);
    EXPECT_EQ(mesh.uvSets[0][0], mesh.uvSets[0][20]) << "a repeated glyph is stored once";
    EXPECT_EQ(mesh.colors[0], glm::vec4(0, 0, 1, 1));
    EXPECT_EQ(mesh.colors[1], glm::vec4(1, 0, 0, 1));
    EXPECT_LT(glm::cross(mesh.positions[1] - mesh.positions[0], mesh.positions[2] - mesh.positions[0]).z, 0);
    const image::Image& atlas = *text.atlas.image.decode().image;
    const glm::uvec2 corner = glm::vec2(mesh.uvSets[0][0]) * static_cast<float>(atlas.width);
    for (std::uint32_t column = 2; column < 11; ++column) {
        const float x = mesh.positions[0].x / 2 + (static_cast<float>(column) + 0.5F) / 64;
        EXPECT_NEAR(readTexel(atlas, {corner.x + column, corner.y + 30, 0}).w, 0.5 + (x - 201 * kFontUnit) / 0.25,
                    0.003);
    }
}

TEST(Text, AMissingGlyphOrFontIsAnError) {
    const test::TemporaryFolder folder;
    EXPECT_TRUE(errorOf([] { Font(diskFiles(), defaultFontFile()).typeset("水"); }).message.contains("U+6C34"));
    EXPECT_EQ(errorOf([&] { Font(diskFiles(), folder.write("a.ttf", "not a font")).settings(); }).rule,
              "bad-font"_rule);
}

} // namespace
} // namespace shadery::loaders

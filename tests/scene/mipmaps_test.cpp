#include "scene/color.h"
#include "scene/mipmaps.h"
#include "scene/texels.h"
#include "support/vectors.h"

namespace shadery::scene {
namespace {

TEST(Texels, SrgbBytesAreTheRoundedFormula) {
    Image image = blankImage("", ImageShape::Flat, TexelFormat::Srgb8, {1, 1, 1});
    for (int step = 0; step <= 10000; ++step) {
        const float value = static_cast<float>(step) / 10000;
        writeTexel(image, {0, 0, 0}, glm::vec4(value));
        ASSERT_NEAR(image.levels[0][0], 255 * linearToSrgb(value), 0.501);
        ASSERT_NEAR(image.levels[0][3], 255 * value, 0.501);
    }
}

TEST(Mipmaps, AverageInLinearLight) {
    for (const auto& [format, expected] : {std::pair(TexelFormat::Srgb8, 188), std::pair(TexelFormat::Linear8, 128)}) {
        Image image = blankImage("", ImageShape::Flat, format, {2, 1, 1});
        writeTexel(image, {0, 0, 0}, glm::vec4(1));
        generateMips(image);
        ASSERT_EQ(image.levels.size(), 2);
        EXPECT_EQ(image.levels[1][0], expected);
        EXPECT_EQ(image.levels[1][3], 128);
    }
}

TEST(Mipmaps, OddSidesShareTheMiddleTexel) {
    Image image = blankImage("", ImageShape::Flat, TexelFormat::Float32, {5, 1, 1});
    writeTexel(image, {2, 0, 0}, glm::vec4(10));
    writeTexel(image, {4, 0, 0}, glm::vec4(5));
    generateMips(image);
    ASSERT_EQ(image.levels.size(), 3);
    EXPECT_FLOAT_EQ(readTexel(image, {0, 0, 0}, 1).x, 2);
    EXPECT_FLOAT_EQ(readTexel(image, {1, 0, 0}, 1).x, 4);
    EXPECT_FLOAT_EQ(readTexel(image, {0, 0, 0}, 2).x, 3);
}

TEST(Mipmaps, OnlyAVolumeMixesItsLayers) {
    for (const ImageShape shape : {ImageShape::Array, ImageShape::Cube, ImageShape::Volume}) {
        Image image = blankImage("", shape, TexelFormat::Float32, {2, 2, 6});
        writeTexel(image, {0, 0, 1}, glm::vec4(8));
        generateMips(image);
        const bool isVolume = shape == ImageShape::Volume;
        EXPECT_EQ(image.levels.size(), isVolume ? 3 : 2);
        EXPECT_EQ(image.levels[1].size(), (isVolume ? 3 : 6) * sizeof(glm::vec4));
        EXPECT_FLOAT_EQ(readTexel(image, {0, 0, 0}, 1).x, isVolume ? 1 : 0);
        EXPECT_FLOAT_EQ(readTexel(image, {0, 0, 1}, 1).x, isVolume ? 0 : 2);
    }
}

} // namespace
} // namespace shadery::scene

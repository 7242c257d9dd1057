#include "image/color.h"
#include "inspect/compare/measure.h"

#include <glm/glm.hpp>
#include <gtest/gtest.h>

namespace shadery::test {
namespace {

using Paint = std::function<glm::vec3(int x, int y)>;

gpu::Picture painted(const Paint& paint) {
    gpu::Picture picture{{128, 96}, {}};
    for (int y = 0; y < 96; ++y)
        for (int x = 0; x < 128; ++x)
            picture.pixels.emplace_back(paint(x, y), 1);
    return picture;
}

inspect::Comparison compared(const Paint& approved, const Paint& actual, const image::Tolerance& tolerance = {}) {
    const auto stored = [&](int x, int y) {
        return image::srgbToLinear(glm::round(255.0F * image::linearToSrgb(approved(x, y))) / 255.0F);
    };
    return inspect::comparePictures(painted(stored), painted(actual), tolerance);
}

Paint flatLevel(float level) {
    return [=](int, int) { return glm::vec3(image::srgbToLinear(level / 255)); };
}

/// White where `isMarked`, on mid grey.
Paint marked(const std::function<bool(int x, int y)>& isMarked) {
    return [=](int x, int y) { return isMarked(x, y) ? glm::vec3(1) : flatLevel(128)(x, y); };
}

TEST(Compare, AFivePercentTintOfAnyChannelFailsFromDarkToBright) {
    for (const float light : {0.002F, 0.02F, 0.2F, 0.8F})
        for (int channel = 0; channel < 3; ++channel)
            for (const float factor : {0.95F, 1.05F}) {
                const Paint ramp = [=](int x, int y) { return glm::vec3(light * (0.7F + 0.02F * ((x + 7 * y) % 23))); };
                glm::vec3 tint{1};
                tint[channel] = factor;
                const auto result = compared(ramp, [&](int x, int y) { return ramp(x, y) * tint; });
                EXPECT_FALSE(result.faults.empty()) << light << " " << channel << " " << factor;
                EXPECT_NEAR(result.measures.tint, 5, 2) << light << " " << channel << " " << factor;
            }
}

TEST(Compare, ATintOfOneSmallObjectOrOfOneLineFails) {
    const Paint grey = flatLevel(128);
    const auto tintWhere = [&](const std::function<bool(int, int)>& inside) {
        return compared(grey, [&](int x, int y) { return grey(x, y) * (inside(x, y) ? 0.95F : 1); });
    };
    // It straddles four areas, and each sees a quarter.
    EXPECT_EQ(tintWhere([](int x, int y) { return x >= 8 && x < 24 && y >= 8 && y < 24; }).faults.size(), 1U);
    EXPECT_NEAR(tintWhere([](int x, int) { return x == 37; }).measures.tint, 5, 0.2);
    EXPECT_NEAR(tintWhere([](int, int y) { return y == 95; }).measures.tint, 5, 0.2);
}

TEST(Compare, ASeamIsMeasuredByItsLengthInAnyDirection) {
    const image::Tolerance seamOnly{.pixels = 100, .tint = 100};
    const auto seam = [&](const std::function<bool(int, int)>& isMarked) {
        return compared(flatLevel(128), marked(isMarked), seamOnly);
    };
    EXPECT_EQ(seam([](int x, int) { return x == 127; }).measures.seam, 96);
    EXPECT_EQ(seam([](int, int y) { return y == 0; }).measures.seam, 128);
    EXPECT_EQ(
        seam([](int x, int y) { return x + y == 50 && y >= 10 && y < 15; }).faults,
        std::vector<std::string>{"a line or patch 5 pixels across starts at (40, 10); the 'seam' tolerance is 4"});
    EXPECT_TRUE(seam([](int x, int y) { return x == y && x < 4; }).faults.empty());
}

TEST(Compare, StrayPixelsPassButADottedCrackFails) {
    const auto dots = [](int count) {
        return compared(flatLevel(128), marked([=](int x, int y) { return y == 9 && x % 20 == 0 && x < 20 * count; }));
    };
    EXPECT_TRUE(dots(2).faults.empty());
    const inspect::Comparison crack = dots(3);
    EXPECT_EQ(crack.faults.size(), 1U);
    EXPECT_DOUBLE_EQ(crack.measures.pixels, 300.0 / (128 * 96));
    EXPECT_EQ(crack.difference.at(20, 9), glm::vec4(1, 0, 0, 1));
    EXPECT_EQ(crack.difference.at(21, 9).r, crack.difference.at(21, 9).b);
}

TEST(Compare, ALastBitThatCrossesARoundingEdgeIsNoChange) {
    for (const float edge : {0.5F, 12.5F, 200.5F}) {
        EXPECT_EQ(compared(flatLevel(edge - 0.005F), flatLevel(edge + 0.005F)).measures.tint, 0);
        EXPECT_GT(compared(flatLevel(edge - 0.005F), flatLevel(edge + 0.5F)).measures.tint, 0);
    }
}

TEST(Compare, DistancesAreThoseOfCielab) {
    const Paint black = flatLevel(0);
    EXPECT_NEAR(compared(black, flatLevel(255)).measures.difference, 100, 0.01);
    // sRGB's red is (53.24, 80.09, 67.20).
    EXPECT_NEAR(compared(black, [](int, int) { return glm::vec3(1, 0, 0); }).measures.difference, 117.3, 0.1);
}

TEST(Compare, ValuesAreClampedAndANanIsBlackAsInAFile) {
    EXPECT_TRUE(compared(flatLevel(255), [](int, int) { return glm::vec3(INFINITY); }).faults.empty());
    EXPECT_TRUE(compared(flatLevel(0), [](int, int) { return glm::vec3(NAN, -1, 0); }).faults.empty());
    EXPECT_FALSE(compared(flatLevel(128), [](int, int) { return glm::vec3(NAN); }).faults.empty());
}

} // namespace
} // namespace shadery::test

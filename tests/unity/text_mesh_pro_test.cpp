// The font is Examples/Text/Blocks.asset at one unit a texel: ascent 8, descent 2, lines 12 apart. A is 4 by 6, lies 1
// from the pen and advances 6; B lies at the pen and advances 5; a space advances 3.
#include "unity/project_fixture.h"

#include <gmock/gmock.h>

namespace shadery::test {
namespace {

using testing::HasSubstr;

class ProTexts : public UnityProject {
protected:
    static constexpr const char* kFont = "Assets/Examples/Text/Blocks.asset";
    /// TextMeshPro's least padding, in texels.
    static constexpr float kPadding = 1.25F;

    /// In a rectangle of 30 by 30 whose top left corner is the origin.
    loaders::SceneFile load(std::string_view text, std::string_view fields = "") const {
        return loaders::loadUnityScene(folder.write("Assets/One.unity", fmt::format(R"(%YAML 1.1
--- !u!1 &1
GameObject:
  m_Name: Label
--- !u!224 &2
RectTransform:
  m_GameObject: {{fileID: 1}}
  m_SizeDelta: {{x: 30, y: 30}}
  m_Pivot: {{x: 0, y: 1}}
  m_LocalScale: {{x: 2, y: 2, z: 2}}
--- !u!23 &3
MeshRenderer:
  m_GameObject: {{fileID: 1}}
--- !u!114 &4
MonoBehaviour:
  m_GameObject: {{fileID: 1}}
  m_Script: {{fileID: 11500000, guid: 9541d86e2fd84c1d9990edf0852d74ab, type: 3}}
  m_text: '{}'
  {}
  m_fontAsset: {{fileID: 11400000, guid: {}, type: 2}}
  m_fontSize: 100
)",
                                                                                    text, fields, guid("7e87b10c2"))),
                                       sharedCompiler());
    }

    geometry::Mesh meshOf(std::string_view text, std::string_view fields = "") const {
        return *load(text, fields).base.renderers.at(0).mesh;
    }

    /// The bottom left corner of each glyph's ink.
    void expectInk(std::string_view text, std::string_view fields, const std::vector<glm::vec2>& corners,
                   float scale = 1) const {
        SCOPED_TRACE(fmt::format("{} with {}", text, fields));
        const geometry::Mesh mesh = meshOf(text, fields);
        ASSERT_EQ(mesh.positions.size(), 4 * corners.size());
        for (std::size_t index = 0; index < corners.size(); ++index)
            for (const int axis : {0, 1})
                EXPECT_NEAR(mesh.positions[4 * index][axis] + kPadding * scale, corners[index][axis], 1e-3) << index;
    }

    static std::string omissionsOf(const loaders::SceneFile& file) {
        std::string kinds;
        for (const scene::Omission& each : file.base.omissions.list())
            kinds += each.kind + " ";
        return kinds;
    }
};

TEST_F(ProTexts, AdvanceByMetricsKerningAndSpacing) {
    expectInk("AB A", "", {{1, -8}, {6, -8}, {15, -8}});
    expectInk("ABA", "m_enableKerning: 1", {{1, -8}, {5, -8}, {11, -8}});
    expectInk("AB", "m_ActiveFontFeatures: 6e72656b", {{1, -8}, {5, -8}});
    // An em is 10, and spacings are hundredths of it.
    expectInk("B B", "m_characterSpacing: 10\n  m_wordSpacing: 20", {{0, -8}, {12, -8}});
    expectInk(R"(B\tB\nB)", "m_lineSpacing: 10\n  m_paragraphSpacing: 20", {{0, -8}, {20, -8}, {0, -23}});
    expectInk("ab", "m_fontStyle: 16", {{1, -8}, {6, -8}});
    expectInk("B<space=1em>B<pos=80%>B<br><voffset=20>B", "", {{0, -8}, {15, -8}, {24, -8}, {0, -20}});
}

TEST_F(ProTexts, AlignWithinTheirMargins) {
    expectInk("BB", "m_textAlignment: 514", {{10, -18}, {15, -18}});
    expectInk("B", "m_HorizontalAlignment: 4\n  m_VerticalAlignment: 1024\n  m_margin: {x: 1, y: 2, z: 3, w: 4}",
              {{22, -24}});
    expectInk("B", "m_margin: {x: 1, y: 2, z: 3, w: 4}", {{1, -10}});
    expectInk("B", "m_VerticalAlignment: 2048", {{0, -15}});
    expectInk("B", "m_VerticalAlignment: 8192", {{0, -18}});
    // Of the gap of 17, the space takes 60% and the one letter after the first takes the rest.
    expectInk("B B", "m_HorizontalAlignment: 16", {{0, -8}, {25, -8}});
}

TEST_F(ProTexts, WrapAtSpacesOrElseWithinAWord) {
    expectInk("BBB BBB", "", {{0, -8}, {5, -8}, {10, -8}, {0, -20}, {5, -20}, {10, -20}});
    expectInk("AAAAAA", "", {{1, -8}, {7, -8}, {13, -8}, {19, -8}, {25, -8}, {1, -20}});
    expectInk("BBB BBB", "m_enableWordWrapping: 0", {{0, -8}, {5, -8}, {10, -8}, {18, -8}, {23, -8}, {28, -8}});
}

TEST_F(ProTexts, AreCutOffOrShrunkToFit) {
    // A third line would end 34 down.
    expectInk("B<br>B<br>B", "m_overflowMode: 3", {{0, -8}, {0, -20}});
    // The ellipsis advances 4, so it fits at 24 and not at 30.
    expectInk("AAAAAAA", "m_overflowMode: 1\n  m_TextWrappingMode: 0",
              {{1, -8}, {7, -8}, {13, -8}, {19, -8}, {24, -8}});
    // Four letters of 5 fill 30 at 1.5 times the size.
    expectInk("BBBB", "m_enableAutoSizing: 1\n  m_fontSizeMin: 10\n  m_fontSizeMax: 400",
              {{0, -12}, {7.5, -12}, {15, -12}, {22.5, -12}}, 1.5F);
}

TEST_F(ProTexts, CarryTheScaleAsTheirShadersExpect) {
    const geometry::Mesh mesh = meshOf("A<b>A", "m_fontColor: {r: 0.2, g: 1, b: 1, a: 1}");
    EXPECT_FLOAT_EQ(mesh.uvSets[0][0].w, 2);
    EXPECT_FLOAT_EQ(mesh.uvSets[0][4].w, -2);
    EXPECT_EQ(glm::vec2(mesh.uvSets[1][2]), glm::vec2(1, 1));
    EXPECT_FLOAT_EQ(mesh.uvSets[0][0].x, (2 - kPadding) / 8);
    // Bold adds a quarter of the field's 4 texels, of which 3/4 are usable.
    EXPECT_FLOAT_EQ(mesh.uvSets[0][4].x, (2 - kPadding - 0.75F) / 8);
    EXPECT_NEAR(mesh.colors[0].r, std::pow(0.255 / 1.055, 2.4), 1e-5);
}

TEST_F(ProTexts, PackItForTheShadersOfAnOlderRelease) {
    addAsset("Assets/Resources/TMP Settings.asset", "7e87b10c9",
             "%YAML 1.1\n--- !u!114 &11400000\nMonoBehaviour:\n  m_Name: Old\n");
    const geometry::Mesh mesh = meshOf("A", "m_fontColor: {r: 0.2, g: 1, b: 1, a: 1}");
    EXPECT_EQ(glm::vec2(mesh.uvSets[1][2]), glm::vec2(511 * 4096 + 511, 2));
    EXPECT_FLOAT_EQ(mesh.colors[0].r, 0.2F);
}

TEST_F(ProTexts, MakeRoomForAnOutlineAndLean) {
    const geometry::Mesh italic = meshOf("<i>B");
    EXPECT_FLOAT_EQ(italic.positions[1].x - italic.positions[0].x, 0.5F * (6 + 2 * kPadding));
    const geometry::Mesh underlined = meshOf("<u>BB");
    ASSERT_EQ(underlined.positions.size(), 4 * (2 + 3));
    EXPECT_FLOAT_EQ(underlined.positions.back().x, 9 + kPadding);
    EXPECT_FLOAT_EQ(underlined.positions.back().y, -8 - 1 - 1 - kPadding);
    replace(kFont, "_OutlineWidth: 0", "_OutlineWidth: 0.5");
    EXPECT_FLOAT_EQ(meshOf("B").positions[0].x, -(0.5F * 0.75F * 4 + kPadding));
}

TEST_F(ProTexts, ReadAssetsFromBeforeVersions) {
    replace(kFont, "  m_Version: 1.1.0\n",
            R"(  m_fontInfo: {PointSize: 10, LineHeight: 12, Ascender: 7, Descender: -2, AtlasWidth: 8, AtlasHeight: 10}
  atlas: {fileID: 2800000}
  m_glyphInfoList:
  - {id: 67, x: 2, y: 1, width: 4, height: 6, xOffset: 2, yOffset: 6, xAdvance: 9}
)");
    expectInk("CC", "", {{2, -7}, {11, -7}});
    EXPECT_FLOAT_EQ(meshOf("C").uvSets[0][0].y, (10 - 1 - 6 - kPadding) / 10);
}

TEST_F(ProTexts, TakeMissingGlyphsFromFallbacksAndTheirSourceFonts) {
    const auto link = [](const char* id, const char* start) {
        return fmt::format("{{fileID: {}, guid: {}}}", id, guid(start));
    };
    // The two name each other.
    replace(kFont, "AssetTable: []", "AssetTable:\n  - " + link("11400000", "7e87b10c7"));
    addAsset("Assets/More.asset", "7e87b10c7", bytesIn(path(kFont)));
    replace("Assets/More.asset", guid("7e87b10c7"), guid("7e87b10c2"));
    replace("Assets/More.asset", "Mode: 0", "Mode: 1\n  m_SourceFontFile: " + link("12800000", "7e87b10c8"));
    addAsset("Assets/Sans.ttf", "7e87b10c8", bytesIn(dataFolder() / "fonts/DejaVuSans.ttf"));
    const loaders::SceneFile file = load("B00\u6F22");
    ASSERT_EQ(file.base.renderers.size(), 2);
    const geometry::Mesh& digits = *file.base.renderers[1].mesh;
    // DejaVu's digits are 1303 wide, of 2048 to the em. The last character becomes its white square.
    ASSERT_EQ(digits.positions.size(), 4 * 3);
    EXPECT_NEAR(digits.positions[4].x - digits.positions[0].x, 10 * 1303 / 2048.0, 1e-3);
    EXPECT_THAT(linesOf(file.notes), HasSubstr("U+6F22"));
}

TEST_F(ProTexts, SayWhatStandsInAndWhatIsLeftOut) {
    EXPECT_EQ(omissionsOf(load("<b>A</b><link=x>A")), "");
    EXPECT_EQ(omissionsOf(load("<rotate=5>A", "m_isRightToLeft: 1")), "right-to-left-text text-tag ");
    std::filesystem::remove(path(kFont));
    const loaders::SceneFile file = load("Hi\u6F22");
    EXPECT_EQ(file.base.renderers.at(0).materials.at(0)->shader->name, "Hidden/Shadery/DistanceFieldText");
    EXPECT_EQ(file.base.renderers.at(0).mesh->positions.size(), 4 * 2);
    EXPECT_THAT(linesOf(file.notes), HasSubstr("another font stands in"));
    EXPECT_EQ(omissionsOf(file), "text-glyph ");
}

TEST_F(ProTexts, RefuseBadTextAndNameDamagedAssets) {
    EXPECT_THAT(refusalOf([&] { load("A\xC3("); }), HasSubstr("not valid UTF-8"));
    EXPECT_THAT(refusalOf([&] { load(std::string(65'537, 'A')); }), HasSubstr("limit of 65536 characters"));
    EXPECT_THAT(refusalOf([&] { load("A", "m_lineSpacing: NaN"); }), HasSubstr("finite number"));
    replace(kFont, "m_Index: 2", "m_Index: 2\n    m_AtlasIndex: 3");
    EXPECT_THAT(linesOf(load("A").notes), HasSubstr("an atlas that the font asset lacks"));
    replace(kFont, "m_PointSize: 10", "m_PointSize: 0");
    EXPECT_THAT(linesOf(load("A").notes), HasSubstr("needs a point size"));
}

// A pixel is a unit. Each of the four kinds of text has a quarter of the picture.
TEST_F(ProTexts, TheExampleDrawsEachKindOfTextOnce) {
    const loaders::SceneFile file = loaders::loadUnityScene(path("Assets/Examples/Text/Text.unity"), sharedCompiler());
    EXPECT_EQ(file.base.renderers.size(), 2);
    EXPECT_EQ(omissionsOf(file), "");
    const gpu::Picture picture = render(loaders::evaluate(file, 0, {40, 20}), {40, 20});
    const auto rowOf = [&](int y, int first, int count) {
        std::string letters;
        for (int x = first; x < first + count; ++x) {
            const glm::vec4 pixel = picture.at(x, y);
            letters += ".rgybmcw"[(pixel.r > 0.5F ? 1 : 0) + (pixel.g > 0.5F ? 2 : 0) + (pixel.b > 0.5F ? 4 : 0)];
        }
        return letters;
    };
    EXPECT_EQ(rowOf(5, 0, 20), ".rrrr..bbbb.........");
    EXPECT_EQ(rowOf(15, 0, 20), "...............yyyy.");
    // A full block is 0.68 em wide in the stand-in, and an em is 8 here.
    EXPECT_THAT(rowOf(5, 20, 20), testing::MatchesRegex(R"(\.{7,8}g{4,6}\.{7,8})"));
    EXPECT_THAT(rowOf(15, 20, 20), testing::MatchesRegex(R"(\.{7,8}m{4,6}\.{7,8})"));
}

} // namespace
} // namespace shadery::test

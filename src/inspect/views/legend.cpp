#include "inspect/views/view.h"

#include <algorithm>

namespace shadery::inspect {
namespace {

constexpr std::size_t kGlyphWidth = 5;
constexpr std::size_t kGlyphHeight = 7;
constexpr std::size_t kAdvance = kGlyphWidth + 1;

struct Glyph {
    char character;
    /// From the top.
    std::string_view rows;
};

/// Only what legends say. Any other character is left blank.
constexpr std::array kGlyphs = {
    Glyph{'0', ".###. #...# #..## #.#.# ##..# #...# .###."}, Glyph{'1', "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###."},
    Glyph{'2', ".###. #...# ....# ...#. ..#.. .#... #####"}, Glyph{'3', "####. ....# ....# .###. ....# ....# ####."},
    Glyph{'4', "#..#. #..#. #..#. ##### ...#. ...#. ...#."}, Glyph{'5', "##### #.... ####. ....# ....# #...# .###."},
    Glyph{'6', ".###. #.... #.... ####. #...# #...# .###."}, Glyph{'7', "##### ....# ...#. ...#. ..#.. ..#.. ..#.."},
    Glyph{'8', ".###. #...# #...# .###. #...# #...# .###."}, Glyph{'9', ".###. #...# #...# .#### ....# ....# .###."},
    Glyph{'+', "..... ..#.. ..#.. ##### ..#.. ..#.. ....."}, Glyph{'-', "..... ..... ..... ##### ..... ..... ....."},
    Glyph{'.', "..... ..... ..... ..... ..... .##.. .##.."}, Glyph{'I', ".###. ..#.. ..#.. ..#.. ..#.. ..#.. .###."},
    Glyph{'N', "#...# ##..# ##..# #.#.# #..## #..## #...#"}, Glyph{'X', "#...# #...# .#.#. ..#.. .#.#. #...# #...#"},
    Glyph{'Y', "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#.."}, Glyph{'Z', "##### ....# ...#. ..#.. .#... #.... #####"},
    Glyph{'a', "..... ..... .###. ....# .#### #...# .####"}, Glyph{'d', "....# ....# .#### #...# #...# #...# .####"},
    Glyph{'e', "..... ..... .###. #...# ##### #.... .####"}, Glyph{'f', "..### .#... .#... ####. .#... .#... .#..."},
    Glyph{'g', "..... .#### #...# #...# .#### ....# .###."}, Glyph{'m', "..... ..... ####. #.#.# #.#.# #.#.# #.#.#"},
    Glyph{'n', "..... ..... ####. #...# #...# #...# #...#"},
};

/// Draws in dots of several pixels, counted from a corner.
struct LegendBrush {
    gpu::Picture& picture;
    std::size_t dot;
    std::size_t left;
    std::size_t top;

    void fill(std::size_t x, std::size_t y, std::size_t width, std::size_t height, const glm::vec3& color) const {
        for (std::size_t row = y * dot; row < (y + height) * dot; ++row)
            std::fill_n(&picture.pixels[((top + row) * picture.size.width) + left + (x * dot)], width * dot,
                        glm::vec4(color, 1));
    }

    void write(std::size_t x, std::size_t y, std::string_view text) const {
        for (const char character : text) {
            const auto* const glyph = std::ranges::find(kGlyphs, character, &Glyph::character);
            for (std::size_t index = 0; glyph != kGlyphs.end() && index < glyph->rows.size(); ++index)
                if (glyph->rows[index] == '#')
                    fill(x + (index % kAdvance), y + (index / kAdvance), 1, 1, glm::vec3(1));
            x += kAdvance;
        }
    }
};

} // namespace

void drawLegend(gpu::Picture& picture, std::span<const LegendEntry> legend) {
    constexpr std::size_t kGap = 3;
    constexpr std::size_t kSwatchHeight = 6;
    constexpr std::size_t kHeight = kSwatchHeight + kGlyphHeight + (3 * kGap);
    std::size_t cell = 0;
    for (const LegendEntry& entry : legend)
        cell = std::max(cell, (entry.label.size() * kAdvance) + (2 * kGap));
    const std::size_t width = (legend.size() * cell) + (2 * kGap);
    const std::size_t dot =
        std::min<std::size_t>(std::max(picture.size.height / 320, 1U), picture.size.width / (width + kGap));
    if (legend.empty() || dot == 0 || picture.size.height < 8 * kHeight)
        return;

    const LegendBrush brush{picture, dot, kGap * dot, picture.size.height - ((kHeight + kGap) * dot)};
    brush.fill(0, 0, width, kHeight, glm::vec3(0.02F));
    std::size_t x = kGap;
    for (const LegendEntry& entry : legend) {
        brush.fill(x, kGap, cell, kSwatchHeight, entry.color);
        brush.write(x + ((cell + 1 - (entry.label.size() * kAdvance)) / 2), kSwatchHeight + (2 * kGap), entry.label);
        x += cell;
    }
}

} // namespace shadery::inspect

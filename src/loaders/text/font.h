// Glyphs as distance fields, and their places in a text. Lengths are in ems, with Y up.
#pragma once

#include "platform/files.h"

#include <glm/vec2.hpp>

#include <memory>
#include <vector>

namespace shadery::loaders {

struct FieldSettings {
    /// Texels to the em.
    int resolution = 64;
    /// The distance from the outline at which the field reaches 0 outside and 1 inside.
    float spread = 0.125F;
    /// A factor on all widths.
    float narrowing = 1;
};

struct Glyph {
    /// Row 0 is the bottom. 0.5 is the outline. Empty for a blank.
    std::vector<float> field;
    glm::ivec2 size{0};
    /// The field's edges, from the pen's position.
    glm::vec2 low{0};
    glm::vec2 high{0};
    float advance = 0;
    /// The outline's own edges.
    glm::vec2 inkLow{0};
    glm::vec2 inkHigh{0};
};

/// Between the texels' centres, at a point from the pen's position. 0 outside the field.
float sampleField(const Glyph& glyph, glm::vec2 point);

struct FontMetrics {
    float ascender = 0;
    /// Negative below the baseline.
    float descender = 0;
    float lineHeight = 0;
};

struct PlacedGlyph {
    const Glyph* glyph = nullptr;
    glm::vec2 pen{0};
};

enum class Align : std::uint8_t { Left, Center, Right };
/// Top and bottom are the font's ascender and descender; the baseline is the first line's.
enum class VerticalAlign : std::uint8_t { Top, Middle, Baseline, Bottom };

/// The alignments say which point of the text lies at the origin.
struct Typesetting {
    Align align = Align::Center;
    VerticalAlign verticalAlign = VerticalAlign::Middle;
    /// A factor on the font's line height.
    float lineSpacing = 1;
    float letterSpacing = 0;
};

Path defaultFontFile();

class Font {
public:
    /// Throws InputError.
    Font(const FileSystem& files, const Path& file, const FieldSettings& settings = {});
    ~Font();

    const FieldSettings& settings() const;
    FontMetrics metrics() const;

    /// Null if the font lacks it. It lives as long as the font.
    const Glyph* find(char32_t character);
    /// What is added to the first one's advance.
    float kerning(char32_t first, char32_t second);

    /// Left to right, with kerning but no shaping. Blanks are left out. The glyphs live as long as the font.
    /// Throws InputError, without a position, for a character that the font lacks.
    std::vector<PlacedGlyph> typeset(std::string_view utf8, const Typesetting& style = {});

    /// The signed distance to the text's outline, positive inside, and no less than -spread.
    float distanceAt(const std::vector<PlacedGlyph>& text, glm::vec2 point) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace shadery::loaders

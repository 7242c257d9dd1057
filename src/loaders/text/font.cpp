#include "loaders/text/font.h"

#include "base/text.h"
#include "diagnostics/diagnostic.h"
#include "loaders/text/unicode.h"
#include "platform/files.h"
#include <fmt/format.h>
#include <glm/glm.hpp>
#include <msdfgen-ext.h>
#include <msdfgen.h>

#include <array>
#include <map>

namespace shadery::loaders {
namespace {

constexpr auto kInEms = msdfgen::FONT_SCALING_EM_NORMALIZED;

void drawField(Glyph& glyph, msdfgen::Shape& shape, const FieldSettings& settings) {
    shape.normalize();
    const auto resolution = static_cast<float>(settings.resolution);
    // One texel more than the spread, so that the field is 0 all round its edge.
    const msdfgen::Shape::Bounds bounds = shape.getBounds(settings.spread + 1 / resolution);
    const glm::vec2 low = glm::floor(glm::vec2(bounds.l, bounds.b) * resolution);
    const glm::vec2 high = glm::ceil(glm::vec2(bounds.r, bounds.t) * resolution);
    const msdfgen::Shape::Bounds ink = shape.getBounds();
    glyph.inkLow = {ink.l, ink.b};
    glyph.inkHigh = {ink.r, ink.t};
    glyph.size = high - low;
    constexpr int kWidestGlyphInEms = 16;
    if (std::max(glyph.size.x, glyph.size.y) > kWidestGlyphInEms * settings.resolution)
        throw InputError("limit"_rule,
                         fmt::format("a glyph of the font is over the limit of {} ems", kWidestGlyphInEms));
    glyph.low = low / resolution;
    glyph.high = high / resolution;
    glyph.field.resize(static_cast<std::size_t>(glyph.size.x) * glyph.size.y);
    const msdfgen::BitmapSection<float, 1> bitmap(glyph.field.data(), glyph.size.x, glyph.size.y);
    const msdfgen::Projection projection(msdfgen::Vector2(resolution), {-glyph.low.x, -glyph.low.y});
    msdfgen::generateSDF(bitmap, shape, projection, msdfgen::Range(2.0 * settings.spread));
    // TrueType and PostScript outlines wind in opposite ways.
    msdfgen::distanceSignCorrection(bitmap, shape, projection);
}

void narrowShape(msdfgen::Shape& shape, float factor) {
    for (msdfgen::Contour& contour : shape.contours) {
        for (msdfgen::EdgeHolder& edge : contour.edges) {
            // An edge's type is its degree.
            const int degree = edge->type();
            std::array<msdfgen::Point2, 4> points;
            for (int index = 0; index <= degree; ++index)
                points[index] = edge->controlPoints()[index] * msdfgen::Vector2(factor, 1);
            edge = degree == 1   ? msdfgen::EdgeHolder(points[0], points[1])
                   : degree == 2 ? msdfgen::EdgeHolder(points[0], points[1], points[2])
                                 : msdfgen::EdgeHolder(points[0], points[1], points[2], points[3]);
        }
    }
}

} // namespace

float sampleField(const Glyph& glyph, glm::vec2 point) {
    const glm::vec2 place = (point - glyph.low) / (glyph.high - glyph.low) * glm::vec2(glyph.size) - 0.5F;
    if (place.x < 0 || place.y < 0 || place.x >= static_cast<float>(glyph.size.x - 1) ||
        place.y >= static_cast<float>(glyph.size.y - 1))
        return 0;
    const glm::ivec2 corner = place;
    const glm::vec2 weight = place - glm::vec2(corner);
    const float* below = &glyph.field[corner.y * glyph.size.x + corner.x];
    const float* above = below + glyph.size.x;
    return glm::mix(glm::mix(below[0], below[1], weight.x), glm::mix(above[0], above[1], weight.x), weight.y);
}

struct Font::State {
    std::string name;
    FieldSettings settings;
    /// The face reads them as it goes.
    std::string bytes;
    std::unique_ptr<msdfgen::FreetypeHandle, void (*)(msdfgen::FreetypeHandle*)> library{msdfgen::initializeFreetype(),
                                                                                         msdfgen::deinitializeFreetype};
    std::unique_ptr<msdfgen::FontHandle, void (*)(msdfgen::FontHandle*)> face{nullptr, msdfgen::destroyFont};
    msdfgen::FontMetrics metrics{};
    std::map<std::uint32_t, Glyph> glyphs;

    const Glyph* find(std::uint32_t character) {
        if (const auto known = glyphs.find(character); known != glyphs.end())
            return &known->second;
        msdfgen::GlyphIndex index;
        msdfgen::Shape shape;
        double advance = 0;
        if (!msdfgen::getGlyphIndex(index, face.get(), character) ||
            !msdfgen::loadGlyph(shape, face.get(), index, kInEms, &advance))
            return nullptr;
        if (settings.narrowing != 1)
            narrowShape(shape, settings.narrowing);
        Glyph made{.advance = static_cast<float>(advance) * settings.narrowing};
        if (shape.edgeCount() > 0)
            drawField(made, shape, settings);
        return &(glyphs[character] = std::move(made));
    }

    const Glyph& glyph(std::uint32_t character) {
        if (const Glyph* found = find(character))
            return *found;
        throw InputError("missing-glyph"_rule, fmt::format("the font {} has no outline for U+{:04X}", name, character),
                         {}, "name a font that has it under 'font'");
    }

    float kerning(std::uint32_t first, std::uint32_t second) const {
        double amount = 0;
        msdfgen::getKerning(amount, face.get(), first, second, kInEms);
        return static_cast<float>(amount) * settings.narrowing;
    }

    /// Gives the line's width.
    float setLine(std::string_view line, glm::vec2 pen, float letterSpacing, std::vector<PlacedGlyph>& placed) {
        const std::optional<std::u32string> characters = decodeUtf8(line);
        if (!characters)
            throw InputError("bad-value"_rule, "the text is not UTF-8");
        std::uint32_t previous = 0;
        for (const std::uint32_t character : *characters) {
            if (character == '\t') {
                constexpr float kTabStop = 2;
                pen.x = (std::floor(pen.x / kTabStop) + 1) * kTabStop;
                previous = 0;
                continue;
            }
            if (previous != 0)
                pen.x += kerning(previous, character) + letterSpacing;
            const Glyph& next = glyph(character);
            if (!next.field.empty())
                placed.push_back({&next, pen});
            pen.x += next.advance;
            previous = character;
        }
        return pen.x;
    }
};

Path defaultFontFile() {
    return dataFolder() / "fonts" / "DejaVuSans.ttf";
}

Font::Font(const FileSystem& files, const Path& file, const FieldSettings& settings)
    : state_(std::make_unique<State>(file.filename().string(), settings)) {
    constexpr std::size_t kFontBytes = std::size_t{256} << 20;
    const std::string& bytes = state_->bytes = readBytes(files, file, kFontBytes);
    state_->face.reset(msdfgen::loadFontData(
        state_->library.get(), reinterpret_cast<const msdfgen::byte*>(bytes.data()), static_cast<int>(bytes.size())));
    if (!state_->face || !msdfgen::getFontMetrics(state_->metrics, state_->face.get(), kInEms))
        throw InputError("bad-font"_rule, "cannot read the file as a TrueType or OpenType font", wholeFile(file));
}

Font::~Font() = default;

const FieldSettings& Font::settings() const {
    return state_->settings;
}

FontMetrics Font::metrics() const {
    const msdfgen::FontMetrics& all = state_->metrics;
    return {static_cast<float>(all.ascenderY), static_cast<float>(all.descenderY), static_cast<float>(all.lineHeight)};
}

const Glyph* Font::find(char32_t character) {
    return state_->find(character);
}

float Font::kerning(char32_t first, char32_t second) {
    return state_->kerning(first, second);
}

std::vector<PlacedGlyph> Font::typeset(std::string_view utf8, const Typesetting& style) {
    // YAML's block scalars end with a line break that the author did not mean as a line.
    if (utf8.ends_with('\n'))
        utf8.remove_suffix(1);
    const std::vector<std::string> lines = split(utf8, '\n');
    const float step = static_cast<float>(state_->metrics.lineHeight) * style.lineSpacing;
    const auto top = static_cast<float>(state_->metrics.ascenderY);
    const float bottom = static_cast<float>(state_->metrics.descenderY) - step * (static_cast<float>(lines.size()) - 1);
    float baseline = -std::array{top, (top + bottom) / 2, 0.0F, bottom}[static_cast<int>(style.verticalAlign)];
    std::vector<PlacedGlyph> placed;
    for (const std::string& line : lines) {
        const std::size_t first = placed.size();
        const float width = state_->setLine(line, {0, baseline}, style.letterSpacing, placed);
        for (PlacedGlyph& each : std::span(placed).subspan(first))
            each.pen.x -= width * static_cast<float>(style.align) / 2;
        baseline -= step;
    }
    return placed;
}

float Font::distanceAt(const std::vector<PlacedGlyph>& text, glm::vec2 point) const {
    float value = 0;
    for (const PlacedGlyph& each : text)
        value = std::max(value, sampleField(*each.glyph, point - each.pen));
    return (2 * value - 1) * state_->settings.spread;
}

} // namespace shadery::loaders

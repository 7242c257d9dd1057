#include "loaders/unity/text/pro_component.h"

#include "loaders/unity/text/fields.h"
#include "loaders/unity/text/fonts.h"
#include "loaders/unity/text/pro_glyphs.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <bit>
#include <charconv>

namespace shadery::loaders::unity {
namespace {

enum class SavedOverflow : std::uint8_t { Overflow, Ellipsis, Masking, Truncate, ScrollRect, Page, Linked };

/// The code of the escape `\u` or `\U` at the text's start, with that many digits.
std::optional<char32_t> escapedCodeOf(std::u32string_view text, std::size_t length) {
    std::string digits;
    for (const char32_t code : text.substr(2, length))
        digits += code < 0x80 ? static_cast<char>(code) : '?';
    std::uint32_t code = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() < length || std::from_chars(digits.data(), end, code, 16).ptr != end)
        return std::nullopt;
    return code;
}

/// What is typed in the inspector may hold escapes.
std::u32string withEscapesParsed(std::u32string_view text, bool parsesControls) {
    constexpr std::u32string_view kLetters = U"nrtv\\", kControls = U"\n\r\t\v\\";
    std::u32string result;
    while (!text.empty()) {
        const char32_t letter = text.size() > 1 && text[0] == '\\' ? text[1] : 0;
        const std::size_t digits = letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
        std::optional<char32_t> code = digits > 0 ? escapedCodeOf(text, digits) : std::nullopt;
        if (parsesControls && kLetters.contains(letter))
            code = kControls[kLetters.find(letter)];
        result += code.value_or(text[0]);
        text.remove_prefix(code ? 2 + digits : 1);
    }
    return result;
}

/// The horizontal bit in the low byte, and the vertical one in the next.
unsigned proAlignmentOf(const Component& component) {
    constexpr int kConverted = 0xFFFF, kOldestValues = 24;
    const int both = component["m_textAlignment"].integer(kConverted);
    if (both >= 0 && both < kOldestValues)
        return 1U << both % 4 | 0x100U << both / 4;
    return both != kConverted
               ? both
               : component["m_HorizontalAlignment"].integer(1) | component["m_VerticalAlignment"].integer(0x100);
}

TextStyle proStyleOf(const Component& component) {
    const int bits = component["m_fontStyle"].integer();
    const auto has = [&](int bit) { return (bits & bit) != 0; };
    using enum LetterCase;
    return {.bold = has(0x1),
            .italic = has(0x2),
            .underline = has(0x4),
            .strikethrough = has(0x40),
            .letterCase = has(0x10)   ? Upper
                          : has(0x8)  ? Lower
                          : has(0x20) ? SmallCaps
                                      : AsWritten,
            .alignment = static_cast<LineAlignment>(std::bit_floor(std::max(proAlignmentOf(component) & 0x3F, 1U))),
            .color = vertexColorOf(component, "m_fontColor")};
}

std::optional<std::array<glm::vec4, 4>> proGradientOf(Assets& assets, const Component& component) {
    if (!component["m_enableVertexGradient"].flag())
        return std::nullopt;
    const auto cornersOf = [](const Component& holder, const std::string& prefix) {
        return std::array{vertexColorOf(holder, prefix + "bottomLeft"), vertexColorOf(holder, prefix + "topLeft"),
                          vertexColorOf(holder, prefix + "topRight"), vertexColorOf(holder, prefix + "bottomRight")};
    };
    std::array<glm::vec4, 4> corners = cornersOf(component, "m_fontColorGradient.");
    assets.follow(component["m_fontColorGradientPreset"], "colour gradient", "the text uses its own gradient",
                  [&](const Path& file) {
                      const UnityFile& preset = assets.text(file);
                      if (const project::Document* document = preset.findClass("MonoBehaviour"))
                          corners = cornersOf({.file = &preset, .document = document}, "");
                  });
    return corners;
}

void readProLayout(const Component& component, ProText& text) {
    const auto number = [&](std::string_view path, float fallback = 0) {
        return textNumberOf(component[path], fallback);
    };
    const auto points = [&](std::string_view path, float fallback) {
        return std::clamp(number(path, fallback), 0.0F, 32767.0F);
    };
    text.size = points("m_fontSize", text.size);
    if (component["m_enableAutoSizing"].flag())
        text.autoSize = {points("m_fontSizeMin", 18),
                         std::max(points("m_fontSizeMin", 18), points("m_fontSizeMax", 72))};
    const int vertical = std::countr_zero(proAlignmentOf(component) >> 8);
    text.alignment = vertical <= static_cast<int>(BlockAlignment::Capline) ? static_cast<BlockAlignment>(vertical)
                                                                           : BlockAlignment::Top;
    const int wrapping = component["m_TextWrappingMode"].integer(component["m_enableWordWrapping"].integer(1));
    text.wraps = wrapping == 1 || wrapping == 2;
    switch (static_cast<SavedOverflow>(component["m_overflowMode"].integer())) {
    case SavedOverflow::Ellipsis: text.overflow = TextOverflow::Ellipsis; break;
    case SavedOverflow::Truncate:
    case SavedOverflow::Page:
    case SavedOverflow::Linked: text.overflow = TextOverflow::Truncate; break;
    default: break;
    }
    text.margin = {number("m_margin.x"), number("m_margin.y"), number("m_margin.z"), number("m_margin.w")};
    text.characterSpacing = number("m_characterSpacing");
    text.wordSpacing = number("m_wordSpacing");
    text.lineSpacing = number("m_lineSpacing");
    text.paragraphSpacing = number("m_paragraphSpacing");
    text.letterShare = number("m_wordWrappingRatios", text.letterShare);
}

void omitProFields(Reading& reading, const GameObject& owner, const Component& component) {
    scene::Omissions& omissions = reading.omissionsOf(owner);
    omitUnhonoured(omissions, owner.name(), component,
                   {{"m_isRightToLeft", 0, "right-to-left-text"},
                    {"m_horizontalMapping", 0, "text-mapping"},
                    {"m_verticalMapping", 0, "text-mapping"},
                    {"m_geometrySortingOrder", 0, "text-order"},
                    {"m_isVolumetricText", 0, "volumetric-text"},
                    {"parentLinkedComponent", 0, "linked-text"}});
    if (component["m_enableAutoSizing"].flag())
        omitUnhonoured(omissions, owner.name(), component,
                       {{"m_charWidthMaxAdj", 0, "text-squeezing"}, {"m_lineSpacingMax", 0, "text-squeezing"}});
    if (static_cast<SavedOverflow>(component["m_overflowMode"].integer()) == SavedOverflow::Page)
        omitUnhonoured(omissions, owner.name(), component, {{"m_pageToDisplay", 1, "text-page"}});
    // The hash of "Normal".
    constexpr int kNormalStyle = -1183493901;
    if (const int style = component["m_TextStyleHashCode"].integer(); style != 0 && style != kNormalStyle)
        reading.omit("text-style", owner);
}

/// The shaders are copied into the project with the settings, which have had a version since the vertices changed.
bool packsProUvs(Reading& reading) {
    const Yaml& settings = Fonts::of(reading).proSettings();
    return settings ? settings["assetVersion"].text.empty()
                    : reading.assets.project().unityVersion() < project::Version{2023, 2, 0};
}

} // namespace

ProText readProText(Reading& reading, const GameObject& owner, const Component& component, bool isOnCanvas) {
    const TextStyle base = proStyleOf(component);
    std::vector<StyledCharacter> characters = styledCharactersOf(
        reading, owner,
        withEscapesParsed(charactersOf(component["m_text"]), component["m_parseCtrlCharacters"].flag(true)), base,
        component["m_isRichText"].flag(true) ? Markup::TextMeshPro : Markup::None);
    if (characters.empty())
        return {};
    if (component["m_overrideHtmlColors"].flag()) {
        for (StyledCharacter& each : characters) {
            each.style.color = base.color;
            each.style.hasColorTag = false;
        }
    }
    ProText text{.unit = isOnCanvas || component["m_isOrthographic"].flag() ? 1 : 0.1F,
                 .opacity = base.color.a,
                 .gradient = proGradientOf(reading.assets, component),
                 .tintsSprites = component["m_tintAllSprites"].flag(),
                 .packsUvs = packsProUvs(reading)};
    readProLayout(component, text);
    omitProFields(reading, owner, component);
    chooseProGlyphs(reading, owner, component, characters, base, text);
    return text;
}

} // namespace shadery::loaders::unity

#include "loaders/unity/text/fonts.h"

#include "loaders/unity/text/fields.h"

#include <algorithm>
#include <cmath>

namespace shadery::loaders::unity {
namespace {

/// Unity's built-in font and TextMeshPro's default are both Liberation Sans, which comes with TextMeshPro's resources.
constexpr std::string_view kLiberationSansGuid = "e3265ab4bf004d28a9537516768c1c75";
constexpr FontMetrics kLiberationMetrics = {0.905F, -0.212F, 1.149F};
/// The length of an English sentence in Liberation Sans, over that in the font that Shadery ships.
constexpr float kStandInNarrowing = 0.88F;

/// Texels to the em, and ems. Glyphs are made no finer, and with no wider a field, so that a damaged asset cannot ask
/// for huge ones.
constexpr float kFinestDynamicGlyphs = 256, kWidestDynamicSpread = 1;

} // namespace

Fonts& Fonts::of(Reading& reading) {
    if (!reading.fonts)
        reading.fonts = std::make_shared<Fonts>(reading.assets);
    return *reading.fonts;
}

std::shared_ptr<Font> Fonts::open(const Path& file, const FieldSettings& settings) {
    std::shared_ptr<Font>& font = files_[{file, settings.resolution, settings.spread, settings.narrowing}];
    if (!font)
        font = std::make_shared<Font>(assets_.project().files(), file, settings);
    return font;
}

Typeface Fonts::standIn(FieldSettings settings) {
    Typeface typeface{.metrics = kLiberationMetrics, .isStandIn = true};
    const Path file = assets_.project().findAsset(kLiberationSansGuid);
    if (!file.empty() && assets_.project().files().exists(file))
        assets_.follow({.fileId = 1}, file, "font", "Shadery's own font stands in",
                       [&](const Path& found) { typeface.font = open(found, settings); });
    settings.narrowing = kStandInNarrowing;
    if (!typeface.font)
        typeface.font = open(defaultFontFile(), settings);
    return typeface;
}

Typeface Fonts::typeface(const Yaml& link, const FieldSettings& settings) {
    Typeface typeface;
    if (const Reference reference = link.reference(); !reference || reference.isBuiltIn())
        assets_.note(Severity::Warning, "approximated"_rule,
                     "Shadery does not have Unity's built-in font or the system's fonts, so a font of about the same "
                     "width stands in",
                     link ? link.span() : Span());
    else
        assets_.follow(link, "font", "another font stands in", [&](const Path& file) {
            const float size = textNumberOf(assets_.metaOf(file)["TrueTypeFontImporter"]["fontSize"], 16);
            const std::shared_ptr<Font> font = open(file, settings);
            typeface = {font, font->metrics(), size};
        });
    return typeface.font ? typeface : standIn(settings);
}

const Yaml& Fonts::proSettings() {
    static const Yaml kNone;
    if (proSettings_ != nullptr)
        return *proSettings_;
    proSettings_ = &kNone;
    // It is loaded by its name, from any folder of resources.
    for (const Path& file : assets_.project().ownFiles({".asset"}))
        if (!*proSettings_ && file.filename() == "TMP Settings.asset" && file.parent_path().filename() == "Resources")
            assets_.follow({.fileId = 1}, file, "TextMeshPro's settings", "the default settings are used",
                           [&](const Path& found) { proSettings_ = &assets_.text(found).parseClass("MonoBehaviour"); });
    return *proSettings_;
}

const FontAsset* Fonts::load(const Yaml& link, std::string_view what, std::string_view outcome,
                             FontAsset (*read)(const Yaml&)) {
    const Reference reference = link.reference();
    if (!reference)
        return nullptr;
    const auto [entry, isNew] = fontAssets_.try_emplace(
        {reference.guid.empty() ? link.file->path().string() : reference.guid, what, reference.fileId});
    std::optional<FontAsset>& asset = entry->second;
    if (isNew)
        assets_.follow(link, what, outcome, [&](const Path& file) {
            const UnityFile& text = assets_.text(file);
            const project::Document* document = text.find(reference.fileId);
            if (document == nullptr)
                throw InputError("missing-asset"_rule, "the file does not hold it", wholeFile(file));
            asset = read(text.parse(*document));
        });
    return asset ? &*asset : nullptr;
}

const FontAsset* Fonts::fontAsset(const Yaml& link) {
    return load(link, "font asset", "another font stands in", readFontAsset);
}

const FontAsset* Fonts::spriteAsset(const Yaml& link) {
    return load(link, "sprite asset", "its sprites are left out", readSpriteAsset);
}

const FontAsset& Fonts::standInAsset() {
    constexpr float kPoints = 86;
    constexpr float kAscent = kLiberationMetrics.ascender * kPoints, kDescent = kLiberationMetrics.descender * kPoints;
    static const FontAsset kAsset{.name = "stand-in",
                                  .face = {.pointSize = kPoints,
                                           .lineHeight = kLiberationMetrics.lineHeight * kPoints,
                                           .ascent = kAscent,
                                           .capLine = 59,
                                           .descent = kDescent,
                                           .superscriptOffset = kAscent,
                                           .subscriptOffset = kDescent,
                                           .underlineOffset = -12,
                                           .underlineThickness = 6,
                                           .strikethroughOffset = 18,
                                           .tabWidth = 240},
                                  .gradientScale = 10,
                                  .isDynamic = true};
    return kAsset;
}

const Typeface& Fonts::sourceOf(const FontAsset& asset) {
    if (const auto known = sources_.find(&asset); known != sources_.end())
        return known->second;
    const float resolution = std::round(std::min(asset.face.pointSize, kFinestDynamicGlyphs));
    // A field that reaches half a texel is a bitmap.
    const FieldSettings settings{
        static_cast<int>(resolution),
        std::min(std::max(asset.gradientScale, 0.5F) / asset.face.pointSize, kWidestDynamicSpread)};
    return sources_[&asset] = asset.source != nullptr ? typeface(*asset.source, settings) : standIn(settings);
}

} // namespace shadery::loaders::unity

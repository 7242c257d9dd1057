#include "loaders/text/atlas.h"

#include "base/limits.h"
#include "diagnostics/diagnostic.h"
#include "image/texels.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace shadery::loaders {
namespace {

/// Fills shelves from the bottom left, with a margin round each glyph for shaders that sample at an offset.
bool fillShelves(GlyphAtlas& plan, std::span<const Glyph* const> tallestFirst) {
    const int margin = tallestFirst.empty() ? 0 : tallestFirst.front()->size.y / 8 + 1;
    glm::ivec2 pen(margin);
    int shelfTop = 0;
    for (const Glyph* glyph : tallestFirst) {
        if (pen.x + glyph->size.x + margin > plan.side)
            pen = {margin, shelfTop};
        const glm::ivec2 end = pen + glyph->size + margin;
        if (end.x > plan.side || end.y > plan.side)
            return false;
        plan.corners[glyph] = pen;
        shelfTop = std::max(shelfTop, end.y);
        pen.x = end.x;
    }
    return true;
}

image::ImagePointer drawAtlas(const GlyphAtlas& plan, AtlasColor color) {
    image::Image atlas = image::blankImage("text atlas", image::ImageShape::Flat, image::TexelFormat::Linear8,
                                           {plan.side, plan.side, 1});
    std::vector<std::uint8_t>& bytes = atlas.levels[0].edit();
    if (color == AtlasColor::White)
        for (std::size_t index = 0; index < bytes.size(); ++index)
            bytes[index] = index % 4 == 3 ? 0 : 255;
    for (const auto& [glyph, corner] : plan.corners)
        for (int y = 0; y < glyph->size.y; ++y)
            for (int x = 0; x < glyph->size.x; ++x)
                bytes[(static_cast<std::size_t>(corner.y + y) * plan.side + corner.x + x) * 4 + 3] =
                    static_cast<std::uint8_t>(
                        std::lround(std::clamp(glyph->field[y * glyph->size.x + x], 0.0F, 1.0F) * 255));
    return std::make_shared<image::Image>(std::move(atlas));
}

} // namespace

GlyphAtlas packGlyphs(std::span<const Glyph* const> glyphs, AtlasColor color) {
    GlyphAtlas atlas;
    std::vector<const Glyph*> distinct;
    for (const Glyph* glyph : glyphs)
        if (atlas.corners.try_emplace(glyph).second)
            distinct.push_back(glyph);
    std::ranges::stable_sort(distinct, std::greater(), [](const Glyph* glyph) { return glyph->size.y; });
    for (atlas.side = 64; std::cmp_less_equal(atlas.side, limits::kPictureSide); atlas.side *= 2) {
        if (fillShelves(atlas, distinct)) {
            atlas.texture = {drawAtlas(atlas, color)};
            atlas.texture.sampler.wrap.fill(image::Wrap::Clamp);
            return atlas;
        }
    }
    throw InputError("limit"_rule, fmt::format("the text's atlas is over the limit of {} a side", limits::kPictureSide),
                     {}, "lower its 'resolution'");
}

} // namespace shadery::loaders

#include "loaders/unity/sprites.h"

#include "loaders/unity/shape_sprites.h"
#include "loaders/unity/stock_sprites.h"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <cmath>

namespace shadery::loaders::unity {
namespace {

constexpr std::int64_t kFirstSpriteId = 21300000;

float spriteNumber(const Yaml& field, float fallback = 0) {
    const float number = field.real(fallback);
    if (!std::isfinite(number))
        field.fail("bad-value"_rule, "a sprite's measures must be finite");
    return number;
}

glm::vec4 spriteRectOf(const Yaml& rect) {
    return {spriteNumber(rect["x"]), spriteNumber(rect["y"]), std::max(spriteNumber(rect["width"]), 0.0F),
            std::max(spriteNumber(rect["height"]), 0.0F)};
}

glm::vec4 spriteBorderOf(const Yaml& border) {
    return glm::max(glm::vec4(spriteNumber(border["x"]), spriteNumber(border["y"]), spriteNumber(border["z"]),
                              spriteNumber(border["w"])),
                    0.0F);
}

float spriteDensityOf(const Yaml& pixelsPerUnit) {
    return std::max(spriteNumber(pixelsPerUnit, 100), 0.001F);
}

/// Alignment 0 is the centre, 1 to 8 go round it in reading order, and any other takes the pivot.
glm::vec2 spritePivotOf(int alignment, const Yaml& pivot) {
    constexpr glm::vec2 kAligned[] = {{0.5F, 0.5F}, {0, 1}, {0.5F, 1}, {1, 1}, {0, 0.5F},
                                      {1, 0.5F},    {0, 0}, {0.5F, 0}, {1, 0}};
    if (alignment >= 0 && alignment < std::ssize(kAligned))
        return kAligned[alignment];
    return {spriteNumber(pivot["x"], 0.5F), spriteNumber(pivot["y"], 0.5F)};
}

/// Each generation of Unity lists the names in a table of its own. Empty if none has the ID.
std::string listedSpriteName(const Yaml& importer, std::int64_t fileId) {
    for (const Yaml& row : importer["spriteSheet"]["nameFileIdTable"].children)
        if (row.wideInteger() == fileId)
            return std::string(row.key);
    for (const Yaml& row : importer["internalIDToNameTable"].children)
        if (row["first"]["213"].wideInteger() == fileId)
            return row["second"].text;
    return importer["fileIDToRecycleName"][std::to_string(fileId)].text;
}

const Yaml& sheetEntryOf(const Yaml& importer, std::int64_t fileId) {
    const std::vector<Yaml>& entries = importer["spriteSheet"]["sprites"].children;
    for (const Yaml& entry : entries)
        if (entry["internalID"].wideInteger() == fileId)
            return entry;
    const std::string name = listedSpriteName(importer, fileId);
    for (std::size_t index = 0; index < entries.size(); ++index)
        if (name.empty() ? fileId == kFirstSpriteId + 2 * static_cast<std::int64_t>(index)
                         : entries[index]["name"].text == name)
            return entries[index];
    throw InputError("missing-asset"_rule, fmt::format("the sheet has no sprite with the ID {}", fileId));
}

void addSecondaryTextures(Assets& assets, const Yaml& list, const Path& file, scene::Sprite& sprite) {
    for (const Yaml& entry : list.children)
        if (image::Texture texture = assets.texture(entry["texture"].reference(), file); texture.image)
            sprite.secondaryTextures[entry["name"].text] = std::move(texture);
}

scene::Sprite importedSprite(Assets& assets, const Path& file, const Reference& reference) {
    const Yaml& meta = assets.metaOf(file);
    if (meta["ScriptedImporter"])
        throw InputError("unsupported"_rule, "a package's importer makes its sprites");
    const Yaml& importer = meta["TextureImporter"];
    const image::Image source = codecs::readImageHeader(assets.imageFile(file)).image;
    scene::Sprite sprite{.name = file.stem().string(),
                         .texture = assets.texture(assets.imageFile(file), reference.span),
                         .textureSize = {source.width, source.height},
                         .rect = {0, 0, source.width, source.height},
                         .pivot = spritePivotOf(importer["alignment"].integer(), importer["spritePivot"]),
                         .border = spriteBorderOf(importer["spriteBorder"]),
                         .pixelsPerUnit = spriteDensityOf(importer["spritePixelsToUnits"])};
    constexpr int kMultiple = 2;
    if (importer["spriteMode"].integer() == kMultiple) {
        const Yaml& entry = sheetEntryOf(importer, reference.fileId);
        sprite.name = entry["name"].text;
        sprite.rect = spriteRectOf(entry["rect"]);
        sprite.pivot = spritePivotOf(entry["alignment"].integer(), entry["pivot"]);
        sprite.border = spriteBorderOf(entry["border"]);
    }
    addSecondaryTextures(assets, importer["spriteSheet"]["secondaryTextures"], file, sprite);
    return sprite;
}

/// One that was saved as an object of its own.
scene::Sprite serializedSprite(Assets& assets, const Path& file, std::int64_t fileId) {
    const UnityFile& text = assets.text(file);
    const project::Document* document = text.find(fileId);
    if (document == nullptr || document->className != "Sprite")
        throw InputError("missing-asset"_rule, fmt::format("the file has no sprite {}", fileId));
    const Yaml& fields = text.parse(*document);
    scene::Sprite sprite{.name = fields["m_Name"].text,
                         .texture = assets.texture(fields["m_RD"]["texture"].reference(), file),
                         .rect = spriteRectOf(fields["m_Rect"]),
                         .pivot = spritePivotOf(-1, fields["m_Pivot"]),
                         .border = spriteBorderOf(fields["m_Border"]),
                         .pixelsPerUnit = spriteDensityOf(fields["m_PixelsToUnits"])};
    if (!sprite.texture.image)
        throw InputError("missing-asset"_rule, "it has no texture");
    sprite.textureSize = {sprite.texture.image.header().width, sprite.texture.image.header().height};
    addSecondaryTextures(assets, fields["m_RD"]["secondaryTextures"], file, sprite);
    return sprite;
}

} // namespace

scene::SpritePointer Sprites::find(Assets& assets, const Yaml& link) {
    const Reference reference = link.reference();
    if (!reference)
        return nullptr;
    const std::string home = reference.guid.empty() ? link.file->path().string() : reference.guid;
    const auto [entry, isNew] = known_.try_emplace({home, reference.fileId});
    scene::SpritePointer& sprite = entry->second;
    if (isNew && assets.fileOf(link).empty())
        sprite = stockSprite(reference, assets.settings().gammaSpace);
    if (isNew && !sprite && assets.fileOf(link).empty())
        sprite = shapeSprite(reference);
    if (isNew && !sprite)
        assets.follow(link, "sprite", "it is left out", [&](const Path& file) {
            sprite = std::make_shared<const scene::Sprite>(reference.guid.empty() || extensionOf(file) == ".asset"
                                                               ? serializedSprite(assets, file, reference.fileId)
                                                               : importedSprite(assets, file, reference));
        });
    return sprite;
}

} // namespace shadery::loaders::unity

// The legacy text in the world.
#include "loaders/unity/components/sources.h"
#include "loaders/unity/components/table.h"
#include "loaders/unity/text/bitmap_component.h"
#include "loaders/unity/text/fields.h"
#include "loaders/unity/text/fonts.h"
#include "loaders/unity/text/text_renderer.h"

#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <glm/packing.hpp>

namespace shadery::loaders::unity {
namespace {

/// Whether it is the material or the texture that comes with a font.
bool isPartOfFont(const Assets& assets, const Reference& reference) {
    constexpr std::int64_t kBuiltInMaterial = 10100, kBuiltInTexture = 10103;
    if (reference.isBuiltIn())
        return reference.fileId == kBuiltInMaterial || reference.fileId == kBuiltInTexture;
    const std::string extension = reference.guid.empty() ? "" : extensionOf(assets.project().findAsset(reference.guid));
    return extension == ".ttf" || extension == ".otf" || extension == ".ttc";
}

/// Also gives the atlas to the properties that name a font's texture.
void dressTextMesh(Reading& reading, const Yaml& link, const Yaml& font, const image::Texture& atlas,
                   scene::ui::GraphicPart& part) {
    Assets& assets = reading.assets;
    const Reference reference = link.reference();
    const bool isFonts = isPartOfFont(assets, reference) ||
                         (!reference.isBuiltIn() && !reference.guid.empty() && reference.guid == font["guid"].text);
    std::optional<project::MaterialAsset> asset =
        isFonts ? project::MaterialAsset{.name = "Font Material"} : assets.materialAsset(link);
    if (!asset) {
        part.material = assets.material(link);
        return;
    }
    if (isFonts)
        part.properties["_MainTex"] = atlas;
    for (auto& [name, slot] : asset->textures) {
        if (isPartOfFont(assets, slot.texture)) {
            part.properties[name] = atlas;
            slot.texture = {};
        }
    }
    scene::MaterialPointer& material = Fonts::of(reading).materials[{asset->file, asset->name}];
    if (!material)
        material = assets.build(*asset, isFonts ? "Builtin/Font.shader" : "");
    part.material = material;
}

} // namespace

void readTextMesh(Reading& reading, const GameObject& owner, const Component& component) {
    addTextRenderers(reading, owner, [&](const Component& renderer) -> std::vector<scene::ui::GraphicPart> {
        const glm::vec4 color =
            glm::unpackUnorm4x8(static_cast<std::uint32_t>(component["m_Color.rgba"].wideInteger(-1)));
        std::optional<BitmapFields> fields =
            readBitmapText(reading, owner, component, "", component["m_Anchor"], color);
        const bool hasMaterial = renderer.listSize("m_Materials", 0) > 0;
        if (!hasMaterial)
            markAbsent(reading, renderer, scene::Absence::NoMaterial);
        if (!fields || !hasMaterial)
            return {};
        fields->text.alignment = static_cast<float>(std::clamp(component["m_Alignment"].integer(), 0, 2)) / 2;
        BitmapMesh made = buildBitmapText(fields->text, {.size = fields->size});
        if (made.mesh.positions.empty())
            return {};
        // Ten pixels make a unit.
        const float scale = textNumberOf(component["m_CharacterSize"], 1) / 10;
        const float depth = textNumberOf(component["m_OffsetZ"]);
        for (glm::vec3& position : made.mesh.positions)
            position = {glm::vec2(position) * scale, depth};
        scene::ui::GraphicPart part{.mesh = std::move(made.mesh)};
        dressTextMesh(reading, renderer["m_Materials.Array.data[0]"], component["m_Font"], made.atlas, part);
        return {part};
    });
}

} // namespace shadery::loaders::unity

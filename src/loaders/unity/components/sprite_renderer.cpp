// SpriteRenderer. Its colour and flips go into the vertices, as Unity does when it batches sprites, and the uniforms
// that could hold them stay neutral. That serves the shaders of every version.
#include "geometry/geometry.h"
#include "loaders/unity/components/flat_renderers.h"
#include "loaders/unity/components/sources.h"
#include "loaders/unity/components/table.h"
#include "loaders/unity/sprite_mesh.h"

namespace shadery::loaders::unity {
namespace {

std::optional<std::vector<SpritePatch>> spritePatchesOf(const Component& component, const scene::Sprite& sprite) {
    constexpr int kSliced = 1, kTiled = 2;
    const int mode = component["m_DrawMode"].integer();
    if (mode != kSliced && mode != kTiled)
        return std::vector{wholeSprite(sprite)};
    SpriteFill fill{.threshold = component["m_AdaptiveModeThreshold"].real(0.5F)};
    if (mode == kTiled)
        fill.mode = component["m_SpriteTileMode"].flag() ? SpriteFill::Mode::Adaptive : SpriteFill::Mode::Repeated;
    return slicedSprite(sprite, component.vector("m_Size", glm::vec3(1)), fill);
}

} // namespace

void readSpriteRenderer(Reading& reading, const GameObject& owner, const Component& component) {
    const scene::SpritePointer sprite = shownSprite(reading, owner, component["m_Sprite"]);
    if (!sprite) {
        markAbsent(reading, component,
                   component["m_Sprite"].reference() ? scene::Absence::MissingSprite : scene::Absence::NoSprite);
        return;
    }
    const std::optional<std::vector<SpritePatch>> patches = spritePatchesOf(component, *sprite);
    if (!patches) {
        reading.omit("tiled-sprite", owner);
        markAbsent(reading, component, scene::Absence::Unsupported);
    }
    if (!patches || patches->empty())
        return;
    const glm::mat4 flip = geometry::composeTransform(
        glm::vec3(0), glm::mat3(1), {component["m_FlipX"].flag() ? -1 : 1, component["m_FlipY"].flag() ? -1 : 1, 1});
    const glm::vec4 color =
        spriteVertexColor(component.color("m_Color", glm::vec4(1)), reading.assets.settings().gammaSpace);
    geometry::Mesh mesh{.name = sprite->name};
    for (const SpritePatch& patch : *patches)
        appendPatch(mesh, patch, flip, color);
    scene::Renderer renderer = flatRendererOf(reading, owner, component);
    renderer.mesh = finishSpriteMesh(std::move(mesh));
    renderer.properties = texturesOfSprite(*sprite);
    reading.scene.renderers.push_back(std::move(renderer));
}

} // namespace shadery::loaders::unity

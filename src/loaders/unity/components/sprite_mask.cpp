// SpriteMask. It is drawn twice: to raise the stencil before the first renderer in its range, and to lower it after the
// last.
#include "loaders/unity/components/flat_renderers.h"
#include "loaders/unity/components/sources.h"
#include "loaders/unity/components/table.h"
#include "loaders/unity/sprite_mesh.h"

#include <algorithm>
#include <limits>

namespace shadery::loaders::unity {

void readSpriteMask(Reading& reading, const GameObject& owner, const Component& component) {
    // Since Unity 6 it can take the shape of the renderer beside it.
    const bool followsRenderer = component["m_MaskSource"].flag();
    const Component& source = followsRenderer ? owner.fieldsOf("SpriteRenderer") : component;
    if (followsRenderer &&
        (!source["m_Sprite"] || source["m_DrawMode"].flag() || source["m_FlipX"].flag() || source["m_FlipY"].flag()))
        reading.omit("sprite-mask", owner);
    const scene::SpritePointer sprite = shownSprite(reading, owner, source["m_Sprite"]);
    if (!sprite) {
        markAbsent(reading, component,
                   source["m_Sprite"].reference() ? scene::Absence::MissingSprite : scene::Absence::NoSprite);
        return;
    }
    constexpr int kFarthest = std::numeric_limits<std::int16_t>::max();
    const auto endOf = [&](const std::string& end) {
        return std::pair(sortingLayerOf(reading, component["m_" + end + "SortingLayerID"]),
                         std::clamp(component["m_" + end + "SortingOrder"].integer(), -kFarthest - 1, kFarthest));
    };
    const bool hasRange = component["m_IsCustomRangeActive"].flag();
    const std::pair back = hasRange ? endOf("Back") : std::pair(-kFarthest, 0);
    const std::pair front = hasRange ? endOf("Front") : std::pair(kFarthest, 0);
    if (back >= front)
        return;
    geometry::Mesh mesh{.name = sprite->name};
    appendPatch(mesh, wholeSprite(*sprite), glm::mat4(1), glm::vec4(1));
    scene::Renderer renderer = flatRendererOf(reading, owner, component);
    renderer.mesh = finishSpriteMesh(std::move(mesh));
    renderer.properties = texturesOfSprite(*sprite);
    renderer.properties["_Cutoff"] = scene::Numbers{component["m_MaskAlphaCutoff"].number(0.2)};
    renderer.castsShadows = false;
    // The range leaves out its back end, and takes in its front.
    renderer.sortKeys = {.layer = back.first, .order = back.second + 1, .edge = -1};
    reading.scene.renderers.push_back(renderer);
    renderer.sortKeys = {.layer = front.first, .order = front.second, .edge = 1};
    reading.scene.renderers.push_back(std::move(renderer));
}

} // namespace shadery::loaders::unity

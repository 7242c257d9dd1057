#include "loaders/unity/components/sources.h"

#include "loaders/unity/components/table.h"
#include "loaders/unity/text/text_renderer.h"
#include "loaders/unity/ui/graphics.h"

#include <algorithm>
#include <ranges>

namespace shadery::loaders::unity {
namespace {

using scene::Absence;
using scene::RendererKind;

/// By a class's name, or a script's GUID.
constexpr std::pair<std::string_view, RendererKind> kRendererKinds[] = {
    {"MeshRenderer", RendererKind::Mesh},
    {"SkinnedMeshRenderer", RendererKind::SkinnedMesh},
    {"SpriteRenderer", RendererKind::Sprite},
    {"SpriteMask", RendererKind::SpriteMask},
    {"TilemapRenderer", RendererKind::Tilemap},
    {"Terrain", RendererKind::Terrain},
    {"ParticleSystemRenderer", RendererKind::Particles},
    {"LineRenderer", RendererKind::Line},
    {"TrailRenderer", RendererKind::Trail},
    {kDecalProjectorScript, RendererKind::Decal},
    {"ParticleRenderer", RendererKind::Other},
    {"VFXRenderer", RendererKind::Other},
    {"SpriteShapeRenderer", RendererKind::Other},
    {"BillboardRenderer", RendererKind::Other},
    {"Projector", RendererKind::Other},
};

std::optional<RendererKind> rendererKindOf(const GameObject& owner, const Component& component) {
    const std::string_view script = component.script();
    if (std::ranges::contains(kGraphicKinds, script, &GraphicKind::script))
        return RendererKind::Graphic;
    for (const auto& [type, kind] : kRendererKinds)
        if (type == component.className || type == script)
            return kind == RendererKind::Mesh && hasTextMesh(owner) ? RendererKind::Text : kind;
    return std::nullopt;
}

/// Why a GameObject is not active.
struct Inactivity {
    /// None if it is active.
    Absence absence = Absence::None;
    scene::GameObjectId cause = scene::kNoGameObject;
    /// A prefab instance has taken it, or an ancestor, out of the scene.
    bool isRemoved = false;
};

Inactivity inactivityBelow(const Inactivity& parent, const GameObject& object) {
    if (parent.isRemoved || object.fields->isRemoved)
        return {.isRemoved = true};
    if (!(*object.fields)["m_IsActive"].flag(true))
        return {Absence::Inactive, object.id};
    return parent.absence != Absence::None ? parent : Inactivity{Absence::Unplaced, object.id};
}

/// Each is worked out once, from its parent's.
std::vector<Inactivity> inactivitiesIn(const World& world) {
    const std::vector<GameObject>& objects = world.gameObjects();
    std::vector<Inactivity> all(objects.size());
    std::vector<bool> isSeen(objects.size());
    std::vector<const GameObject*> chain;
    for (const GameObject& start : objects) {
        chain.clear();
        for (auto id = start.id; id != scene::kNoGameObject && !objects[id].isActive && !isSeen[id];
             id = objects[id].parent) {
            isSeen[id] = true;
            chain.push_back(&objects[id]);
        }
        for (const GameObject* object : chain | std::views::reverse)
            all[object->id] =
                inactivityBelow(object->parent != scene::kNoGameObject ? all[object->parent] : Inactivity(), *object);
    }
    return all;
}

/// Of one that is enabled and active, before any reader has run.
Absence firstAbsenceOf(RendererKind kind, const GameObject& owner) {
    if (kind == RendererKind::Text && !owner.fieldsOf(kTextMeshProScript).isEnabled())
        return Absence::TextDisabled;
    if (kind == RendererKind::Graphic)
        return Absence::NoCanvas;
    return kind == RendererKind::Other ? Absence::Unsupported : Absence::None;
}

} // namespace

void listSources(Reading& reading) {
    const std::vector<Inactivity> inactivities = inactivitiesIn(reading.world);
    std::vector<scene::RendererSource>& sources = reading.scene.sources;
    for (const auto& [owner, inactivity] : std::views::zip(reading.world.gameObjects(), inactivities)) {
        for (const Component* component : owner.components) {
            const std::optional<RendererKind> kind = rendererKindOf(owner, *component);
            if (!kind || inactivity.isRemoved)
                continue;
            if (!owner.isActive) {
                sources.push_back({owner.id, *kind, inactivity.absence,
                                   inactivity.cause == owner.id ? scene::kNoGameObject : inactivity.cause});
            } else if (!component->isEnabled()) {
                sources.push_back({owner.id, *kind, Absence::Disabled});
            } else {
                reading.sourceIds[component] = static_cast<scene::SourceId>(sources.size());
                sources.push_back({owner.id, *kind, firstAbsenceOf(*kind, owner)});
            }
        }
    }
}

scene::SourceId sourceIdOf(const Reading& reading, const GameObject& owner, const Component& component) {
    const bool isText = component.className == "TextMesh" || component.script() == kTextMeshProScript;
    const auto found = reading.sourceIds.find(isText ? owner.find("MeshRenderer") : &component);
    return found != reading.sourceIds.end() ? found->second : scene::kNoSource;
}

void markAbsent(Reading& reading, const Component& component, Absence absence, scene::GameObjectId cause) {
    if (const auto found = reading.sourceIds.find(&component); found != reading.sourceIds.end()) {
        scene::RendererSource& source = reading.scene.sources[found->second];
        source.absence = absence;
        source.cause = cause == source.gameObject ? scene::kNoGameObject : cause;
    }
}

} // namespace shadery::loaders::unity

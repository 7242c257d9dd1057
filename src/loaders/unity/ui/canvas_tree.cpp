#include "loaders/unity/ui/canvas_tree.h"

#include "loaders/unity/components/sources.h"
#include "loaders/unity/ui/image.h"
#include "loaders/unity/ui/scripts.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <ranges>

namespace shadery::loaders::unity {
namespace {

const Component& transformComponentOf(const GameObject& owner) {
    const Component* rect = owner.find("RectTransform");
    return rect != nullptr ? *rect : owner.fieldsOf("Transform");
}

scene::ui::RectTransform nodeTransformOf(const GameObject& owner) {
    const Component& fields = transformComponentOf(owner);
    const SavedTransform local = savedTransformOf(fields);
    scene::ui::RectTransform transform{.isRect = fields.className == "RectTransform",
                                       .position = local.position,
                                       .rotation = glm::mat3_cast(local.rotation),
                                       .scale = local.scale};
    if (transform.isRect) {
        transform.anchorMin = fields.vector("m_AnchorMin", {});
        transform.anchorMax = fields.vector("m_AnchorMax", {});
        transform.sizeDelta = fields.vector("m_SizeDelta", {});
        transform.pivot = fields.vector("m_Pivot", glm::vec3(0.5F));
        transform.position = {glm::vec2(fields.vector("m_AnchoredPosition", {})), local.position.z};
    }
    return transform;
}

scene::ui::Canvas nodeCanvasOf(const Reading& reading, const GameObject& owner, bool isRoot) {
    // Before the field existed, every canvas had these.
    constexpr std::uint32_t kFormerChannels =
        scene::ui::kChannelUv1 | scene::ui::kChannelNormal | scene::ui::kChannelTangent;
    const Component& fields = owner.fieldsOf("Canvas");
    scene::ui::Canvas canvas{
        .isEnabled = fields.isEnabled(),
        .layer = owner.layer(),
        .channels = static_cast<std::uint32_t>(fields["m_AdditionalShaderChannelsFlag"].wideInteger(kFormerChannels))};
    if (isRoot || fields["m_OverrideSorting"].flag())
        canvas.sortKeys =
            scene::SortKeys{sortingLayerOf(reading, fields["m_SortingLayerID"]), fields["m_SortingOrder"].integer()};
    if (isRoot || fields["m_OverridePixelPerfect"].flag())
        canvas.isPixelPerfect = fields["m_PixelPerfect"].flag();
    return canvas;
}

void addCanvasNode(CanvasReading& canvas, const GameObject& owner, scene::ui::NodeId parent) {
    const auto id = static_cast<scene::ui::NodeId>(canvas.tree.nodes.size());
    const bool isRoot = parent == scene::ui::kNoNode;
    scene::ui::Node node{.name = owner.name(),
                         .gameObject = owner.id,
                         .parent = parent,
                         .transform = nodeTransformOf(owner),
                         .savedToWorld = owner.toWorld};
    if (isRoot || owner.find("Canvas") != nullptr)
        node.canvas = nodeCanvasOf(canvas.reading, owner, isRoot);
    bool isLocked = !isRoot && canvas.isLocked[parent];
    if (const Component* group = owner.find("CanvasGroup"); group != nullptr && group->isEnabled()) {
        node.group = scene::ui::CanvasGroup{.alpha = std::clamp((*group)["m_Alpha"].real(1), 0.F, 1.F),
                                            .ignoresParents = (*group)["m_IgnoreParentGroups"].flag()};
        isLocked = (isLocked && !node.group->ignoresParents) || !(*group)["m_Interactable"].flag(true);
    }
    if (isRoot)
        node.transform.sizeDelta = owner.rectSize;
    else
        canvas.tree.nodes[parent].children.push_back(id);
    canvas.tree.nodes.push_back(std::move(node));
    canvas.isLocked.push_back(isLocked);
    canvas.ids[owner.id] = id;
}

void readNodeScripts(CanvasReading& canvas, scene::ui::NodeId id) {
    for (const Component* component : canvas.reading.world.gameObjects()[canvas.tree.nodes[id].gameObject].components)
        if (const UiScript* script = findUiScript(component->script());
            script != nullptr && script->read != nullptr && component->isEnabled())
            script->read(canvas, id, *component);
}

void readNodeGraphic(CanvasReading& canvas, scene::ui::NodeId id) {
    scene::ui::Node& node = canvas.tree.nodes[id];
    const GameObject& owner = canvas.reading.world.gameObjects()[node.gameObject];
    for (const Component* component : owner.components) {
        const auto* kind = std::ranges::find(kGraphicKinds, component->script(), &GraphicKind::script);
        if (kind == std::end(kGraphicKinds) || !component->isEnabled())
            continue;
        const bool isFirst = node.source == scene::kNoSource;
        markAbsent(canvas.reading, *component, isFirst ? scene::Absence::None : scene::Absence::Superseded);
        if (!isFirst)
            continue;
        node.source = sourceIdOf(canvas.reading, owner, *component);
        const auto swapped = canvas.swappedSprites.find(id);
        node.graphic = swapped != canvas.swappedSprites.end() && kind->script == kImageScript
                           ? readImageWith(canvas.reading, *component, *swapped->second)
                           : kind->read(canvas.reading, owner, *component);
        node.isMaskable = (*component)["m_Maskable"].flag(true);
        node.cullsTransparent = owner.fieldsOf("CanvasRenderer")["m_CullTransparentMesh"].flag();
    }
}

/// A child that its parent does not list, as in a prefab instance of an older file, says its own place.
void sortSiblings(std::vector<const GameObject*>& siblings) {
    std::vector<std::pair<std::uint32_t, const GameObject*>> placed;
    for (const GameObject* sibling : siblings) {
        const Component& transform = transformComponentOf(*sibling);
        placed.emplace_back(transform.siblingOrder != Component::kNone
                                ? transform.siblingOrder
                                : static_cast<std::uint32_t>(transform["m_RootOrder"].integer(-1)),
                            sibling);
    }
    std::ranges::sort(placed);
    siblings.assign_range(std::views::values(placed));
}

} // namespace

scene::ui::NodeId CanvasReading::linkedNode(const Component& holder, std::string_view path) const {
    const Component* linked = reading.world.hierarchy().findLinked(holder, holder[path]);
    const GameObject* owner = linked != nullptr ? reading.world.ownerOf(*linked) : nullptr;
    const auto found = owner != nullptr ? ids.find(owner->id) : ids.end();
    return found != ids.end() ? found->second : scene::ui::kNoNode;
}

ChildLists activeChildrenOf(const World& world) {
    ChildLists children(world.gameObjects().size());
    for (const GameObject& each : world.gameObjects())
        if (each.isActive && each.parent != scene::kNoGameObject)
            children[each.parent].push_back(&each);
    for (const GameObject& each : world.gameObjects())
        if (each.find("RectTransform") != nullptr)
            sortSiblings(children[each.id]);
    return children;
}

scene::ui::Tree readCanvasTree(Reading& reading, const ChildLists& children, const GameObject& root,
                               scene::ui::Tree settings) {
    CanvasReading canvas{reading, std::move(settings)};
    std::vector<std::pair<const GameObject*, scene::ui::NodeId>> waiting{{&root, scene::ui::kNoNode}};
    while (!waiting.empty()) {
        const auto [owner, parent] = waiting.back();
        waiting.pop_back();
        // A GameObject with two transforms may be its own ancestor.
        if (canvas.ids.contains(owner->id))
            continue;
        addCanvasNode(canvas, *owner, parent);
        for (const GameObject* child : children[owner->id] | std::views::reverse)
            waiting.emplace_back(child, canvas.ids[owner->id]);
    }
    // A widget may change the sprite of any image.
    for (const auto read : {readNodeScripts, readNodeGraphic})
        for (scene::ui::NodeId id = 0; id < canvas.tree.nodes.size(); ++id)
            read(canvas, id);
    return std::move(canvas.tree);
}

} // namespace shadery::loaders::unity

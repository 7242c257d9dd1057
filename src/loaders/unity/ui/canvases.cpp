#include "loaders/unity/ui/canvases.h"

#include "loaders/canvas/canvases.h"
#include "loaders/unity/components/sources.h"
#include "loaders/unity/ui/canvas_tree.h"
#include "loaders/unity/ui/script_ids.h"

#include <algorithm>
#include <ranges>

namespace shadery::loaders::unity {
namespace {

using scene::ui::RenderMode;

/// The active GameObjects with that component that have none above them.
std::vector<const GameObject*> outermostWith(const Reading& reading, const ChildLists& children,
                                             std::string_view type) {
    std::vector<const GameObject*> found, waiting;
    for (const GameObject& each : reading.world.gameObjects() | std::views::reverse)
        if (each.isActive && each.parent == scene::kNoGameObject)
            waiting.push_back(&each);
    while (!waiting.empty()) {
        const GameObject* next = waiting.back();
        waiting.pop_back();
        if (next->find(type) != nullptr)
            found.push_back(next);
        else
            waiting.append_range(children[next->id] | std::views::reverse);
    }
    return found;
}

bool hasRectTransforms(const Reading& reading) {
    return std::ranges::contains(reading.world.hierarchy().components, "RectTransform", &Component::className);
}

/// The tree without its nodes.
scene::ui::Tree canvasSettingsOf(const Reading& reading, const Component& canvas) {
    scene::ui::Tree tree{.mode = canvas.file != nullptr ? enumeratorOf(canvas["m_RenderMode"], RenderMode::World)
                                                        : RenderMode::World,
                         .planeDistance = canvas["m_PlaneDistance"].real(100),
                         .keepsGammaColors = canvas["m_VertexColorAlwaysGammaSpace"].flag()};
    if (tree.mode != RenderMode::Camera)
        return tree;
    const std::vector<scene::Camera>& cameras = reading.scene.cameras;
    const Component* linked = reading.world.hierarchy().findLinked(canvas, canvas["m_Camera"]);
    const GameObject* owner = linked != nullptr ? reading.world.ownerOf(*linked) : nullptr;
    const auto camera =
        owner != nullptr ? std::ranges::find(cameras, owner->id, &scene::Camera::gameObject) : cameras.end();
    if (camera == cameras.end())
        tree.mode = RenderMode::Overlay;
    else
        tree.camera = camera - cameras.begin();
    return tree;
}

/// An overlay is on one display, and never in a camera's render texture.
bool isOverChosenCamera(const Reading& reading, const Component& canvas) {
    const scene::GameObjectId owner = reading.scene.camera().gameObject;
    if (owner == scene::kNoGameObject)
        return canvas["m_TargetDisplay"].integer() == 0;
    const Component& camera = reading.world.gameObjects()[owner].fieldsOf("Camera");
    return canvas["m_TargetDisplay"].integer() == camera["m_TargetDisplay"].integer() &&
           !camera["m_TargetTexture"].reference();
}

/// It keeps the size that it was made for, and is laid out in the world.
void turnIntoPanel(scene::ui::Tree& tree) {
    constexpr glm::vec2 kScreen(1920, 1080);
    const glm::vec2 size = tree.scaler.referenceResolution.value_or(kScreen / std::max(tree.scaler.factor, 0.01F));
    tree.nodes.front().transform = {.sizeDelta = size, .pivot = glm::vec2(0.5F)};
    tree.scaler = {.referencePixelsPerUnit = tree.scaler.referencePixelsPerUnit};
    tree.mode = RenderMode::World;
}

/// A root that stretches with its parent is given one to stretch in.
void giveRoomToRoot(scene::ui::Tree& tree, const Component& transform) {
    constexpr glm::vec2 kParent(800, 600);
    tree.nodes.front().transform.sizeDelta +=
        kParent * glm::vec2(transform.vector("m_AnchorMax", {}) - transform.vector("m_AnchorMin", {}));
}

/// For a canvas that is not read.
void markGraphicsUnder(Reading& reading, const ChildLists& children, const GameObject& root, scene::Absence absence) {
    std::vector<const GameObject*> waiting{&root};
    while (!waiting.empty()) {
        const GameObject& next = *waiting.back();
        waiting.pop_back();
        for (const Component* component : next.components)
            if (isUiScript(component->script()))
                markAbsent(reading, *component, absence, root.id);
        waiting.append_range(children[next.id]);
    }
}

bool hangsUnder(const Reading& reading, scene::GameObjectId object, const GameObject& root) {
    while (object != scene::kNoGameObject && object != root.id)
        object = reading.world.gameObjects()[object].parent;
    return object == root.id;
}

} // namespace

void readCanvases(Reading& reading) {
    if (!hasRectTransforms(reading))
        return;
    const ChildLists children = activeChildrenOf(reading.world);
    for (const GameObject* root : outermostWith(reading, children, "Canvas")) {
        const Component& canvas = root->fieldsOf("Canvas");
        scene::ui::Tree tree = canvasSettingsOf(reading, canvas);
        if (!canvas.isEnabled())
            markGraphicsUnder(reading, children, *root, scene::Absence::CanvasDisabled);
        else if (tree.mode == RenderMode::Overlay && !isOverChosenCamera(reading, canvas))
            markGraphicsUnder(reading, children, *root, scene::Absence::CanvasElsewhere);
        else
            reading.scene.canvases.push_back(
                std::make_shared<const scene::ui::Tree>(readCanvasTree(reading, children, *root, std::move(tree))));
    }
}

void addPrefabCanvases(Reading& reading) {
    if (!hasRectTransforms(reading))
        return;
    const ChildLists children = activeChildrenOf(reading.world);
    for (const GameObject* root : outermostWith(reading, children, "RectTransform")) {
        const Component& canvas = root->fieldsOf("Canvas");
        if (!canvas.isEnabled()) {
            markGraphicsUnder(reading, children, *root, scene::Absence::CanvasDisabled);
            continue;
        }
        scene::ui::Tree tree = canvasSettingsOf(reading, canvas);
        const bool isOnScreen = tree.mode != RenderMode::World;
        // A panel that is measured in pixels would dwarf a model.
        if (isOnScreen && !std::ranges::all_of(reading.scene.renderers, [&](const scene::Renderer& each) {
                return hangsUnder(reading, each.gameObject, *root);
            })) {
            reading.omit("canvas", *root);
            markGraphicsUnder(reading, children, *root, scene::Absence::CanvasBesideModel);
            continue;
        }
        tree = readCanvasTree(reading, children, *root, std::move(tree));
        if (isOnScreen)
            turnIntoPanel(tree);
        else
            giveRoomToRoot(tree, root->fieldsOf("RectTransform"));
        reading.scene.canvases.push_back(std::make_shared<const scene::ui::Tree>(std::move(tree)));
    }
    reading.scene.pipeline.gammaSpace = reading.assets.settings().gammaSpace;
    canvas::resolveCanvases(reading.scene, {1, 1});
}

std::vector<const image::Image*> imagesOn(const scene::ui::Tree& canvas) {
    std::vector<const image::Image*> images;
    for (const scene::ui::Node& node : canvas.nodes) {
        if (!node.graphic)
            continue;
        for (const scene::ui::GraphicPart& part : node.graphic->parts({.rect = {.size = {1, 1}}}))
            for (const scene::Value& value : std::views::values(part.properties))
                if (const auto* texture = std::get_if<image::Texture>(&value); texture != nullptr && texture->image)
                    images.push_back(&texture->image.header());
    }
    return images;
}

} // namespace shadery::loaders::unity

#include "loaders/unity/components/table.h"

#include "loaders/unity/components/sorting.h"
#include "loaders/unity/components/sources.h"
#include "loaders/unity/ui/script_ids.h"

#include <algorithm>

namespace shadery::loaders::unity {
namespace {

const ComponentKind* findKind(std::string_view type) {
    const auto* found = std::ranges::find(kComponentKinds, type, &ComponentKind::type);
    return found == std::end(kComponentKinds) ? nullptr : found;
}

void readComponent(Reading& reading, const GameObject& owner, const Component& component) {
    if (isUiScript(component.script()))
        return;
    const ComponentKind* kind = findKind(component.script());
    if (kind == nullptr)
        kind = findKind(component.className);
    // Asking parses the component, so it comes last.
    const auto isOn = [&] { return owner.isActive && component.isEnabled(); };
    if (kind->read != nullptr && (kind->readsDisabled || isOn()))
        kind->read(reading, owner, component);
    if (kind->support == Support::NotDrawn && isOn())
        reading.omit(kind->omission, owner);
    if (kind->support == Support::NotRun && owner.isActive)
        reading.scene.omissions.add(kind->omission, owner.name());
}

} // namespace

bool isKnownClass(std::string_view className) {
    return className == "GameObject" || findKind(className) != nullptr;
}

void readComponents(Reading& reading) {
    listSources(reading);
    for (const GameObject& owner : reading.world.gameObjects()) {
        reading.scene.gameObjects.push_back({owner.name(), owner.parent});
        for (const Component* component : owner.components) {
            const std::size_t first = reading.scene.renderers.size();
            readComponent(reading, owner, *component);
            reading.rendererSources.resize(reading.scene.renderers.size(), component);
            for (scene::Renderer& renderer : std::span(reading.scene.renderers).subspan(first)) {
                readProbeUsage(reading, *component, renderer);
                renderer.source = sourceIdOf(reading, owner, *component);
            }
        }
    }
    assignSortingGroups(reading);
}

} // namespace shadery::loaders::unity

// The scene's record of every component that draws, so that one that gives no renderer can still be accounted for.
#pragma once

#include "loaders/unity/components/reading.h"
#include "scene/absence.h"

namespace shadery::loaders::unity {

/// Fills the scene's sources. It reads no field of a component that is not active, and no asset.
void listSources(Reading& reading);

/// Of a component that is enabled and active, or else kNoSource. That of a text in the world is its Mesh Renderer's.
scene::SourceId sourceIdOf(const Reading& reading, const GameObject& owner, const Component& component);

/// Says why the component gives no renderer. `cause` is the GameObject that is to blame, if it is another.
void markAbsent(Reading& reading, const Component& component, scene::Absence absence,
                scene::GameObjectId cause = scene::kNoGameObject);

} // namespace shadery::loaders::unity

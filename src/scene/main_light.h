#pragma once

#include "scene/scene.h"

namespace shadery::scene {

/// The directional light that is marked as the sun, or else the brightest. Null if none shines.
inline const Light* mainLightOf(const Scene& scene) {
    const auto rank = [](const Light& light) { return std::pair(light.isSun, light.intensity); };
    const Light* main = nullptr;
    for (const Light& light : scene.lights)
        if (light.type == LightType::Directional && light.intensity > 0 && (!main || rank(light) > rank(*main)))
            main = &light;
    return main;
}

} // namespace shadery::scene

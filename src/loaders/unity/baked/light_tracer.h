// The light that reaches a point from a scene's baked lights and from its sky.
#pragma once

#include "geometry/ray_tree.h"
#include "scene/baked_light.h"
#include "scene/light.h"

namespace shadery::loaders::unity {

/// In metres: how far off its surface a point is traced from.
inline constexpr float kTraceClearance = 0.002F;

/// Just off a surface, in the world.
struct SurfacePoint {
    glm::vec3 position{0};
    glm::vec3 normal{0, 1, 0};
};

/// Each member that is read must be in `tracerKey`.
struct TracedLight {
    scene::Light light;
    /// For an area light, the sides of its rectangle. `light` then gives its place, range, colour and shadows.
    std::optional<glm::vec2> area;
};

struct SkyView {
    glm::vec3 light{0};
    /// What white surroundings would pass on of all lights of the bake.
    glm::vec3 bounced{0};
    /// The share of the hemisphere that is open, weighted by the cosine.
    float openness = 0;
    /// Whether the point lies within something, so that Unity's baker discards it.
    bool isBuried = false;
};

/// Light is linear, and in a lightmap's units.
class LightTracer {
public:
    LightTracer(std::vector<geometry::Triangle> occluders, std::vector<TracedLight> lights,
                const scene::Harmonics& sky);

    /// From the lights that lightmaps hold in full.
    glm::vec3 directLight(const SurfacePoint& point) const;
    /// By the lights' channels, 0 in shadow and 1 outside.
    glm::vec4 shadowMask(const SurfacePoint& point) const;
    /// `turn`, from 0 to 1, varies the rays.
    SkyView skyView(const SurfacePoint& point, float turn) const;

private:
    bool reaches(const scene::Light& light, const SurfacePoint& point, const glm::vec3& towards, float distance) const;
    glm::vec3 lightFrom(const TracedLight& source, const SurfacePoint& point) const;
    float fromPunctual(const scene::Light& light, const SurfacePoint& point) const;
    float fromArea(const TracedLight& source, const SurfacePoint& point) const;

    geometry::RayTree occluders_;
    /// Their colours are linear, with the intensity.
    std::vector<TracedLight> lights_;
    scene::Harmonics sky_;
};

} // namespace shadery::loaders::unity

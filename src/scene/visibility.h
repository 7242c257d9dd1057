// What a camera's layers and the LOD groups leave of a scene, wherever the camera points.
#pragma once

#include "scene/scene.h"

namespace shadery::scene {

/// The pipeline culls with this. Tools ask it which renderers and lights a picture is about.
class Visibility {
public:
    /// The scene must outlive it.
    Visibility(const Scene& scene, const Camera& camera);
    /// Of the chosen camera.
    explicit Visibility(const Scene& scene) : Visibility(scene, scene.camera()) {}

    /// Also false for another camera's canvas. An overlay canvas shows whatever its layer.
    bool showsLayerOf(const Renderer& renderer) const;
    bool showsLodOf(const Renderer& renderer) const;
    bool shows(const Renderer& renderer) const { return showsLayerOf(renderer) && showsLodOf(renderer); }
    bool shows(const Light& light) const;

    /// The bit of the level that it shows, or 0 if it is too small for any.
    std::uint32_t shownLevelOf(std::uint32_t lodGroup) const { return lodLevels_[lodGroup]; }

    std::vector<const Renderer*> renderers() const;

    /// The directional light that is marked as the sun, or else the brightest. Null if none shines, or
    /// the pipeline has no main light.
    const Light* mainLight() const;

private:
    const Scene& scene_;
    LayerMask layers_;
    GameObjectId camera_;
    bool hasMainLight_;
    /// For each LOD group, the bit of the level that it shows, or 0.
    std::vector<std::uint32_t> lodLevels_;
};

/// For the chosen camera.
inline const Light* mainLightOf(const Scene& scene) {
    return Visibility(scene).mainLight();
}

} // namespace shadery::scene

// The lightmaps that lighting data lists.
#pragma once

#include "loaders/unity/assets.h"
#include "scene/baked_light.h"

namespace shadery::loaders::unity {

/// The colour space and the range that the project's lightmaps have in a shader.
class LightmapRange {
public:
    explicit LightmapRange(const project::ProjectSettings& settings);

    /// From linear light.
    glm::vec3 encode(const glm::vec3& light) const;
    /// The texture with no value beyond the range. Its colour space is already the project's.
    image::Texture clamped(image::Texture texture) const;
    /// For the cache.
    std::string key() const;

private:
    bool gammaSpace_;
    std::optional<float> most_;
};

/// Linear light over an object's used texels.
struct LightmapSummary {
    glm::vec3 mean{0};
    /// The mean of the darkest tenth.
    glm::vec3 dark{0};
};

struct SavedLightmap {
    /// Null if its file is missing.
    std::shared_ptr<const scene::Lightmap> textures;
    /// The file as it is: linear, with an alpha that marks the texels that lie on a surface.
    image::LazyImage file;
    /// The scale and offset of each object in it.
    std::vector<glm::vec4> places;

    /// Of the object at one of those places. It decodes the file, and is black if that is damaged.
    LightmapSummary summarise(const glm::vec4& place) const;
};

/// From an entry of `m_Lightmaps`, without places.
SavedLightmap readLightmap(Assets& assets, const Yaml& entry);

} // namespace shadery::loaders::unity

// Changes to a loaded scene: what the viewer's controls make, and the `changes` of a variation (docs/using/scenes.md).
// Both reach the scene through the same code, so a file that the viewer saves draws what its window showed.
#pragma once

#include "loaders/scene_file.h"

namespace shadery::loaders {

/// A whole new view for the chosen camera, which keeps its background, layers and settings.
struct CameraEdit {
    /// Only its place and lens count.
    scene::Camera view;
    /// As in SceneFile.
    float orbit = 0;
    glm::vec3 orbitCentre{0};
};

struct SunEdit {
    std::optional<glm::vec3> rotation;
    std::optional<glm::vec3> color;
    std::optional<float> intensity;
};

/// With neither a source nor an image, the material keeps its own.
struct TextureEdit {
    /// A file or `builtin:NAME`.
    std::string source;
    image::Sampler sampler;
    glm::vec4 scaleOffset{1, 1, 0, 0};
    /// What a variation describes has been loaded, as it may be more than a file. It cannot be written again.
    image::LazyImage image;
    /// As a texture's.
    std::string passTexture;
};

using ValueEdit = std::variant<scene::Numbers, TextureEdit, scene::BufferName>;

struct MaterialEdits {
    std::map<std::string, ValueEdit> values;
    std::map<std::string, bool> keywords;

    /// Null if there is none, or if it is for a property of another type that once had the name.
    const ValueEdit* find(const shaderlab::Property& property) const;

    /// Turning one on turns the others of its sets off.
    void setKeyword(const compiler::Shader& shader, const std::string& keyword, bool on);
};

/// One more decal.
struct Shot {
    /// An index into the scene's sets of decals.
    std::size_t set = 0;
    double time = 0;
    /// Its direction may have any length but 0.
    geometry::Ray ray;
    /// For the note that it hits nothing.
    Span place;
};

struct SceneEdits {
    /// Added to the scene's clock.
    double time = 0;
    std::optional<CameraEdit> camera;
    std::optional<SunEdit> sun;
    /// They win over a camera's overrides.
    urp::SettingValues pipeline;
    /// By name. Of several materials with one name, the first changes, and those that share its shader.
    std::map<std::string, MaterialEdits> materials;
    std::vector<Shot> shots;
};

/// Without those that the scene has no place for. The viewer's edits outlive reloads, so they may be for an earlier
/// one.
SceneEdits editsThatFit(const SceneEdits& edits, const SceneFile& file);

/// The edits must fit. Throws InputError if a texture's source cannot be loaded.
SceneFile withEdits(SceneFile file, const SceneEdits& edits, compiler::Compiler& compiler, AssetCache& assets);

/// A scene file in `folder` that draws the input with these edits, at that size.
std::string variationText(const Input& base, const SceneEdits& edits, glm::uvec2 size, const Path& folder);

} // namespace shadery::loaders

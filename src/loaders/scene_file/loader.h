// The state of one load, and the readers of a scene file's parts.
#pragma once

#include "loaders/asset_cache.h"
#include "loaders/edits/scene_edits.h"
#include "loaders/load_log.h"
#include "loaders/scene_file.h"
#include "loaders/scene_file/fields.h"
#include "loaders/text/font.h"

namespace shadery::loaders {

namespace unity {
class Assets;
} // namespace unity

inline constexpr const char* kSubjectName = "subject";

struct Loader {
    compiler::Compiler& compiler;
    const Overrides& overrides;
    /// It gets its files and notes from the log, at the end.
    SceneFile result;
    LoadLog log;

    std::map<std::string, std::shared_ptr<scene::Material>> materials;
    /// Those that a pass makes for itself.
    std::vector<std::shared_ptr<scene::Material>> passMaterials;
    /// For objects that name none.
    std::map<std::string, std::shared_ptr<scene::Material>> defaultMaterials;

    // What is named twice is loaded once. The keys spell out every setting.
    AssetCache ownAssets;
    AssetCache& assets = overrides.assets != nullptr ? *overrides.assets : ownAssets;
    std::map<std::string, Font> fonts;
    /// By number. Read when the first is named.
    std::vector<std::string> layerNames;
    std::map<project::Home, std::shared_ptr<unity::Assets>> unityAssets;

    /// Makes an earlier load's result this one's.
    void startFrom(SceneFile base);
    SceneFile finish();

    Path inputFile() const { return log.files.list().front(); }

    /// A file of the project that the scene belongs to: what a stage shows, or else the input.
    Path projectFile() const;

    /// The existing file that the value names, relative to the file in which the value stands.
    Path findFile(const Node& name);

    void note(Severity severity, RuleId rule, std::string message, const Node& place, std::string help = {});
};

/// Throws `error` again, at the place in the scene that asked for the work.
[[noreturn]] void blame(const InputError& error, const Span& place);

template <typename Work>
auto blaming(const Node& place, const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const InputError& error) {
        blame(error, place.span());
    }
}

/// The same text for values that say the same.
std::string spelledOut(const Node& node);

/// The value of an option, as if it were in a file named `option` in the working folder.
class OptionValue {
public:
    OptionValue(const std::string& option, const std::string& text);

    const Node& node() const { return document_ ? document_->root() : scalar_; }

private:
    SourcePointer source_;
    Node scalar_;
    std::optional<YamlDocument> document_;
};

/// Throws a mistake in an option's own text as wrong usage, and a fault in a file that it names as it is.
/// `option` is its plain name, such as "mesh".
[[noreturn]] void blameOption(const InputError& error, const std::string& option, const std::string& text);

// camera.cpp, pipeline.cpp, environment.cpp and lights.cpp
CameraEdit readCamera(const Node& node);
urp::SettingValues readPipeline(const Node& node);
scene::Environment readEnvironment(Loader& loader, const Node& node);
scene::Light readLight(Loader& loader, const Node& node);
/// From one number from 0 to 31, or a list of them, to a mask. Leaves it alone if the key is absent.
void readRenderingLayers(const Fields& fields, std::string_view key, std::uint32_t& mask);

// pipeline_features.cpp
std::vector<std::string_view> pipelineFeatureKeys();
/// Over the features that the scene and its cameras have so far. `pipeline` may be null.
void applyPipelineFeatures(scene::Scene& scene, const Node* pipeline);

// textures.cpp
struct TextureUse {
    /// Without one, any shape will do.
    std::optional<image::ImageShape> shape;
    bool isNormalMap = false;
};

image::Texture readTexture(Loader& loader, const Node& node, const TextureUse& use);

/// A file, from the working folder, or `builtin:NAME`: for a name that stands in no scene file.
image::LazyImage loadNamedImage(Loader& loader, const std::string& name, const TextureUse& use);

// meshes.cpp
geometry::MeshPointer readMesh(Loader& loader, const Node& node);

/// Gives the object, which has its materials, the text's mesh and atlas.
void readText(Loader& loader, const Node& node, scene::Renderer& object);

// materials.cpp
void readMaterials(Loader& loader, const Node& node);
scene::MaterialPointer findMaterial(Loader& loader, const Node& name);
scene::MaterialPointer defaultMaterial(Loader& loader, bool forText);

/// Warns of those that the shader does not declare, and leaves them out.
std::vector<std::string> readKeywords(Loader& loader, const Node& node, const compiler::Shader& shader);

// variation.cpp
/// For a scene file with a `base`.
void readVariation(Loader& loader, const Fields& fields);

// overrides.cpp
void applyOverrides(Loader& loader);

// objects.cpp
void readObjects(Loader& loader, const Node& node);
/// To a scene that has its subject already.
void addObjects(Loader& loader, const Node& node);

/// Refuses a scene that would have more objects than the limit, before any is made.
void checkObjectCount(const Node* objects, const Node* decals);

// unity_input.cpp
struct Prefab {
    std::vector<scene::Renderer> renderers;
    geometry::Bounds bounds;
};

Prefab readPrefab(Loader& loader, const Path& file);
std::shared_ptr<scene::Material> readUnityMaterial(Loader& loader, const Path& file);
/// So that --set and --keyword reach them.
std::vector<std::shared_ptr<scene::Material>> linkedUnityMaterials(const Loader& loader);
void addGraphTextures(Loader& loader, scene::Material& material);

/// Of the `.mat` file in the preview scene. Null for a skybox, which becomes the preview scene's sky.
std::shared_ptr<scene::Material> readSubjectMaterial(Loader& loader);

/// A preview scene takes the colour space of its subject's project, and any scene the pipeline that --quality names.
void applyProjectSettings(Loader& loader);

// decals.cpp
DecalSet readDecalSet(Loader& loader, const Node& node);

} // namespace shadery::loaders

// Scene files (docs/using/scenes.md): loaded once, then evaluated for each time.
#pragma once

#include "compiler/compiler.h"
#include "geometry/geometry.h"
#include "image/tolerance.h"
#include "platform/files.h"
#include "scene/scene.h"

#include <glm/vec2.hpp>

#include <functional>
#include <limits>
#include <set>

namespace shadery::loaders {

class AssetCache;

/// How an object's transform depends on the time or on the picture's size.
struct Placement {
    /// An index into the scene's objects.
    std::size_t object = 0;
    /// Degrees a second about this axis, through `centre`.
    glm::vec3 spin{0};
    glm::vec3 centre{0};
    /// The point of the picture that an object on screen is placed from: (0, 0) is the bottom left, (1, 1) the top
    /// right.
    std::optional<glm::vec2> anchor;
    /// The distance from the camera at which the object's unit square fills the view.
    std::optional<float> fillDistance;
    /// Whether filling may change its proportions.
    bool stretches = true;
};

struct Decal {
    double time = 0;
    scene::Renderer box;
};

struct DecalSet {
    /// In order of time.
    std::vector<Decal> decals;
    double lifetime = std::numeric_limits<double>::infinity();
    std::size_t mostLive = std::numeric_limits<std::size_t>::max();
    /// Falls from 1 to 0 over the last `fadeDuration` seconds of a life.
    std::string fadeProperty;
    double fadeDuration = 1;
    /// For later shots: a decal before it is placed, and what places it, with the random values for that number.
    scene::Renderer blank;
    std::function<void(scene::Renderer& box, const geometry::Hit& hit, std::size_t number)> place;
};

/// How `shadery test` draws and judges the scene.
struct TestSettings {
    std::optional<glm::uvec2> size;
    double time = 0;
    image::Tolerance tolerance;
    /// Each must give the approved picture too.
    urp::Platforms platforms;
};

inline constexpr int kMostWarmUpFrames = 3600;

struct SceneFile {
    /// Before placements and decals.
    scene::Scene base;
    /// The shader on show, if the scene is a preview scene.
    compiler::ShaderPointer subject;
    /// Whether it is a preview scene for anything but a sky. The material or the renderers on show are then marked.
    bool hasSubject = false;
    std::optional<glm::uvec2> size;
    /// Degrees a second by which the camera circles the upright line through `orbitCentre`.
    float orbit = 0;
    glm::vec3 orbitCentre{0};
    std::vector<Placement> placements;
    std::vector<DecalSet> decalSets;
    /// Indices of the objects that rays can hit.
    std::vector<std::size_t> colliders;
    /// What the scene's clock shows at time 0.
    double startTime = 0;
    /// How many frames are run before the first that is shown, for what is kept. Without a number, all since time 0.
    std::optional<std::uint32_t> warmUp = 0;
    TestSettings test;
    /// The scene file and every file read for it, except those that shaders include.
    std::vector<Path> files;
    Diagnostics notes;
};

/// What the command line changes. Paths in it are relative to the working folder.
struct Overrides {
    /// Makes the scene a preview scene: this shader takes the place of the material `subject`, and only that material
    /// gets the assignments and keywords.
    compiler::ShaderPointer subject;
    /// Also makes it a preview scene. A `.mat` file takes the place of the material `subject`; a prefab or a model, of
    /// the object.
    Path subjectAsset;
    /// The names of a Unity scene's camera and of a project's quality level.
    std::string camera;
    std::string quality;
    /// A URP asset in place of the project's, or `stage` for none.
    std::string pipeline;
    /// Whether the picture needs its alpha, whatever the project's colour target holds.
    bool needsAlpha = false;
    bool isStereo = false;
    /// A Volume profile or `template`, in place of the scene's volumes.
    std::string volume;
    /// A primitive or a model file, for the objects named `subject`.
    std::string mesh;
    /// Each is `_Property=VALUE`.
    std::vector<std::string> assignments;
    std::vector<std::string> keywords;
    /// With one, the images and meshes of an earlier load serve again.
    AssetCache* assets = nullptr;
    /// How many scene files have led here through their `base`.
    int baseDepth = 0;
};

/// Any file that can be drawn, as the command line names it.
struct Input {
    Path file;
    /// The scene that shows a lone shader or asset: `--stage`. Empty for a scene, or for the default one.
    std::string previewScene;
    Overrides overrides;
};

/// A scene, or a shader or an asset in its preview scene. Throws as loadSceneFile does.
SceneFile loadInput(const Input& input, compiler::Compiler& compiler);

/// Throws InputError for a fault in the scene or in a file that it names, and RunError for one in `overrides`.
SceneFile loadSceneFile(const Path& file, compiler::Compiler& compiler, const Overrides& overrides = {});

/// The same for a `.unity` file.
SceneFile loadUnityScene(const Path& file, compiler::Compiler& compiler, const Overrides& overrides = {});

/// The file of a preview scene that comes with Shadery, or `name` itself if it is a scene file. Throws RunError.
Path findPreviewScene(const std::string& name, const FileSystem& files = diskFiles());

/// Of those that come with Shadery.
std::vector<std::string> previewSceneNames();

bool isSceneFile(const Path& file);
bool isShaderFile(const Path& file);
bool isPrefabOrModel(const Path& file);

scene::Scene evaluate(const SceneFile& file, double time, glm::uvec2 pictureSize);

} // namespace shadery::loaders

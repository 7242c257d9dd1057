// One instant of a scene, as plain data. Unity's conventions: left-handed, Y up, metres, degrees, sRGB colours.
// It holds all that is active, whichever camera sees it: culling is the pipeline's work.
#pragma once

#include "scene/camera.h"
#include "scene/environment.h"
#include "scene/light.h"
#include "scene/omissions.h"
#include "scene/reflection_probe.h"
#include "scene/renderer.h"
#include "scene/volumes.h"
#include "urp/settings.h"

namespace shadery::scene {

/// In `scene/features/passes.h`.
struct PassTexture;
/// In `scene/features/compute.h`.
struct PassBuffer;

namespace ui {
/// In `scene/ui/canvas.h`.
struct Tree;
} // namespace ui

struct Scene {
    /// At least one.
    std::vector<Camera> cameras{1};
    /// The one that a command draws.
    std::size_t chosenCamera = 0;
    /// The base cameras that draw, each into its viewport of its target. Without any, only the chosen one does.
    std::vector<std::size_t> baseCameras;
    /// The URP asset that `pipeline` came from, for messages. Empty if a scene file says all.
    Path pipelineAsset;
    /// Before a camera's overrides. Draw with settingsOf.
    urp::Settings pipeline;
    /// For the cameras that have none of their own. Draw with featuresOf.
    Features features;
    /// What described passes draw into, by name.
    std::map<std::string, std::shared_ptr<const PassTexture>> passTextures;
    std::map<std::string, std::shared_ptr<const PassBuffer>> passBuffers;
    Environment environment;
    std::vector<Light> lights;
    /// Passed to shaders unconverted.
    Values globals;
    std::vector<Renderer> renderers;
    /// Each root canvas with all that is under it. They become renderers once the picture's size is known.
    std::vector<std::shared_ptr<const ui::Tree>> canvases;
    std::vector<LodGroup> lodGroups;
    std::vector<ReflectionProbe> reflectionProbes;
    std::vector<Volume> volumes;
    /// Beneath all volumes, the later over the earlier: the project's default profile, then the URP asset's.
    std::vector<VolumeProfilePointer> defaultProfiles;
    std::vector<GameObject> gameObjects;
    /// Active or not. A scene file's own objects have none.
    std::vector<RendererSource> sources;
    /// For messages. Any may be missing or empty.
    std::vector<std::string> layerNames;
    /// In seconds.
    double time = 0;
    double deltaTime = 1.0 / 60;
    /// Whether the cameras that draw the picture draw it for two eyes, single-pass instanced.
    bool isStereo = false;

    /// What its files hold and it does not. A frame adds what the pipeline leaves out.
    Omissions omissions;
    /// The file that it came from, for messages. May be empty.
    Path file;
    /// A file of the Unity project whose URP draws it. May be empty.
    Path projectFile;

    Camera& camera() { return cameras[chosenCamera]; }
    const Camera& camera() const { return cameras[chosenCamera]; }

    urp::Settings settingsOf(const Camera& viewer) const { return urp::withValues(pipeline, viewer.overrides); }

    const Features& featuresOf(const Camera& viewer) const { return viewer.features ? *viewer.features : features; }

    /// For every camera, whatever its overrides said.
    void forceSettings(const urp::SettingValues& values) {
        pipeline = urp::withValues(pipeline, values);
        for (Camera& each : cameras)
            std::erase_if(each.overrides, [&](const auto& own) { return values.contains(own.first); });
    }
};

} // namespace shadery::scene

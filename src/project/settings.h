// What a project's settings and its URP assets say about rendering.
#pragma once

#include "project/project.h"
#include "project/unity_file.h"
#include "urp/settings.h"

#include <array>
#include <map>
#include <memory>

namespace shadery::project {

// In the order of Unity's numbers.
enum class Anisotropy : std::uint8_t { Off, PerTexture, Forced };
enum class LightmapEncoding : std::uint8_t { DoubleLdr, Rgbm, FullHdr };

inline constexpr std::string_view kDecalFeatureScript = "a1614fc811f8f184697d9bee70ab9fe5";

/// An object's fields, which keep their file alive.
using SharedFields = std::shared_ptr<const Yaml>;

struct RendererFeature {
    std::string name;
    /// The GUID of its script.
    std::string script;
    /// Never null.
    SharedFields fields;

    /// Without its namespace. The feature's name stands in if neither the project nor the asset tells it.
    std::string className(const Project& project) const;
};

/// A Universal Renderer asset. The defaults are URP's.
struct RendererAsset {
    /// Empty if it is missing.
    Path file;
    /// False for the 2D renderer and for custom ones.
    bool isUniversal = true;
    urp::RenderingMode mode = urp::RenderingMode::Forward;
    urp::DepthCopy depthCopy = urp::DepthCopy::AfterOpaques;
    /// Auto does so on a desktop.
    bool primesDepth = false;
    /// Whether it does on every platform.
    bool forcesPriming = false;
    /// Those of its settings that one field holds as it is.
    urp::SettingValues values;
    /// False if its depth format has none.
    bool hasStencil = true;
    std::uint32_t opaqueLayers = ~0U;
    std::uint32_t transparentLayers = ~0U;
    /// Whether a Decal feature draws into the DBuffer, as the automatic technique does on a desktop.
    bool hasDBufferDecals = false;
    /// Those that are switched on, in their order, and the others.
    std::vector<RendererFeature> features, inactiveFeatures;
    /// Null if it is missing.
    SharedFields fields;

    bool isDeferred() const { return urp::isDeferred(mode); }
};

/// A URP asset. The defaults are URP's.
struct UrpAsset {
    Path file;
    /// As the asset itself has them, without a renderer's say.
    urp::Settings settings{
        .depthTexture = false, .opaqueTexture = false, .additionalShadows = false, .softShadows = false};
    /// The sides of the Low, Medium and High resolutions that an additional light can ask for.
    std::array<int, 3> shadowTiers = {256, 512, 1024};
    bool srpBatcher = true;
    bool usesProbeVolumes = false;
    /// At least one.
    std::vector<RendererAsset> renderers{1};
    std::size_t defaultRenderer = 0;
    /// Null unless it is from a file.
    SharedFields fields;

    /// By a camera's index. Any other number gives the default one.
    const RendererAsset& renderer(int index = -1) const;
};

struct QualityLevel {
    std::string name;
    /// The level's own asset, or else the one in the graphics settings. None under another pipeline.
    std::optional<UrpAsset> urp;
    Anisotropy anisotropy = Anisotropy::PerTexture;
    /// How many of a texture's largest mips are left out.
    int mipLimit = 0;
    float lodBias = 1;
    /// The kinds of player that are built without it, such as "Standalone" or "Android".
    std::vector<std::string> excludedPlayers;
    bool distanceShadowmask = true;
    bool realTimeProbes = true;
    /// How many bones move a vertex at most.
    int skinWeights = 4;
};

struct ProjectSettings {
    bool gammaSpace = false;
    bool preservesAlpha = false;
    /// The desktop's.
    LightmapEncoding lightmapEncoding = LightmapEncoding::FullHdr;
    /// Whether the manifest has an XR plug-in.
    bool usesXr = false;
    /// At least one. Without quality settings, it has no name.
    std::vector<QualityLevel> levels;
    /// The one in the graphics settings.
    std::optional<UrpAsset> defaultUrp;
    /// A bit for each rendering layer that has a name.
    std::uint32_t renderingLayers = ~0U;
    /// Of the GameObjects' layers. Any may be missing or empty.
    std::vector<std::string> layerNames;
    /// The sorting layers' IDs, from back to front.
    std::vector<std::uint32_t> sortingLayers;
    /// Unity's number for it.
    int transparencySortMode = 0;
    std::array<float, 3> transparencySortAxis = {0, 0, 1};
    bool clampsBlendShapes = false;
    /// The level that the editor uses.
    std::size_t currentLevel = 0;
    /// The level that each kind of player starts with, such as "Android". It may lie past the last.
    std::map<std::string, std::size_t, std::less<>> playerLevels;
    std::vector<Path> files;
    /// For settings that are there but cannot be read, and so have their defaults.
    Diagnostics warnings;
};

ProjectSettings readProjectSettings(const Project& project);

/// Takes that URP asset for a quality level's own. False if the file holds none.
bool replaceUrpAsset(const Project& project, const Path& file, std::size_t level, ProjectSettings& settings);

/// The same as that member of the settings, with only one file read.
bool usesGammaSpace(const Project& project);

} // namespace shadery::project

// All that decides which variants a project's build keeps, as plain data that advice can change and count again.
#pragma once

#include "project/build_contents.h"
#include "urp/platforms.h"

namespace shadery::stripping {

/// The numbers in one of Unity's objects, by the names that its file has for them.
class Fields {
public:
    Fields() = default;
    /// Takes those that matter to stripping, however deep they lie. Throws InputError.
    explicit Fields(const project::Yaml& object);

    /// Unity's default if it is not in the file.
    int operator[](std::string_view name) const;
    bool isOn(std::string_view name) const { return (*this)[name] != 0; }
    void set(std::string_view name, int value);

private:
    void collect(const project::Yaml& node);

    std::map<std::string, int, std::less<>> values_;
};

struct RendererFeature {
    /// The only ones that bring keywords.
    enum class Kind : std::uint8_t { AmbientOcclusion, ScreenSpaceShadows, Decals };
    Kind kind{};
    Fields fields;
};

/// By the GUID of its script.
std::optional<RendererFeature::Kind> featureKindOf(std::string_view script);

struct Renderer {
    Path file;
    /// False for the 2D renderer and for custom ones.
    bool isUniversal = true;
    bool is2d = false;
    Fields fields;
    std::vector<RendererFeature> features;
};

struct PipelineAsset {
    Path file;
    Fields fields;
    std::vector<Renderer> renderers;
    std::size_t defaultRenderer = 0;
};

/// What a platform is built as.
enum class PlayerKind : std::uint8_t { Desktop, Android, Ios, Web };

struct BuildSettings {
    urp::Platform platform = urp::Platform::Vulkan;
    PlayerKind player = PlayerKind::Desktop;
    project::Version unity = project::kDefaultUnityVersion;
    /// False without graphics settings. Then only materials strip anything.
    bool isKnown = false;
    /// Those of the quality levels that the player has, each once.
    std::vector<PipelineAsset> assets;
    /// The graphics settings, and URP's global settings.
    Fields graphics, global;
    /// The fog and lightmap modes that the scenes use, under the names of the graphics settings that would keep them.
    std::set<std::string, std::less<>> sceneModes;
    /// That of the editor's quality level, which a build for a headset takes for all.
    int softShadowQuality = 0;
    /// Whether an XR plug-in is on for this player, and whether one of them is for a headset.
    bool usesXr = false;
    bool isStereo = false;
    bool hasEntitiesGraphics = false;
    Diagnostics warnings;

    bool isMobile() const { return player == PlayerKind::Android || player == PlayerKind::Ios; }
    bool isOpenGl() const { return urp::factsOf(platform).renderer == "gles3"; }
};

BuildSettings readBuildSettings(const project::Project& project, const project::BuildContents& contents,
                                urp::Platform platform);

} // namespace shadery::stripping

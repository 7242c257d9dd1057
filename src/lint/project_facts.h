// What rules know of the project around a shader. Each part is read when a rule first asks.
#pragma once

#include "base/memo.h"
#include "project/build_contents.h"
#include "project/settings.h"

#include <atomic>

namespace shadery::lint {

/// A texture's import settings.
struct TextureFacts {
    bool hasMipmaps = true;
    bool isNormalMap = false;
};

/// Safe to share between threads.
class ProjectFacts {
public:
    explicit ProjectFacts(const project::Project& project) : project_(project) {}

    const project::ProjectSettings& settings() const;

    /// The quality levels that use URP. Empty outside a project.
    std::vector<const project::QualityLevel*> urpLevels() const;

    std::span<const project::MaterialAsset> materialsOf(const Path& shader) const;

    /// Slow in a large project, so ask last.
    const project::BuildContents& buildContents() const;

    /// The textures that the shader's materials give the property, as far as their settings can be read.
    const std::vector<TextureFacts>& texturesOf(const Path& shader, const std::string& property) const;

    /// Whether a renderer asset refers to the shader or one of its materials, as for a renderer feature.
    bool isUsedByRenderer(const Path& shader) const;

    /// Whether a script that blits, or has a render pass, looks the shader up by this name.
    bool isFoundByRenderPass(const std::string& shaderName) const;

    /// Whether a render pass's script or a renderer asset holds the name, as one that draws that LightMode does.
    bool namesLightMode(const std::string& name) const;

    /// A line outside the editor's scripts that turns the keyword on. Null if there is none.
    const Span* scriptEnabling(const std::string& keyword) const;

    /// For the cache: a digest of each kind of file that an answer has come from so far, and "" for the others.
    std::vector<std::string> digestsOfWhatWasRead() const;
    bool hasDigests(std::span<const std::string> digests) const;

private:
    enum Source : std::uint8_t { Settings, Materials, Scripts, Build, SourceCount };

    std::vector<TextureFacts> readTextures(const Path& shader, const std::string& property) const;
    void readRenderers() const;
    void readScripts() const;
    std::vector<Path> filesOf(Source source) const;
    const std::string& digestOf(Source source) const;

    const project::Project& project_;
    mutable std::once_flag hasSettings_, hasMaterials_, hasRenderers_, hasScripts_, hasBuild_;
    mutable project::BuildContents build_;
    mutable project::ProjectSettings settings_;
    mutable std::map<Path, std::vector<project::MaterialAsset>> materials_;
    Memo<std::pair<Path, std::string>, std::vector<TextureFacts>> textures_;
    mutable std::map<std::string, Span> enabledByScripts_;
    mutable std::set<std::string> textsInRenderers_, namesInRenderPasses_;
    mutable std::array<std::atomic<bool>, SourceCount> wasRead_{};
    mutable std::array<std::once_flag, SourceCount> hasDigest_;
    mutable std::array<std::string, SourceCount> digests_;
};

} // namespace shadery::lint

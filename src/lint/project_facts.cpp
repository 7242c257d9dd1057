#include "lint/project_facts.h"

#include "base/digest.h"
#include "base/text.h"
#include "source/source_file.h"

#include <algorithm>

namespace shadery::lint {
namespace {

void collectTexts(const project::Yaml& node, std::set<std::string>& texts) {
    if (!node.text.empty())
        texts.insert(node.text);
    for (const project::Yaml& child : node.children)
        collectTexts(child, texts);
}

/// All that a rule can learn from it. That is far shorter than the scenes that it came from.
std::string describeBuild(const project::BuildContents& build) {
    std::string text = std::to_string(build.hasSceneList) + std::to_string(build.unread.size());
    const auto addKeywords = [&](const shaderlab::Keywords& keywords) {
        text += ";" + join(std::vector(keywords.begin(), keywords.end()), " ");
    };
    for (const auto& [file, shader] : build.shaders) {
        text += "\n" + file.string() + std::to_string(shader.isAlwaysIncluded);
        for (const project::MaterialAsset& material : shader.materials)
            addKeywords(material.keywords);
        std::ranges::for_each(shader.collected, addKeywords);
    }
    return text;
}

} // namespace

const project::BuildContents& ProjectFacts::buildContents() const {
    wasRead_[Build] = true;
    std::call_once(hasBuild_, [&] { build_ = project::readBuildContents(project_); });
    return build_;
}

const project::ProjectSettings& ProjectFacts::settings() const {
    wasRead_[Settings] = true;
    std::call_once(hasSettings_, [&] { settings_ = project::readProjectSettings(project_); });
    return settings_;
}

std::vector<const project::QualityLevel*> ProjectFacts::urpLevels() const {
    std::vector<const project::QualityLevel*> levels;
    for (const project::QualityLevel& level : settings().levels)
        if (level.urp)
            levels.push_back(&level);
    return levels;
}

std::span<const project::MaterialAsset> ProjectFacts::materialsOf(const Path& shader) const {
    wasRead_[Materials] = true;
    std::call_once(hasMaterials_, [&] { materials_ = project::materialsByShader(project_); });
    const auto found = materials_.find(shader);
    return found == materials_.end() ? std::span<const project::MaterialAsset>() : found->second;
}

const std::vector<TextureFacts>& ProjectFacts::texturesOf(const Path& shader, const std::string& property) const {
    return textures_.get({shader, property}, [&] { return readTextures(shader, property); });
}

std::vector<TextureFacts> ProjectFacts::readTextures(const Path& shader, const std::string& property) const {
    std::set<std::string> guids;
    for (const project::MaterialAsset& material : materialsOf(shader))
        if (const auto slot = material.textures.find(property); slot != material.textures.end() && slot->second.texture)
            guids.insert(slot->second.texture.guid);
    std::vector<TextureFacts> textures;
    for (const std::string& guid : guids) {
        const Path asset = project_.findAsset(guid);
        if (extensionOf(asset) == ".rendertexture")
            textures.push_back({.hasMipmaps = false});
        try {
            const project::UnityFile meta(project_.files(), project::metaFileOf(project_.files(), asset));
            if (const project::Yaml& importer = meta.parseClass("")["TextureImporter"])
                textures.push_back(
                    {importer["mipmaps"]["enableMipMap"].flag(true), importer["textureType"].integer() == 1});
        } catch (const InputError&) {
            continue; // Rendering the material says what is wrong with it.
        }
    }
    return textures;
}

void ProjectFacts::readRenderers() const {
    std::set<Path> files;
    for (const project::QualityLevel* level : urpLevels())
        for (const project::RendererAsset& renderer : level->urp->renderers)
            files.insert(renderer.file);
    for (const Path& path : files) {
        try {
            const project::UnityFile file(project_.files(), path);
            for (const project::Document& document : file.documents())
                collectTexts(file.parse(document), textsInRenderers_);
        } catch (const InputError&) {
            continue; // It is not the shader's fault.
        }
    }
}

bool ProjectFacts::isUsedByRenderer(const Path& shader) const {
    std::call_once(hasRenderers_, [&] { readRenderers(); });
    const auto isLinked = [&](const Path& asset) {
        return textsInRenderers_.contains(project::guidOf(project_.files(), asset));
    };
    return !textsInRenderers_.empty() &&
           (isLinked(shader) || std::ranges::any_of(materialsOf(shader), isLinked, &project::MaterialAsset::file));
}

void ProjectFacts::readScripts() const {
    wasRead_[Scripts] = true;
    const auto readScript = [&](const Path& file) {
        const SourcePointer script = readSourceFile(project_.files(), file);
        const std::string_view text = script->text;
        if (text.contains("ScriptableRender") || text.contains("Blit") || text.contains("ShaderTagId"))
            for (const std::string& part : split(text, '"'))
                if (!part.contains('\n'))
                    namesInRenderPasses_.insert(part);
        for (const std::string_view call :
             {"EnableKeyword(", "SetKeyword(", "LocalKeyword(", "GlobalKeyword.Create("}) {
            for (std::size_t at = text.find(call); at != text.npos; at = text.find(call, at + 1)) {
                const std::vector<std::string> parts = split(text.substr(at, text.find_first_of(";\n", at) - at), '"');
                if (parts.size() > 2 && !enabledByScripts_.contains(parts[1]))
                    enabledByScripts_[parts[1]] = script->spanAt(at, call.size() - 1);
            }
        }
    };
    for (const Path& folder : project_.assetFolders()) {
        for (const Path& file : project::findFiles(project_.files(), folder, {".cs"})) {
            try {
                if (!std::ranges::contains(file.lexically_relative(folder), Path("Editor")))
                    readScript(file);
            } catch (const InputError&) {
                continue; // It is not the shader's fault.
            }
        }
    }
}

const Span* ProjectFacts::scriptEnabling(const std::string& keyword) const {
    std::call_once(hasScripts_, [&] { readScripts(); });
    const auto found = enabledByScripts_.find(keyword);
    return found == enabledByScripts_.end() ? nullptr : &found->second;
}

bool ProjectFacts::isFoundByRenderPass(const std::string& shaderName) const {
    std::call_once(hasScripts_, [&] { readScripts(); });
    return shaderName.contains('/') && namesInRenderPasses_.contains(shaderName);
}

bool ProjectFacts::namesLightMode(const std::string& name) const {
    std::call_once(hasScripts_, [&] { readScripts(); });
    std::call_once(hasRenderers_, [&] { readRenderers(); });
    return namesInRenderPasses_.contains(name) || textsInRenderers_.contains(name);
}

std::vector<Path> ProjectFacts::filesOf(Source source) const {
    std::vector<Path> files;
    if (source != Settings) {
        for (const Path& folder : project_.assetFolders())
            files.append_range(source == Scripts ? project::findFiles(project_.files(), folder, {".cs"})
                                                 : project::findFiles(project_.files(), folder, {".mat", ".meta"}));
        return files;
    }
    files = settings().files;
    for (const project::QualityLevel* level : urpLevels())
        for (const project::RendererAsset& renderer : level->urp->renderers)
            files.push_back(renderer.file);
    return files;
}

const std::string& ProjectFacts::digestOf(Source source) const {
    std::call_once(hasDigest_[source], [&] {
        if (source == Build) {
            digests_[source] = shadery::digestOf(describeBuild(buildContents()));
            return;
        }
        std::string contents = source == Settings && settings().usesXr ? "XR" : "";
        for (const Path& file : filesOf(source)) {
            contents += file.string();
            try {
                contents += shadery::digestOf(readSourceFile(project_.files(), file)->text);
            } catch (const InputError&) {
                continue; // No fact comes from it either.
            }
        }
        digests_[source] = shadery::digestOf(contents);
    });
    return digests_[source];
}

std::vector<std::string> ProjectFacts::digestsOfWhatWasRead() const {
    std::vector<std::string> digests;
    for (const Source source : {Settings, Materials, Scripts, Build})
        digests.push_back(wasRead_[source] ? digestOf(source) : "");
    return digests;
}

bool ProjectFacts::hasDigests(std::span<const std::string> digests) const {
    return std::ranges::all_of(std::array{Settings, Materials, Scripts, Build}, [&](Source source) {
        return digests[source].empty() || digests[source] == digestOf(source);
    });
}

} // namespace shadery::lint

// The assets of one Unity project, as things to draw. What is named twice is loaded once.
#pragma once

#include "compiler/compiler.h"
#include "loaders/load_log.h"
#include "loaders/unity/component.h"
#include "loaders/unity/model.h"
#include "project/materials.h"
#include "project/settings.h"
#include "scene/camera.h"
#include "scene/material.h"

namespace shadery::loaders::unity {

using EditableMaterial = std::shared_ptr<scene::Material>;

/// A missing or unreadable asset is named in a warning and gets Unity's default. Only a limit or a cycle throws.
class Assets {
public:
    /// `near` is a file of the project. Throws RunError if the project has no such quality level; "" is the platform's.
    Assets(compiler::Compiler& compiler, const Path& near, const std::string& quality, LoadLog& log);

    const project::Project& project() const { return project_; }
    const project::ProjectSettings& settings() const { return settings_; }
    const urp::PlatformFacts& platform() const { return compiler_.platform(); }
    const project::QualityLevel& quality() const { return settings_.levels[level_]; }

    /// In place of the quality level's. Throws RunError if the file holds none.
    void useUrpAsset(const Path& file);

    void note(Severity severity, RuleId rule, std::string message, Span span = {}, std::string help = {});
    void note(Diagnostic diagnostic);
    void recordFile(const Path& file) { log_.files.add(file); }

    /// Returns what `load` has to say in place of saying it, also about meshes and materials that were loaded before.
    Diagnostics holdingNotes(const std::function<void()>& load);

    /// The asset that the link leads to, without reading it. Empty if there is none.
    Path fileOf(const Yaml& link) const;

    /// These throw InputError.
    const UnityFile& text(const Path& file);
    const Model& model(const Path& file);
    /// Empty without a `.meta`.
    const Yaml& metaOf(const Path& asset);
    static const Yaml& objectIn(const UnityFile& file, std::int64_t fileId);
    /// By its ShaderLab name. Null if there is none.
    compiler::ShaderPointer findShader(const std::string& name) { return compiler_.find(name, near_); }

    /// Calls `load` with the file that the link leads to, unless it is null. A failure becomes a warning that begins
    /// with `what` and ends with `outcome`.
    void follow(const Yaml& link, std::string_view what, std::string_view outcome,
                const std::function<void(const Path&)>& load);
    void follow(const Reference& reference, const Path& from, std::string_view what, std::string_view outcome,
                const std::function<void(const Path&)>& load);

    /// The default texture, without an image, if there is none. Within a model, ID n is its nth material's base map.
    image::Texture texture(const Reference& reference, const Path& from);
    codecs::ImageFile imageFile(const Path& file) const { return {.path = file, .files = compiler_.host().files}; }
    /// Throws InputError.
    image::Texture texture(const codecs::ImageFile& file, const Span& usedAt = {});
    /// The same one each time. Throws InputError.
    std::shared_ptr<const scene::RenderTexture> renderTexture(const Path& file);
    /// Decoded at once. Null if there is none.
    image::ImagePointer image(const Reference& reference, const Path& from);

    /// Null if there is none.
    geometry::MeshPointer mesh(const Yaml& link);

    /// Empty if there is none.
    std::optional<project::MaterialAsset> materialAsset(const Yaml& link);
    /// Throws InputError.
    project::MaterialAsset materialAsset(const Path& file, std::int64_t fileId = 0);

    /// Never null: whatever is missing or broken is magenta.
    EditableMaterial material(const Yaml& link);
    EditableMaterial material(const Model& model, const ModelMaterial& embedded);
    /// A new one each time. `standIn` is a file of the bundled library that takes the place of its shader.
    EditableMaterial build(const project::MaterialAsset& asset, const Path& standIn = {});

    /// Gives each texture property that has no value, or may have none, the texture that its graph holds for it.
    void addGraphTextures(scene::Material& material);

    /// Those that links have led to.
    std::vector<EditableMaterial> sharedMaterials() const;

private:
    using Key = std::pair<std::string, std::int64_t>;

    template <typename Asset>
    struct Loaded {
        Asset asset;
        /// What loading it said, and the link that it was loaded for.
        Diagnostics notes;
        const Yaml* link = nullptr;
    };

    static Key keyOf(const Yaml& link);
    static Diagnostic assetWarning(const InputError& error, std::string_view what, const Path& file,
                                   std::string_view outcome, const Span& usedAt);
    /// What was said at `first` is now said at `link`.
    void repeatNotes(const Diagnostics& notes, const Yaml* first, const Yaml* link);
    geometry::MeshPointer loadMesh(const Yaml& link);
    EditableMaterial loadMaterial(const Yaml& link);

    template <typename Asset, typename Load>
    Asset loadOnce(std::map<Key, Loaded<Asset>>& known, const Key& key, const Yaml* link, const Load& load) {
        auto found = known.find(key);
        if (found == known.end()) {
            Loaded<Asset> loaded{.link = link};
            loaded.notes = holdingNotes([&] { loaded.asset = load(); });
            found = known.emplace(key, std::move(loaded)).first;
        }
        repeatNotes(found->second.notes, found->second.link, link);
        return found->second.asset;
    }
    EditableMaterial magenta(std::string name);
    project::MaterialAsset materialAssetOf(const Model& model, const ModelMaterial& embedded);
    codecs::ImageFile findBaseMap(const Model& model, const ModelMaterial& embedded);
    image::Texture baseMapOf(const Model& model, const Reference& reference);
    Path findByName(const Path& near, const std::string& name);

    compiler::Compiler& compiler_;
    Path near_;
    const project::Project& project_;
    project::ProjectSettings settings_;
    std::size_t level_;
    LoadLog& log_;
    /// Where notes go during holdingNotes.
    std::optional<Diagnostics> held_;

    std::map<Path, UnityFile> texts_;
    std::map<Path, Model> models_;
    std::map<Path, std::shared_ptr<const scene::RenderTexture>> renderTextures_;
    std::map<std::pair<Path, std::int64_t>, image::Texture> textures_;
    std::map<Key, Loaded<geometry::MeshPointer>> meshes_;
    std::map<Key, Loaded<EditableMaterial>> materials_;
    /// By file name in lower case.
    std::optional<std::multimap<std::string, Path>> namedFiles_;
};

} // namespace shadery::loaders::unity

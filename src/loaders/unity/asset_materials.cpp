// The part of Assets that makes materials.
#include "base/text.h"
#include "compiler/material_shader.h"
#include "loaders/unity/assets.h"
#include "platform/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::loaders::unity {
namespace {

template <typename Map>
const Map::mapped_type* savedValue(const Map& values, const std::string& name) {
    const auto found = values.find(name);
    return found == values.end() ? nullptr : &found->second;
}

/// Only a value of the property's own kind counts: the others are left over from an earlier shader.
scene::Numbers savedNumbers(const project::MaterialAsset& asset, const shaderlab::Property& property) {
    using enum shaderlab::PropertyType;
    if (property.type == Color || property.type == Vector) {
        const auto* color = savedValue(asset.colors, property.name);
        return color != nullptr ? scene::Numbers(color->begin(), color->end()) : scene::Numbers();
    }
    const double* number = savedValue(property.type == Integer ? asset.integers : asset.floats, property.name);
    return number != nullptr ? scene::Numbers{*number} : scene::Numbers();
}

/// An asset's main object has its class's number times 100,000.
std::int64_t mainObjectIdOf(shaderlab::PropertyType type) {
    constexpr std::int64_t kIdsPerClass = 100'000;
    switch (type) {
    case shaderlab::PropertyType::Cube: return 89 * kIdsPerClass;
    case shaderlab::PropertyType::Texture3D: return 117 * kIdsPerClass;
    case shaderlab::PropertyType::Texture2DArray: return 187 * kIdsPerClass;
    default: return 28 * kIdsPerClass;
    }
}

/// Names do not tell a model's materials apart: glTF's need have none.
std::int64_t indexIn(const Model& model, const ModelMaterial& material) {
    return &material - model.materials.data();
}

std::size_t sharedFolders(const Path& first, const Path& second) {
    return std::distance(first.begin(), std::ranges::mismatch(first, second).in1);
}

} // namespace

project::MaterialAsset Assets::materialAsset(const Path& file, std::int64_t fileId) {
    project::MaterialAsset asset = project::readMaterial(project_, text(file), fileId);
    for (const Path& ancestor : asset.ancestors)
        recordFile(ancestor);
    if (const Reference& parent = asset.missingParent)
        note(Severity::Warning, "missing-asset"_rule,
             fmt::format("the parent material with the GUID {} is missing, so its variants have only their own values",
                         parent.guid),
             parent.span);
    return asset;
}

std::optional<project::MaterialAsset> Assets::materialAsset(const Yaml& link) {
    const Reference reference = link.reference();
    std::optional<project::MaterialAsset> asset = project::stockMaterial(reference);
    if (!asset)
        follow(link, "material", "it is magenta", [&](const Path& file) {
            if (isModelFile(file))
                asset = materialAssetOf(model(file), model(file).findMaterial(reference.fileId));
            else if (extensionOf(file) == ".shadergraph") // Each graph comes with a material that has its defaults.
                asset = project::MaterialAsset{.file = file, .name = file.stem().string(), .shader = reference};
            else
                asset = materialAsset(file, reference.fileId);
        });
    return asset;
}

/// Of several, the nearest. Empty if none.
Path Assets::findByName(const Path& near, const std::string& name) {
    if (!namedFiles_) {
        namedFiles_.emplace();
        const std::vector<std::string> extensions = {".mat", ".png", ".jpg", ".jpeg", ".tga", ".tif", ".tiff",
                                                     ".psd", ".bmp", ".gif", ".dds",  ".exr", ".hdr"};
        const int depth = project_.home().looseFolder.empty() ? 64 : 2;
        for (const Path& folder : project_.assetFolders())
            for (Path& file : project::findFiles(project_.files(), folder, extensions, depth))
                namedFiles_->emplace(toLower(file.filename().string()), std::move(file));
    }
    Path nearest;
    for (auto [entry, end] = namedFiles_->equal_range(toLower(name)); entry != end; ++entry)
        if (nearest.empty() || sharedFolders(entry->second, near) > sharedFolders(nearest, near))
            nearest = entry->second;
    return nearest;
}

/// A file of the project comes first, as it has the import settings. Empty if there is neither.
codecs::ImageFile Assets::findBaseMap(const Model& model, const ModelMaterial& embedded) {
    const Path named = (model.file.parent_path() / embedded.texture.relative_path()).lexically_normal();
    const Path file = embedded.texture.empty() ? Path() : findByName(named, embedded.texture.filename().string());
    return file.empty() ? embedded.embeddedTexture : imageFile(file);
}

project::MaterialAsset Assets::materialAssetOf(const Model& model, const ModelMaterial& embedded) {
    project::MaterialAsset asset = project::defaultLitMaterial();
    if (!model.importsMaterials)
        return asset;
    if (model.searchesMaterials)
        for (const std::string& name :
             {embedded.texture.stem().string(), embedded.name, model.file.stem().string() + "-" + embedded.name})
            if (const Path file = findByName(model.file, name + ".mat"); !file.empty())
                return materialAsset(file);
    asset.file = model.file;
    asset.name = embedded.name;
    asset.colors["_BaseColor"] = {embedded.color.r, embedded.color.g, embedded.color.b, 1};
    const codecs::ImageFile image = findBaseMap(model, embedded);
    const Span span = wholeFile(model.file);
    if (!image.path.empty()) {
        asset.textures["_BaseMap"] = {{.fileId = indexIn(model, embedded) + 1, .span = span}};
        asset.colors["_BaseColor"] = {1, 1, 1, 1};
    } else if (!embedded.texture.empty()) {
        // An FBX file often names textures that stayed on the artist's machine, which is no fault of the project's.
        const bool isFbx = extensionOf(model.file) == ".fbx";
        note(isFbx ? Severity::Note : Severity::Warning, isFbx ? "unbound-resource"_rule : "missing-asset"_rule,
             fmt::format("the model's texture '{}' is not in the project, so its materials have only their colours",
                         embedded.texture.filename().string()),
             span);
    }
    return asset;
}

EditableMaterial Assets::magenta(std::string name) {
    return std::make_shared<scene::Material>(
        scene::Material{.name = std::move(name),
                        .shader = compiler_.load(dataFolder() / "shaderlib" / "Shadery" / "Error.shader"),
                        .role = scene::MaterialRole::Error});
}

EditableMaterial Assets::build(const project::MaterialAsset& asset, const Path& standIn) {
    if (const Path shaderFile = project::findShaderFile(project_, asset.shader); !shaderFile.empty())
        recordFile(shaderFile);
    scene::Material material{.name = asset.name,
                             .keywords = asset.keywords,
                             .queue = asset.queue,
                             .instancing = asset.instancing,
                             .disabledPasses = asset.disabledPasses,
                             .magentaIfBroken = true};
    try {
        material.shader = standIn.empty() ? compiler::loadShaderOf(compiler_, asset, near_)
                                          : compiler_.load(dataFolder() / "shaderlib" / standIn);
    } catch (const InputError& error) {
        for (Diagnostic diagnostic : error.diagnostics()) {
            // The project is not at fault for a shader that Shadery lacks.
            if (project::isStockShader(asset.shader)) {
                note(Severity::Warning, "unsupported"_rule, diagnostic.message + ", so the material is drawn magenta",
                     diagnostic.span);
                continue;
            }
            note(std::move(diagnostic));
        }
        return magenta(asset.name);
    }
    for (const shaderlab::Property& property : material.shader->properties) {
        if (!property.isTexture()) {
            if (scene::Numbers numbers = savedNumbers(asset, property); !numbers.empty())
                material.values[property.name] = std::move(numbers);
        } else if (const project::TextureSlot* slot = savedValue(asset.textures, property.name)) {
            image::Texture value = texture(slot->texture, asset.file);
            const auto& [tileX, tileY, offsetX, offsetY] = slot->scaleOffset;
            value.scaleOffset = {tileX, tileY, offsetX, offsetY};
            material.values[property.name] = std::move(value);
        }
    }
    addGraphTextures(material);
    return std::make_shared<scene::Material>(std::move(material));
}

void Assets::addGraphTextures(scene::Material& material) {
    for (const shaderlab::Property& property : material.shader->properties) {
        const auto asset = std::ranges::find(property.attributes, "DefaultAsset", &shaderlab::Attribute::name);
        if (asset == property.attributes.end() || asset->arguments.empty() ||
            (material.values.contains(property.name) && !property.hasAttribute("NonModifiableTextureData")))
            continue;
        const Path& graph = material.shader->path;
        material.values[property.name] =
            texture({mainObjectIdOf(property.type), asset->arguments.front(), wholeFile(graph)}, graph);
    }
}

EditableMaterial Assets::material(const Yaml& link) {
    return loadOnce(materials_, keyOf(link), &link, [&] { return loadMaterial(link); });
}

EditableMaterial Assets::loadMaterial(const Yaml& link) {
    if (!link.reference())
        note(Severity::Warning, "missing-asset"_rule, "a renderer has an empty material slot, which is magenta",
             link.span());
    const std::optional<project::MaterialAsset> asset = materialAsset(link);
    return asset ? build(*asset) : magenta("missing");
}

EditableMaterial Assets::material(const Model& model, const ModelMaterial& embedded) {
    if (embedded.replacement != nullptr && model.importsMaterials)
        return material(*embedded.replacement);
    // No link's key is a model's path, so this entry is always asked for without a link.
    return loadOnce(materials_, {model.file.string(), indexIn(model, embedded)}, nullptr,
                    [&] { return build(materialAssetOf(model, embedded)); });
}

std::vector<EditableMaterial> Assets::sharedMaterials() const {
    return materials_ | std::views::values | std::views::transform(&Loaded<EditableMaterial>::asset) |
           std::ranges::to<std::vector>();
}

} // namespace shadery::loaders::unity

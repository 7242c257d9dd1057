// The part of Assets that makes textures.
#include "loaders/unity/assets.h"
#include "loaders/unity/serialized.h"
#include "loaders/unity/stock_textures.h"
#include "loaders/unity/texture_fidelity.h"
#include "loaders/unity/texture_import.h"
#include "scene/render_texture.h"

namespace shadery::loaders::unity {
namespace {

constexpr std::string_view kDefaultTextureOutcome = "the shader gets its default";

} // namespace

image::Texture Assets::texture(const codecs::ImageFile& file, const Span& usedAt) {
    const std::pair<Path, std::int64_t> key(file.path, 0);
    const auto warningOf = [path = file.path, usedAt](const InputError& error) {
        return assetWarning(error, "texture", path, kDefaultTextureOutcome, usedAt);
    };
    for (std::string& step : approximatedSteps(metaOf(file.path)["TextureImporter"]))
        note(Severity::Warning, "approximated"_rule, std::move(step), wholeFile(file.path));
    if (!textures_.contains(key))
        textures_[key] = importTexture(file, metaOf(file.path), quality(), settings_.gammaSpace, warningOf);
    return textures_[key];
}

image::Texture Assets::baseMapOf(const Model& model, const Reference& reference) {
    const codecs::ImageFile image = findBaseMap(model, model.materials.at(reference.fileId - 1));
    image::Texture result;
    follow(reference, image.contents ? model.file : image.path, image.contents ? "a texture in" : "texture",
           kDefaultTextureOutcome, [&](const Path&) { result = texture(image, reference.span); });
    return result;
}

image::ImagePointer Assets::image(const Reference& reference, const Path& from) {
    const image::Texture found = texture(reference, from);
    const image::DecodedImage& decoded = found.image.decode();
    for (const Diagnostic& warning : decoded.warnings)
        note(warning);
    return decoded.image;
}

image::Texture Assets::texture(const Reference& reference, const Path& from) {
    if (reference && reference.guid.empty() && isModelFile(from))
        return baseMapOf(model(from), reference);
    if (const std::optional<image::Texture> stock = stockTexture(reference))
        return *stock;
    image::Texture result;
    follow(reference, from, "texture", kDefaultTextureOutcome, [&](const Path& file) {
        const std::string extension = extensionOf(file);
        if (extension == ".rendertexture") {
            result = renderTexture(file)->blank;
            return;
        }
        if (!reference.guid.empty() && extension != ".asset" && extension != ".texture2d" && extension != ".cubemap") {
            result = texture(imageFile(file), reference.span);
            return;
        }
        const std::pair key(file, reference.fileId);
        if (!textures_.contains(key)) {
            const Yaml& fields = objectIn(text(file), reference.fileId);
            textures_[key] =
                readSerializedTexture(text(file).find(reference.fileId)->className, fields, settings_.gammaSpace);
        }
        result = textures_[key];
    });
    return result;
}

} // namespace shadery::loaders::unity

#include "loaders/unity/baked/lightmaps.h"

#include "image/cached_image.h"
#include "image/color.h"
#include "image/mipmaps.h"
#include "image/texels.h"
#include "loaders/unity/image_edits.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace shadery::loaders::unity {
namespace {

constexpr std::uint32_t kSummarySide = 128;

bool squareCovers(const glm::vec4& place, const glm::vec2& uv) {
    return uv.x >= place.z && uv.y >= place.w && uv.x < place.z + place.x && uv.y < place.w + place.y;
}

/// An object's uvs start at its square's bottom left but need not fill it, and others are packed into the rest.
std::vector<glm::vec4> intrudersOf(const glm::vec4& own, const std::vector<glm::vec4>& places) {
    const glm::vec2 low(own.z, own.w), high = low + glm::vec2(own);
    std::vector<glm::vec4> intruders;
    for (const glm::vec4& other : places) {
        const glm::vec2 start(other.z, other.w), end = start + glm::vec2(other);
        // Offsets allow for the uvs' own margin.
        const float margin = 0.01F * std::max(own.x, other.x);
        if (glm::any(glm::greaterThan(start, low + margin)) && glm::all(glm::lessThan(start, high)) &&
            glm::all(glm::greaterThan(end, low)))
            intruders.push_back(other);
    }
    return intruders;
}

/// On a grid over the place. With `onlyUsed`, those on a surface that none of the intruders covers.
std::vector<glm::vec3> texelsAt(const image::Image& image, const glm::vec4& place,
                                const std::vector<glm::vec4>& intruders, bool onlyUsed) {
    const glm::vec2 size(image.width, image.height);
    const auto side = static_cast<std::uint32_t>(std::clamp<float>(place.x * size.x, 1, kSummarySide));
    std::vector<glm::vec3> texels;
    for (std::uint32_t index = 0; index < side * side; ++index) {
        const glm::vec2 within = (glm::vec2(index % side, index / side) + 0.5F) / static_cast<float>(side);
        const glm::vec2 uv = within * glm::vec2(place) + glm::vec2(place.z, place.w);
        if (!squareCovers({1, 1, 0, 0}, uv))
            continue;
        const glm::vec4 texel = image::readTexel(image, {glm::min(uv * size, size - 1.0F), 0});
        const auto covers = [&](const glm::vec4& other) { return squareCovers(other, uv); };
        if (std::isfinite(texel.r + texel.g + texel.b) &&
            (!onlyUsed || (texel.a > 0.5F && std::ranges::none_of(intruders, covers))))
            texels.emplace_back(texel);
    }
    return texels;
}

glm::vec3 meanOfTexels(std::span<const glm::vec3> texels) {
    glm::vec3 sum(0);
    for (const glm::vec3& texel : texels)
        sum += texel;
    return glm::max(sum / std::max(static_cast<float>(texels.size()), 1.0F), 0.0F);
}

image::Image clampedLightmap(image::Image image, float most) {
    const bool hasMips = image.levels.size() > 1;
    image.levels.resize(1);
    editTexels(image, [&](const glm::vec4& texel) { return glm::min(texel, most); });
    if (hasMips)
        image::generateMips(image, {});
    return image;
}

image::LazyImage rawLightmapOf(const codecs::ImageFile& file, const image::Image& header) {
    const bool isSrgb = header.format == image::TexelFormat::Srgb8;
    return std::make_shared<const image::LazyImage::Source>(header, [file, isSrgb]() -> image::DecodedImage {
        try {
            return {std::make_shared<const image::Image>(codecs::cachedImport(
                {&file, 1}, isSrgb ? "raw sRGB" : "raw linear", [&] { return codecs::readImage(file, isSrgb); }))};
        } catch (const InputError& error) {
            Diagnostic warning = error.diagnostics().front();
            warning.severity = Severity::Warning;
            return {.warnings = {warning}};
        }
    });
}

} // namespace

LightmapRange::LightmapRange(const project::ProjectSettings& settings) : gammaSpace_(settings.gammaSpace) {
    if (settings.lightmapEncoding == project::LightmapEncoding::FullHdr)
        return;
    const float range = settings.lightmapEncoding == project::LightmapEncoding::Rgbm ? 5 : 2;
    most_ = gammaSpace_ ? range : std::pow(range, 2.2F);
}

glm::vec3 LightmapRange::encode(const glm::vec3& light) const {
    const glm::vec3 value = gammaSpace_ ? image::linearToSrgb(glm::max(light, 0.0F)) : light;
    return most_ ? glm::min(value, *most_) : value;
}

std::string LightmapRange::key() const {
    return fmt::format("{} {}", gammaSpace_, most_.value_or(0));
}

image::Texture LightmapRange::clamped(image::Texture texture) const {
    if (!most_ || !image::isDeep(texture.image.header().format))
        return texture;
    const auto decode = [source = texture.image, most = *most_]() -> image::DecodedImage {
        const image::DecodedImage& decoded = source.decode();
        if (!decoded.image)
            return decoded;
        const auto key = [&] { return fmt::format("clamped {} {}", most, image::digestOfImage(*decoded.image)); };
        return {std::make_shared<const image::Image>(
            image::cachedImage(key, [&] { return clampedLightmap(*decoded.image, most); }))};
    };
    texture.image = std::make_shared<const image::LazyImage::Source>(texture.image.header(), decode);
    return texture;
}

LightmapSummary SavedLightmap::summarise(const glm::vec4& place) const {
    const image::ImagePointer& image = file.decode().image;
    if (!image)
        return {};
    std::vector<glm::vec3> texels = texelsAt(*image, place, intrudersOf(place, places), true);
    if (texels.empty())
        texels = texelsAt(*image, place, {}, false);
    const auto dark = std::ssize(texels) > 0 ? std::ssize(texels) / 10 + 1 : 0;
    std::ranges::nth_element(texels, texels.begin() + dark, {},
                             [](const glm::vec3& texel) { return texel.r + texel.g + texel.b; });
    return {meanOfTexels(texels), meanOfTexels(std::span(texels).first(dark))};
}

SavedLightmap readLightmap(Assets& assets, const Yaml& entry) {
    scene::Lightmap textures;
    const auto load = [&](const Yaml& link, std::string_view what, image::Texture& texture) {
        assets.follow(link, what, "its objects are lit without it", [&](const Path& file) {
            texture = assets.texture(assets.imageFile(file), link.span());
            if (texture.image && texture.image.header().shape != image::ImageShape::Flat)
                texture = {};
        });
    };
    load(entry["m_Lightmap"], "lightmap", textures.color);
    if (!textures.color.image)
        return {};
    load(entry["m_DirLightmap"], "directional lightmap", textures.direction);
    load(entry["m_ShadowMask"], "shadow mask", textures.shadowMask);
    const image::LazyImage file =
        rawLightmapOf(assets.imageFile(assets.fileOf(entry["m_Lightmap"])), textures.color.image.header());
    textures.color = LightmapRange(assets.settings()).clamped(textures.color);
    return {std::make_shared<const scene::Lightmap>(std::move(textures)), file};
}

} // namespace shadery::loaders::unity

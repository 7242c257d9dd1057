#include "loaders/unity/texture_import.h"

#include "base/limits.h"
#include "codecs/image_layout.h"
#include "diagnostics/record.h"
#include "image/color.h"
#include "image/mipmaps.h"
#include "image/radiance_cube.h"
#include "image/texels.h"
#include "loaders/unity/image_edits.h"
#include "loaders/unity/texture_fidelity.h"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>

namespace shadery::loaders::unity {
namespace {

using image::Image;
using project::Yaml;

// With Unity's numbers.
enum class TextureType : std::uint8_t { Default = 0, NormalMap = 1, SingleChannel = 10, Shadowmask = 11 };
enum class TextureShape : std::uint8_t { Flat = 1, Cube = 2, Array = 4, Volume = 8 };
enum class AlphaSource : std::uint8_t { None, Input, Grey };
enum class CubeMapping : std::uint8_t { MirrorBall = 1, Panorama = 2, SixFaces = 5, Automatic = 6 };
enum class PowerOfTwo : std::uint8_t { Keep, Nearest, Larger, Smaller };

float greyOf(const glm::vec4& texel) {
    return (texel.r + texel.g + texel.b) / 3;
}

std::uint32_t roundedSide(std::uint32_t side, PowerOfTwo rule) {
    if (rule == PowerOfTwo::Keep)
        return side;
    const std::uint32_t larger = std::bit_ceil(side), smaller = std::bit_floor(side);
    const bool goesUp = rule == PowerOfTwo::Larger || (rule == PowerOfTwo::Nearest && larger - side <= side - smaller);
    return goesUp ? larger : smaller;
}

/// Before Unity 5.5 a texture had no shape, and its type was only a preset for the other fields.
TextureType typeOf(const Yaml& settings) {
    const Yaml& bumps = settings["bumpmap"];
    if (!settings["textureShape"] && (bumps["externalNormalMap"].flag() || bumps["convertToNormalMap"].flag()))
        return TextureType::NormalMap;
    return static_cast<TextureType>(settings["textureType"].integer());
}

TextureShape shapeOf(const Yaml& settings) {
    if (const Yaml& shape = settings["textureShape"])
        return static_cast<TextureShape>(shape.integer());
    return settings["generateCubemap"].flag() ? TextureShape::Cube : TextureShape::Flat;
}

/// The desktop's own limit wins over the default platform's.
std::uint32_t sizeLimitOf(const Yaml& settings) {
    constexpr int kUsual = 2048;
    int limit = settings["maxTextureSize"].integer(kUsual);
    for (const std::string_view target : {"DefaultTexturePlatform", "Standalone"})
        for (const Yaml& platform : settings["platformSettings"].children)
            if (platform["buildTarget"].text == target && (target != "Standalone" || platform["overridden"].flag()))
                limit = platform["maxTextureSize"].integer(limit);
    return std::clamp<int>(limit, 1, limits::kPictureSide);
}

constexpr int kUnchangedSwizzle = 0x03020100;

/// They outlive the `.meta`'s text. The defaults change nothing.
struct TextureSettings {
    TextureType type = TextureType::Default;
    TextureShape shape = TextureShape::Flat;
    bool isSrgb = true;
    bool hasMips = false;
    image::MipSettings mips;
    AlphaSource alpha = AlphaSource::Input;
    bool alphaIsTransparency = false;
    /// For a normal map that is made from grey levels.
    std::optional<float> bumpiness;
    bool flipsGreen = false;
    bool singleChannelIsRed = false;
    /// A byte for each channel: 0 to 3 a channel, 4 to 7 one minus it, 8 zero and 9 one.
    int swizzle = kUnchangedSwizzle;
    PowerOfTwo powerOfTwo = PowerOfTwo::Keep;
    std::uint32_t sizeLimit = limits::kPictureSide;
    glm::uvec2 grid{1};
    CubeMapping mapping = CubeMapping::Automatic;
    /// Whether a cube's mips are blurred for glossy reflections.
    bool isConvolved = false;
};

glm::uvec2 flipbookOf(const Yaml& settings) {
    constexpr int kMostCells = 2048;
    const glm::uvec2 grid(std::clamp(settings["flipbookColumns"].integer(1), 1, kMostCells),
                          std::clamp(settings["flipbookRows"].integer(1), 1, kMostCells));
    if (grid.x * grid.y > kMostCells)
        settings["flipbookRows"].fail("limit"_rule, "the texture is over the limit of 2048 layers");
    return grid;
}

TextureSettings readTextureImporter(const Yaml& settings) {
    const Yaml &mipmaps = settings["mipmaps"], &bumps = settings["bumpmap"];
    const TextureType type = typeOf(settings);
    const TextureShape shape = shapeOf(settings);
    return {.type = type,
            .shape = shape,
            .isSrgb = type != TextureType::NormalMap && type != TextureType::SingleChannel &&
                      mipmaps["sRGBTexture"].flag(!mipmaps["linearTexture"].flag()),
            .hasMips = mipmaps["enableMipMap"].flag(true),
            .mips = mipSettingsOf(settings),
            // A shadow mask's fourth channel is a light's, whatever its settings say.
            .alpha = type == TextureType::Shadowmask ? AlphaSource::Input
                                                     : static_cast<AlphaSource>(settings["alphaUsage"].integer(
                                                           settings["grayScaleToAlpha"].flag() ? 2 : 1)),
            .alphaIsTransparency = settings["alphaIsTransparency"].flag(),
            .bumpiness =
                bumps["convertToNormalMap"].flag() ? std::optional(bumps["heightScale"].real(0.25F)) : std::nullopt,
            .flipsGreen = bumps["flipGreenChannel"].flag(),
            .singleChannelIsRed = settings["singleChannelComponent"].flag(),
            .swizzle = settings["swizzle"].integer(kUnchangedSwizzle),
            .powerOfTwo = static_cast<PowerOfTwo>(settings["nPOTScale"].integer(1)),
            .sizeLimit = sizeLimitOf(settings),
            .grid =
                shape == TextureShape::Array || shape == TextureShape::Volume ? flipbookOf(settings) : glm::uvec2(1),
            .mapping = static_cast<CubeMapping>(settings["generateCubemap"].integer(6)),
            .isConvolved = shape == TextureShape::Cube && settings["cubemapConvolution"].integer() == 1 &&
                           mipmaps["enableMipMap"].flag(true)};
}

/// A DDS file is in a GPU's format already, so it keeps its size, shape and mips. No format of two channels is sRGB.
TextureSettings readIhvImporter(const Yaml& settings, const codecs::ImageHeader& header) {
    return {.shape = header.isCube ? TextureShape::Cube : TextureShape::Flat,
            .isSrgb = settings["sRGBTexture"].flag(true) && !header.isRedGreen,
            .hasMips = header.hasMips};
}

class TextureImporter {
public:
    TextureImporter(codecs::ImageFile file, const TextureSettings& settings, bool gammaSpace, int mipLimit)
        : file_(std::move(file)), settings_(settings), gammaSpace_(gammaSpace), mipLimit_(mipLimit) {}

    /// That of what `decode` gives, from the file's.
    Image headerFrom(Image header) const {
        if (!isSrgb() && header.format == image::TexelFormat::Srgb8)
            header.format = image::TexelFormat::Linear8;
        header = shaped(std::move(header));
        return settings_.isConvolved ? convolved(std::move(header)) : withinMipLimit(std::move(header));
    }

    Image decode() const {
        return codecs::cachedImport({&file_, 1}, key(), [&] { return imported(); });
    }

private:
    /// The bindings stop compiling when a setting is added.
    std::string key() const {
        const auto& [type, shape, srgb, hasMips, mips, alpha, alphaIsTransparency, bumpiness, flipsGreen,
                     singleChannelIsRed, channels, powerOfTwo, sizeLimit, grid, mapping, isConvolved] = settings_;
        const auto& [keepsBorder, coverageCutoff] = mips;
        return "texture " + Record::pack(type, shape, srgb, hasMips, keepsBorder, coverageCutoff, alpha,
                                         alphaIsTransparency, bumpiness, flipsGreen, singleChannelIsRed, channels,
                                         powerOfTwo, sizeLimit, grid.x, grid.y, mapping, isConvolved, gammaSpace_,
                                         mipLimit_);
    }

    Image imported() const {
        Image image = codecs::readImage(file_, isSrgb() ? std::nullopt : std::optional(false));
        if (gammaSpace_ && image::isDeep(image.format) && isHighRange())
            editTexels(image, [](const glm::vec4& texel) {
                return glm::vec4(image::linearToSrgb(glm::vec3(texel)), texel.a);
            });
        // Slopes are taken between the texels that are kept.
        if (settings_.type == TextureType::NormalMap && settings_.bumpiness && settings_.shape == TextureShape::Flat)
            image = shaped(std::move(image));
        if (image.shape == image::ImageShape::Flat)
            settleChannels(image);
        image = shaped(std::move(image));
        if (settings_.isConvolved)
            return convolved(std::move(image));
        if (settings_.type == TextureType::NormalMap)
            codecs::packNormals(image, codecs::NormalPacking::Dxt5nm);
        if (settings_.hasMips)
            image::generateMips(image, settings_.mips);
        return withinMipLimit(std::move(image));
    }

    bool isHighRange() const { return extensionOf(file_.path) == ".exr" || extensionOf(file_.path) == ".hdr"; }
    bool isSrgb() const { return settings_.isSrgb && !gammaSpace_; }

    void settleChannels(Image& image) const {
        // Unity works on the file's own numbers.
        const image::TexelFormat format = image.format;
        if (format == image::TexelFormat::Srgb8)
            image.format = image::TexelFormat::Linear8;
        if (settings_.type == TextureType::NormalMap) {
            if (settings_.bumpiness)
                image = normalsFromGrey(image, *settings_.bumpiness);
            if (settings_.flipsGreen)
                editTexels(image,
                           [](const glm::vec4& texel) { return glm::vec4(texel.r, 1 - texel.g, texel.b, texel.a); });
        } else if (settings_.alpha != AlphaSource::Input) {
            editTexels(image, [&](const glm::vec4& texel) {
                return glm::vec4(glm::vec3(texel), settings_.alpha == AlphaSource::Grey ? greyOf(texel) : 1);
            });
        } else if (settings_.alphaIsTransparency) {
            spreadColorUnderClear(image);
        }
        if (settings_.type == TextureType::SingleChannel)
            editTexels(image, [&](const glm::vec4& texel) {
                return settings_.singleChannelIsRed ? glm::vec4(texel.r, 0, 0, 1) : glm::vec4(0, 0, 0, texel.a);
            });
        if (settings_.swizzle != kUnchangedSwizzle)
            swizzle(image);
        image.format = format;
    }

    void swizzle(Image& image) const {
        editTexels(image, [&](const glm::vec4& texel) {
            glm::vec4 result;
            for (int channel = 0; channel < 4; ++channel) {
                const int choice = settings_.swizzle >> (8 * channel) & 15;
                // The four channels, then their inverses, then zero and one.
                if (choice < 8)
                    result[channel] = choice < 4 ? texel[choice] : 1 - texel[choice - 4];
                else
                    result[channel] = static_cast<float>(choice & 1);
            }
            return result;
        });
    }

    Image fitted(Image image, PowerOfTwo rule) const {
        glm::uvec2 size(roundedSide(image.width, rule), roundedSide(image.height, rule));
        if (const std::uint32_t longest = std::max(size.x, size.y); longest > settings_.sizeLimit)
            size = glm::max((size * settings_.sizeLimit + longest / 2) / longest, 1U);
        return size == glm::uvec2(image.width, image.height) ? std::move(image) : resized(image, size);
    }

    Image cubeOf(const Image& flat) const {
        using enum CubeMapping;
        const CubeMapping mapping = settings_.mapping;
        if (mapping == MirrorBall || (mapping != Panorama && flat.width == flat.height))
            return cubeFromMirrorBall(flat.width == flat.height ? flat : resized(flat, glm::uvec2(flat.height)));
        if (mapping == Panorama || (mapping != SixFaces && !codecs::holdsSixFaces(flat)))
            return codecs::cubeFromPanorama(flat);
        return codecs::cubeFromLayout(flat);
    }

    /// The blur is in linear light, whatever the colour space. A header gives a header.
    Image convolved(Image cube) const {
        if (cube.shape != image::ImageShape::Cube)
            return cube;
        const std::uint32_t side = std::bit_floor(std::min(cube.width, settings_.sizeLimit));
        if (cube.isHeader())
            return {cube.name, cube.shape, image::TexelFormat::Float32, side, side, 6};
        if (gammaSpace_ && cube.format == image::TexelFormat::Linear8)
            cube.format = image::TexelFormat::Srgb8;
        else if (gammaSpace_)
            editTexels(cube,
                       [](const glm::vec4& texel) { return glm::vec4(image::srgbToLinear(glm::vec3(texel)), 1); });
        Image blurred = image::RadianceCube(cube, side).convolve(gammaSpace_);
        blurred.name = cube.name;
        return blurred;
    }

    Image shaped(Image image) const {
        const TextureShape shape = settings_.shape;
        if (image.shape != image::ImageShape::Flat)
            return image;
        if (shape == TextureShape::Cube)
            return cubeOf(image);
        if (shape != TextureShape::Array && shape != TextureShape::Volume)
            return fitted(std::move(image), settings_.powerOfTwo);
        image = fitted(std::move(image), PowerOfTwo::Keep);
        // Cells must be whole texels.
        const glm::uvec2 whole = glm::max(glm::uvec2(image.width, image.height) / settings_.grid, 1U) * settings_.grid;
        if (whole != glm::uvec2(image.width, image.height))
            image = resized(image, whole);
        return codecs::stackImages(codecs::cutIntoCells(image, settings_.grid),
                                   shape == TextureShape::Array ? image::ImageShape::Array : image::ImageShape::Volume);
    }

    Image withinMipLimit(Image image) const {
        if (!settings_.hasMips || image.shape != image::ImageShape::Flat)
            return image;
        for (int dropped = 0; dropped < mipLimit_ && std::max(image.width, image.height) > 1; ++dropped) {
            if (!image.isHeader())
                image.levels.erase(image.levels.begin());
            image.width = std::max(image.width / 2, 1U);
            image.height = std::max(image.height / 2, 1U);
        }
        return image;
    }

    codecs::ImageFile file_;
    TextureSettings settings_;
    bool gammaSpace_;
    int mipLimit_;
};

image::Sampler importSampler(const Yaml& sampling, const project::QualityLevel& quality, bool hasMips) {
    const auto wrap = [&](const char* key) { return &sampling[sampling[key] ? key : "wrapMode"]; };
    image::Sampler sampler = samplerOf(sampling["filterMode"], {wrap("wrapU"), wrap("wrapV"), wrap("wrapW")});
    constexpr float kUnsetBias = -100;
    if (const float bias = sampling["mipBias"].real(); bias > kUnsetBias)
        sampler.mipBias = std::clamp(bias, -15.0F, 15.0F);
    constexpr int kForcedLevel = 9;
    const int level = sampling["aniso"].integer(1);
    if (level != 0 && sampler.filter != image::Filter::Point && quality.anisotropy != project::Anisotropy::Off &&
        hasMips)
        sampler.anisotropy =
            std::clamp(level, quality.anisotropy == project::Anisotropy::Forced ? kForcedLevel : 1, 16);
    return sampler;
}

} // namespace

image::Sampler samplerOf(const Yaml& filter, const std::array<const Yaml*, 3>& wrap) {
    image::Sampler sampler;
    if (const int mode = filter.integer(-1); mode >= 0)
        sampler.filter = static_cast<image::Filter>(std::min(mode, 2));
    for (std::size_t axis = 0; axis < wrap.size(); ++axis)
        sampler.wrap[axis] = static_cast<image::Wrap>(std::clamp(wrap[axis]->integer(), 0, 3));
    return sampler;
}

image::Texture importTexture(const codecs::ImageFile& file, const Yaml& meta, const project::QualityLevel& quality,
                             bool gammaSpace, const std::function<Diagnostic(const InputError&)>& warningOf) {
    const codecs::ImageHeader header = codecs::readImageHeader(file);
    const bool isIhv = extensionOf(file.path) == ".dds" && !meta["TextureImporter"];
    const Yaml& fields = meta[isIhv ? "IHVImageFormatImporter" : "TextureImporter"];
    const TextureSettings settings = isIhv ? readIhvImporter(fields, header) : readTextureImporter(fields);
    const int mipLimit =
        fields["ignoreMipmapLimit"].flag(fields["ignoreMasterTextureLimit"].flag()) ? 0 : quality.mipLimit;
    const TextureImporter importer(file, settings, gammaSpace, mipLimit);
    const auto decode = [importer, warningOf]() -> image::DecodedImage {
        try {
            return {std::make_shared<const Image>(importer.decode())};
        } catch (const InputError& error) {
            return {.warnings = {warningOf(error)}};
        }
    };
    return {std::make_shared<const image::LazyImage::Source>(importer.headerFrom(header.image), decode),
            importSampler(fields["textureSettings"], quality, settings.hasMips)};
}

} // namespace shadery::loaders::unity

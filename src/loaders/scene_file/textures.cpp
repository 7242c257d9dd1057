// The keys of a texture, and where its images come from.
#include "base/limits.h"
#include "codecs/image_file.h"
#include "codecs/image_layout.h"
#include "image/cached_image.h"
#include "image/color.h"
#include "image/texels.h"
#include "loaders/procedural/builtin_textures.h"
#include "loaders/scene_file/arrangement.h"
#include "loaders/scene_file/passes.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::loaders {
namespace {

using image::Image;
using image::ImageShape;

struct ImageRequest : Arrangement {
    /// Names of files or generated textures, a colour, or rows of texels.
    const Node* source = nullptr;
    bool isTexels = false;

    bool isGenerated() const { return source->text.starts_with(kBuiltinPrefix); }

    bool namesOnlyFiles() const {
        return !isTexels && !looksLikeColor(*source) && std::ranges::none_of(oneOrMany(*source), [](const Node* name) {
            return name->text.starts_with(kBuiltinPrefix);
        });
    }

    std::string arrangementKey() const {
        const glm::uvec2 cells = grid.value_or(glm::uvec2(0));
        return fmt::format("{} {} {} {} {} {} {}", shape ? static_cast<int>(*shape) : -1, cells.x, cells.y,
                           srgb.has_value(), srgb.value_or(false), static_cast<int>(packing), mips);
    }

    std::string key() const {
        return fmt::format("{} {} {} {}", isGenerated() ? "" : source->source->path.string(), spelledOut(*source),
                           isTexels, arrangementKey());
    }
};

/// The top row comes first, as in a picture. Floats keep the numbers exact.
Image imageOfTexels(const std::vector<std::vector<const Node*>>& rows, bool isSrgb) {
    Image image =
        image::blankImage("texels", ImageShape::Flat, image::TexelFormat::Float32, {rows[0].size(), rows.size(), 1});
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < image.width; ++x) {
            const glm::vec4 color = readColor(*rows[y][x]);
            image::writeTexel(image, {x, rows.size() - 1 - y, 0},
                              isSrgb ? glm::vec4(image::srgbToLinear(color), color.w) : color);
        }
    }
    return image;
}

Image readTexels(const Node& node, bool isSrgb) {
    std::vector<std::vector<const Node*>> rows;
    for (const Node* row : oneOrMany(node)) {
        if (!row->isList())
            failExpecting(*row, "a list of rows, each a list of colours");
        rows.push_back(oneOrMany(*row));
        if (rows.back().size() != rows[0].size())
            failExpecting(*row, fmt::format("{} colours, as in the first row", rows[0].size()));
    }
    if (std::max(rows.size(), rows[0].size()) > limits::kPictureSide)
        node.fail("limit"_rule, fmt::format("the texture is over the limit of {} a side", limits::kPictureSide));
    return imageOfTexels(rows, isSrgb);
}

codecs::ImageFile findImageFile(Loader& loader, const Node& name) {
    return {.path = loader.findFile(name), .files = loader.compiler.host().files};
}

Image readOneImage(Loader& loader, const Node& name, const Arrangement& request) {
    if (!readString(name).starts_with(kBuiltinPrefix))
        return codecs::readImage(findImageFile(loader, name), request.srgb);
    std::optional<Image> image = builtinImage(name.text, request.shape.value_or(ImageShape::Flat));
    if (!image)
        name.fail("bad-value"_rule, fmt::format("there is no generated texture '{}'", name.text),
                  nameHelp(name.text, builtinTextureNames()));
    if (request.srgb && !image::isDeep(image->format))
        image->format = *request.srgb ? image::TexelFormat::Srgb8 : image::TexelFormat::Linear8;
    return std::move(*image);
}

Image assembleImage(Loader& loader, const ImageRequest& request) {
    const Node& source = *request.source;
    if (request.isTexels)
        return reshaped(readTexels(source, request.srgb.value_or(true)), request);
    if (looksLikeColor(source)) {
        const ImageShape shape = request.shape.value_or(ImageShape::Flat);
        return codecs::stackImages(
            std::vector(shape == ImageShape::Cube ? 6 : 1, imageOfTexels({{&source}}, request.srgb.value_or(true))),
            shape);
    }
    if (!source.isList())
        return reshaped(readOneImage(loader, source, request), request);
    const std::vector<const Node*> names = oneOrMany(source);
    return stacked(
        names.size(), [&](std::size_t index) { return readOneImage(loader, *names[index], {.srgb = request.srgb}); },
        request);
}

/// The headers are put together at once, so that a mistake is found whether or not anything draws with the texture.
image::LazyImage::Source deferFiles(Loader& loader, const ImageRequest& request) {
    std::vector<codecs::ImageFile> files;
    for (const Node* name : oneOrMany(*request.source)) {
        files.push_back(findImageFile(loader, *name));
        if (extensionOf(files.back().path) == ".rendertexture")
            name->fail("unsupported"_rule, "only a Unity material can read a render texture",
                       "name one of 'textures' as texture:NAME, and fill it with a pass");
    }
    const Arrangement& arrangement = request;
    const auto assemble = [files, arrangement, isList = request.source->isList(),
                           place = request.source->span()](bool onlyHeader) {
        const auto layerAt = [&](std::size_t index) {
            return onlyHeader ? codecs::readImageHeader(files[index], arrangement.srgb).image
                              : codecs::readImage(files[index], arrangement.srgb);
        };
        try {
            return isList ? stacked(files.size(), layerAt, arrangement) : reshaped(layerAt(0), arrangement);
        } catch (const InputError& error) {
            blame(error, place);
        }
    };
    const auto decode = [assemble, arrangement, files,
                         settings = fmt::format("{} {}", request.source->isList(), request.arrangementKey())] {
        const auto make = [&] { return finished(assemble(false), arrangement); };
        return image::DecodedImage{std::make_shared<const Image>(codecs::cachedImport(files, settings, make))};
    };
    return {assemble(true), decode};
}

image::LazyImage loadImage(Loader& loader, const ImageRequest& request) {
    if (request.namesOnlyFiles())
        return loader.assets.get<image::LazyImage::Source>(request.key(), loader.log.files,
                                                           [&] { return deferFiles(loader, request); });
    const auto make = [&] {
        return finished(blaming(*request.source, [&] { return assembleImage(loader, request); }), request);
    };
    return loader.assets.get<Image>(request.key(), loader.log.files, [&] {
        return request.isGenerated() ? image::cachedImage(request.key(), make) : make();
    });
}

ImageRequest defaultRequest(const Node* source, const TextureUse& use) {
    return {{.shape = use.shape,
             .srgb = use.isNormalMap ? std::optional(false) : std::nullopt,
             .packing = use.isNormalMap ? codecs::NormalPacking::Rgb : codecs::NormalPacking::None},
            source};
}

ImageRequest readImageRequest(const Fields& fields, const TextureUse& use) {
    fields.forbidTogether("file", "texels");
    ImageRequest request = defaultRequest(fields["texels"] ? fields["texels"] : fields["file"], use);
    request.isTexels = fields["texels"] != nullptr;
    if (const Node* shape = fields["shape"]) {
        request.shape = static_cast<ImageShape>(readChoice(*shape, {"2d", "array", "cube", "3d"}));
        if (use.shape && use.shape != request.shape)
            shape->fail("bad-value"_rule, "the shader declares this texture with another shape");
    }
    if (const Node* grid = fields["grid"])
        request.grid = readIntegerPair(*grid, {1, kMostLayers});
    fields.choose("normal_map", request.packing, {"none", "rgb", "dxt5nm", "bc5"});
    if (request.packing != codecs::NormalPacking::None)
        request.srgb = false;
    if (const Node* srgb = fields["srgb"])
        request.srgb = readFlag(*srgb);
    fields.read("mips", request.mips);
    return request;
}

void readSampling(const Fields& fields, image::Texture& texture) {
    if (const Node* wrap = fields["wrap"]) {
        const std::vector<const Node*> modes = oneOrMany(*wrap);
        if (modes.size() > 3)
            failExpecting(*wrap, "a mode for each of u, v and w at most");
        for (std::size_t axis = 0; axis < 3; ++axis)
            texture.sampler.wrap[axis] = static_cast<image::Wrap>(readChoice(
                *modes[std::min(axis, modes.size() - 1)], {image::kWrapNames.begin(), image::kWrapNames.end()}));
    }
    if (const Node* filter = fields["filter"]) {
        texture.sampler.filter =
            static_cast<image::Filter>(readChoice(*filter, {image::kFilterNames.begin(), image::kFilterNames.end()}));
        // Whoever asks for a filter wants to see it, not a generated texture's anisotropy on top.
        texture.sampler.anisotropy = 1;
    }
    fields.read("aniso", texture.sampler.anisotropy, {1, 16});
    fields.read("mip_bias", texture.sampler.mipBias, {-15, 15});
    texture.scaleOffset = {fields["tiling"] ? readFactors<2>(*fields["tiling"]) : glm::vec2(1),
                           fields["offset"] ? readVector<2>(*fields["offset"]) : glm::vec2(0)};
}

image::Texture loadTexture(Loader& loader, const ImageRequest& request) {
    image::Texture texture{loadImage(loader, request)};
    if (request.isGenerated())
        texture.sampler = builtinSampler(request.source->text);
    return texture;
}

} // namespace

image::LazyImage loadNamedImage(Loader& loader, const std::string& name, const TextureUse& use) {
    // The name stands alone in a file of its own, which gives it a folder and gives messages a place.
    const auto source = std::make_shared<SourceFile>(std::filesystem::current_path() / "the inspector", name);
    const Node node{.kind = Node::Kind::Scalar, .text = name, .source = source.get()};
    try {
        return loadImage(loader, defaultRequest(&node, use));
    } catch (const InputError& error) {
        Diagnostics diagnostics = error.diagnostics();
        for (Diagnostic& each : diagnostics)
            if (each.span.source == source)
                each.span = wholeFile(source->path);
        throw InputError(std::move(diagnostics));
    }
}

image::Texture readTexture(Loader& loader, const Node& node, const TextureUse& use) {
    if (node.kind == Node::Kind::Empty)
        failExpecting(node, "a texture");
    const Node* file = node.isMap() ? node.find("file") : &node;
    if (std::optional<image::Texture> drawn = file ? readPassTextureValue(loader, *file, use) : std::nullopt) {
        if (node.isMap())
            readSampling(Fields(node, {"file", "wrap", "filter", "aniso", "mip_bias", "tiling", "offset"}), *drawn);
        return *std::move(drawn);
    }
    if (!node.isMap())
        return loadTexture(loader, defaultRequest(&node, use));
    const Fields fields(node, {"file", "texels", "shape", "grid", "srgb", "normal_map", "mips", "wrap", "filter",
                               "aniso", "mip_bias", "tiling", "offset"});
    const ImageRequest request = readImageRequest(fields, use);
    image::Texture texture = request.source ? loadTexture(loader, request) : image::Texture();
    readSampling(fields, texture);
    return texture;
}

} // namespace shadery::loaders

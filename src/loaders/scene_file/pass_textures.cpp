// `textures`, and the value `texture:NAME`.
#include "loaders/scene_file/passes.h"
#include "scene/features/passes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <ranges>

namespace shadery::loaders {
namespace {

constexpr std::string_view kPassTexturePrefix = "texture:";
constexpr std::size_t kMostPassTextures = 64;
constexpr double kLongestPassTextureSide = 8192;
/// Of an array or a volume.
constexpr double kLongestLayeredSide = 2048;
constexpr std::uint64_t kMostLayeredTexels = 1 << 26;

void checkPassTextureName(const Node& name) {
    checkPlainName(name);
    if (name.text == scene::kCameraColor || name.text == scene::kCameraDepth || name.text == "none")
        name.fail("bad-value"_rule,
                  fmt::format("'{}' has a special meaning in 'from' and 'to', so a texture cannot have that name",
                              name.text));
}

void readPassTextureSize(const Fields& fields, scene::PassTexture& texture) {
    using enum image::ImageShape;
    if (const Node* shape = fields["shape"])
        texture.shape = std::array{Flat, Array, Volume}[readChoice(*shape, {"2d", "array", "3d"})];
    if (texture.shape == Flat) {
        if (const Node* size = fields["size"])
            texture.size = readIntegerPair(*size, {1, kLongestPassTextureSide});
        return;
    }
    const Node& size = fields.require("size");
    if (!size.isList() || size.items.size() != 3)
        failExpecting(size, "a list of 3 numbers");
    const auto side = [&](std::size_t axis) { return readInteger(*size.items[axis], {1, kLongestLayeredSide}); };
    texture.size = glm::uvec2{side(0), side(1)};
    texture.layers = side(2);
    if (std::uint64_t{texture.size->x} * texture.size->y * texture.layers > kMostLayeredTexels)
        size.fail("limit"_rule, fmt::format("an array or a 3D texture has at most {} texels", kMostLayeredTexels));
}

scene::PassTexture readPassTexture(const Node& node) {
    const Fields fields(node, {"size", "shape", "scale", "format", "filter", "wrap", "keep"});
    fields.forbidTogether("size", "scale");
    scene::PassTexture texture;
    readPassTextureSize(fields, texture);
    fields.read("scale", texture.scale, {0.001, 4});
    if (const Node* format = fields["format"]) {
        // In the order of TargetFormat, and then the camera's.
        const std::size_t index =
            readChoice(*format, {"r8", "rg8", "rgba8", "rgba8_srgb", "rgb10a2", "rgba16", "rg11b10f", "r16f", "rg16f",
                                 "rgba16f", "r32f", "rg32f", "rgba32f", "r32u", "depth", "camera"});
        const auto named = static_cast<scene::TargetFormat>(index);
        texture.format = named <= scene::TargetFormat::Depth ? std::optional(named) : std::nullopt;
    }
    if (texture.isDepth() && texture.shape != image::ImageShape::Flat)
        fields["shape"]->fail("bad-value"_rule, "a depth texture is 2D");
    if (texture.isDepth() || texture.format == scene::TargetFormat::R32Uint)
        texture.sampler.filter = image::Filter::Point;
    fields.choose("filter", texture.sampler.filter, {"point", "bilinear"});
    image::Wrap wrap = image::Wrap::Clamp;
    fields.choose("wrap", wrap, {"repeat", "clamp", "mirror", "mirror_once"});
    texture.sampler.wrap.fill(wrap);
    fields.read("keep", texture.isKept);
    return texture;
}

} // namespace

void readPassTextures(Loader& loader, const Node& node) {
    auto& textures = loader.result.base.passTextures;
    for (const auto& [name, value] : std::views::zip(readKeys(node), node.items)) {
        checkPassTextureName(*name);
        const scene::PassTexture texture = readPassTexture(*value);
        // Passes may have taken the earlier one as their depth buffer.
        if (const auto earlier = textures.find(name->text);
            earlier != textures.end() && earlier->second->isDepth() != texture.isDepth())
            name->fail(
                "bad-value"_rule,
                fmt::format("there is a {} texture '{}' already", texture.isDepth() ? "colour" : "depth", name->text),
                "give this one another name");
        textures[name->text] = std::make_shared<const scene::PassTexture>(texture);
        if (textures.size() > kMostPassTextures)
            name->fail("limit"_rule,
                       fmt::format("the scene is over the limit of {} textures for passes", kMostPassTextures));
    }
}

std::string readPassTextureName(const Loader& loader, const Node& node) {
    const std::string& written = readString(node);
    std::string name = written.substr(written.starts_with(kPassTexturePrefix) ? kPassTexturePrefix.size() : 0);
    const auto& textures = loader.result.base.passTextures;
    if (textures.contains(name))
        return name;
    const std::string help = nameHelp(name, std::views::keys(textures) | std::ranges::to<std::vector>());
    node.fail("bad-value"_rule, fmt::format("there is no texture '{}'", name),
              help.empty() ? "define it under 'textures'" : help);
}

std::optional<image::Texture> readPassTextureValue(const Loader& loader, const Node& node, const TextureUse& use) {
    if (!node.text.starts_with(kPassTexturePrefix))
        return std::nullopt;
    const std::string name = readPassTextureName(loader, node);
    const scene::PassTexture& texture = *loader.result.base.passTextures.at(name);
    if (use.shape.value_or(texture.shape) != texture.shape)
        node.fail("bad-value"_rule,
                  fmt::format("the shader declares this texture with another shape than '{}' has", name),
                  "a texture's 'shape' is 2d, array or 3d");
    return image::Texture{.sampler = texture.sampler, .passTexture = name};
}

std::string readDrawableTextureName(const Loader& loader, const Node& node) {
    std::string name = readPassTextureName(loader, node);
    const scene::PassTexture& texture = *loader.result.base.passTextures.at(name);
    if (texture.shape != image::ImageShape::Flat || texture.format == scene::TargetFormat::R32Uint)
        node.fail("bad-value"_rule,
                  fmt::format("'{}' is an array, 3D or of integers, and only 'set' can give it to a shader", name));
    return name;
}

void checkPlainName(const Node& name) {
    const auto isPlain = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    if (name.text.empty() || !std::ranges::all_of(name.text, isPlain))
        failExpecting(name, "a name of letters, digits and '_'");
}

} // namespace shadery::loaders

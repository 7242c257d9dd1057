#include "frame/stock.h"

#include "base/text.h"
#include "scene/texels.h"

#include <algorithm>

namespace shadery::frame {
namespace {

struct DefaultTexture {
    std::string_view name;
    scene::TexelFormat format;
    std::array<std::uint8_t, 4> texel;
};

constexpr std::array<DefaultTexture, 7> kDefaultTextures = {{
    {"gray", scene::TexelFormat::Srgb8, {128, 128, 128, 128}},
    {"white", scene::TexelFormat::Srgb8, {255, 255, 255, 255}},
    {"black", scene::TexelFormat::Srgb8, {0, 0, 0, 0}},
    {"red", scene::TexelFormat::Srgb8, {255, 0, 0, 0}},
    {"bump", scene::TexelFormat::Linear8, {128, 128, 255, 255}},
    {"linearGray", scene::TexelFormat::Linear8, {128, 128, 128, 128}},
    {"linearGrey", scene::TexelFormat::Linear8, {128, 128, 128, 128}},
}};

scene::Image makeDefaultImage(const DefaultTexture& texture, scene::ImageShape shape) {
    const std::uint32_t layers = shape == scene::ImageShape::Cube ? 6 : 1;
    const glm::uvec3 size(Stock::kDefaultSide, Stock::kDefaultSide, layers);
    scene::Image image = scene::blankImage(std::string(texture.name), shape, texture.format, size);
    for (std::size_t index = 0; index < image.levels[0].size(); ++index)
        image.levels[0][index] = texture.texel[index % 4];
    return image;
}

} // namespace

scene::MaterialPointer Stock::material(const std::string& name, scene::Values values, shaderlab::Keywords keywords) {
    compiler::ShaderPointer& shader = shaders_[name];
    if (!shader)
        shader = compiler_.load(dataFolder() / "shaderlib" / "Shadery" / (name + ".shader"));
    return std::make_shared<const scene::Material>(
        scene::Material{.name = name, .shader = shader, .values = std::move(values), .keywords = std::move(keywords)});
}

const scene::ImagePointer& Stock::defaultImage(std::string_view name, scene::ImageShape shape) {
    const auto found = std::ranges::find_if(
        kDefaultTextures, [&](const DefaultTexture& texture) { return equalsIgnoringCase(texture.name, name); });
    const DefaultTexture& texture = found != kDefaultTextures.end() ? *found : kDefaultTextures.front();
    scene::ImagePointer& image = images_[{texture.name, shape}];
    if (!image)
        image = std::make_shared<const scene::Image>(makeDefaultImage(texture, shape));
    return image;
}

scene::ImagePointer Stock::unconverted(const scene::ImagePointer& image) {
    if (image->format != scene::TexelFormat::Srgb8)
        return image;
    scene::ImagePointer& known = unconverted_[image];
    if (!known) {
        scene::Image copy = *image;
        copy.format = scene::TexelFormat::Linear8;
        known = std::make_shared<const scene::Image>(std::move(copy));
    }
    return known;
}

const scene::MeshPointer& Stock::fullTriangle() {
    if (!fullTriangle_)
        fullTriangle_ =
            std::make_shared<const scene::Mesh>(scene::Mesh{.name = "full triangle",
                                                            .positions = {{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}},
                                                            .indices = {0, 1, 2},
                                                            .subMeshes = {{0, 3}}});
    return fullTriangle_;
}

} // namespace shadery::frame

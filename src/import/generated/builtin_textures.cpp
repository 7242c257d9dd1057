#include "import/generated/builtin_textures.h"

#include "import/generated/painting.h"

#include <algorithm>

namespace shadery::import {
namespace {

struct BuiltinTexture {
    std::string_view name;
    scene::Image (*make)();
    scene::Wrap wrap = scene::Wrap::Repeat;
    scene::Image (*makeVolume)() = nullptr;
};

constexpr BuiltinTexture kBuiltinTextures[] = {
    {"builtin:checker", checkerImage},
    {"builtin:uv", uvImage},
    {"builtin:noise", noiseImage, scene::Wrap::Repeat, noiseVolume},
    {"builtin:hills", hillsImage},
    {"builtin:mountains", mountainsImage},
    {"builtin:stone", [] { return flagstoneImage(PavingMap::Color); }},
    {"builtin:stone_normal", [] { return flagstoneImage(PavingMap::Normal); }},
    {"builtin:stone_height", [] { return flagstoneImage(PavingMap::Height); }},
    {"builtin:wang", [] { return wangImage(PavingMap::Color); }},
    {"builtin:wang_normal", [] { return wangImage(PavingMap::Normal); }},
    {"builtin:wang_height", [] { return wangImage(PavingMap::Height); }},
    {"builtin:rock", [] { return rockImage(SurfaceMap::Color); }},
    {"builtin:rock_normal", [] { return rockImage(SurfaceMap::Normal); }},
    {"builtin:sand", [] { return sandImage(SurfaceMap::Color); }},
    {"builtin:sand_normal", [] { return sandImage(SurfaceMap::Normal); }},
    {"builtin:concrete", [] { return concreteImage(SurfaceMap::Color); }},
    {"builtin:concrete_normal", [] { return concreteImage(SurfaceMap::Normal); }},
    {"builtin:wood", woodImage},
    {"builtin:ripples", ripplesImage},
    {"builtin:foam", foamImage},
    {"builtin:caustics", causticsImage},
    {"builtin:markings", markingsImage, scene::Wrap::Clamp},
    {"builtin:sdf", distanceFieldImage, scene::Wrap::Clamp},
    {"builtin:holes", holesImage, scene::Wrap::Clamp},
    {"builtin:dusk", duskImage, scene::Wrap::Clamp},
    {"builtin:sky", skyImage, scene::Wrap::Clamp},
    {"builtin:evening", eveningImage, scene::Wrap::Clamp},
};

const BuiltinTexture* findBuiltin(std::string_view name) {
    const auto* found = std::ranges::find(kBuiltinTextures, name, &BuiltinTexture::name);
    return found == std::end(kBuiltinTextures) ? nullptr : found;
}

} // namespace

std::vector<std::string> builtinTextureNames() {
    std::vector<std::string> names;
    for (const BuiltinTexture& each : kBuiltinTextures)
        names.emplace_back(each.name);
    return names;
}

std::optional<scene::Image> builtinImage(std::string_view name, scene::ImageShape wanted) {
    const BuiltinTexture* builtin = findBuiltin(name);
    if (!builtin)
        return std::nullopt;
    scene::Image image =
        wanted == scene::ImageShape::Volume && builtin->makeVolume ? builtin->makeVolume() : builtin->make();
    image.name = name;
    return image;
}

scene::Sampler builtinSampler(std::string_view name) {
    scene::Sampler sampler{.filter = scene::Filter::Trilinear, .anisotropy = 8};
    if (const BuiltinTexture* builtin = findBuiltin(name))
        sampler.wrap.fill(builtin->wrap);
    return sampler;
}

} // namespace shadery::import

#include "loaders/unity/skybox.h"

#include "codecs/image_layout.h"
#include "diagnostics/record.h"
#include "image/cached_image.h"
#include "image/color.h"
#include "image/mipmaps.h"
#include "image/texels.h"
#include "loaders/unity/image_edits.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace shadery::loaders::unity {
namespace {

class SkyboxReader {
public:
    SkyboxReader(Assets& assets, const project::MaterialAsset& material) : assets_(assets), material_(material) {}

    scene::Sky read() {
        const std::string_view shader = project::builtInShaderName(material_.shader);
        if (shader == "Skybox/Procedural")
            return procedural();
        std::vector<image::Image> sources = sourcesOf(shader);
        const bool isGamma = assets_.settings().gammaSpace;
        const glm::vec3 tint = linearFactor(isGamma);
        const float brightest = std::max({tint.r, tint.g, tint.b, 1e-6F});
        const auto key = [&] {
            std::string text = "sky " + Record::pack(std::string(shader), isGamma, tint.r, tint.g, tint.b);
            for (const auto& [name, value] : material_.floats)
                text += Record::pack(name, value);
            for (const image::Image& source : sources)
                text += image::digestOfImage(source);
            return text;
        };
        const auto make = [&] { return tinted(cubeOf(shader, sources), tint, brightest, isGamma); };
        return scene::ImageSky{std::make_shared<const image::Image>(image::cachedImage(key, make)), brightest,
                               number("_Rotation", 0)};
    }

private:
    static image::Image tinted(image::Image cube, const glm::vec3& tint, float brightest, bool isGamma) {
        cube.levels.resize(1);
        if (isGamma && cube.format == image::TexelFormat::Linear8)
            cube.format = image::TexelFormat::Srgb8;
        const bool decodes = isGamma && image::isDeep(cube.format);
        if (decodes || tint != glm::vec3(brightest))
            editTexels(cube, [&](const glm::vec3& texel) {
                return glm::vec4((decodes ? image::srgbToLinear(texel) : texel) * tint / brightest, 1);
            });
        image::generateMips(cube);
        return cube;
    }
    /// The shaders multiply by the tint, by 2 and by the exposure, each in the project's colour space.
    glm::vec3 linearFactor(bool isGamma) const {
        const glm::vec3 tint = glm::max(color("_Tint", glm::vec3(0.5F)), 0.F);
        const float exposure = std::max(number("_Exposure", 1), 0.F);
        if (isGamma)
            return glm::pow(2 * exposure * tint, glm::vec3(2.2F));
        return image::srgbToLinear(tint) * image::gammaToLinear(2) * image::gammaToLinear(exposure);
    }

    std::vector<image::Image> sourcesOf(std::string_view shader) {
        std::vector<image::Image> sources;
        if (shader != "Skybox/6 Sided")
            sources.push_back(image(shader == "Skybox/Cubemap" ? "_Tex" : "_MainTex"));
        else
            for (const char* name : {"_LeftTex", "_RightTex", "_UpTex", "_DownTex", "_FrontTex", "_BackTex"})
                sources.push_back(image(name));
        return sources;
    }

    image::Image cubeOf(std::string_view shader, const std::vector<image::Image>& sources) const {
        if (shader == "Skybox/6 Sided")
            return sixSided(sources);
        const image::Image& source = sources.front();
        if (source.shape == image::ImageShape::Cube)
            return source;
        const bool isFrames = number("_Mapping", 1) == 0 && codecs::holdsSixFaces(source);
        return isFrames ? codecs::cubeFromLayout(source) : panoramic(source);
    }

    float number(const std::string& name, float fallback) const {
        const auto found = material_.floats.find(name);
        return found == material_.floats.end() ? fallback : static_cast<float>(found->second);
    }

    glm::vec3 color(const std::string& name, const glm::vec3& fallback) const {
        const auto found = material_.colors.find(name);
        return found == material_.colors.end() ? fallback
                                               : glm::vec3(found->second[0], found->second[1], found->second[2]);
    }

    image::Image image(const std::string& name) {
        if (const auto slot = material_.textures.find(name); slot != material_.textures.end())
            if (const image::ImagePointer found = assets_.image(slot->second.texture, material_.file))
                return *found;
        image::Image grey = image::blankImage("grey", image::ImageShape::Flat, image::TexelFormat::Srgb8, {2, 1, 1});
        std::ranges::fill(grey.levels[0].edit(), 128);
        return grey;
    }

    scene::ProceduralSky procedural() const {
        const scene::ProceduralSky usual;
        return {number("_SunSize", usual.sunSize),
                number("_SunSizeConvergence", usual.sunSizeConvergence),
                number("_AtmosphereThickness", usual.atmosphereThickness),
                color("_SkyTint", usual.tint),
                color("_GroundColor", usual.groundColor),
                number("_Exposure", usual.exposure),
                static_cast<scene::SunDisc>(std::fmin(std::fmax(number("_SunDisk", 2), 0.F), 2.F))};
    }

    /// Of a stereo image, the left eye's half: the left, or the top.
    image::Image panoramic(const image::Image& flat) const {
        const bool isHalfTurn = number("_ImageType", 0) != 0, showsBack = number("_MirrorOnBack", 0) != 0;
        const float layout = number("_Layout", 0);
        const glm::vec2 share(layout == 1 ? 0.5F : 1, layout == 2 ? 0.5F : 1);
        const float around = static_cast<float>(flat.width) * share.x * (isHalfTurn ? 2.F : 1.F);
        const std::uint32_t side = std::max(static_cast<std::uint32_t>(around / 4), 1U);
        return codecs::cubeFromProjection(flat, side, [&](const glm::vec3& direction) {
            glm::vec2 uv = codecs::panoramaPlace(direction);
            if (isHalfTurn && !showsBack && uv.x > 0.5F)
                return glm::vec4(0, 0, 0, 1);
            if (isHalfTurn)
                uv.x = glm::fract(2 * uv.x);
            return codecs::samplePanorama(flat, uv * share + glm::vec2(0, 1 - share.y));
        });
    }

    static image::Image sixSided(std::vector<image::Image> faces) {
        const auto tallest = std::ranges::max_element(faces, {}, &image::Image::height);
        const std::uint32_t side = tallest->height;
        const image::TexelFormat format = tallest->format;
        for (image::Image& face : faces) {
            if (face.width != side || face.height != side || face.layers != 1)
                face = resized(face, {side, side});
            if (face.format != format)
                face = codecs::inFormat(face, format);
        }
        return codecs::stackImages(faces, image::ImageShape::Cube);
    }

    Assets& assets_;
    const project::MaterialAsset& material_;
};

} // namespace

scene::Sky readBuiltInSkybox(Assets& assets, const project::MaterialAsset& material) {
    return SkyboxReader(assets, material).read();
}

} // namespace shadery::loaders::unity

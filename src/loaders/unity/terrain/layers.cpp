#include "loaders/unity/terrain/layers.h"

#include "base/text.h"
#include "image/texels.h"
#include "lang/shaderlab/shader_file.h"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>

namespace shadery::loaders::unity {
namespace {

constexpr std::size_t kLayersPerControl = 4, kMostTerrainLayers = 256;

glm::vec4 layerVector(const Yaml& value, float fallback) {
    return {value["x"].real(fallback), value["y"].real(fallback), value["z"].real(fallback), value["w"].real(fallback)};
}

scene::Numbers layerNumbers(const glm::vec4& value) {
    return {value.x, value.y, value.z, value.w};
}

/// Unity's importer drops an alpha that is 1 everywhere.
bool usesItsAlpha(const image::Texture& texture) {
    const image::ImagePointer image = texture.image ? texture.image.decode().image : nullptr;
    if (!image)
        return false;
    const image::Level& bytes = image->levels.front();
    for (std::uint32_t index = 0; index < image->width * image->height; ++index)
        if (image::isDeep(image->format)
                ? image::readTexel(*image, {index % image->width, index / image->width, 0}).a < 1
                : bytes[4 * std::size_t{index} + 3] < 255)
            return true;
    return false;
}

/// What the terrain's shader says of itself.
struct TerrainShaderFacts {
    std::size_t layers = kLayersPerControl;
    compiler::ShaderPointer addPass;
};

TerrainShaderFacts terrainFactsOf(Assets& assets, const compiler::Shader& shader) {
    TerrainShaderFacts facts;
    if (extensionOf(shader.path) != ".shader")
        return facts;
    try {
        const shaderlab::ShaderFile file =
            shaderlab::parseShaderFile(readSourceFile(assets.project().files(), shader.path));
        for (const shaderlab::SubShader& subShader : file.subShaders)
            if (const auto count = subShader.tags.find("splatcount"); count != subShader.tags.end())
                for (const std::size_t layers : {8, 12, 16, 20, 24, 28, 32})
                    if (parseNumber(count->second) == layers)
                        facts.layers = layers;
        if (const auto name = file.dependencies.find("AddPassShader"); name != file.dependencies.end())
            facts.addPass = assets.findShader(name->second);
    } catch (const InputError& error) {
        for (const Diagnostic& diagnostic : error.diagnostics())
            assets.note(diagnostic);
    }
    return facts;
}

class TerrainPainter {
public:
    TerrainPainter(Assets& assets, const Yaml& data, const Heightfield& field)
        : assets_(assets), splats_(data["m_SplatDatabase"]), size_(field.size().x, field.size().z) {
        static const Yaml kBlank;
        // Before Unity 2018.3 the layers lie in the terrain's data.
        for (const Yaml& layer : splats_["m_Splats"].children)
            layers_.push_back(&layer);
        for (const Yaml& link : splats_["m_TerrainLayers"].children) {
            layers_.push_back(&kBlank);
            assets.follow(link, "terrain layer", "it is blank", [&](const Path& file) {
                layers_.back() = &Assets::objectIn(assets.text(file), link.reference().fileId);
            });
        }
        if (layers_.size() > kMostTerrainLayers)
            splats_.fail("limit"_rule, fmt::format("the terrain is over the limit of {} layers", kMostTerrainLayers));
        if (layers_.empty())
            layers_.push_back(&kBlank);
        readHoles(data["m_Heightmap"]["m_Holes"], field.cells());
    }

    std::size_t layerCount() const { return layers_.size(); }

    /// With `count` layers from `first`.
    scene::MaterialPointer painted(scene::Material material, std::size_t first, std::size_t count) {
        material.instancing = false;
        material.values["_NumLayersCount"] = scene::Numbers{static_cast<double>(layers_.size())};
        for (const char* keyword : {"_NORMALMAP", "_MASKMAP"})
            material.keywords.erase(keyword);
        const std::vector<Yaml>& controls = splats_["m_AlphaTextures"].children;
        for (std::size_t slot = 0; slot < count && first + slot < layers_.size(); ++slot) {
            setLayer(material, *layers_[first + slot], slot);
            if (const std::size_t control = (first + slot) / kLayersPerControl;
                slot % kLayersPerControl == 0 && control < controls.size())
                material.values[fmt::format("_Control{}", slot / kLayersPerControl)] = textureOf(controls[control]);
        }
        if (material.values.contains("_Control0"))
            material.values["_Control"] = material.values["_Control0"];
        if (holes_.image) {
            material.values["_TerrainHolesTexture"] = holes_;
            material.keywords.insert("_ALPHATEST_ON");
        }
        return std::make_shared<const scene::Material>(std::move(material));
    }

private:
    image::Texture textureOf(const Yaml& link) {
        return link ? assets_.texture(link.reference(), link.file->path()) : image::Texture();
    }

    /// A byte for each cell, which is 0 in a hole.
    void readHoles(const Yaml& holes, std::uint32_t cells) {
        const std::string bytes = holes.bytes();
        if (bytes.size() != std::size_t{cells} * cells || !bytes.contains('\0'))
            return;
        image::Image image =
            image::blankImage("Terrain holes", image::ImageShape::Flat, image::TexelFormat::Linear8, {cells, cells, 1});
        for (std::size_t at = 0; at < image.levels[0].size(); ++at)
            image.levels[0][at] = static_cast<std::uint8_t>(bytes[at / 4]);
        constexpr image::Wrap kClamp = image::Wrap::Clamp;
        holes_ = {std::make_shared<const image::Image>(std::move(image)),
                  {.wrap = {kClamp, kClamp, kClamp}, .filter = image::Filter::Point}};
    }

    void setLayer(scene::Material& material, const Yaml& layer, std::size_t slot) {
        const auto field = [&](const char* key, const char* oldKey) -> const Yaml& {
            return layer[key] ? layer[key] : layer[oldKey];
        };
        const auto set = [&](const char* name, scene::Value value) {
            material.values[fmt::format("{}{}", name, slot)] = std::move(value);
        };
        const auto setNumber = [&](const char* name, double value) { set(name, scene::Numbers{value}); };

        image::Texture diffuse = textureOf(field("m_DiffuseTexture", "texture"));
        const image::Texture normal = textureOf(field("m_NormalMapTexture", "normalMap"));
        const image::Texture mask = textureOf(layer["m_MaskMapTexture"]);
        glm::vec2 tile = layerVector(field("m_TileSize", "tileSize"), 15);
        tile = {tile.x == 0 ? 1 : tile.x, tile.y == 0 ? 1 : tile.y};
        diffuse.scaleOffset = {size_ / tile, glm::vec2(layerVector(field("m_TileOffset", "tileOffset"), 0)) / tile};
        set("_Splat", diffuse);
        set("_Normal", normal);
        set("_Mask", mask);
        if (normal.image)
            material.keywords.insert("_NORMALMAP");
        if (mask.image)
            material.keywords.insert("_MASKMAP");

        // The shader multiplies the smoothness by the texture's alpha.
        constexpr int kFromAlpha = 1;
        const bool hasAlpha = usesItsAlpha(diffuse);
        const int source = hasAlpha ? layer["m_SmoothnessSource"].integer(kFromAlpha) : 0;
        setNumber("_Smoothness", source == kFromAlpha ? 1 : field("m_Smoothness", "smoothness").real());
        setNumber("_SmoothnessSource", source);
        setNumber("_DiffuseHasAlpha", hasAlpha ? 1 : 0);
        setNumber("_Metallic", layer["m_Metallic"].real(layer["specularMetallic"]["w"].real()));
        setNumber("_NormalScale", layer["m_NormalScale"].real(1));
        setNumber("_LayerHasMask", mask.image ? 1 : 0);
        for (const std::string map : {"Diffuse", "MaskMap"}) {
            const glm::vec4 low = layerVector(layer["m_" + map + "RemapMin"], 0);
            set(("_" + map + "RemapOffset").c_str(), layerNumbers(low));
            set(("_" + map + "RemapScale").c_str(), layerNumbers(layerVector(layer["m_" + map + "RemapMax"], 1) - low));
        }
    }

    Assets& assets_;
    const Yaml& splats_;
    glm::vec2 size_;
    std::vector<const Yaml*> layers_;
    image::Texture holes_;
};

} // namespace

std::vector<scene::MaterialPointer> terrainMaterials(Assets& assets, const Yaml& link, const Yaml& data,
                                                     const Heightfield& field) {
    const scene::MaterialPointer own = assets.material(link);
    if (own->role == scene::MaterialRole::Error)
        return {own};
    const TerrainShaderFacts facts = terrainFactsOf(assets, *own->shader);
    TerrainPainter painter(assets, data, field);
    std::vector<scene::MaterialPointer> materials = {painter.painted(*own, 0, facts.layers)};
    for (std::size_t first = facts.layers; facts.addPass && first < painter.layerCount(); first += facts.layers) {
        scene::Material added = *own;
        added.shader = facts.addPass;
        added.queue = own->queue.transform([](int queue) { return queue + 1; });
        materials.push_back(painter.painted(std::move(added), first, facts.layers));
    }
    return materials;
}

} // namespace shadery::loaders::unity

#include "project/materials.h"

#include "base/limits.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::project {
namespace {

constexpr const char* kBuiltInGuid = "0000000000000000f000000000000000";
constexpr const char* kLitShaderGuid = "933532a4fcc9baf4fa0491de14d08ed7";
constexpr const char* kLitMaterialGuid = "31321ba15b8f8eb4c954353edc038b1d";
constexpr const char* kDecalGraphGuid = "9b4e681081e2b4c469111bb649e2f7ee";
constexpr const char* kDecalMaterialGuid = "31d0dcc6f2dd4e4408d18036a2c93862";
constexpr const char* kInvertGraphGuid = "fb6390f650ca44a5ba3246d8dda47927";
constexpr const char* kInvertMaterialGuid = "78a08787ca30045abb69f6f7dd878e09";
constexpr const char* kParticlesUnlitShaderGuid = "0406db5a14f94604a8c57ccfbc9f3b46";
constexpr const char* kParticlesUnlitMaterialGuid = "e823cd5b5d27c0f4b8256e7c12ee3e6d";
constexpr const char* kTerrainShaderGuid = "69c1f799e772cb6438f56c23efccb782";
constexpr const char* kTerrainMaterialGuid = "594ea882c5a793440b60ff72d896021e";
constexpr std::int64_t kShaderId = 4'800'000;

struct SpriteMaterial {
    std::string_view guid;
    const char* name;
    const char* shaderGuid;
};

constexpr SpriteMaterial kSpriteMaterials[] = {
    {"a97c105638bdf8b4a8650670310a4cd3", "Sprite-Lit-Default", "e260cfa7296ee7642b167f1eb5be5023"},
    {"9dfc825aed78fcd4ba02077103263b40", "Sprite-Unlit-Default", "13c02b14c4d048fa9653293d54f6e0e1"},
    {"15d0c3709176029428a0da2f8cecf0b5", "SpriteMask-Default", "e39bd598ce13f44ba8af997d3e42cd18"}};
/// The editor's own material for masks, which does what the last of those does.
constexpr std::int64_t kBuiltInMaskMaterials[] = {10757, 10758};

constexpr std::pair<std::int64_t, std::string_view> kBuiltInShaders[] = {
    {2, "Legacy Shaders/Bumped Diffuse"},
    {3, "Legacy Shaders/Specular"},
    {4, "Legacy Shaders/Bumped Specular"},
    {6, "Legacy Shaders/VertexLit"},
    {7, "Legacy Shaders/Diffuse"},
    {10, "Legacy Shaders/Self-Illumin/Diffuse"},
    {30, "Legacy Shaders/Transparent/Diffuse"},
    {45, "Standard (Specular setup)"},
    {46, "Standard"},
    {47, "Autodesk Interactive"},
    {51, "Legacy Shaders/Transparent/Cutout/Diffuse"},
    {101, "FX/Flare"},
    {103, "Skybox/Cubemap"},
    {104, "Skybox/6 Sided"},
    {106, "Skybox/Procedural"},
    {108, "Skybox/Panoramic"},
    {200, "Legacy Shaders/Particles/Additive"},
    {202, "Legacy Shaders/Particles/Additive (Soft)"},
    {203, "Legacy Shaders/Particles/Alpha Blended"},
    {205, "Legacy Shaders/Particles/Multiply"},
    {207, "Legacy Shaders/Particles/Alpha Blended Premultiply"},
    {208, "Legacy Shaders/Particles/VertexLit Blended"},
    {210, "Particles/Standard Surface"},
    {211, "Particles/Standard Unlit"},
    {10101, "GUI/Text Shader"},
    {10623, "Nature/Terrain/Standard"},
    {10703, "Mobile/Diffuse"},
    {10704, "Mobile/Bumped Diffuse"},
    {10705, "Mobile/Bumped Specular"},
    {10720, "Mobile/Particles/Additive"},
    {10721, "Mobile/Particles/Alpha Blended"},
    {10723, "Mobile/Particles/Multiply"},
    {10750, "Unlit/Transparent"},
    {10751, "Unlit/Transparent Cutout"},
    {10752, "Unlit/Texture"},
    {10753, "Sprites/Default"},
    {10755, "Unlit/Color"},
    {10770, "UI/Default"},
    {10782, "UI/Default Font"},
    {14000, "Nature/SpeedTree"},
    {14001, "Nature/SpeedTree Billboard"},
    {14002, "Nature/SpeedTree8"},
};

struct BuiltInMaterial {
    std::int64_t fileId;
    const char* name;
    std::int64_t shader;
    std::int64_t mainTexture = 0;
};

constexpr std::int64_t kDefaultParticleTexture = 10300;

constexpr BuiltInMaterial kBuiltInMaterials[] = {
    {10301, "Default-Particle", 207, kDefaultParticleTexture},
    {10302, "Default-Diffuse", 7},
    {10303, "Default-Material", 46},
    {10304, "Default-Skybox", 106},
    {10306, "Default-Line", 207},
    // Unity's has Particles/Standard Unlit, set to do just what this shader does.
    {10308, "Default-ParticleSystem", 10721, 10307},
    {10754, "Sprites-Default", 10753},
};

/// What URP gives to a particle system by default.
MaterialAsset defaultParticlesMaterial() {
    return {.name = "ParticlesUnlit",
            .shader = {kShaderId, kParticlesUnlitShaderGuid},
            .keywords = {"_SURFACE_TYPE_TRANSPARENT"},
            .queue = 3000,
            .disabledPasses = {"ShadowCaster", "DepthOnly"},
            .floats = {{"_Surface", 1},
                       {"_SrcBlend", 5},
                       {"_DstBlend", 10},
                       {"_SrcBlendAlpha", 1},
                       {"_DstBlendAlpha", 10},
                       {"_ZWrite", 0}},
            .textures = {{"_BaseMap", TextureSlot{{kDefaultParticleTexture, kBuiltInGuid}}}}};
}

/// Calls `read` with each name and value. Since Unity 2017 an entry is a map of one key; before, a `first` and
/// `second`.
template <typename Read>
void forEachSaved(const Yaml& entries, const Read& read) {
    for (const Yaml& entry : entries.children) {
        if (const Yaml& first = entry["first"]; first && entry["second"])
            read(first["name"] ? first["name"].text : first.text, entry["second"]);
        else if (!entry.children.empty())
            read(std::string(entry.children.front().key), entry.children.front());
    }
}

void readSavedValues(const Yaml& saved, MaterialAsset& material) {
    forEachSaved(saved["m_Floats"],
                 [&](const std::string& name, const Yaml& value) { material.floats[name] = value.number(); });
    forEachSaved(saved["m_Ints"],
                 [&](const std::string& name, const Yaml& value) { material.integers[name] = value.number(); });
    forEachSaved(saved["m_Colors"], [&](const std::string& name, const Yaml& value) {
        material.colors[name] = {value["r"].real(), value["g"].real(), value["b"].real(), value["a"].real()};
    });
    forEachSaved(saved["m_TexEnvs"], [&](const std::string& name, const Yaml& value) {
        const Yaml &scale = value["m_Scale"], &offset = value["m_Offset"];
        TextureSlot& slot = material.textures[name];
        slot = {value["m_Texture"].reference(),
                {scale["x"].real(1), scale["y"].real(1), offset["x"].real(), offset["y"].real()}};
    });
}

shaderlab::Keywords readSavedKeywords(const Yaml& fields) {
    shaderlab::Keywords keywords;
    keywords.insert_range(split(fields["m_ShaderKeywords"].text, ' '));
    // Unity 4 has a list under the first key.
    for (const char* key : {"m_ShaderKeywords", "m_ValidKeywords"})
        for (const Yaml& keyword : fields[key].children)
            keywords.insert(keyword.text);
    keywords.erase("");
    return keywords;
}

MaterialAsset readMaterialBelow(const Project& project, const UnityFile& file, std::int64_t fileId,
                                std::vector<const Yaml*>& variants);

std::optional<MaterialAsset> readParent(const Project& project, const Yaml& link, std::vector<const Yaml*>& variants) {
    const Reference parent = link.reference();
    if (std::optional<MaterialAsset> stock = stockMaterial(parent); stock || !parent)
        return stock;
    const Path file = parent.guid.empty() ? link.file->path() : project.findAsset(parent.guid);
    // A parent within a model is not text.
    if (!project.files().exists(file) || (extensionOf(file) != ".mat" && !parent.guid.empty()))
        return std::nullopt;
    if (std::ranges::any_of(variants, [&](const Yaml* earlier) {
            return earlier->offset == link.offset && earlier->file->path() == link.file->path();
        }))
        link.fail("asset-cycle"_rule, "this material is its own parent, or a parent's parent");
    if (variants.size() >= limits::kNesting)
        link.fail("limit"_rule, fmt::format("the chain of parent materials is over the limit of {}", limits::kNesting));
    variants.push_back(&link);
    MaterialAsset material = readMaterialBelow(project, UnityFile(project.files(), file), parent.fileId, variants);
    material.ancestors.push_back(file);
    return material;
}

MaterialAsset readMaterialBelow(const Project& project, const UnityFile& file, std::int64_t fileId,
                                std::vector<const Yaml*>& variants) {
    const Document* document = file.find(fileId);
    if (document == nullptr || document->className != "Material")
        document = file.findClass("Material");
    if (document == nullptr)
        throw InputError("bad-value"_rule, "the file holds no material", wholeFile(file.path()));
    const Yaml& fields = file.parse(*document);
    const std::optional<MaterialAsset> parent = readParent(project, fields["m_Parent"], variants);
    MaterialAsset material = parent.value_or(
        MaterialAsset{.shader = fields["m_Shader"].reference(), .missingParent = fields["m_Parent"].reference()});
    material.file = file.path();
    material.name = fields["m_Name"].text;
    material.keywords = readSavedKeywords(fields);
    material.disabledPasses.clear();
    for (const Yaml& pass : fields["disabledShaderPasses"].children)
        material.disabledPasses.push_back(pass.text);

    constexpr int kOwnInstancing = 4, kOwnQueue = 16;
    const int own = parent ? fields["m_ModifiedSerializedProperties"].integer() : kOwnInstancing | kOwnQueue;
    if ((own & kOwnInstancing) != 0)
        material.instancing = fields["m_EnableInstancingVariants"].flag();
    if (const int queue = fields["m_CustomRenderQueue"].integer(-1); (own & kOwnQueue) != 0)
        material.queue = queue < 0 ? std::nullopt : std::optional(queue);
    readSavedValues(fields["m_SavedProperties"], material);
    return material;
}

} // namespace

MaterialAsset readMaterial(const Project& project, const UnityFile& file, std::int64_t fileId) {
    std::vector<const Yaml*> variants;
    return readMaterialBelow(project, file, fileId, variants);
}

MaterialAsset defaultLitMaterial() {
    return {.name = "Lit", .shader = {kShaderId, kLitShaderGuid}, .colors = {{"_BaseColor", {0.5F, 0.5F, 0.5F, 1}}}};
}

MaterialAsset defaultUiMaterial() {
    constexpr std::int64_t kUiShader = 10770;
    return {.name = "Default UI Material", .shader = {kUiShader, kBuiltInGuid}};
}

std::optional<MaterialAsset> stockMaterial(const Reference& material) {
    if (material.guid == kLitMaterialGuid)
        return defaultLitMaterial();
    if (material.guid == kParticlesUnlitMaterialGuid)
        return defaultParticlesMaterial();
    if (material.guid == kTerrainMaterialGuid)
        return MaterialAsset{.name = "TerrainLit", .shader = {kShaderId, kTerrainShaderGuid}};
    if (material.guid == kInvertMaterialGuid)
        return MaterialAsset{.name = "FullscreenInvertColors", .shader = {kShaderId, kInvertGraphGuid}};
    if (material.guid == kDecalMaterialGuid)
        return MaterialAsset{.name = "Decal", .shader = {kShaderId, kDecalGraphGuid}, .instancing = true};
    const bool isMask = material.isBuiltIn() && std::ranges::contains(kBuiltInMaskMaterials, material.fileId);
    if (const auto* sprite = isMask ? std::end(kSpriteMaterials) - 1
                                    : std::ranges::find(kSpriteMaterials, material.guid, &SpriteMaterial::guid);
        sprite != std::end(kSpriteMaterials))
        return MaterialAsset{.name = sprite->name, .shader = {kShaderId, sprite->shaderGuid}};
    const auto* found = std::ranges::find(kBuiltInMaterials, material.fileId, &BuiltInMaterial::fileId);
    if (!material.isBuiltIn() || found == std::end(kBuiltInMaterials))
        return std::nullopt;
    MaterialAsset asset{.name = found->name, .shader = {found->shader, kBuiltInGuid, material.span}};
    if (found->mainTexture != 0)
        asset.textures["_MainTex"].texture = {found->mainTexture, kBuiltInGuid, material.span};
    return asset;
}

std::string_view builtInShaderName(const Reference& shader) {
    const auto* found = std::ranges::find(kBuiltInShaders, shader.fileId, [](const auto& each) { return each.first; });
    return shader.isBuiltIn() && found != std::end(kBuiltInShaders) ? found->second : "";
}

bool isStockShader(const Reference& shader) {
    return shader.isBuiltIn() || !stockShaderPath(shader.guid).empty();
}

Path findShaderFile(const Project& project, const Reference& shader) {
    if (!shader.isBuiltIn())
        return shader.guid.empty() ? Path() : project.findAsset(shader.guid);
    const std::string_view name = builtInShaderName(shader);
    return name.empty() ? Path() : project.findShader(std::string(name));
}

std::map<Path, std::vector<MaterialAsset>> materialsByShader(const Project& project) {
    std::map<Path, std::vector<MaterialAsset>> materials;
    for (const Path& folder : project.assetFolders()) {
        for (const Path& file : findFiles(project.files(), folder, {".mat"})) {
            try {
                MaterialAsset material = readMaterial(project, UnityFile(project.files(), file));
                materials[findShaderFile(project, material.shader)].push_back(std::move(material));
            } catch (const InputError&) {
                continue; // Checking or rendering that material says what is wrong with it.
            }
        }
    }
    return materials;
}

std::vector<shaderlab::Keywords> keywordsOfMaterials(const Project& project, const Path& shaderFile) {
    std::vector<shaderlab::Keywords> keywords;
    for (const auto& [shader, materials] : materialsByShader(project))
        if (!shader.empty() && project.files().realPath(shader) == project.files().realPath(shaderFile))
            for (const MaterialAsset& material : materials)
                keywords.push_back(material.keywords);
    return keywords;
}

} // namespace shadery::project

#include "project/guids.h"

#include "base/text.h"
#include "diagnostics/option_names.h"
#include "project/packages.h"

#include <algorithm>

namespace shadery::project {
namespace {

/// Those that a material may use, from URP 12 to 17.5.
constexpr std::pair<std::string_view, std::string_view> kStockShaders[] = {
    {"0ca6dca7396eb48e5849247ffd444914", "Shaders/BakedLit.shader"},
    {"ee7e4c9a5f6364b688a332c67fc32cca", "Shaders/ComplexLit.shader"},
    {"9b4e681081e2b4c469111bb649e2f7ee", "Shaders/Decal.shadergraph"},
    {"fb6390f650ca44a5ba3246d8dda47927", "Shaders/FullscreenInvertColors.shadergraph"},
    {"933532a4fcc9baf4fa0491de14d08ed7", "Shaders/Lit.shader"},
    {"8d2bb70cbf9db8d4da26e15b26e74248", "Shaders/SimpleLit.shader"},
    {"60e10855641b4d84da68ec72e6f6eeb8", "Shaders/SpatialMappingOcclusion.shader"},
    {"e8b802ac01d87144b91f12f40c1f2659", "Shaders/SpatialMappingWireframe.shader"},
    {"650dd9526735d5b46b79224bc6e94025", "Shaders/Unlit.shader"},
    {"4e90a8289da1f3943885176e4f83e35c", "Shaders/2D/Mesh2D-Lit-Default.shader"},
    {"8c3bb6de0c0e7c047b65c077249507e5", "Shaders/2D/Mesh2D-Unlit-Default.shader"},
    {"e260cfa7296ee7642b167f1eb5be5023", "Shaders/2D/Sprite-Lit-Default.shader"},
    {"e39bd598ce13f44ba8af997d3e42cd18", "Shaders/2D/Sprite-Mask.shader"},
    {"13c02b14c4d048fa9653293d54f6e0e1", "Shaders/2D/Sprite-Unlit-Default.shader"},
    {"24a73dccd7b6fad4798be282f96a21f4", "Shaders/2D/VFXSpriteLit.shadergraph"},
    {"d7288f66e4fb0634c9afef98c31b722a", "Shaders/2D/VFXSpriteUnlit.shadergraph"},
    {"0e9d5a909a1f7e84882a534d0d11e49f", "Shaders/AutodeskInteractive/AutodeskInteractive.shadergraph"},
    {"80aa867ac363ac043847b06ad71604cd", "Shaders/AutodeskInteractive/AutodeskInteractiveMasked.shadergraph"},
    {"5c81372d981403744adbdda4433c9c11", "Shaders/AutodeskInteractive/AutodeskInteractiveTransparent.shadergraph"},
    {"0f4122b9a743b744abe2fb6a0a88868b", "Shaders/Nature/SpeedTree7.shader"},
    {"5ec81c81908db34429b4f6ddecadd3bd", "Shaders/Nature/SpeedTree7Billboard.shader"},
    {"99134b1f0c27d54469a840832a28fadf", "Shaders/Nature/SpeedTree8.shader"},
    {"9920c1f1781549a46ba081a2a15a16ec", "Shaders/Nature/SpeedTree8_PBRLit.shadergraph"},
    {"cbd3e1cc4ae141c42a30e33b4d666a61", "Shaders/Nature/SpeedTree9_URP.shadergraph"},
    {"b7839dad95683814aa64166edc107ae2", "Shaders/Particles/ParticlesLit.shader"},
    {"8516d7a69675844a7a0b7095af7c46af", "Shaders/Particles/ParticlesSimpleLit.shader"},
    {"0406db5a14f94604a8c57ccfbc9f3b46", "Shaders/Particles/ParticlesUnlit.shader"},
    {"f6783ab646d374f94b199774402a5144", "Shaders/Terrain/TerrainDetailLit.shader"},
    {"69c1f799e772cb6438f56c23efccb782", "Shaders/Terrain/TerrainLit.shader"},
    {"0a7e590f3cf1d4ee8a8fab5b6eff09ef", "Shaders/Terrain/TerrainLitAdd.shader"},
    {"21322c8b137c66e49b86085d3c8161f6", "Shaders/Terrain/TerrainLitBase.shader"},
    {"8fbe92a9edfe6074e841d6dd1509bc59", "Shaders/Terrain/TerrainLitBasemapGen.shader"},
    {"e507fdfead5ca47e8b9a768b51c291a1", "Shaders/Terrain/WavingGrass.shader"},
    {"29868e73b638e48ca99a19ea58c48d90", "Shaders/Terrain/WavingGrassBillboard.shader"},
    {"c17132b1f77d20942aa75f8429c0f8bc", "Shaders/Utils/Blit.shader"},
    {"e6e9a19c3678ded42a3bc431ebef7dbd", "Shaders/Utils/FallbackError.shader"},
    {"7f888aff2ac86494babad1c2c5daeee2", "Shaders/Utils/FallbackLoading.shader"},
};

/// The GUID stands in the first lines, and a model's `.meta` can be megabytes long.
std::string guidInMeta(const FileSystem& files, const Path& meta) {
    constexpr std::string_view kKey = "guid:";
    constexpr std::size_t kDigits = 32;
    const std::string text = files.read(meta, 512).value_or("");
    const std::size_t key = text.find(kKey);
    const std::size_t first = key == std::string_view::npos ? key : text.find_first_not_of(" \"'", key + kKey.size());
    if (first == std::string_view::npos)
        return {};
    const std::string guid = toLower(text.substr(first, kDigits));
    return guid.size() == kDigits && !guid.contains('\n') ? guid : "";
}

} // namespace

Path metaFileOf(const FileSystem& files, const Path& asset) {
    Path meta = Path(asset) += ".meta";
    Path upper = Path(asset) += ".META";
    return !files.exists(meta) && files.exists(upper) ? upper : meta;
}

std::string guidOf(const FileSystem& files, const Path& asset) {
    return guidInMeta(files, metaFileOf(files, asset));
}

bool isEncryptedGuid(std::string_view guid) {
    return guid.find_first_not_of("0123456789abcdef") != std::string_view::npos;
}

bool hasEncryptedGuid(const FileSystem& files, const Path& asset) {
    return isEncryptedGuid(guidOf(files, asset));
}

std::string helpForUnknownGuid(const FileSystem& files, const Path& from) {
    if (hasEncryptedGuid(files, from))
        return "this project's .meta files hold Tuanjie's encrypted GUIDs, so Shadery cannot follow its links";
    return "if it is in a package, give that package's parent folder with " + spellOption("packages");
}

void addGuidsIn(const FileSystem& files, const Path& folder, int depth, GuidIndex& index) {
    for (const Path& meta : findFiles(files, folder, {".meta"}, depth)) {
        const std::string guid = guidInMeta(files, meta);
        if (guid.empty())
            continue;
        const Path asset = Path(meta).replace_extension();
        std::vector<Path>& assets = index[guid];
        if (assets.empty() || !files.exists(assets.front()))
            assets = {asset};
        else if (files.exists(asset) && files.realPath(asset) != files.realPath(assets.front()))
            assets.push_back(asset);
    }
}

std::string_view stockShaderPath(std::string_view guid) {
    const auto* found = std::ranges::find(kStockShaders, guid, [](const auto& entry) { return entry.first; });
    return found == std::end(kStockShaders) ? "" : found->second;
}

} // namespace shadery::project

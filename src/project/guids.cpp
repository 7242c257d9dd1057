#include "project/guids.h"

#include "base/text.h"
#include "project/packages.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace shadery::project {
namespace {

constexpr std::pair<std::string_view, std::string_view> kStockShaders[] = {
    {"933532a4fcc9baf4fa0491de14d08ed7", "Shaders/Lit.shader"},
    {"8d2bb70cbf9db8d4da26e15b26e74248", "Shaders/SimpleLit.shader"},
    {"ee7e4c9a5f6364b688a332c67fc32cca", "Shaders/ComplexLit.shader"},
    {"0ca6dca7396eb48e5849247ffd444914", "Shaders/BakedLit.shader"},
    {"650dd9526735d5b46b79224bc6e94025", "Shaders/Unlit.shader"},
    {"b7839dad95683814aa64166edc107ae2", "Shaders/Particles/ParticlesLit.shader"},
    {"8516d7a69675844a7a0b7095af7c46af", "Shaders/Particles/ParticlesSimpleLit.shader"},
    {"0406db5a14f94604a8c57ccfbc9f3b46", "Shaders/Particles/ParticlesUnlit.shader"},
    {"e260cfa7296ee7642b167f1eb5be5023", "Shaders/2D/Sprite-Lit-Default.shader"},
    {"13c02b14c4d048fa9653293d54f6e0e1", "Shaders/2D/Sprite-Unlit-Default.shader"},
    {"e6e9a19c3678ded42a3bc431ebef7dbd", "Shaders/Utils/FallbackError.shader"},
};

/// The GUID stands in the first lines, and a model's `.meta` can be megabytes long.
std::string guidInMeta(const Path& meta) {
    constexpr std::string_view kKey = "guid:";
    constexpr std::size_t kDigits = 32;
    std::array<char, 512> start{};
    std::ifstream stream(meta, std::ios::binary);
    stream.read(start.data(), start.size());
    const std::string_view text(start.data(), static_cast<std::size_t>(stream.gcount()));
    const std::size_t key = text.find(kKey);
    const std::size_t first = key == std::string_view::npos ? key : text.find_first_not_of(" \"'", key + kKey.size());
    if (first == std::string_view::npos)
        return {};
    const std::string guid = toLower(text.substr(first, kDigits));
    return guid.size() == kDigits && !guid.contains('\n') ? guid : "";
}

} // namespace

Path metaFileOf(const Path& asset) {
    Path meta = Path(asset) += ".meta";
    Path upper = Path(asset) += ".META";
    std::error_code ignored;
    return !std::filesystem::exists(meta, ignored) && std::filesystem::exists(upper, ignored) ? upper : meta;
}

std::string guidOf(const Path& asset) {
    return guidInMeta(metaFileOf(asset));
}

std::string helpForUnknownGuid(const Path& from) {
    // Tuanjie, Unity's edition for China, encrypts the GUID in a `.meta`, but not in the links to it.
    if (guidOf(from).find_first_not_of("0123456789abcdef") != std::string::npos)
        return "this project's .meta files hold Tuanjie's encrypted GUIDs, so Shadery cannot follow its links";
    return "if it is in a package, give that package's parent folder with --packages";
}

void addGuidsIn(const Path& folder, int depth, GuidIndex& index) {
    for (Path& meta : findFiles(folder, {".meta"}, depth))
        if (std::string guid = guidInMeta(meta); !guid.empty())
            index.emplace(std::move(guid), std::move(meta.replace_extension()));
}

std::string_view stockShaderPath(std::string_view guid) {
    const auto* found = std::ranges::find(kStockShaders, guid, [](const auto& entry) { return entry.first; });
    return found == std::end(kStockShaders) ? "" : found->second;
}

} // namespace shadery::project

#include "apps/lsp/watching.h"

#include <algorithm>

namespace shadery::lsp {
namespace {

/// Lint reads materials, scripts, settings and what a build holds, too.
constexpr std::string_view kWatchedExtensions = "shader,compute,hlsl,hlslinc,cginc,glslinc,shadergraph,shadersubgraph,"
                                                "mat,asset,unity,prefab,meta,cs,json,yaml,txt";

/// An open Unity writes to these all the time.
bool isGeneratedByUnity(const Path& relative) {
    constexpr std::string_view kFolders[] = {"Library", "Temp", "Logs", "obj", "UserSettings"};
    bool isGenerated = false;
    for (const Path& part : relative) {
        if (part == "PackageCache" || (!isGenerated && (part == "Assets" || part == "Packages")))
            return false;
        isGenerated |= std::ranges::contains(kFolders, part.string());
    }
    return isGenerated;
}

} // namespace

// A folder that comes or goes is one event, under its own name.
Json watcherRegistration() {
    constexpr int kChange = 2, kCreateOrDelete = 5;
    Json registration = {{"id", "files"}, {"method", "workspace/didChangeWatchedFiles"}};
    registration["registerOptions"]["watchers"] = {
        {{"globPattern", "**/*.{" + std::string(kWatchedExtensions) + "}"}, {"kind", kChange}},
        {{"globPattern", "**/*"}, {"kind", kCreateOrDelete}}};
    return {{"registrations", Json::array({registration})}};
}

bool bearsOnChecks(const Json& event, const Documents& documents) {
    const std::string uri = event.at("uri");
    const Path path = documents.pathOf(uri);
    if (path.empty() || isInGitFolder(path) || documents.named(uri) != nullptr)
        return false;
    // One that is compiled counts wherever it lies.
    const bool isInclude = extensionOf(path) == ".hlsl" || extensionOf(path) == ".cginc";
    return isInclude || std::ranges::none_of(documents.roots, [&](const RootFolder& root) {
               return isWithin(path, root.path) && isGeneratedByUnity(path.lexically_relative(root.path));
           });
}

} // namespace shadery::lsp

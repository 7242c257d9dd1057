#include "compiler/graph_source.h"

#include "base/limits.h"

namespace shadery::compiler {
namespace {

graph::Runtime editorRuntimeOf(const project::Project& project) {
    // Every editor that lacks the first runtime rewrites this setting.
    const Path& root = project.home().projectRoot;
    const Path settings = root / "ProjectSettings" / "ProjectSettings.asset";
    if (!root.empty() &&
        project.files().read(settings, limits::kSourceBytes).value_or("").contains(" scriptingRuntimeVersion: 0"))
        return graph::Runtime::Net35;
    return project.unityVersion() < project::Version{2021, 2, 0} ? graph::Runtime::Net4 : graph::Runtime::NetStandard21;
}

} // namespace

graph::Editor graphEditorOf(const project::Project& project) {
    return {.runtime = editorRuntimeOf(project),
            .hasPreserveSpecular = project.unityVersion() >= project::Version{2022, 1, 0}};
}

graph::GeneratedShader generateGraph(const Path& file, const project::Project& project, Dependencies& dependencies) {
    const auto findAsset = [&](const std::string& guid) {
        Path asset = project.findAsset(guid);
        if (asset.empty())
            dependencies.addUnresolved(FileId(file));
        else
            dependencies.add(FileId(file), FileId(asset));
        return asset;
    };
    const auto findWithoutGuid = [&](const std::vector<std::string>& extensions,
                                     const std::function<bool(const Path&)>& test) {
        std::vector<Path> found = project.hasEncryptedGuids() ? project.ownFiles(extensions) : std::vector<Path>();
        std::erase_if(
            found, [&](const Path& each) { return !project::hasEncryptedGuid(project.files(), each) || !test(each); });
        for (const Path& each : found)
            dependencies.add(FileId(file), FileId(each));
        return found;
    };
    return graph::generateShader(project.files(), file, {findAsset, findWithoutGuid}, graphEditorOf(project));
}

} // namespace shadery::compiler

// The scenes that show a lone shader or asset, which users know as stages.
#include "base/text.h"
#include "diagnostics/option_names.h"
#include "loaders/scene_file/loader.h"
#include "platform/files.h"

#include <fmt/format.h>

namespace shadery::loaders {
namespace {

constexpr std::string_view kSceneSuffix = ".scene.yaml";

} // namespace

Path findPreviewScene(const std::string& name, const FileSystem& files) {
    const Path folder = dataFolder() / "stages";
    Path file = isSceneFile(name) ? Path(name) : folder / (toLower(name) + std::string(kSceneSuffix));
    if (files.isFile(file))
        return file;
    if (isSceneFile(name))
        throw RunError(spellOption("stage") + ": no such file: " + name);
    throw RunError(fmt::format("there is no stage '{}'; {}", name, nameHelp(name, previewSceneNames())));
}

std::vector<std::string> previewSceneNames() {
    std::vector<std::string> previewScenes;
    for (const std::string& each : diskFiles().namesIn(dataFolder() / "stages"))
        if (each.ends_with(kSceneSuffix))
            previewScenes.push_back(each.substr(0, each.size() - kSceneSuffix.size()));
    return previewScenes;
}

} // namespace shadery::loaders

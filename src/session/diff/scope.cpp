#include "session/diff/scope.h"

#include "base/text.h"
#include "project/settings.h"
#include "session/diff/mentions.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::session::diff {
namespace {

/// All that comes from the player's settings, the manifest and the packages' descriptions. These change with every
/// release of a game, which must not have the whole project drawn.
std::string renderingFactsAround(compiler::Compiler& compiler, const Path& file) {
    try {
        const project::Project& project = compiler.projectOf(file);
        const project::ProjectSettings settings = project::readProjectSettings(project);
        const std::optional<project::Package> package = project::readPackage(project.files(), file.parent_path());
        std::string facts = fmt::format(
            "{} {} {} {} {} {} {} {} {} {}", project.describeLibrary(), join(urp::namesOf(project.platforms()), " "),
            settings.gammaSpace, settings.preservesAlpha, settings.clampsBlendShapes, settings.usesXr,
            static_cast<int>(settings.lightmapEncoding), settings.warnings.size(), package ? package->name : "",
            contentsOf(project.files(), file).contains(" scriptingRuntimeVersion: 0"));
        for (const Path& folder : project.assetFolders())
            facts += "\n" + folder.string();
        return facts;
    } catch (const InputError& error) {
        return error.what();
    }
}

bool isPipelineCode(const FileSystem& files, const Path& file) {
    if (!isCodeFile(file))
        return false;
    const Path folder = project::Home::of(files, file).packageRoot;
    const std::optional<project::Package> package = folder.empty() ? std::nullopt : project::readPackage(files, folder);
    return package && package->name.starts_with("com.unity.render-pipelines.");
}

} // namespace

std::optional<Scope> scopeOf(const Path& file, const Path& root, compiler::Compiler& before,
                             compiler::Compiler& after) {
    constexpr std::string_view kForAll[] = {"GraphicsSettings.asset", "QualitySettings.asset", "ProjectVersion.txt"};
    constexpr std::string_view kForScenes[] = {"TagManager.asset", "DynamicsManager.asset", "Physics2DSettings.asset"};
    const std::string name = file.filename().string();
    const Path folder = file.parent_path();
    const bool isSetting = folder.filename() == "ProjectSettings";
    const auto hasOtherFacts = [&] { return renderingFactsAround(before, file) != renderingFactsAround(after, file); };
    if (name == "shadery.yaml")
        return Scope{folder};
    if (isSetting && (std::ranges::contains(kForAll, name) || std::ranges::contains(kForScenes, name)))
        return Scope{folder.parent_path(), std::ranges::contains(kForScenes, name)};
    if ((isSetting && name == "ProjectSettings.asset") || (folder.filename() == "Packages" && name == "manifest.json"))
        return hasOtherFacts() ? std::optional(Scope{folder.parent_path()}) : std::nullopt;
    if (name == "TMP Settings.asset")
        return Scope{project::Home::of(after.files(), file).root(), true};
    if ((name == "package.json" && hasOtherFacts()) || isPipelineCode(after.files(), file) ||
        isPipelineCode(before.files(), file))
        return Scope{root};
    return std::nullopt;
}

} // namespace shadery::session::diff

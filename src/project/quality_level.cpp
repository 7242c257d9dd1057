#include "project/quality_level.h"

#include "base/text.h"
#include "diagnostics/option_names.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::project {
namespace {

/// Vulkan is what is drawn unasked, so it stands for the editor.
std::size_t usualLevel(const ProjectSettings& settings, const urp::PlatformFacts& platform) {
    const auto ofPlayer = settings.playerLevels.find(platform.player);
    if (platform.platform == urp::Platform::Vulkan || ofPlayer == settings.playerLevels.end())
        return settings.currentLevel;
    return std::min(ofPlayer->second, settings.levels.size() - 1);
}

} // namespace

std::size_t findQualityLevel(const ProjectSettings& settings, const std::string& name,
                             const urp::PlatformFacts& platform) {
    std::vector<std::string> names;
    for (const QualityLevel& level : settings.levels) {
        if (!name.empty() && equalsIgnoringCase(level.name, name))
            return names.size();
        names.push_back(level.name);
    }
    if (name.empty())
        return usualLevel(settings, platform);
    throw RunError(fmt::format("{}: {}", spellOption("quality", name),
                               names.front().empty() ? "the input is in no project with quality settings"
                                                     : "the project's quality levels are " + join(names, ", ")));
}

void useNamedUrpAsset(const Project& project, const Path& file, std::size_t level, ProjectSettings& settings) {
    const std::string option = spellOption("pipeline", displayPath(file));
    if (!project.files().exists(file))
        throw RunError(option + ": no such file; give a URP asset, or 'stage'");
    if (!replaceUrpAsset(project, file, level, settings))
        throw RunError(option + ": this is not a Universal Render Pipeline asset in text form");
}

} // namespace shadery::project

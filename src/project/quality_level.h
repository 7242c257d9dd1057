// Which of a project's quality levels, and so which URP asset, a command goes by.
#pragma once

#include "project/settings.h"
#include "urp/platforms.h"

namespace shadery::project {

/// The level of that name, or without one the platform's usual level. Throws RunError if there is no such level.
std::size_t findQualityLevel(const ProjectSettings& settings, const std::string& name,
                             const urp::PlatformFacts& platform);

/// As replaceUrpAsset, for the file that the option `pipeline` names. Throws RunError if it holds no URP asset.
void useNamedUrpAsset(const Project& project, const Path& file, std::size_t level, ProjectSettings& settings);

} // namespace shadery::project

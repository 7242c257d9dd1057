// Versions of Unity and of its packages.
#pragma once

#include <array>
#include <optional>
#include <string>

namespace shadery::project {

using Version = std::array<int, 3>;

inline constexpr Version kDefaultUnityVersion = {6000, 0, 31};

/// "2022.3.29f1", "14.0" or "17". What follows the numbers is ignored.
std::optional<Version> parseVersion(std::string_view text);
std::string versionText(const Version& version);

/// The value of UNITY_VERSION.
int unityVersionNumber(const Version& unity);

Version urpVersionOf(const Version& unity);
Version unityVersionOf(const Version& urp);

/// For PackageRequirements: "12.1" and later, "[12,15)", "[14.0.3]", or several with ";" between.
bool isInRanges(const Version& version, std::string_view ranges);

} // namespace shadery::project

// A Vulkan driver is loaded into our process, where each library exists once. Ours come first, so a driver that is
// newer than they are would not load. The cure is to start with the newer of each pair.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace shadery::platform {

/// The library files, or bare names, in the manifests that the Vulkan loader would read.
std::vector<std::filesystem::path> installedDrivers();

/// The libraries that the drivers need and that can stand in for those of the same name that `program` brings.
std::vector<std::filesystem::path> driverLibrariesFor(const std::filesystem::path& program,
                                                      std::span<const std::filesystem::path> drivers);

/// Has `program` load those of the installed drivers, once it replaces this process.
void preloadDriverLibraries(const std::filesystem::path& program);

} // namespace shadery::platform

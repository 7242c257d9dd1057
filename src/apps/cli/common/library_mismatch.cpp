#include "apps/cli/common/library_mismatch.h"

#include "apps/cli/common/print.h"
#include "diagnostics/option_names.h"

#include <fmt/format.h>

#include <set>

namespace shadery::cli {
namespace {

/// Before Unity 6, one Unity version takes any minor version of its URP.
std::string urpSeriesOf(const project::Version& urp) {
    return urp[0] >= 17 ? fmt::format("{}.{}", urp[0], urp[1]) : std::to_string(urp[0]);
}

std::optional<std::string> libraryMismatchOf(const project::Project& project) {
    const project::Package& urp = *project.findPackage(project::kUniversalPackage);
    const std::string wanted = urpSeriesOf(project::urpVersionOf(project.unityVersion()));
    if (project.usesBundledLibrary() || !urp.version || urpSeriesOf(*urp.version) == wanted)
        return std::nullopt;
    const Path folder = urp.folder.parent_path();
    return fmt::format("Unity {} has URP {}, but Shadery is using the URP {} in {}; give the right packages with {}{}",
                       project::versionText(project.unityVersion()), wanted, project::versionText(*urp.version),
                       displayPath(folder), spellOption("packages"),
                       folder.filename() == "PackageCache" ? ", or work in a clone that has no Library folder" : "");
}

} // namespace

std::vector<std::string> findLibraryMismatches(compiler::Compiler& compiler, std::span<const Path> files) {
    std::set<const project::Project*> projects;
    for (const Path& file : files) {
        try {
            projects.insert(&compiler.projectOf(file));
        } catch (const InputError&) {
            continue; // The command reports it when it comes to that file.
        }
    }
    std::set<std::string> mismatches;
    for (const project::Project* each : projects)
        if (const std::optional<std::string> mismatch = libraryMismatchOf(*each))
            mismatches.insert(*mismatch);
    return {mismatches.begin(), mismatches.end()};
}

void noteLibraryMismatches(std::span<const std::string> mismatches) {
    for (const std::string& mismatch : mismatches)
        printSafely(stderr, "note: {}\n", mismatch);
}

} // namespace shadery::cli

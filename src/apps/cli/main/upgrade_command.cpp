#include "apps/cli/common/print.h"
#include "apps/cli/common/report.h"
#include "apps/cli/main/check_inputs.h"
#include "apps/cli/main/check_options.h"
#include "apps/cli/main/check_platforms.h"
#include "apps/cli/main/commands.h"
#include "base/text.h"
#include "platform/files.h"
#include "workspace/snapshot.h"
#include "workspace/upgrade.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <ranges>

namespace shadery::cli {
namespace {

using workspace::UpgradeResult;
using workspace::UpgradeStatus;

constexpr const char* kUpgradeStatusNames[] = {"ok", "breaks", "already-broken", "unsupported"};

struct UpgradeOptions : CommonOptions {
    std::string target;
    Path targetPackages;
    urp::Platforms platforms;
    compiler::Coverage coverage = compiler::Coverage::Cover;
};

UpgradeOptions parseUpgradeOptions(CommandLine& line) {
    UpgradeOptions options;
    addCommonOptions(line, options, {.inputs = Inputs::Paths});
    line.describe("PATH", "These are the shaders, Shader Graphs, compute shaders and folders to check.");
    line.add("--to VERSION", options.target,
             "Name the Unity version that you want to move to, such as `2022.3`, `6.3` or `6000.0.58`. This option is "
             "required. The version must be 2021.2 or later. It may be older than your current one, which helps with a "
             "package that supports both.")
        .required();
    line.add("--to-packages DIR", options.targetPackages,
             "Use the new version's own URP packages from this folder, instead of Shadery's shader library. "
             "`--packages` describes your current version, unless its URP belongs to the new version, in which case it "
             "works like this option.")
        .existingFolder();
    addVariantsOption(line, options.coverage);
    addPlatformsOption(line, options.platforms);
    line.parse();
    return options;
}

/// "6.3" is 6000.3. Without a patch number it is the version whose packages the library follows, if that is later.
project::Version targetVersionOf(const std::string& text) {
    project::Version version = project::parseVersion(text).value_or(project::Version{});
    if (version[0] == 6)
        version[0] = 6000;
    if (version < project::Version{2021, 2})
        throw RunError(fmt::format("'{}' is not a Unity version from 2021.2 on", text),
                       "write a version such as 2022.3 or 6000.3.2");
    const project::Version usual = project::unityVersionOf(project::urpVersionOf(version));
    const bool hasPatch = std::ranges::count(text, '.') > 1;
    return !hasPatch && usual[0] == version[0] && usual[1] == version[1] ? usual : version;
}

/// Going by URP's version, and false for a folder without it.
bool holdsUrpOf(const Path& folder, const project::Version& unity) {
    project::Packages packages;
    project::addPackagesIn(diskFiles(), absolutePath(folder), packages);
    const auto universal = packages.find(project::kUniversalPackage);
    if (universal == packages.end() || !universal->second.version)
        return false;
    return project::urpVersionOf(project::unityVersionOf(*universal->second.version)) == project::urpVersionOf(unity);
}

/// Today's, then the target's.
std::pair<compiler::Options, compiler::Options> bothSidesOf(const UpgradeOptions& options) {
    const project::Version target = targetVersionOf(options.target);
    compiler::Options before = options.compiler;
    compiler::Options after = options.compiler;
    after.unityVersion = project::versionText(target);
    after.replacedUrp = options.targetPackages;
    // With the target's URP on both sides, nothing would ever be new.
    if (options.targetPackages.empty() && !before.packages.empty() && holdsUrpOf(before.packages, target)) {
        after.replacedUrp = before.packages;
        before.replacedUrp = Path();
    }
    return {before, after};
}

void printUpgradeSummary(std::span<const UpgradeResult> results, const Diagnostics& diagnostics,
                         const std::string& target, const std::vector<std::string>& platforms) {
    const auto files = [&](UpgradeStatus status) {
        return std::ranges::count(results, status, &UpgradeResult::status);
    };
    printSafely(stderr, "{} in Unity {}: {} ok, {} newly broken, {} already broken, {} unsupported; {}; for {}\n",
                counted(results.size(), "file"), target, files(UpgradeStatus::Ok), files(UpgradeStatus::Breaks),
                files(UpgradeStatus::AlreadyBroken), files(UpgradeStatus::Unsupported),
                counted(std::ranges::count(diagnostics, Severity::Warning, &Diagnostic::severity), "new warning"),
                join(platforms, ", "));
}

} // namespace

int runUpgrade(CommandLine& line) {
    const UpgradeOptions options = parseUpgradeOptions(line);
    const auto [today, target] = bothSidesOf(options);
    CheckInputs inputs = findCheckInputs(diskFiles(), options.inputs);
    // A folder's materials would only repeat what is said of their shaders.
    std::erase_if(inputs.files,
                  [&](const Path& file) { return extensionOf(file) == ".mat" && !inputs.named.contains(file); });
    const workspace::Snapshot before(nativeHost(), {today});
    const workspace::Snapshot after(nativeHost(), {target});
    noteLibraries(options, before.compiler(), inputs.files);
    noteLibraries(options, after.compiler(), inputs.files);

    const auto optionsFor = [&](const Path&) {
        return compiler::CheckOptions{.coverage = options.coverage, .platforms = options.platforms};
    };
    std::vector<UpgradeResult> results;
    std::ranges::transform(before.checkAll(inputs.files, optionsFor), after.checkAll(inputs.files, optionsFor),
                           std::back_inserter(results), workspace::compareChecks);
    DiagnosticSet found;
    found.addAll(inputs.unreadable);
    Json files = Json::array();
    for (const auto& [file, result] : std::views::zip(inputs.files, results)) {
        found.addAll(result.diagnostics);
        files.push_back({{"path", displayPath(file)},
                         {"status", kUpgradeStatusNames[static_cast<int>(result.status)]},
                         {"from", before.compiler().projectOf(file).describeLibrary()},
                         {"to", after.compiler().projectOf(file).describeLibrary()}});
    }
    const std::vector<std::string> platforms =
        checkedPlatforms(options.platforms, after.linter(), inputs.files.empty() ? options.inputs : inputs.files);
    if (options.format == Format::Json) {
        printJson({{"files", files},
                   {"platforms", platforms},
                   {"diagnostics", diagnosticsToJson(withPlatforms(found.list(), platforms))}});
    } else {
        printDiagnostics(stdout, found.list());
        std::fflush(stdout);
        printUpgradeSummary(results, found.list(), target.unityVersion, platforms);
    }
    return exitStatusFor(found.list(), options.strict);
}

} // namespace shadery::cli

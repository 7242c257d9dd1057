#include "project/targets.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/windows_paths.h"
#include "diagnostics/option_names.h"
#include "project/project.h"
#include "project/unity_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::project {
namespace {

/// A graphics API of one of Unity's build targets.
struct BuildApi {
    /// The target's name in the player's settings, and its numbers in a build profile.
    std::string_view target;
    std::array<int, 2> numbers{};
    /// Its GraphicsDeviceType, as the list of APIs spells it: four bytes in hexadecimal, the lowest first.
    std::string_view device;
    urp::Platform platform{};
    /// Whether the target has it while its list is automatic.
    bool isAutomatic = true;
};

constexpr BuildApi kBuildApis[] = {
    {"WindowsStandaloneSupport", {5, 19}, "02000000", urp::Platform::D3d11},
    {"LinuxStandaloneSupport", {24}, "15000000", urp::Platform::Vulkan},
    {"MacStandaloneSupport", {2}, "10000000", urp::Platform::Metal},
    {"iOSSupport", {9}, "10000000", urp::Platform::MetalMobile},
    {"AppleTVSupport", {37}, "10000000", urp::Platform::MetalMobile},
    {"VisionOSPlayer", {47}, "10000000", urp::Platform::MetalMobile},
    {"AndroidPlayer", {13}, "15000000", urp::Platform::VulkanMobile},
    {"AndroidPlayer", {13}, "0b000000", urp::Platform::Gles3},
    {"WebGLSupport", {20}, "0b000000", urp::Platform::WebGl},
    {"WebGLSupport", {20}, "1c000000", urp::Platform::WebGpu, false},
};

bool listsDevice(std::string_view list, std::string_view device) {
    for (std::size_t at = 0; at < list.size(); at += device.size())
        if (list.substr(at).starts_with(device))
            return true;
    return false;
}

/// By target, the lists that are not automatic.
std::map<std::string, std::string, std::less<>> explicitApiLists(const FileSystem& files, const Path& projectRoot) {
    std::map<std::string, std::string, std::less<>> lists;
    try {
        const UnityFile file(files, projectRoot / "ProjectSettings" / "ProjectSettings.asset");
        for (const Yaml& entry : file.parseClass("PlayerSettings")["m_BuildTargetGraphicsAPIs"].children)
            if (!entry["m_Automatic"].flag(true))
                lists[entry["m_BuildTarget"].text] = entry["m_APIs"].text;
    } catch (const InputError&) {
        return {}; // Reading the project's settings reports it.
    }
    return lists;
}

/// Unity saves profiles in Assets/Settings/Build Profiles. To read every asset instead would take longer than a check.
std::set<int> targetsOfProfiles(const FileSystem& files, const Path& projectRoot) {
    constexpr int kDeepestProfile = 3;
    std::set<int> targets;
    for (const Path& path : findFiles(files, projectRoot / "Assets", {".asset"}, kDeepestProfile)) {
        const std::string name = toLower(path.lexically_relative(projectRoot).generic_string());
        if (!name.contains("build") && !name.contains("profile") && !name.contains("settings/"))
            continue;
        try {
            const UnityFile file(files, path);
            if (file.source().text.contains("m_PlatformBuildProfile:"))
                targets.insert(file.parseClass("MonoBehaviour")["m_BuildTarget"].integer());
        } catch (const InputError&) {
            continue; // Such as a Git LFS pointer.
        }
    }
    targets.erase(0);
    return targets;
}

} // namespace

urp::Platforms readPlatformList(const yaml::Node& list, RuleId rule) {
    const std::vector<std::string> names = urp::namesOf(urp::everyPlatform());
    const std::string choices = "write some of " + join(names, ", ") + ", or all";
    urp::Platforms platforms;
    for (const yaml::Node* item : list.isList() ? list.items : std::vector{&list}) {
        const std::string suggestion = suggestName(item->text, names);
        if (const std::optional<urp::Platform> platform = urp::findPlatform(item->text))
            platforms.insert(*platform);
        else if (item->text == "all")
            platforms = urp::everyPlatform();
        else
            item->fail(rule, fmt::format("'{}' is not a platform", item->text),
                       suggestion.empty() ? choices : suggestion);
    }
    if (platforms.empty())
        list.fail(rule, "this list has no platform", choices);
    return platforms;
}

Path findConfig(const FileSystem& files, const Path& near) {
    for (Path folder = absolutePath(near);; folder = folder.parent_path()) {
        if (files.isFile(folder / "shadery.yaml"))
            return folder / "shadery.yaml";
        if (!folder.has_filename())
            return {};
    }
}

std::unique_ptr<yaml::YamlDocument> openConfig(const FileSystem& files, const Path& file) {
    // Messages quote the file.
    if (!isWithin(files.realPath(file), extentOf(files, file.parent_path())))
        throw InputError("outside-project"_rule, "this is a link to a file outside the project", wholeFile(file),
                         "name that file itself with " + spellOption("config"));
    return std::make_unique<yaml::YamlDocument>(readSourceFile(files, file));
}

void checkConfigKeys(const FileSystem& files, const yaml::Node& config) {
    // A project has one Unity, one set of packages and one set of scripts.
    const std::vector<std::string> ofProject = {"unity_version", "packages", "globals",
                                                "textures",      "buffers",  "features"};
    std::vector<std::string> known = {"rules", "max_variants", "exclude", "baseline", "platforms"};
    known.append_range(ofProject);
    for (const yaml::Node* key : config.keys) {
        if (std::ranges::contains(known, key->text))
            continue;
        const std::string suggestion = suggestName(key->text, known);
        key->fail("bad-config"_rule, fmt::format("'{}' is not a setting", key->text),
                  suggestion.empty() ? "write one of " + join(known, ", ") : suggestion);
    }
    const Path& file = config.source->path;
    const Path folder = absolutePath(file).parent_path();
    if (file.filename() != "shadery.yaml" || folder == Home::of(files, folder).root())
        return;
    for (const yaml::Node* key : config.keys)
        if (std::ranges::contains(ofProject, key->text))
            key->fail("bad-config"_rule, fmt::format("'{}' applies to a whole project", key->text),
                      "move it to the shadery.yaml in the project's root");
}

Targets readTargets(const FileSystem& files, const yaml::Node& config) {
    Targets targets;
    if (const yaml::Node* platforms = config.find("platforms"))
        targets.platforms = readPlatformList(*platforms, "bad-config"_rule);
    if (const yaml::Node* version = config.find("unity_version")) {
        targets.unityVersion = version->text;
        if (parseVersion(version->text).value_or(Version{}).front() < 2017)
            version->fail("bad-config"_rule, "this must be a Unity version, such as 2022.3.29 or 6000.0.31");
    }
    if (const yaml::Node* folder = config.find("packages")) {
        targets.packages = absolutePath(config.source->path.parent_path() / pathFromText(folder->text));
        Packages found;
        if (!folder->text.empty())
            addPackagesIn(files, targets.packages, found);
        if (found.empty())
            folder->fail("bad-config"_rule, "this must be a folder of package folders, relative to this file");
    }
    return targets;
}

urp::Platforms platformsInSettings(const FileSystem& files, const Path& projectRoot) {
    urp::Platforms platforms = urp::usualPlatforms();
    if (projectRoot.empty())
        return platforms;
    const auto lists = explicitApiLists(files, projectRoot);
    const std::set<int> profiled = targetsOfProfiles(files, projectRoot);
    for (const BuildApi& api : kBuildApis) {
        const auto list = lists.find(api.target);
        const bool hasProfile = std::ranges::any_of(api.numbers, [&](int each) { return profiled.contains(each); });
        if (list != lists.end() ? listsDevice(list->second, api.device) : hasProfile && api.isAutomatic)
            platforms.insert(api.platform);
    }
    return platforms;
}

bool hasXrPlugIn(const FileSystem& files, const Path& projectRoot) {
    const Path manifest = projectRoot / "Packages" / "manifest.json";
    if (projectRoot.empty() || !files.isFile(manifest))
        return false;
    const std::string text = readTextFile(files, manifest, limits::kSourceBytes);
    return std::ranges::any_of(
        std::array{"management", "openxr", "oculus", "arfoundation", "interaction.toolkit"},
        [&](const char* plugIn) { return text.contains(std::string("\"com.unity.xr.") + plugIn + '"'); });
}

} // namespace shadery::project

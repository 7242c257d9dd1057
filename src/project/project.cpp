#include "project/project.h"

#include "base/limits.h"
#include "base/text.h"
#include "lang/shaderlab/shader_file.h"
#include "project/targets.h"

#include <fmt/format.h>

#include <ranges>
#include <set>

#include <algorithm>

namespace shadery::project {
namespace {

/// A loose file may lie in a home folder, which is too large to search.
constexpr int kLooseDepth = 3;

std::optional<std::string> shaderNameIn(const FileSystem& files, const Path& file) {
    if (extensionOf(file) != ".shader")
        return std::nullopt;
    try {
        return shaderlab::peekShaderName(*readSourceFile(files, file));
    } catch (const InputError&) {
        return std::nullopt; // An unreadable neighbour is not this shader's error.
    }
}

void indexShaders(const FileSystem& files, const Path& folder, int depth,
                  std::map<std::string, Path, std::less<>>& index) {
    for (const Path& file : findFiles(files, folder, {".shader"}, depth))
        if (const std::optional<std::string> name = shaderNameIn(files, file))
            index.emplace(*name, file);
}

} // namespace

Home Home::of(const FileSystem& files, const Path& path) {
    const Path start = folderAt(files, path);
    Home home;
    for (Path folder = start; folder.has_filename() && home.projectRoot.empty(); folder = folder.parent_path()) {
        if (home.packageRoot.empty() && readPackage(files, folder))
            home.packageRoot = folder;
        // Plug-ins keep folders named ProjectSettings among the assets, so the name alone proves nothing.
        if (files.exists(folder / "ProjectSettings/ProjectVersion.txt") ||
            files.exists(folder / "Packages/manifest.json") ||
            (files.isFolder(folder / "ProjectSettings") && files.isFolder(folder / "Assets")))
            home.projectRoot = folder;
    }
    // A repository may hold the Assets folder alone.
    for (Path folder = start; folder.has_filename() && home.projectRoot.empty(); folder = folder.parent_path())
        if (folder.filename() == "Assets")
            home.projectRoot = folder.parent_path();
    if (home.projectRoot.empty() && home.packageRoot.empty())
        home.looseFolder = start;
    return home;
}

const Path& Home::root() const {
    if (!projectRoot.empty())
        return projectRoot;
    return packageRoot.empty() ? looseFolder : packageRoot;
}

Path ownerOf(const FileSystem& files, const Path& realFolder) {
    const Home home = Home::of(files, realFolder);
    Path widest;
    for (const Path& each : {home.packageRoot, home.projectRoot, files.repositoryOf(realFolder)})
        if (widest.empty() || isWithin(widest, each))
            widest = each;
    return widest;
}

Path extentOf(const FileSystem& files, const Path& folder) {
    const Path real = files.realPath(folder);
    const Path owner = ownerOf(files, real);
    return owner.empty() ? real : owner;
}

Project::Project(const Host& host, Home home, const Path& packagesFolder, const std::string& unityVersion,
                 const Path& config, const std::optional<Path>& replacedUrp)
    : files_(host.files), home_(std::move(home)), id_(home_.packageRoot.empty() ? home_.root() : home_.packageRoot),
      bundledFolder_(host.library), configFile_(config.empty() ? findConfig(files(), home_.root()) : config) {
    const Targets targets =
        configFile_.empty() ? Targets{} : readTargets(files(), openConfig(files(), configFile_)->root());
    configuredPlatforms_ = targets.platforms;
    const Path& chosenPackages = packagesFolder.empty() ? targets.packages : packagesFolder;
    choosePackages(chosenPackages, replacedUrp);
    const std::optional<Version> named = parseVersion(unityVersion.empty() ? targets.unityVersion : unityVersion);
    if (!unityVersion.empty() && (!named || named->front() < 2017))
        throw RunError(
            fmt::format("'{}' is not a Unity version; write one such as 2022.3.29 or 6000.0.31", unityVersion));
    unityVersion_ = named ? *named : detectUnityVersion(chosenPackages);
    for (auto& [name, package] : packages_)
        if (!package.version && package.folder.parent_path() == bundledFolder_)
            package.version = urpVersionOf(unityVersion_);

    const Path own = files().realPath(home_.root());
    includeRoots_ = {bundledFolder_, own, files().repositoryOf(own)};
    if (!packagesFolder.empty())
        includeRoots_.push_back(files().realPath(packagesFolder));
    for (const auto& [name, package] : packages_)
        includeRoots_.push_back(realFolderOf(files(), package));
}

Project::Project(const Host& host, const Project& earlier, const std::set<FileId>& changed, bool areAllChanges)
    : files_(host.files), home_(earlier.home_), id_(earlier.id_), bundledFolder_(earlier.bundledFolder_),
      packages_(earlier.packages_), includeRoots_(earlier.includeRoots_),
      usesBundledLibrary_(earlier.usesBundledLibrary_), unityVersion_(earlier.unityVersion_),
      configuredPlatforms_(earlier.configuredPlatforms_), configFile_(earlier.configFile_) {
    const auto isStock = [&](FileId file) {
        return isWithin(file.path(), bundledFolder_) || isWithin(file.path(), findPackage(kUniversalPackage)->folder);
    };
    if (std::ranges::none_of(changed, isStock))
        stockShaders_ = earlier.stockShaders_;
    if (!areAllChanges)
        return;
    if (std::ranges::all_of(changed, isShaderCode, &FileId::path))
        survey_ = earlier.survey_;
    const auto keepsName = [&](const Path& file) {
        return isShaderCode(file) && shaderNameIn(files(), file) == shaderNameIn(earlier.files(), file);
    };
    if (std::ranges::all_of(changed, keepsName, &FileId::path))
        ownShaders_ = earlier.ownShaders_;
}

void Project::choosePackages(const Path& packagesFolder, const std::optional<Path>& replacedUrp) {
    if (!packagesFolder.empty()) {
        addPackagesIn(files(), absolutePath(packagesFolder), packages_);
        if (packages_.empty())
            throw RunError(fmt::format("{} holds no package folders", packagesFolder.string()));
    }
    if (const std::optional<Package> own =
            home_.packageRoot.empty() ? std::nullopt : readPackage(files(), home_.packageRoot)) {
        packages_.emplace(own->name, *own);
        if (own->name.starts_with("com.unity."))
            addPackagesIn(files(), home_.packageRoot.parent_path(), packages_);
    }
    if (!home_.projectRoot.empty()) {
        addPackagesIn(files(), home_.projectRoot / "Packages", packages_);
        addManifestPackages(files(), home_.projectRoot, packages_);
        addPackagesIn(files(), home_.projectRoot / "Library" / "PackageCache", packages_);
    }
    if (replacedUrp) {
        std::erase_if(packages_, [&](const auto& entry) {
            return entry.first.starts_with("com.unity.") && files().isFolder(bundledFolder_ / entry.first);
        });
        if (!replacedUrp->empty()) {
            addPackagesIn(files(), absolutePath(*replacedUrp), packages_);
            if (!packages_.contains(kUniversalPackage) || !packages_.contains(kCorePackage))
                throw RunError(
                    fmt::format("{} does not hold both the URP package and the Core package", replacedUrp->string()));
        }
    }
    // Half of one library and half of the other would fit together by chance at best.
    if (!packages_.contains(kUniversalPackage) || !packages_.contains(kCorePackage))
        std::erase_if(packages_, [](const auto& entry) {
            return entry.first == kUniversalPackage || entry.first == kCorePackage;
        });
    addPackagesIn(files(), bundledFolder_, packages_);
    const auto universal = packages_.find(kUniversalPackage);
    if (universal == packages_.end())
        throw RunError("Shadery's shader library is missing from " + bundledFolder_.string());
    usesBundledLibrary_ = universal->second.folder.parent_path() == bundledFolder_;
}

Version Project::detectUnityVersion(const Path& packagesFolder) const {
    const std::optional<Version> urp = findPackage(kUniversalPackage)->version;
    const Path file = home_.projectRoot / "ProjectSettings" / "ProjectVersion.txt";
    if ((packagesFolder.empty() || !urp) && !home_.projectRoot.empty() && files().exists(file)) {
        const std::string text = readTextFile(files(), file, limits::kSourceBytes);
        if (const std::optional<Version> version =
                parseVersion(trim(std::string_view(text).substr(text.find(':') + 1))))
            return *version;
    }
    if (urp)
        return unityVersionOf(*urp);
    return home_.packageRoot.empty() ? kDefaultUnityVersion
                                     : unityVersionNeededBy(files(), home_.packageRoot).value_or(kDefaultUnityVersion);
}

const urp::Platforms& Project::platforms() const {
    if (!configuredPlatforms_.empty())
        return configuredPlatforms_;
    std::call_once(survey_->hasPlatforms,
                   [&] { survey_->platformsInSettings = platformsInSettings(files(), home_.projectRoot); });
    return survey_->platformsInSettings;
}

bool Project::usesXr() const {
    std::call_once(survey_->hasXr, [&] { survey_->usesXr = hasXrPlugIn(files(), home_.projectRoot); });
    return survey_->usesXr;
}

std::string Project::describeLibrary() const {
    const Package& universal = *findPackage(kUniversalPackage);
    const std::string urp = universal.version ? "URP " + versionText(*universal.version) : "URP";
    return fmt::format("{}, for Unity {}",
                       usesBundledLibrary_
                           ? "Shadery's own library as " + urp
                           : fmt::format("Unity's {} in {}", urp, displayPath(universal.folder.parent_path())),
                       versionText(unityVersion_));
}

const UrpRelease& Project::release() const {
    std::call_once(survey_->hasRelease, [&] { survey_->release.emplace(files(), bundledFolder_, unityVersion_); });
    return *survey_->release;
}

std::string Project::imitatedPathOf(const Path& file) const {
    std::string path = isWithin(file, bundledFolder_) ? file.lexically_relative(bundledFolder_).generic_string() : "";
    return path.starts_with("com.unity.") ? path : "";
}

const Package* Project::findPackage(std::string_view name) const {
    if (const auto found = packages_.find(name); found != packages_.end())
        return &found->second;
    const auto found = nearbyPackages().find(name);
    return found == nearbyPackages().end() ? nullptr : &found->second;
}

/// A repository often keeps the packages that it publishes under Assets, or side by side.
const Packages& Project::nearbyPackages() const {
    std::call_once(survey_->hasNearbyPackages, [&] {
        if (!home_.packageRoot.empty())
            addPackagesIn(files(), home_.packageRoot.parent_path(), survey_->nearbyPackages);
        if (!home_.projectRoot.empty())
            addPackagesIn(files(), home_.projectRoot / "Assets", survey_->nearbyPackages, 3);
    });
    return survey_->nearbyPackages;
}

std::vector<Path> Project::assetFolders() const {
    if (home_.projectRoot.empty())
        return {home_.root()};
    std::vector<Path> folders = {home_.projectRoot / "Assets"};
    for (const auto& [name, package] : packages_)
        if (!name.starts_with("com.unity.") && !isWithin(package.folder, folders.front()))
            folders.push_back(package.folder);
    return folders;
}

Path Project::findShader(const std::string& name) const {
    ShaderIndex& stock = stockShaders_->index;
    std::call_once(stockShaders_->isMade, [&] {
        if (!usesBundledLibrary_)
            indexShaders(files(), findPackage(kUniversalPackage)->folder / "Shaders", kAnyDepth, stock);
        indexShaders(files(), bundledFolder_, kAnyDepth, stock);
    });
    if (const auto found = stock.find(name); found != stock.end())
        return found->second;
    std::call_once(ownShaders_->isMade, [&] {
        for (const Path& folder : assetFolders())
            indexShaders(files(), folder, home_.looseFolder.empty() ? kAnyDepth : 1, ownShaders_->index);
    });
    const auto found = ownShaders_->index.find(name);
    return found == ownShaders_->index.end() ? Path() : found->second;
}

const std::vector<Path>& Project::ownFiles(const std::vector<std::string>& extensions) const {
    return ownFiles_.get(extensions, [&] {
        const int depth = home_.looseFolder.empty() ? kAnyDepth : kLooseDepth;
        std::vector<Path> found;
        for (const Path& folder : assetFolders())
            found.append_range(findFiles(files(), folder, extensions, depth));
        return found;
    });
}

const std::vector<std::string>& Project::namesIn(const Path& folder) const {
    return folderNames_.get(folder.string(), [&] { return files().namesIn(folder); });
}

Path Project::findAsset(std::string_view guid) const {
    if (const std::string_view stock = stockShaderPath(guid); !stock.empty()) {
        const Path file = findPackage(kUniversalPackage)->folder / stock;
        return files().exists(file) ? file : bundledFolder_ / kUniversalPackage / stock;
    }
    const std::string key = toLower(guid);
    if (const auto found = ownGuids().find(key); found != ownGuids().end())
        return found->second.front();
    // Unity's packages hold tens of thousands of files, so they are read only for a GUID that is not the project's.
    std::call_once(survey_->hasPackageGuids, [&] {
        const std::vector<Path> done = assetFolders();
        for (const Packages* packages : {&packages_, &nearbyPackages()}) {
            for (const auto& [name, package] : *packages) {
                if (!std::ranges::contains(done, package.folder))
                    addGuidsIn(files(), package.folder, kAnyDepth, survey_->packageGuids);
                // Unity sees a package's samples only once they are copied, but they can be opened where they are.
                if (package.folder == home_.packageRoot)
                    addGuidsIn(files(), package.folder / "Samples~", kAnyDepth, survey_->packageGuids);
            }
        }
    });
    const auto found = survey_->packageGuids.find(key);
    return found == survey_->packageGuids.end() ? Path() : found->second.front();
}

const GuidIndex& Project::ownGuids() const {
    std::call_once(survey_->hasOwnGuids, [&] {
        for (const Path& folder : assetFolders())
            addGuidsIn(files(), folder, home_.looseFolder.empty() ? kAnyDepth : kLooseDepth, survey_->ownGuids);
        survey_->hasEncryptedGuids = std::ranges::any_of(survey_->ownGuids | std::views::keys, isEncryptedGuid);
    });
    return survey_->ownGuids;
}

bool Project::hasEncryptedGuids() const {
    return !ownGuids().empty() && survey_->hasEncryptedGuids;
}

Diagnostics Project::sharedGuidsAmong(std::span<const Path> paths) const {
    const std::set<Path> named(std::from_range, paths | std::views::transform(absolutePath));
    const auto isAmong = [&](Path path) {
        while (path.has_filename() && !named.contains(path))
            path = path.parent_path();
        return named.contains(path);
    };
    Diagnostics warnings;
    for (const auto& [guid, assets] : ownGuids()) {
        // Nothing that is drawn links to a folder.
        if (assets.size() < 2 || std::ranges::none_of(assets, isAmong) || files().isFolder(assets.front()))
            continue;
        for (const Path& other : std::span(assets).subspan(1))
            warnings.push_back(
                {.severity = Severity::Warning,
                 .rule = "duplicate-guid"_rule,
                 .message = fmt::format("{} has the same GUID as {}, which is used here; Unity may use either",
                                        displayPath(other), displayPath(assets.front())),
                 .span = wholeFile(metaFileOf(files(), other)),
                 .help = "delete the copy's .meta, and Unity makes a new one"});
    }
    std::ranges::sort(warnings, {}, &Diagnostic::message);
    return warnings;
}

std::vector<std::string> Project::absentShaderPackages() const {
    // Most of Unity's own packages have no shaders for materials. URP's are known by their GUIDs.
    constexpr std::string_view kWithShaders[] = {"render-pipelines.high-definition",
                                                 "render-pipelines.lightweight",
                                                 "probuilder",
                                                 "polybrush",
                                                 "toonshader",
                                                 "cloud.gltfast",
                                                 "demoteam.",
                                                 "formats.usd",
                                                 "terrain-tools",
                                                 "2d.spriteshape",
                                                 "xr.",
                                                 "vectorgraphics",
                                                 "visualeffectgraph"};
    std::vector<std::string> names = dependenciesOf(files(), home_.projectRoot, home_.packageRoot);
    std::erase_if(names, [&](std::string_view name) {
        constexpr std::string_view kUnity = "com.unity.";
        const auto startsName = [&](std::string_view start) { return name.substr(kUnity.size()).starts_with(start); };
        return (name.starts_with(kUnity) && std::ranges::none_of(kWithShaders, startsName)) ||
               findPackage(name) != nullptr;
    });
    return names;
}

} // namespace shadery::project

// The surroundings of a file: its Unity project or package, the packages that it can include, and Unity's version.
#pragma once

#include "base/memo.h"
#include "project/guids.h"
#include "project/packages.h"
#include "project/urp_release.h"
#include "source/host.h"
#include "urp/platforms.h"

#include <mutex>
#include <set>
#include <span>

namespace shadery::project {

inline constexpr std::string_view kCorePackage = "com.unity.render-pipelines.core";
inline constexpr std::string_view kUniversalPackage = "com.unity.render-pipelines.universal";

/// Where a file stands. Any part may be missing.
struct Home {
    /// The folder that holds `Assets`.
    Path projectRoot;
    Path packageRoot;
    /// The file's own folder, if it is in neither.
    Path looseFolder;

    auto operator<=>(const Home&) const = default;

    /// The first of the three that it has.
    const Path& root() const;

    /// For a file or a folder.
    static Home of(const FileSystem& files, const Path& path);
};

/// The git repository, Unity project or package that holds the folder, whichever is widest. Empty if none does.
Path ownerOf(const FileSystem& files, const Path& realFolder);

/// The real folder's owner, or else itself.
Path extentOf(const FileSystem& files, const Path& folder);

/// By its extension: a shader, a compute shader or an include.
bool isShaderCode(const Path& file);

struct ResolvedInclude {
    /// Empty if there is no such file.
    Path file;
    /// Whether it was found through a package other than the home's own, or among the editor's includes.
    bool inLibrary = false;
    /// For a file found, why another machine might not find it. Otherwise help.
    std::string remark;
    /// Whether there is such a file, but where the shader has no business. `file` is then empty.
    bool isOutside = false;
    /// Why a missing file is no mistake of the user's.
    std::string unsupported;
};

/// Safe to share between threads.
class Project {
public:
    /// Where `packagesFolder` or `unityVersion` is empty, `config` has the say, or else the `shadery.yaml` in or above
    /// the root. `replacedUrp` is as in the compiler's options. Throws InputError for a fault in that, and RunError for
    /// a version that is none.
    Project(const Host& host, Home home, const Path& packagesFolder, const std::string& unityVersion,
            const Path& config = {}, const std::optional<Path>& replacedUrp = {});

    /// With the packages and version of an earlier one. Its assets are looked for anew, unless `areAllChanges`.
    Project(const Host& host, const Project& earlier, const std::set<FileId>& changed, bool areAllChanges);

    /// Its innermost folder, which no other project has as that.
    FileId id() const { return id_; }
    const FileSystem& files() const { return *files_; }

    const Home& home() const { return home_; }
    const Version& unityVersion() const { return unityVersion_; }
    /// That `config` or `shadery.yaml`. Empty if there is none.
    const Path& configFile() const { return configFile_; }

    /// Those that the team builds for: by that `shadery.yaml`, else by the project's settings.
    const urp::Platforms& platforms() const;
    /// Whether the manifest has an XR plug-in. Throws InputError.
    bool usesXr() const;

    /// Such as "Shadery's own library as URP 17.0.3, for Unity 6000.0.31".
    std::string describeLibrary() const;
    bool usesBundledLibrary() const { return usesBundledLibrary_; }

    /// What the URP of its Unity version has.
    const UrpRelease& release() const;

    /// For a file of the bundled library that stands for one of Unity's, its path after `Packages/`. Otherwise empty.
    std::string imitatedPathOf(const Path& file) const;

    /// Null if absent. For a render pipeline package that the project lacks, the bundled one.
    const Package* findPackage(std::string_view name) const;

    /// `folders` are searched first, for a relative path. The last is that of the shader.
    ResolvedInclude resolveInclude(std::string_view path, const std::vector<Path>& folders) const;

    /// What may follow `written` in an include's path, which is empty or ends in a slash. A folder's name ends in one.
    std::vector<std::string> includeChoices(const std::string& written, const std::vector<Path>& folders) const;

    /// The file of the shader with that ShaderLab name: a stock shader, or one of the project's. Empty if none.
    Path findShader(const std::string& name) const;

    /// The project's files with those extensions, outside Unity's own packages.
    const std::vector<Path>& ownFiles(const std::vector<std::string>& extensions) const;

    /// The asset with that GUID, in the project or in any of its packages. Empty if unknown. The path may not exist,
    /// as a repository can hold a `.meta` without its asset.
    Path findAsset(std::string_view guid) const;

    /// Whether any of its own assets has one.
    bool hasEncryptedGuids() const;

    /// A warning for each GUID that several of the project's assets have, if one of those is among `paths`, or in a
    /// folder among them.
    Diagnostics sharedGuidsAmong(std::span<const Path> paths) const;

    /// The packages that it depends on, that are not here, and that may hold a material's shader.
    std::vector<std::string> absentShaderPackages() const;

    /// The folders that hold the project's own assets.
    std::vector<Path> assetFolders() const;

private:
    using ShaderIndex = std::map<std::string, Path, std::less<>>;

    struct NamedShaders {
        std::once_flag isMade;
        ShaderIndex index;
    };

    /// What no shader code bears on.
    struct Survey {
        std::once_flag hasNearbyPackages, hasOwnGuids, hasPackageGuids, hasRelease, hasPlatforms, hasXr;
        Packages nearbyPackages;
        GuidIndex ownGuids, packageGuids;
        std::optional<UrpRelease> release;
        urp::Platforms platformsInSettings;
        bool usesXr = false;
        bool hasEncryptedGuids = false;
    };

    void choosePackages(const Path& packagesFolder, const std::optional<Path>& replacedUrp);
    const Packages& nearbyPackages() const;
    Version detectUnityVersion(const Path& packagesFolder) const;
    std::vector<std::pair<ResolvedInclude, Path>> includeCandidates(const std::string& path,
                                                                    const std::vector<Path>& folders) const;
    ResolvedInclude explainMissing(const std::string& path, const std::vector<std::pair<ResolvedInclude, Path>>& tried,
                                   const Path& shaderFolder) const;
    bool mayInclude(const Path& file, const Path& shaderFolder) const;
    Path findIgnoringCase(Path folder, const Path& relative) const;
    const std::vector<std::string>& namesIn(const Path& folder) const;
    const GuidIndex& ownGuids() const;

    std::shared_ptr<const FileSystem> files_;
    Home home_;
    FileId id_;
    Path bundledFolder_;
    Packages packages_;
    /// The real folders that includes may come from.
    std::vector<Path> includeRoots_;
    bool usesBundledLibrary_ = true;
    Version unityVersion_{};
    urp::Platforms configuredPlatforms_;
    Path configFile_;

    // Made when first needed, as they read many files.
    std::shared_ptr<Survey> survey_ = std::make_shared<Survey>();
    std::shared_ptr<NamedShaders> ownShaders_ = std::make_shared<NamedShaders>();
    std::shared_ptr<NamedShaders> stockShaders_ = std::make_shared<NamedShaders>();
    // By extensions, by folder, and by missing file. A successor looks anew.
    Memo<std::vector<std::string>, std::vector<Path>> ownFiles_;
    Memo<std::string, std::vector<std::string>> folderNames_;
    Memo<std::string, std::string> suggestions_;
};

} // namespace shadery::project

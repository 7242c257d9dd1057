#include "project/packages.h"

#include "base/limits.h"
#include "base/windows_paths.h"
#include "diagnostics/diagnostic.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace shadery::project {
namespace {

/// Empty if there is no such file.
nlohmann::json readJsonObject(const FileSystem& files, const Path& path) {
    if (!files.isFile(path))
        return nlohmann::json::object();
    nlohmann::json value = nlohmann::json::parse(readTextFile(files, path, limits::kSourceBytes), nullptr, false, true);
    return value.is_object() ? value : nlohmann::json::object();
}

std::string textOf(const nlohmann::json& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

} // namespace

std::optional<Package> readPackage(const FileSystem& files, const Path& folder) {
    nlohmann::json description = readJsonObject(files, folder / "package.json");
    if (const std::string name = textOf(description["name"]); name.contains('.'))
        return Package{name, folder, parseVersion(textOf(description["version"]))};
    const std::string name = folder.filename().string();
    if (!name.starts_with("com.unity."))
        return std::nullopt;
    // What follows the `@` may be a hash instead.
    const std::size_t at = name.find('@');
    const std::string suffix = at == std::string::npos ? "" : name.substr(at + 1);
    return Package{name.substr(0, at), folder, suffix.contains('.') ? parseVersion(suffix) : std::nullopt};
}

Path realFolderOf(const FileSystem& files, const Package& package) {
    const Path real = files.realPath(package.folder);
    return real == package.folder || readPackage(files, real) ? real : Path();
}

void addPackagesIn(const FileSystem& files, const Path& folder, Packages& packages, int depth) {
    for (const FolderEntry& entry : files.list(folder).value_or(std::vector<FolderEntry>())) {
        const Path path = folder / entry.name;
        if (entry.kind == FileKind::File || isIgnoredByUnity(path) || !files.isFolder(path))
            continue;
        if (const std::optional<Package> package = readPackage(files, path))
            packages.emplace(package->name, *package);
        else if (depth > 1)
            addPackagesIn(files, path, packages, depth - 1);
    }
}

void addManifestPackages(const FileSystem& files, const Path& projectRoot, Packages& packages) {
    nlohmann::json manifest = readJsonObject(files, projectRoot / "Packages" / "manifest.json");
    for (const nlohmann::json& source : manifest["dependencies"])
        if (const std::string text = textOf(source); text.starts_with("file:"))
            if (const auto package =
                    readPackage(files, (projectRoot / "Packages" / pathFromText(text.substr(5))).lexically_normal()))
                packages.emplace(package->name, *package);
}

std::optional<Version> unityVersionNeededBy(const FileSystem& files, const Path& packageFolder) {
    nlohmann::json description = readJsonObject(files, packageFolder / "package.json");
    std::optional<Version> needed;
    // Without a release, `unity` stands for the URP that comes with it.
    if (const std::optional<Version> unity = parseVersion(textOf(description["unity"])))
        needed = unityVersionOf(urpVersionOf(*unity));
    const nlohmann::json& dependencies = description["dependencies"];
    for (const char* name :
         {"com.unity.render-pipelines.universal", "com.unity.render-pipelines.core", "com.unity.shadergraph"})
        if (const auto urp = dependencies.contains(name) ? parseVersion(textOf(dependencies[name])) : std::nullopt)
            needed = std::max(needed.value_or(Version{}), unityVersionOf(*urp));
    return needed;
}

std::vector<std::string> dependenciesOf(const FileSystem& files, const Path& projectRoot, const Path& packageRoot) {
    std::vector<std::string> names;
    if (projectRoot.empty() && packageRoot.empty())
        return names;
    nlohmann::json description = readJsonObject(
        files, projectRoot.empty() ? packageRoot / "package.json" : projectRoot / "Packages" / "manifest.json");
    for (const auto& [name, version] : description["dependencies"].items())
        names.push_back(name);
    return names;
}

} // namespace shadery::project

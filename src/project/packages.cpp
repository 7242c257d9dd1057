#include "project/packages.h"

#include "base/diagnostic.h"
#include "base/limits.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace shadery::project {
namespace {

namespace fs = std::filesystem;

/// In order. Empty if the folder cannot be read.
std::vector<fs::directory_entry> entriesOf(const Path& folder) {
    std::error_code ignored;
    std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, ignored), {});
    std::erase_if(entries, isIgnoredByUnity);
    std::ranges::sort(entries);
    return entries;
}

/// Empty if there is no such file.
nlohmann::json readJsonObject(const Path& path) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored))
        return nlohmann::json::object();
    nlohmann::json value = nlohmann::json::parse(readTextFile(path, limits::kSourceBytes), nullptr, false, true);
    return value.is_object() ? value : nlohmann::json::object();
}

std::string textOf(const nlohmann::json& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

bool isGeneratedFolder(const Path& folder) {
    const Path name = folder.filename();
    return (name == "Library" || name == "Temp" || name == "Logs") && fs::exists(folder.parent_path() / "Assets");
}

} // namespace

std::optional<Package> readPackage(const Path& folder) {
    nlohmann::json description = readJsonObject(folder / "package.json");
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

void addPackagesIn(const Path& folder, Packages& packages, int depth) {
    for (const fs::directory_entry& entry : entriesOf(folder)) {
        if (std::error_code ignored; !entry.is_directory(ignored))
            continue;
        if (const std::optional<Package> package = readPackage(entry.path()))
            packages.emplace(package->name, *package);
        else if (depth > 1)
            addPackagesIn(entry.path(), packages, depth - 1);
    }
}

void addManifestPackages(const Path& projectRoot, Packages& packages) {
    nlohmann::json manifest = readJsonObject(projectRoot / "Packages" / "manifest.json");
    for (const nlohmann::json& source : manifest["dependencies"])
        if (const std::string text = textOf(source); text.starts_with("file:"))
            if (const auto package = readPackage((projectRoot / "Packages" / text.substr(5)).lexically_normal()))
                packages.emplace(package->name, *package);
}

bool isIgnoredByUnity(const Path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || name.ends_with('~');
}

std::vector<Path> findFiles(const Path& folder, const std::vector<std::string>& extensions, int depth) {
    std::vector<Path> files;
    for (const fs::directory_entry& entry : entriesOf(folder)) {
        std::error_code ignored;
        // A link back up the tree would never end.
        const bool loops = entry.is_symlink(ignored) &&
                           fs::canonical(folder, ignored).string().starts_with(fs::canonical(entry, ignored).string());
        if (entry.is_regular_file(ignored) && std::ranges::contains(extensions, extensionOf(entry.path())))
            files.push_back(entry.path());
        else if (entry.is_directory(ignored) && depth > 1 && !loops && !isGeneratedFolder(entry.path()))
            files.append_range(findFiles(entry.path(), extensions, depth - 1));
    }
    return files;
}

} // namespace shadery::project

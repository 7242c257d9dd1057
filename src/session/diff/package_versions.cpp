#include "session/diff/package_versions.h"

#include "base/text.h"
#include "lang/graph/generate.h"
#include "session/diff/mentions.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace shadery::session::diff {
namespace {

/// By the package's name.
using PackageVersions = std::map<std::string, std::string>;

nlohmann::json dependenciesIn(const FileSystem& files, const Path& file) {
    nlohmann::json all = nlohmann::json::parse(contentsOf(files, file), nullptr, false, true);
    return all.is_object() && all["dependencies"].is_object() ? std::move(all["dependencies"])
                                                              : nlohmann::json::object();
}

/// The lock file adds the packages that others need, and the commit of one that comes from git.
PackageVersions packageVersionsIn(const FileSystem& files, const Path& folder) {
    constexpr std::size_t kCommitDigits = 7;
    const auto textAt = [](const nlohmann::json& entry, const char* key) {
        return entry.contains(key) && entry[key].is_string() ? entry[key].get<std::string>() : "";
    };
    const nlohmann::json locked = dependenciesIn(files, folder / "packages-lock.json");
    const nlohmann::json asked = dependenciesIn(files, folder / "manifest.json");
    PackageVersions versions;
    for (const auto& [name, entry] : locked.items())
        versions[name] = textAt(entry, "version");
    for (const auto& [name, version] : asked.items())
        if (version.is_string())
            versions[name] = version.get<std::string>();
    for (const auto& [name, entry] : locked.items())
        if (const std::string commit = textAt(entry, "hash"); !commit.empty())
            versions[name] += " at " + commit.substr(0, kCommitDigits);
    return versions;
}

bool holdsShadersOrMaterials(const FileSystem& files, const Path& folder) {
    return std::ranges::any_of(files.list(folder).value_or(std::vector<FolderEntry>()), [&](const FolderEntry& entry) {
        const Path path = folder / entry.name;
        if (entry.kind == FileKind::Folder)
            return !entry.name.ends_with('~') && entry.name != "Editor" && holdsShadersOrMaterials(files, path);
        return isCodeFile(path) || graph::isGraphFile(path) || extensionOf(path) == ".mat";
    });
}

/// The files of an embedded or local package are compared like any others.
bool isFetchedWithShaders(const project::Project& project, const std::string& name, const Path& manifestFolder) {
    const project::Package* package = project.findPackage(name);
    if (package == nullptr)
        return std::ranges::contains(project.absentShaderPackages(), name);
    return !isWithin(package->folder, manifestFolder) && holdsShadersOrMaterials(project.files(), package->folder);
}

std::vector<std::string> otherVersionsIn(const Path& folder, const FileSystem& before, compiler::Compiler& after) {
    const PackageVersions old = packageVersionsIn(before, folder);
    std::vector<std::string> sentences;
    try {
        for (const auto& [name, version] : packageVersionsIn(after.files(), folder))
            if (const auto was = old.find(name);
                was != old.end() && was->second != version && !version.starts_with("file:") &&
                isFetchedWithShaders(after.projectOf(folder / "manifest.json"), name, folder))
                sentences.push_back(fmt::format("`{}` goes from {} to {}", name, was->second, version));
    } catch (const InputError&) {
        return {}; // Every item of such a project says what is wrong with it.
    }
    return sentences;
}

} // namespace

Diagnostics notesOnPackageVersions(const revision::Base& base, compiler::Compiler& after) {
    std::map<Path, Path> changedIn;
    for (const revision::FileChange& change : base.changes)
        if (const Path& file = change.path;
            file.parent_path().filename() == "Packages" &&
            (file.filename() == "manifest.json" || file.filename() == "packages-lock.json"))
            changedIn.try_emplace(file.parent_path(), file);
    Diagnostics notes;
    for (const auto& [folder, file] : changedIn)
        if (const std::vector<std::string> sentences = otherVersionsIn(folder, *base.files, after); !sentences.empty())
            notes.push_back({.severity = Severity::Warning,
                             .rule = "missing-asset"_rule,
                             .message = "what changed inside a package is not compared: " + join(sentences, "; "),
                             .span = wholeFile(file),
                             .help = "to see it, run `shadery test --update` with the old packages installed, and "
                                     "`shadery test` with the new"});
    return notes;
}

} // namespace shadery::session::diff

// From the path in an `#include` to a file.
#include "diagnostics/option_names.h"
#include "project/project.h"

#include "base/text.h"
#include "base/windows_paths.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::project {
namespace {

/// Where the last link on the way to the folder leads. Empty if there is no link below `root`.
Path linkedFolderAbove(const FileSystem& files, const Path& start, const Path& root) {
    for (Path folder = start; folder != root && isWithin(folder, root); folder = folder.parent_path())
        if (files.isLink(folder))
            return files.realPath(folder);
    return {};
}

} // namespace

/// Where letter case does not count, a file is found under any spelling, and its real path tells the true one.
bool isMisspelt(Path relative, Path real) {
    for (; relative.has_filename(); relative = relative.parent_path(), real = real.parent_path())
        if (relative.filename() != real.filename())
            return equalsIgnoringCase(relative.filename().string(), real.filename().string());
    return false;
}

bool isShaderCode(const Path& file) {
    constexpr std::string_view kExtensions[] = {".hlsl", ".hlslinc", ".cginc", ".glslinc", ".shader", ".compute"};
    return std::ranges::contains(kExtensions, extensionOf(file));
}

// As Windows and macOS would find it. Empty if they would not either.
Path Project::findIgnoringCase(Path folder, const Path& relative) const {
    for (const Path& part : relative) {
        const std::string wanted = part.string();
        if (wanted == "..") {
            folder /= part;
            continue;
        }
        const std::vector<std::string>& names = namesIn(folder);
        const auto found =
            std::ranges::find_if(names, [&](const auto& name) { return equalsIgnoringCase(name, wanted); });
        if (found == names.end())
            return {};
        folder /= *found;
    }
    return folder;
}

// Each is a folder, and the path to look for in it.
std::vector<std::pair<ResolvedInclude, Path>> Project::includeCandidates(const std::string& path,
                                                                         const std::vector<Path>& folders) const {
    const Path relative = pathFromText(path).lexically_normal();
    const std::vector<std::string> parts = split(relative.generic_string(), '/');
    const auto from = [&](std::size_t first) { return Path(join(std::span(parts).subspan(first), "/")); };
    std::vector<std::pair<ResolvedInclude, Path>> candidates;
    if (parts.size() > 2 && equalsIgnoringCase(parts[0], "Packages"))
        if (const Package* package = findPackage(toLower(parts[1])))
            candidates.push_back({{package->folder, package->folder != home_.packageRoot}, from(2)});
    for (const Path& folder : folders)
        candidates.push_back({{folder}, relative});
    if (!home_.projectRoot.empty())
        candidates.push_back({{home_.projectRoot}, relative});
    candidates.push_back({{bundledFolder_ / "CGIncludes", true}, relative});
    // A repository without a project is meant to be put under Assets: then the path names one of the folders above.
    if (home_.projectRoot.empty() && !folders.empty() && parts.size() > 1 && parts[0] == "Assets")
        for (std::size_t first = 1; first + 1 < parts.size(); ++first)
            for (Path folder = folders.front(); folder.has_filename(); folder = folder.parent_path())
                candidates.push_back({{folder}, from(first)});
    return candidates;
}

// A message quotes the lines of an include, and a pull request's log is often public.
bool Project::mayInclude(const Path& file, const Path& shaderFolder) const {
    const Path real = files().realPath(file);
    const auto holdsIt = [&](const Path& root) {
        return isWithin(real, root) && !isInGitFolder(real.lexically_relative(root));
    };
    if (std::ranges::any_of(includeRoots_, holdsIt))
        return true;
    for (const auto& [name, package] : nearbyPackages())
        if (holdsIt(realFolderOf(files(), package)))
            return true;
    // A file in no project has nothing to be outside of, and a shader in a linked folder has its includes there.
    return isShaderCode(real) &&
           (!home_.looseFolder.empty() || holdsIt(linkedFolderAbove(files(), shaderFolder, home_.root())));
}

ResolvedInclude Project::resolveInclude(std::string_view written, const std::vector<Path>& folders) const {
    std::string path(written);
    std::ranges::replace(path, '\\', '/');
    const auto candidates = includeCandidates(path, folders);
    const Path shaderFolder = folders.empty() ? Path() : folders.back();
    // The library's own files serve every release.
    const bool isFromBundled = !folders.empty() && isWithin(folders.front(), bundledFolder_);
    bool isOutside = false;
    for (const bool ignoresCase : {false, true}) {
        for (const auto& [base, relative] : candidates) {
            const Path file =
                (ignoresCase ? findIgnoringCase(base.file, relative) : base.file / relative).lexically_normal();
            if (!files().isFile(file) || (!ignoresCase && isMisspelt(relative, files().realPath(file))))
                continue;
            if (const std::string imitated = isFromBundled ? "" : imitatedPathOf(file);
                !imitated.empty() && release().lacksFile(imitated))
                continue;
            if (!mayInclude(file, shaderFolder)) {
                isOutside = true;
                continue;
            }
            std::string remark;
            if (ignoresCase)
                remark = fmt::format("the file is spelt \"{}\"; Linux would not find it",
                                     file.lexically_relative(base.file).generic_string());
            else if (path != written)
                remark = "a backslash in an include's path works only on Windows";
            return {file, base.inLibrary, remark};
        }
    }
    if (isOutside)
        return {.remark = "move it into the project or its git repository, or make its folder a package",
                .isOutside = true};
    return explainMissing(path, candidates, shaderFolder);
}

std::vector<std::string> Project::includeChoices(const std::string& written, const std::vector<Path>& folders) const {
    std::vector<std::string> names;
    if (written == "Packages/") {
        for (const Packages* packages : {&packages_, &nearbyPackages()})
            for (const auto& [name, package] : *packages)
                if (!name.starts_with("com.shadery."))
                    names.push_back(name + "/");
        return names;
    }
    for (const auto& [base, relative] : includeCandidates(written + "any.hlsl", folders)) {
        const Path any = (base.file / relative).lexically_normal();
        const Path folder = any.parent_path();
        // Of the project's own folders, only Assets holds shaders.
        if (folder == home_.projectRoot || !files().isFolder(folder) || !mayInclude(any, folders.back()))
            continue;
        for (const std::string& name : files().namesIn(folder)) {
            const Path file = folder / name;
            const std::string imitated = imitatedPathOf(file);
            if (name.starts_with('.') || name.ends_with(".meta") ||
                (name == "Shadery" && isWithin(file, bundledFolder_)))
                continue;
            if (!isShaderCode(file) && files().isFolder(file))
                names.push_back(name + "/");
            else if (isShaderCode(file) && !name.ends_with(".shader") &&
                     (imitated.empty() || !release().lacksFile(imitated)))
                names.push_back(name);
        }
    }
    if (written.empty())
        names.emplace_back("Packages/");
    if (written.empty() && !home_.projectRoot.empty())
        names.emplace_back("Assets/");
    return names;
}

ResolvedInclude Project::explainMissing(const std::string& path,
                                        const std::vector<std::pair<ResolvedInclude, Path>>& tried,
                                        const Path& shaderFolder) const {
    const std::vector<std::string> parts = split(Path(path).lexically_normal().generic_string(), '/');
    const bool isInPackage = parts.size() > 2 && parts[0] == "Packages";
    const Package* package = isInPackage ? findPackage(parts[1]) : nullptr;
    const bool isBundled = package != nullptr && package->folder.parent_path() == bundledFolder_;
    if (package != nullptr) {
        Absence absence = release().explainFile(join(std::span(parts).subspan(1), "/"));
        if (isBundled && !absence.unsupported.empty())
            return {.unsupported = std::move(absence.unsupported)};
        if (!absence.help.empty())
            return {.remark = std::move(absence.help)};
    }
    for (const auto& [base, relative] : tried) {
        const Path file = base.file / relative;
        if (!mayInclude(file.lexically_normal(), shaderFolder))
            continue;
        const std::string& help = suggestions_.get(
            file.string(), [&] { return suggestName(relative.filename().string(), namesIn(file.parent_path())); });
        if (!help.empty())
            return {.remark = help};
    }
    if (!isInPackage)
        return {};
    if (package == nullptr)
        return {.remark = fmt::format("the package {} was not found; name a folder that holds it with {}", parts[1],
                                      spellOption("packages"))};
    if (isBundled)
        return {.remark =
                    "no URP version that Shadery knows has this file; if yours does, use " + spellOption("packages")};
    return {.remark = fmt::format("the package in {} has no such file", displayPath(package->folder))};
}

} // namespace shadery::project

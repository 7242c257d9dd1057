#include "session/diff/user_index.h"

#include "base/text.h"
#include "lang/graph/generate.h"
#include "lang/shaderlab/shader_file.h"
#include "loaders/scene_file.h"
#include "project/guids.h"

#include <algorithm>
#include <ranges>

namespace shadery::session::diff {
namespace {

/// Past this many, searching would take longer than drawing every model's users.
constexpr std::size_t kMostNamesInModels = 64;

std::string lowerNameOf(const Path& file) {
    return toLower(file.filename().string());
}

bool isMadeByTools(const FileSystem& files, const Path& folder) {
    const std::string name = folder.filename().string();
    return name.starts_with('.') ||
           ((name == "Library" || name == "Temp" || name == "Logs") && files.exists(folder.parent_path() / "Assets"));
}

/// Of the project's settings, only these lead to what is drawn.
bool isIdleSetting(const Path& file) {
    return file.parent_path().filename() == "ProjectSettings" && file.filename() != "GraphicsSettings.asset" &&
           file.filename() != "QualitySettings.asset";
}

bool holdsModelNames(const Path& file) {
    return extensionOf(file) == ".mtl" || (loaders::isPrefabOrModel(file) && extensionOf(file) != ".prefab");
}

/// What a model's text would hold if it used the file. Empty if none can.
std::string nameInModels(const Path& file) {
    constexpr std::string_view kExtensions[] = {".png", ".jpg", ".jpeg", ".tga", ".tif", ".tiff", ".psd",
                                                ".bmp", ".gif", ".dds",  ".exr", ".hdr", ".mtl",  ".bin"};
    if (extensionOf(file) != ".mat")
        return std::ranges::contains(kExtensions, extensionOf(file)) ? lowerNameOf(file) : "";
    // Unity may put the model's name before the material's.
    const std::string stem = toLower(file.stem().string());
    return stem.substr(stem.rfind('-') + 1);
}

bool findsMaterialsByName(const FileSystem& files, const Path& model) {
    const std::string meta = contentsOf(files, project::metaFileOf(files, model));
    return meta.contains("materials:") && !meta.contains("materialLocation: 1");
}

/// In lower case, and with glTF's escapes undone.
std::string searchableModel(const FileSystem& files, const Path& model) {
    const std::string text = contentsOf(files, model);
    if (!extensionOf(model).starts_with(".gl"))
        return toLower(text);
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isEscape = text[at] == '%' && at + 2 < text.size() &&
                              std::isxdigit(static_cast<unsigned char>(text[at + 1])) != 0 &&
                              std::isxdigit(static_cast<unsigned char>(text[at + 2])) != 0;
        plain += isEscape ? static_cast<char>(std::stoi(text.substr(at + 1, 2), nullptr, 16)) : text[at];
        at += isEscape ? 2 : 0;
    }
    return toLower(plain);
}

} // namespace

UserIndex::UserIndex(const FileSystem& before, const FileSystem& after, const Path& root, std::set<Path> changed)
    : before_(before), after_(after), changed_(std::move(changed)) {
    walk(root, after_.realPath(root));
    scan();
}

/// Unlike Unity it enters folders such as `Samples~`, whose files can be included and drawn.
void UserIndex::walk(const Path& folder, const Path& real) {
    for (const FolderEntry& entry : after_.list(folder).value_or(std::vector<FolderEntry>())) {
        if (entry.kind == FileKind::File && entry.name.ends_with(".meta"))
            continue;
        const Path path = folder / entry.name;
        const bool isLink = entry.kind == FileKind::Link;
        const Path target = isLink ? after_.realPath(path) : real / entry.name;
        const FileKind kind = isLink ? after_.status(path).kind : entry.kind;
        if (kind == FileKind::File) {
            files_.push_back(path);
            if (target.native() != path.native())
                aliases_.emplace(target, path);
        } else if (kind == FileKind::Folder && !isMadeByTools(after_, path) &&
                   (!isLink || (!isWithin(real, target) && followed_.insert(target).second))) {
            walk(path, target);
        }
    }
}

void UserIndex::scan() {
    std::vector<std::size_t> others;
    for (std::size_t index = 0; index < files_.size(); ++index) {
        const Path& file = files_[index];
        if (isIdleSetting(file))
            continue;
        const Mentions mentions = mentionsIn(after_, file);
        add(index, mentions);
        if (hasLinksInMeta(file))
            add(index, mentionsIn(after_, project::metaFileOf(after_, file)));
        if (loaders::isSceneFile(file))
            sceneFiles_.emplace_back(file, toLower(contentsOf(after_, file)));
        else if (graph::isGraphFile(file))
            graphs_.push_back(file);
        else if (holdsModelNames(file))
            models_.push_back(file);
        else if (!isCodeFile(file) && mentions.guids.empty())
            others.push_back(index);
    }
    // An include may have any extension, and include others in turn.
    const auto scanIfIncluded = [&](std::size_t index) {
        if (!includes_.contains(lowerNameOf(files_[index])))
            return false;
        add(index, mentionsInCode(after_, files_[index]));
        return true;
    };
    for (bool hasNew = true; hasNew;)
        hasNew = std::erase_if(others, scanIfIncluded) > 0;
}

void UserIndex::add(std::size_t user, const Mentions& mentions) {
    for (const std::string& guid : mentions.guids)
        byGuid_[guid].push_back(user);
    for (const std::string& text : mentions.quoted) {
        byShaderName_[text].push_back(user);
        // UsePass puts the pass's name after the shader's.
        if (const std::size_t slash = text.rfind('/'); slash != std::string::npos)
            byShaderName_[text.substr(0, slash)].push_back(user);
        std::string path = text;
        std::ranges::replace(path, '\\', '/');
        if (path.contains('.'))
            includes_[lowerNameOf(path)].push_back({user, path});
    }
}

/// The file beside the includer comes first. Past that, any folder may be the one that the path starts from.
bool UserIndex::mayLeadTo(const Include& include, const Path& file) const {
    const Path beside = (files_[include.user].parent_path() / include.path).lexically_normal();
    if (beside == file)
        return true;
    if (!changed_.contains(beside) && after_.isFile(beside))
        return false;
    std::vector<std::string> parts = split(toLower(Path(include.path).lexically_normal().generic_string()), '/');
    std::erase_if(parts, [](const std::string& part) { return part == ".." || part.empty(); });
    const std::string whole = toLower(file.generic_string());
    if (parts.size() > 2 && parts.front() == "packages")
        parts.erase(parts.begin(), parts.begin() + 2);
    const bool isMeantForAssets = parts.size() > 1 && parts.front() == "assets" && !whole.contains("/assets/");
    return isMeantForAssets || whole.ends_with("/" + join(parts, "/"));
}

void UserIndex::addUsersOn(const FileSystem& side, const Path& file, std::set<Path>& users) const {
    const auto addFrom = [&](const auto& index, const std::string& key) {
        if (const auto found = index.find(key); found != index.end())
            for (const std::size_t user : found->second)
                users.insert(files_[user]);
    };
    // A link to a scene draws nothing of it.
    if (extensionOf(file) != ".unity")
        addFrom(byGuid_, project::guidOf(side, file));
    // Where GUIDs are encrypted, a graph finds its sub graphs and includes by what they hold.
    if ((extensionOf(file) == ".shadersubgraph" || isCodeFile(file)) && project::hasEncryptedGuid(side, file))
        users.insert_range(graphs_);
    std::vector<std::string> names = {lowerNameOf(file)};
    if (extensionOf(file) == ".shadergraph")
        names.push_back("/" + toLower(file.stem().string()));
    if (extensionOf(file) == ".shader") {
        try {
            const std::string name = shaderlab::peekShaderName(*readSourceFile(side, file));
            addFrom(byShaderName_, name);
            names.push_back(toLower(name));
        } catch (const InputError&) {
            names.emplace_back(); // Nothing finds it by name on this side.
        }
    }
    for (const auto& [scene, text] : sceneFiles_)
        if (std::ranges::any_of(names, [&](const std::string& name) { return !name.empty() && text.contains(name); }))
            users.insert(scene);
}

const std::vector<Path>& UserIndex::usersOf(const Path& file) {
    if (const auto known = users_.find(file); known != users_.end())
        return known->second;
    std::set<Path> users;
    addUsersOn(after_, file, users);
    if (changed_.contains(file))
        addUsersOn(before_, file, users);
    if (const auto found = includes_.find(lowerNameOf(file)); found != includes_.end())
        for (const Include& include : found->second)
            if (mayLeadTo(include, file))
                users.insert(files_[include.user]);
    for (auto [alias, end] = aliases_.equal_range(file); alias != end; ++alias)
        users.insert(alias->second);
    users.erase(file);
    return users_.try_emplace(file, std::from_range, users).first->second;
}

bool UserIndex::addModelsUsing(const std::set<Path>& files) {
    std::vector<Path> sought;
    for (const Path& file : files)
        if (!nameInModels(file).empty() && soughtInModels_.insert(file).second)
            sought.push_back(file);
    if (sought.empty())
        return false;
    bool hasAdded = false;
    for (const Path& model : models_) {
        std::vector<Path> wanted = sought;
        if (!findsMaterialsByName(after_, model))
            std::erase_if(wanted, [](const Path& file) { return extensionOf(file) == ".mat"; });
        const bool searches = !wanted.empty() && wanted.size() <= kMostNamesInModels;
        const std::string text = searches ? searchableModel(after_, model) : "";
        for (const Path& file : wanted) {
            if (searches && !text.contains(nameInModels(file)))
                continue;
            usersOf(file);
            users_[file].push_back(model);
            hasAdded = true;
        }
    }
    return hasAdded;
}

} // namespace shadery::session::diff

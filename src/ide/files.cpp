#include "ide/files.h"

#include "base/limits.h"
#include "base/text.h"
#include "lang/graph/generate.h"
#include "project/folders.h"

#include <algorithm>

namespace shadery::ide {
namespace {

/// The last part of each path after `#include`, in lower case. Comments count too.
std::set<std::string> includedNamesIn(std::string_view text) {
    std::set<std::string> names;
    for (std::size_t at = text.find("include"); at != text.npos; at = text.find("include", at + 1)) {
        const std::size_t opening = text.find_first_of("\"<\n", at);
        if (opening == text.npos)
            break;
        at = opening;
        if (text[opening] == '\n')
            continue;
        const std::string_view path = text.substr(opening + 1, text.find_first_of("\">\n", opening + 1) - opening - 1);
        names.insert(toLower(path.substr(path.find_last_of("/\\") + 1)));
    }
    return names;
}

/// Those of sub graphs and of Custom Function files. Older graphs hold JSON within strings, so quotes may be escaped.
std::set<std::string> linkedGuidsIn(std::string_view text) {
    std::set<std::string> guids;
    for (const std::string_view key : {"m_FunctionSource", "guid"})
        for (std::size_t at = text.find(key); at != text.npos; at = text.find(key, at + 1))
            if (const std::size_t value = text.find_first_not_of("\\\": ", at + key.size()); value != text.npos)
                guids.emplace(text.substr(value, 32));
    return guids;
}

} // namespace

bool isRootFile(FileId file) {
    const std::string extension = extensionOf(file.path());
    return extension == ".shader" || extension == ".compute" || extension == ".shadergraph";
}

const FileText* Files::textOf(FileId file) {
    const auto [entry, isNew] = texts_.try_emplace(file);
    if (isNew && file && !graph::isGraphFile(file.path())) {
        try {
            entry->second.emplace(readSourceFile(compiler_.files(), file.path()));
        } catch (const InputError&) {
            return nullptr;
        }
    }
    return entry->second ? &*entry->second : nullptr;
}

const project::Project* Files::projectOf(FileId file) {
    const auto [entry, isNew] = projects_.try_emplace(file);
    try {
        return isNew ? entry->second = &compiler_.projectOf(file.path()) : entry->second;
    } catch (const InputError&) {
        return nullptr;
    }
}

bool Files::isLibrary(FileId file) const {
    const Path& library = compiler_.host().library;
    return (!library.empty() && isWithin(file.path(), library)) ||
           std::ranges::any_of(file.path(), [](const Path& part) {
               const std::string name = part.string();
               return name == "PackageCache" || name.starts_with("com.unity.render-pipelines.") ||
                      name.starts_with("com.unity.shadergraph");
           });
}

FileId Files::resolve(FileId root, FileId includer, const WrittenInclude& include) {
    const auto [entry, isNew] = resolved_.try_emplace({root, includer, include.path});
    const project::Project* project = isNew ? projectOf(root) : nullptr;
    if (project == nullptr)
        return entry->second;
    try {
        const Path file =
            project->resolveInclude(include.path, {includer.path().parent_path(), root.path().parent_path()}).file;
        return file.empty() ? FileId() : entry->second = FileId(file);
    } catch (const InputError&) {
        return {};
    }
}

std::map<FileId, Place> Files::includedBy(FileId root, std::span<const shaderlab::CodeBlock> blocks) {
    std::map<FileId, Place> included;
    std::vector<FileId> waiting = {root};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const FileId includer = waiting[next];
        const FileText* text = textOf(includer);
        if (text == nullptr)
            continue;
        for (const WrittenInclude& include : text->includes) {
            const auto holdsIt = [&](const shaderlab::CodeBlock& block) {
                return block.begin <= include.span.begin && include.span.begin < block.end;
            };
            if (includer == root && std::ranges::none_of(blocks, holdsIt))
                continue;
            const FileId file = resolve(root, includer, include);
            if (file && file != root && !isLibrary(file) &&
                included.try_emplace(file, includer, include.span.begin).second)
                waiting.push_back(file);
        }
    }
    return included;
}

std::string Files::bytesOf(const Path& file) const {
    return compiler_.files().read(file, limits::kSourceBytes).value_or("");
}

std::string Files::guidOf(FileId file) const {
    const std::string meta = bytesOf(Path(file.path()) += ".meta");
    const std::size_t key = meta.find("guid: ");
    return key == std::string::npos ? "" : meta.substr(key + 6, 32);
}

Files::Index& Files::indexAround(FileId file) {
    const project::Project* project = projectOf(file);
    std::vector<Path> folders = project != nullptr ? project->assetFolders() : std::vector<Path>();
    const Path package = project != nullptr ? project->home().packageRoot : Path();
    const bool addsPackage = !package.empty() && !std::ranges::contains(folders, package);
    if (addsPackage)
        folders.push_back(package);
    const auto [entry, isNew] = indices_.try_emplace(folders);
    Index& index = entry->second;
    if (!isNew || project == nullptr)
        return index;
    const std::vector<std::string> extensions =
        split(".shader .compute .hlsl .cginc .hlslinc .cg .shadergraph .shadersubgraph", ' ');
    std::vector<Path> paths = project->ownFiles(extensions);
    if (addsPackage)
        paths.append_range(project::findFiles(compiler_.files(), package, extensions));
    for (const Path& path : paths) {
        if (graph::isGraphFile(path)) {
            index.graphs.push_back(path);
            continue;
        }
        const FileId source = index.sources.emplace_back(path);
        for (const std::string& name : includedNamesIn(bytesOf(path)))
            index.includers.emplace(name, source);
    }
    return index;
}

const std::vector<FileId>& Files::sourcesAround(FileId file) {
    return indexAround(file).sources;
}

std::vector<FileId> Files::sourcesAbove(FileId file) {
    const Index& index = indexAround(file);
    std::vector<FileId> found = {file};
    std::set<FileId> seen = {file};
    for (std::size_t next = 0; next < found.size(); ++next)
        for (auto [each, end] = index.includers.equal_range(toLower(found[next].path().filename().string()));
             each != end; ++each)
            if (seen.insert(each->second).second)
                found.push_back(each->second);
    return found;
}

std::vector<FileId> Files::shadersAbove(FileId file) {
    std::vector<FileId> shaders = sourcesAbove(file);
    std::erase_if(shaders, std::not_fn(isRootFile));
    return shaders;
}

std::vector<FileId> Files::graphsAbove(FileId file) {
    Index& index = indexAround(file);
    if (!index.linkers) {
        index.linkers.emplace();
        for (const Path& path : index.graphs)
            for (const std::string& guid : linkedGuidsIn(bytesOf(path)))
                index.linkers->emplace(guid, FileId(path));
    }
    std::vector<FileId> found = sourcesAbove(file);
    std::erase_if(found, isRootFile);
    for (std::size_t next = 0; next < found.size() && !index.linkers->empty(); ++next)
        for (auto [each, end] = index.linkers->equal_range(guidOf(found[next])); each != end; ++each)
            if (!each->first.empty() && !std::ranges::contains(found, each->second))
                found.push_back(each->second);
    std::erase_if(found, std::not_fn(isRootFile));
    return found;
}

} // namespace shadery::ide

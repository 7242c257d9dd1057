#include "apps/cli/main/check_inputs.h"

#include "base/windows_paths.h"
#include "project/folders.h"

#include <algorithm>
#include <map>

namespace shadery::cli {

CheckInputs findCheckInputs(const FileSystem& files, const std::vector<Path>& paths) {
    const std::vector<std::string> inFolders = {".shader",   ".compute",        ".shadergraph",
                                                ".raytrace", ".shadersubgraph", ".mat"};
    // In a folder they are checked through the shaders that include them.
    const std::vector<std::string> includes = {".hlsl", ".cginc"};
    CheckInputs inputs;
    std::map<Path, Path> spellings;
    const auto add = [&](const Path& file) -> const Path& {
        const auto [entry, isNew] = spellings.try_emplace(files.realPath(file), file);
        if (isNew)
            inputs.files.push_back(file);
        return entry->second;
    };
    for (const Path& path : paths) {
        const std::string extension = extensionOf(path);
        if (files.isFolder(path)) {
            const project::FolderListing listing = project::listFolder(files, path, inFolders);
            std::ranges::for_each(listing.files, add);
            inputs.unreadable.append_range(listing.unreadable);
        } else if (std::ranges::contains(inFolders, extension) || std::ranges::contains(includes, extension)) {
            inputs.named.insert(add(path));
        } else {
            throw RunError(textOfPath(path) + " is not a .shader, .shadergraph, .mat, .compute, .hlsl or .cginc file");
        }
    }
    if (inputs.files.empty() && inputs.unreadable.empty())
        throw RunError("there are no shaders in " + textOfPath(paths.front()));
    return inputs;
}

} // namespace shadery::cli

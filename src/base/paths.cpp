#include "base/paths.h"

#include "base/text.h"
#include "base/windows_paths.h"

#include <algorithm>

namespace shadery {
namespace {

Path& theUserFolder() {
    static Path folder = "/";
    return folder;
}

} // namespace

void setUserFolder(Path folder) {
    theUserFolder() = std::move(folder);
}

const Path& userFolder() {
    return theUserFolder();
}

Path absolutePath(const Path& path) {
    const Path whole = (path.is_absolute() ? path : userFolder() / path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

std::string displayPath(const Path& path) {
    const Path normal = path.lexically_normal();
    const bool isBelow = normal.is_absolute() && isWithin(normal, userFolder());
    return textOfPath(isBelow ? normal.lexically_relative(userFolder()) : normal);
}

std::string extensionOf(const Path& path) {
    return toLower(path.extension().string());
}

bool isWithin(const Path& path, const Path& folder) {
    return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

bool isInGitFolder(const Path& path) {
    return std::ranges::any_of(path, [](const Path& part) { return equalsIgnoringCase(part.string(), ".git"); });
}

} // namespace shadery

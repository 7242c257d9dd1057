#include "base/windows_paths.h"

#include <algorithm>
#include <cctype>

namespace shadery {
namespace {

constexpr std::string_view kNetworkDrive = "/UNC:";

bool holdsWindowsPaths = false;

bool startsWithDrive(std::string_view text) {
    return text.size() >= 2 && std::isalpha(static_cast<unsigned char>(text[0])) != 0 && text[1] == ':';
}

bool startsWithHeldDrive(std::string_view text) {
    return text.starts_with('/') && startsWithDrive(text.substr(1));
}

/// Of the user's folder, as `/C:` or `/UNC:/server/share`.
Path currentDrive() {
    int parts = userFolder().string().starts_with(kNetworkDrive) ? 4 : 2;
    Path drive;
    for (const Path& part : userFolder())
        if (parts-- > 0)
            drive /= part;
    return drive;
}

} // namespace

void setHoldsWindowsPaths(bool holds) {
    holdsWindowsPaths = holds;
}

Path pathFromText(std::string_view text) {
    if (!holdsWindowsPaths)
        return text;
    std::string path(text);
    std::ranges::replace(path, '\\', '/');
    // The prefixes that lift the limit on a path's length.
    if (path.starts_with("//?/UNC/"))
        path.erase(1, 6);
    else if (path.starts_with("//?/"))
        path.erase(0, 4);
    // As in a URI.
    if (startsWithHeldDrive(path))
        path.erase(0, 1);
    if (startsWithDrive(path)) {
        // Editors write the letter small and shells large, and one file must have one name.
        const Path drive = std::string{'/', static_cast<char>(std::toupper(path[0])), ':'};
        const std::string rest = path.substr(2);
        if (rest.starts_with('/'))
            return drive.string() + rest;
        return (drive == currentDrive() ? userFolder() : drive) / rest;
    }
    if (path.starts_with("//"))
        return std::string(kNetworkDrive) + path.substr(1);
    if (path.starts_with('/') && !path.starts_with(kNetworkDrive))
        return currentDrive().string() + path;
    return path;
}

std::string textOfPath(const Path& path) {
    std::string text = path.generic_string();
    if (holdsWindowsPaths && text.starts_with(kNetworkDrive))
        return "/" + text.substr(kNetworkDrive.size());
    if (holdsWindowsPaths && startsWithHeldDrive(text))
        return text.substr(1) + (text.size() == 3 ? "/" : "");
    return text;
}

} // namespace shadery

#include "apps/lsp/uri.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace shadery::lsp {
namespace {

std::string withoutEscapes(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const bool isEscape = text[at] == '%' && at + 2 < text.size() &&
                              std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16).ptr == &text[at + 2] + 1;
        decoded += isEscape ? static_cast<char>(byte) : text[at];
        at += isEscape ? 2 : 0;
    }
    return decoded;
}

std::string withEscapes(std::string_view path) {
    std::string encoded;
    for (const char each : path) {
        if (isNameCharacter(each) || std::string_view("-.~/").contains(each))
            encoded += each;
        else
            encoded += fmt::format("%{:02X}", static_cast<unsigned char>(each));
    }
    return encoded;
}

bool startsWithDrive(std::string_view path) {
    return path.size() >= 2 && isNameStart(path[0]) && path[1] == ':' && (path.size() == 2 || path[2] == '/');
}

} // namespace

std::optional<std::string> pathOfUri(std::string_view uri, PathStyle style) {
    constexpr std::string_view kScheme = "file:", kThisMachine = "//localhost/";
    if (!equalsIgnoringCase(uri.substr(0, kScheme.size()), kScheme))
        return std::nullopt;
    std::string path = withoutEscapes(uri.substr(kScheme.size()));
    if (style == PathStyle::Windows)
        std::ranges::replace(path, '\\', '/');
    if (toLower(path).starts_with(kThisMachine))
        path.erase(0, kThisMachine.size() - 1);
    else if (path.starts_with("///"))
        path.erase(0, 2);
    const std::size_t name = path.find_first_not_of('/');
    if (name == 0 || name == std::string::npos || path.contains('\0'))
        return std::nullopt;
    if (style == PathStyle::Posix)
        return name == 1 ? std::optional(path) : std::nullopt;
    if (startsWithDrive(path.substr(name)))
        return toUpper(path.substr(name, 2)) + (path.size() == name + 2 ? "/" : path.substr(name + 2));
    return name == 1 ? std::nullopt : std::optional("//" + path.substr(name));
}

std::string uriOfPath(std::string_view path, PathStyle style) {
    if (style == PathStyle::Windows && startsWithDrive(path))
        return fmt::format("file:///{}{}", path.substr(0, 2), withEscapes(path.substr(2)));
    return (style == PathStyle::Windows && path.starts_with("//") ? "file:" : "file://") + withEscapes(path);
}

std::string uriBelow(std::string_view folderUri, std::string_view relativePath) {
    return fmt::format("{}{}{}", folderUri, folderUri.ends_with('/') ? "" : "/", withEscapes(relativePath));
}

} // namespace shadery::lsp

#include "base/files.h"

#include "base/diagnostic.h"
#include "base/platform.h"
#include "base/text.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <random>

namespace shadery {

std::string readTextFile(const Path& path, std::size_t limitBytes) {
    const Position position{.file = displayPath(path)};
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error)
        throw InputError("unreadable-file", "cannot read the file: " + error.message(), position);
    if (size > limitBytes)
        throw InputError("limit", fmt::format("the file is over the limit of {} MB", limitBytes >> 20), position);
    std::string text(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(text.data(), static_cast<std::streamsize>(size)))
        throw InputError("unreadable-file", fmt::format("cannot read the file: {}", std::strerror(errno)), position);
    if (text.starts_with("\xEF\xBB\xBF"))
        text.erase(0, 3);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw InputError("encoding", "the file is UTF-16 text", position, "save it as UTF-8");
    return text;
}

void writeAtomically(const Path& path, const std::function<void(const Path& temporary)>& write) {
    const Path temporary =
        path.parent_path() / fmt::format(".shadery-{:08x}{}", std::random_device()(), path.extension().string());
    std::error_code ignored;
    try {
        if (path.has_parent_path())
            std::filesystem::create_directories(path.parent_path());
        write(temporary);
        std::filesystem::rename(temporary, path);
    } catch (const std::system_error& error) {
        std::filesystem::remove(temporary, ignored);
        throw RunError(fmt::format("cannot write {}: {}", displayPath(path), error.code().message()));
    } catch (...) {
        std::filesystem::remove(temporary, ignored);
        throw;
    }
}

void writeFile(const Path& path, std::string_view bytes) {
    writeAtomically(path, [&](const Path& temporary) {
        if (platform::createWholeFile(temporary, bytes))
            return;
        std::ofstream stream(temporary, std::ios::binary);
        stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
        stream.close();
        if (!stream)
            throw std::system_error(errno, std::generic_category());
    });
}

std::string extensionOf(const Path& path) {
    return toLower(path.extension().string());
}

std::string displayPath(const Path& path) {
    if (path.is_relative())
        return path.lexically_normal().generic_string();
    const Path relative = path.lexically_normal().lexically_relative(std::filesystem::current_path());
    return (relative.empty() || *relative.begin() == ".." ? path.lexically_normal() : relative).generic_string();
}

Path installRoot() {
    return platform::executablePath().parent_path().parent_path();
}

Path dataFolder() {
    return installRoot() / "share" / "shadery";
}

} // namespace shadery

#include "platform/linux/driver_libraries.h"

#include "base/text.h"
#include "platform/disk.h"
#include "platform/linux/elf_file.h"
#include "platform/memory.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <map>

#include <unistd.h>

namespace shadery::platform {
namespace {

std::string variableOr(const char* name, const std::string& usual = "") {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : usual;
}

/// `owner` is the file that $ORIGIN speaks of.
std::vector<Path> pathsBetweenColons(std::string_view list, const Path& owner = {}) {
    std::vector<Path> paths;
    for (std::string path : split(list, ':')) {
        for (const std::string_view origin : {"$ORIGIN", "${ORIGIN}"})
            if (path.starts_with(origin))
                path.replace(0, origin.size(), owner.parent_path().string());
        if (!path.empty())
            paths.emplace_back(path);
    }
    return paths;
}

/// Manifests, and folders of them.
std::vector<Path> manifestPlaces() {
    if (const std::string only = variableOr("VK_DRIVER_FILES", variableOr("VK_ICD_FILENAMES")); !only.empty())
        return pathsBetweenColons(only);
    const std::string home = variableOr("HOME");
    std::vector<Path> places = pathsBetweenColons(variableOr("VK_ADD_DRIVER_FILES"));
    for (const std::string& roots :
         {variableOr("XDG_CONFIG_HOME", home + "/.config"), variableOr("XDG_CONFIG_DIRS", "/etc/xdg"),
          std::string("/etc"), variableOr("XDG_DATA_HOME", home + "/.local/share"),
          variableOr("XDG_DATA_DIRS", "/usr/local/share:/usr/share")})
        for (const Path& root : pathsBetweenColons(roots))
            places.push_back(root / "vulkan/icd.d");
    return places;
}

Path libraryInManifest(const Path& manifest) {
    const MappedFile file(manifest);
    constexpr std::string_view kKey = R"("library_path")";
    const std::size_t key = file.bytes().find(kKey);
    if (key == std::string_view::npos)
        return {};
    const std::vector<std::string> parts = split(file.bytes().substr(key + kKey.size()), '"');
    const Path library = parts.size() > 2 ? parts[1] : "";
    return library.has_parent_path() ? manifest.parent_path() / library : library;
}

/// The files that ldconfig has listed under that name, for any machine.
std::vector<Path> cachedLibraries(std::string_view cache, std::string_view name) {
    constexpr std::size_t kCountAt = 20, kFirstEntry = 48, kEntryBytes = 24;
    // An older table may come first.
    cache.remove_prefix(std::min(cache.find("glibc-ld.so.cache1.1"), cache.size()));
    const auto wordAt = [&](std::size_t offset) {
        std::uint32_t word = 0;
        if (offset + sizeof word <= cache.size())
            std::memcpy(&word, &cache[offset], sizeof word);
        return word;
    };
    const auto stringAt = [&](std::size_t offset) {
        const std::string_view rest = cache.substr(std::min<std::size_t>(wordAt(offset), cache.size()));
        return rest.substr(0, rest.find('\0'));
    };
    std::vector<Path> files;
    const std::size_t end = std::min(cache.size(), kFirstEntry + (wordAt(kCountAt) * kEntryBytes));
    // An entry is flags, name, file, a spare word, and the processor features that the file needs.
    for (std::size_t at = kFirstEntry; at < end; at += kEntryBytes)
        if (stringAt(at + 4) == name && wordAt(at + 16) == 0 && wordAt(at + 20) == 0)
            files.emplace_back(stringAt(at + 8));
    return files;
}

class LibraryChooser {
public:
    explicit LibraryChooser(const Path& program) {
        const MappedFile file(program);
        const ElfFile elf(file.bytes());
        machine_ = elf.machine();
        ownFolders_ = pathsBetweenColons(elf.searchPath(), program);
    }

    void addDriver(const Path& driver) { settleNeedsOf(driver.has_parent_path() ? driver : findInSystem(driver, {})); }

    const std::vector<Path>& chosen() const { return chosen_; }

private:
    Path firstLoadable(const std::vector<Path>& files) const {
        const auto found = std::ranges::find_if(
            files, [&](const Path& file) { return ElfFile(MappedFile(file).bytes()).machine() == machine_; });
        return found != files.end() ? *found : Path();
    }

    Path findIn(std::vector<Path> folders, const Path& name) const {
        for (Path& folder : folders)
            folder /= name;
        return firstLoadable(folders);
    }

    /// As the dynamic linker would in another program.
    Path findInSystem(const Path& name, std::vector<Path> folders) const {
        folders.append_range(pathsBetweenColons(variableOr("LD_LIBRARY_PATH")));
        const Path found = findIn(std::move(folders), name);
        return found.empty() ? firstLoadable(cachedLibraries(cache_.bytes(), name.string())) : found;
    }

    /// Whether all that the file links will serve it.
    bool settleNeedsOf(const Path& library) {
        const MappedFile file(library);
        const ElfFile elf(file.bytes());
        if (machine_ == 0 || elf.machine() != machine_)
            return false;
        bool isServed = true;
        for (const std::string_view name : elf.needed()) {
            const auto [entry, isNew] = served_.try_emplace(std::string(name), true);
            if (isNew)
                entry->second = settle(findInSystem(name, pathsBetweenColons(elf.searchPath(), library)),
                                       findIn(ownFolders_, name));
            isServed = isServed && entry->second;
        }
        return isServed;
    }

    /// Whether the one of the two that will be loaded serves those that were built with the system's.
    bool settle(const Path& system, const Path& own) {
        if (std::error_code ignored; std::filesystem::equivalent(system, own, ignored))
            return true;
        // A preloaded library that cannot be linked would keep the program from starting.
        const bool canLoad = settleNeedsOf(system);
        if (own.empty())
            return canLoad;
        const MappedFile systemFile(system), ownFile(own);
        const ElfFile systemElf(systemFile.bytes()), ownElf(ownFile.bytes());
        // LD_PRELOAD has no way to quote a name.
        if (!canLoad || !systemElf.covers(ownElf) || system.string().find_first_of(" :") != std::string::npos)
            return ownElf.covers(systemElf);
        chosen_.push_back(system);
        return true;
    }

    MappedFile cache_{"/etc/ld.so.cache"};
    std::uint16_t machine_ = 0;
    std::vector<Path> ownFolders_;
    std::map<std::string, bool> served_;
    std::vector<Path> chosen_;
};

} // namespace

std::vector<Path> installedDrivers() {
    std::vector<Path> manifests;
    for (const Path& place : manifestPlaces()) {
        manifests.push_back(place);
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(place, ignored))
            manifests.push_back(entry.path());
    }
    std::vector<Path> drivers;
    for (const Path& manifest : manifests)
        if (Path library = manifest.extension() == ".json" ? libraryInManifest(manifest) : Path(); !library.empty())
            drivers.push_back(std::move(library));
    return drivers;
}

std::vector<Path> driverLibrariesFor(const Path& program, std::span<const Path> drivers) {
    LibraryChooser chooser(program);
    for (const Path& driver : drivers)
        chooser.addDriver(driver);
    return chooser.chosen();
}

void preloadDriverLibraries(const Path& program) {
    const std::vector<Path> libraries = driverLibrariesFor(program, installedDrivers());
    std::string list = variableOr("LD_PRELOAD");
    for (const Path& library : libraries)
        list += (list.empty() ? "" : ":") + library.string();
    if (!libraries.empty())
        setenv("LD_PRELOAD", list.c_str(), 1);
}

} // namespace shadery::platform

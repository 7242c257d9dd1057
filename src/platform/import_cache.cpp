// An entry is a file named after its key's digest. It ends with the digest of that name and its contents.
#include "platform/import_cache.h"

#include "base/digest.h"
#include "diagnostics/diagnostic.h"
#include "platform/cache_files.h"
#include "platform/files.h"
#include "platform/process.h"

#include <algorithm>
#include <chrono>
#include <mutex>

namespace shadery::import_cache {
namespace {

using Time = std::filesystem::file_time_type;

struct Imports {
    Path folder;
    std::uintmax_t mostBytes = 0;
    std::string build;
    Time opened;
    std::mutex mutex;
    /// Counted at the first write. Other runs' writes since then are not in it.
    std::optional<std::uintmax_t> bytes;
};

Imports& theImports() {
    static Imports imports;
    return imports;
}

Path importsIn(const Path& folder) {
    return folder / "shadery-imports";
}

Path fileFor(std::string_view key) {
    return theImports().folder / digestOf(theImports().build + digestOf(key));
}

std::string sealOf(const Path& file, std::string_view contents) {
    return digestOf(file.filename().string() + digestOf(contents));
}

std::optional<Entry> mapEntry(const Path& file) {
    auto mapped = std::make_shared<const platform::MappedFile>(file);
    const std::string_view bytes = mapped->bytes();
    const std::string_view contents = bytes.substr(0, bytes.size() - std::min(cache::kDigestLength, bytes.size()));
    if (bytes.substr(contents.size()) != sealOf(file, contents))
        return std::nullopt;
    std::error_code ignored;
    std::filesystem::last_write_time(file, Time::clock::now(), ignored);
    return Entry{std::move(mapped), contents};
}

/// Gives the bytes that remain. Going by age alone, work that is larger than the limit would always drop what it needs
/// next. So this run's entries stay, and other recent ones go in the order of their names, which spares the same ones
/// each time.
std::uintmax_t makeRoom(const Imports& imports) {
    const Time recent = Time::clock::now() - std::chrono::hours(1);
    std::vector<cache::StoredFile> files = cache::listStoredFiles(imports.folder);
    std::uintmax_t bytes = cache::bytesOf(files);
    std::erase_if(files, [&](const cache::StoredFile& file) { return file.used >= std::max(imports.opened, recent); });
    std::ranges::sort(files, {},
                      [&](const cache::StoredFile& file) { return std::pair(std::min(file.used, recent), file.path); });
    // With room to spare, so that the next write need not do it again.
    const std::uintmax_t wanted = imports.mostBytes / 16 * 15;
    for (const cache::StoredFile& file : files)
        if (std::error_code ignored; bytes > wanted && std::filesystem::remove(file.path, ignored))
            bytes -= file.bytes;
    return bytes;
}

} // namespace

void open(const Path& folder, std::uintmax_t mostBytes) {
    Imports& imports = theImports();
    imports.folder = folder.empty() ? folder : importsIn(folder);
    imports.mostBytes = mostBytes;
    imports.build = platform::buildId();
    imports.opened = Time::clock::now();
    imports.bytes.reset();
}

bool isOn() {
    return !theImports().folder.empty();
}

std::optional<Entry> find(std::string_view key) {
    return isOn() ? mapEntry(fileFor(key)) : std::nullopt;
}

std::optional<Entry> store(std::string_view key, std::string bytes) {
    if (!isOn())
        return std::nullopt;
    const Path file = fileFor(key);
    const std::string seal = sealOf(file, bytes);
    bytes += seal;
    try {
        writeFile(file, bytes);
    } catch (const RunError&) {
        return std::nullopt;
    }
    // It was whole a moment ago, and so needs no second digest. Another run may have replaced it, though.
    std::optional<Entry> entry;
    if (auto mapped = std::make_shared<const platform::MappedFile>(file);
        mapped->bytes().size() == bytes.size() && mapped->bytes().ends_with(seal))
        entry = {mapped, mapped->bytes().substr(0, bytes.size() - seal.size())};
    Imports& imports = theImports();
    const std::scoped_lock lock(imports.mutex);
    std::uintmax_t total =
        imports.bytes ? *imports.bytes + bytes.size() : cache::bytesOf(cache::listStoredFiles(imports.folder));
    if (total > imports.mostBytes)
        total = makeRoom(imports);
    if (std::error_code ignored; total > imports.mostBytes && std::filesystem::remove(file, ignored))
        total -= std::min<std::uintmax_t>(total, bytes.size());
    imports.bytes = total;
    return entry;
}

std::uintmax_t bytesIn(const Path& folder) {
    return cache::bytesOf(cache::listStoredFiles(importsIn(folder)));
}

} // namespace shadery::import_cache

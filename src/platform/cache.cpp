// An entry is a file named after its key's digest. It starts with the digest of that name and its contents.
#include "platform/cache.h"

#include "diagnostics/diagnostic.h"
#include "platform/cache_files.h"
#include "platform/process.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

namespace shadery::cache {
namespace {

namespace fs = std::filesystem;

struct Store {
    Path folder;
    std::uintmax_t mostBytes = 0;
    std::string build;
    std::mutex mutex;
    /// Counted at the first write. Other runs' writes since then are not in it.
    std::optional<std::uintmax_t> bytes;
};

Store& theStore() {
    static Store store;
    return store;
}

/// The cache's folder is the user's choice, so only what is in a folder of this name is ever removed.
Path entriesIn(const Path& folder) {
    return folder / "shadery-results";
}

/// Removes the entries that were used longest ago. Gives the bytes that remain.
std::uintmax_t shrinkTo(const Path& folder, std::uintmax_t bytes) {
    std::vector<StoredFile> entries = listStoredFiles(entriesIn(folder));
    std::ranges::sort(entries, std::ranges::greater(), &StoredFile::used);
    std::uintmax_t kept = 0;
    std::error_code ignored;
    for (const StoredFile& entry : entries) {
        if (kept + entry.bytes <= bytes)
            kept += entry.bytes;
        else
            fs::remove(entry.path, ignored);
    }
    return kept;
}

std::string entryName(std::string_view key) {
    return digestOf(theStore().build + digestOf(key));
}

} // namespace

void open(Path folder, std::uintmax_t mostBytes) {
    Store& store = theStore();
    store.folder = std::move(folder);
    store.mostBytes = mostBytes;
    store.bytes.reset();
    store.build = platform::buildId();
}

bool isOn() {
    return !theStore().folder.empty();
}

std::optional<std::string> find(std::string_view key) {
    if (!isOn())
        return std::nullopt;
    const std::string name = entryName(key);
    const Path file = entriesIn(theStore().folder) / name;
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored))
        return std::nullopt;
    try {
        std::string bytes = readBytes(diskFiles(), file, theStore().mostBytes);
        const std::string_view contents = std::string_view(bytes).substr(std::min(kDigestLength, bytes.size()));
        if (!bytes.starts_with(digestOf(name + digestOf(contents))))
            return std::nullopt;
        fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
        return std::move(bytes.erase(0, kDigestLength));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void store(std::string_view key, std::string_view bytes) {
    Store& state = theStore();
    if (!isOn())
        return;
    const std::string name = entryName(key);
    try {
        writeFile(entriesIn(state.folder) / name, digestOf(name + digestOf(bytes)).append(bytes));
    } catch (const RunError&) {
        return;
    }
    const std::scoped_lock lock(state.mutex);
    state.bytes = state.bytes ? *state.bytes + kDigestLength + bytes.size() : bytesIn(state.folder);
    // With room to spare, so that the next write need not do it again.
    if (*state.bytes > state.mostBytes)
        state.bytes = shrinkTo(state.folder, state.mostBytes / 4 * 3);
}

ResultCache* onDisk() {
    struct OnDisk : ResultCache {
        std::optional<std::string> find(std::string_view key) override { return cache::find(key); }
        void store(std::string_view key, std::string_view bytes) override { cache::store(key, bytes); }
    };
    static OnDisk instance;
    return isOn() ? &instance : nullptr;
}

std::uintmax_t bytesIn(const Path& folder) {
    return bytesOf(listStoredFiles(entriesIn(folder)));
}

} // namespace shadery::cache

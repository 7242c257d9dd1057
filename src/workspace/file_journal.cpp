#include "workspace/file_journal.h"

#include "base/digest.h"
#include "diagnostics/record.h"
#include "workspace/all_cores.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <optional>
#include <unordered_map>

namespace shadery::workspace {

using Listing = std::expected<std::vector<FolderEntry>, std::string>;
using Contents = std::expected<std::string, std::string>;

struct StatusAnswer {
    FileKind kind = FileKind::Absent;
    std::uintmax_t bytes = 0;

    bool operator==(const StatusAnswer&) const = default;
};

struct ReadAnswer {
    std::size_t mostBytes = 0;
    std::string digest;

    bool operator==(const ReadAnswer&) const = default;
};

/// What was not asked is empty.
struct PathAnswers {
    std::string path;
    std::vector<StatusAnswer> statuses;
    std::vector<ReadAnswer> reads;
    std::optional<bool> isLink;
    std::optional<std::string> realPath;
    std::string listingDigest;
};

inline auto fieldsOf(StatusAnswer& answer) {
    auto& [kind, bytes] = answer;
    return std::tie(kind, bytes);
}

inline auto fieldsOf(ReadAnswer& answer) {
    auto& [mostBytes, digest] = answer;
    return std::tie(mostBytes, digest);
}

inline auto fieldsOf(PathAnswers& answers) {
    auto& [path, statuses, reads, isLink, realPath, listingDigest] = answers;
    return std::tie(path, statuses, reads, isLink, realPath, listingDigest);
}

namespace {

/// Absolute, so that a file is read once under both its spellings. Where `..` leads depends on the links before it.
std::string journalNameOf(const Path& path) {
    std::string name = path.string();
    return name.empty() || path.is_absolute() || name.contains("..") ? name : absolutePath(path).string();
}

std::string digestOfListing(const Listing& listing) {
    if (!listing)
        return "!" + listing.error();
    std::string text;
    for (const FolderEntry& entry : *listing)
        text.append(entry.name).append({'/', static_cast<char>(entry.kind)});
    return digestOf(text);
}

std::string digestOfStart(const Contents& contents, std::size_t mostBytes) {
    return contents ? digestOf(std::string_view(*contents).substr(0, mostBytes)) : "!" + contents.error();
}

template <typename Answer>
void addAnswer(std::vector<Answer>& answers, Answer answer) {
    if (!std::ranges::contains(answers, answer))
        answers.push_back(std::move(answer));
}

bool hasSameContentsAndStatus(const FileSystem& files, const Path& path, const PathAnswers& known) {
    std::optional<FileStatus> status;
    if (!known.reads.empty()) {
        // One reading serves for all. With a byte to spare, it also shows where the file ends.
        const std::size_t longest = std::ranges::max(known.reads, {}, &ReadAnswer::mostBytes).mostBytes;
        const Contents contents = files.read(path, std::max(longest, longest + 1));
        for (const ReadAnswer& each : known.reads)
            if (digestOfStart(contents, each.mostBytes) != each.digest)
                return false;
        if (contents && contents->size() <= longest)
            status = {FileKind::File, contents->size()};
    }
    if (known.statuses.empty())
        return true;
    const auto [kind, bytes] = status ? *status : files.status(path);
    return known.statuses.size() == 1 && known.statuses.front() == StatusAnswer{kind, bytes};
}

bool hasSameAnswers(const FileSystem& files, const PathAnswers& known) {
    const Path path = known.path;
    return (!known.isLink || files.isLink(path) == *known.isLink) &&
           (!known.realPath || files.realPath(path).string() == *known.realPath) &&
           (known.listingDigest.empty() || digestOfListing(files.list(path)) == known.listingDigest) &&
           hasSameContentsAndStatus(files, path, known);
}

} // namespace

// Two threads may ask the same, and then the first answer is the one that both get.
struct FileJournal::State {
    std::shared_ptr<const FileSystem> below;
    std::mutex mutex;
    std::unordered_map<std::string, PathAnswers> answers;
    std::unordered_map<std::string, Listing> listings;

    /// If its folder has been listed, and has an entry of just that spelling. What follows from this needs no question.
    std::optional<FileKind> listedKindOf(const std::string& name) {
        const std::size_t slash = name.find_last_of({'/', static_cast<char>(Path::preferred_separator)});
        if (slash == std::string::npos)
            return std::nullopt;
        const std::string last = name.substr(slash + 1);
        const std::scoped_lock lock(mutex);
        const auto listing = listings.find(name.substr(0, slash));
        if (listing == listings.end() || !listing->second)
            return std::nullopt;
        const auto entry = std::ranges::lower_bound(*listing->second, last, {}, &FolderEntry::name);
        return entry != listing->second->end() && entry->name == last ? std::optional(entry->kind) : std::nullopt;
    }

    template <typename Answer, typename Ask>
    Answer askOnce(const std::string& name, std::optional<Answer> PathAnswers::* question, const Ask& ask) {
        std::unique_lock lock(mutex);
        std::optional<Answer>& known = answers[name].*question;
        if (known)
            return *known;
        lock.unlock();
        Answer answer = ask();
        lock.lock();
        return known ? *known : known.emplace(std::move(answer));
    }
};

FileJournal::FileJournal(std::shared_ptr<const FileSystem> below) : state_(std::make_unique<State>(std::move(below))) {}

FileJournal::~FileJournal() = default;

FileStatus FileJournal::status(const Path& path) const {
    const FileStatus found = state_->below->status(path);
    const std::string name = journalNameOf(path);
    const std::scoped_lock lock(state_->mutex);
    addAnswer(state_->answers[name].statuses, {found.kind, found.bytes});
    return found;
}

bool FileJournal::isLink(const Path& path) const {
    const std::string name = journalNameOf(path);
    if (const std::optional<FileKind> kind = state_->listedKindOf(name))
        return kind == FileKind::Link;
    return state_->askOnce(name, &PathAnswers::isLink, [&] { return state_->below->isLink(path); });
}

Listing FileJournal::list(const Path& folder) const {
    const std::string name = journalNameOf(folder);
    std::unique_lock lock(state_->mutex);
    if (const auto known = state_->listings.find(name); known != state_->listings.end())
        return known->second;
    lock.unlock();
    Listing listing = state_->below->list(folder);
    std::string digest = digestOfListing(listing);
    lock.lock();
    const auto [known, isNew] = state_->listings.try_emplace(name, std::move(listing));
    if (isNew)
        state_->answers[name].listingDigest = std::move(digest);
    return known->second;
}

Contents FileJournal::read(const Path& file, std::size_t mostBytes) const {
    Contents contents = state_->below->read(file, mostBytes);
    ReadAnswer answer{mostBytes, digestOfStart(contents, mostBytes)};
    const std::string name = journalNameOf(file);
    const std::scoped_lock lock(state_->mutex);
    addAnswer(state_->answers[name].reads, std::move(answer));
    return contents;
}

Path FileJournal::realPath(const Path& path) const {
    const std::string name = journalNameOf(path);
    if (state_->listedKindOf(name).value_or(FileKind::Link) != FileKind::Link) {
        const Path whole = name;
        return realPath(whole.parent_path()) / whole.filename();
    }
    return state_->askOnce(name, &PathAnswers::realPath, [&] { return state_->below->realPath(path).string(); });
}

std::string FileJournal::record() const {
    std::vector<PathAnswers> all;
    const std::scoped_lock lock(state_->mutex);
    all.reserve(state_->answers.size());
    for (const auto& [name, answers] : state_->answers)
        all.emplace_back(answers).path = name;
    // Neighbours are quicker to find one after the other.
    std::ranges::sort(all, {}, &PathAnswers::path);
    return Record::pack(std::move(all));
}

bool givesSameAnswers(const FileSystem& files, std::string_view record) {
    std::vector<PathAnswers> all;
    Record::unpack(record, all);
    std::atomic<bool> differs = false;
    onAllCores(all.size(), [&](std::size_t index) {
        if (!differs && !hasSameAnswers(files, all[index]))
            differs = true;
    });
    return !differs;
}

} // namespace shadery::workspace

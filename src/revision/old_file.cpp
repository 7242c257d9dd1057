#include "revision/old_file.h"

#include "platform/disk.h"
#include "revision/lfs.h"

namespace shadery::revision {
namespace {

constexpr std::size_t kBytesThatTellText = 8000;
/// Larger files are not held in memory to be compared.
constexpr std::uintmax_t kLargestComparedText = std::uintmax_t{256} << 20;

std::string withUnixLineEnds(std::string text) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at)
        if (text[at] != '\r' || text[at + 1] != '\n')
            text[kept++] = text[at];
    text.resize(kept);
    return text;
}

std::expected<bool, Obstacle> hasSameBytesOrLines(const OldFile& old, const Path& working) {
    auto before = old.read();
    auto after = platform::readFileStart(working, SIZE_MAX);
    if (!before || !after)
        return std::unexpected(Obstacle{"it cannot be read: " + (before ? after : before).error()});
    return *before == *after ||
           (!looksBinary(*after) && withUnixLineEnds(std::move(*before)) == withUnixLineEnds(std::move(*after)));
}

} // namespace

std::expected<std::string, std::string> OldFile::read(std::size_t mostBytes) const {
    if (!isAtHand())
        return std::unexpected(obstacle.reason + "; " + obstacle.remedy);
    if (isLink())
        return linkTarget.substr(0, mostBytes);
    if (!onDisk.empty())
        return platform::readFileStart(onDisk, mostBytes);
    auto contents = load();
    if (contents && contents->size() > mostBytes)
        return contents->substr(0, mostBytes);
    return contents;
}

std::string OldFile::sha256() const {
    if (!lfsSha256.empty())
        return lfsSha256;
    if (!onDisk.empty())
        return sha256OfFile(onDisk);
    return read().transform(sha256Of).value_or("");
}

std::expected<bool, Obstacle> hasSameContents(const OldFile& old, const Path& working) {
    const platform::DiskEntry entry = platform::diskEntryAt(working.string());
    if (entry.kind == FileKind::Link)
        return old.linkTarget == platform::linkTargetAt(working);
    const std::string start = platform::readFileStart(working, kBytesThatTellText).value_or("");
    // Where there are no links, git writes the target as a file.
    if (old.isLink())
        return old.linkTarget == start;
    if (const std::optional<LfsPointer> pointer = parseLfsPointer(start)) {
        if (pointer->sha256 == old.sha256())
            return true;
        return std::unexpected(workingFileIsLfsPointer());
    }
    const bool isLarge = std::max(old.bytes, entry.bytes) > kLargestComparedText;
    if (old.bytes == entry.bytes && (isLarge || !old.lfsSha256.empty()) && old.sha256() == sha256OfFile(working))
        return true;
    if (!old.isAtHand())
        return std::unexpected(old.obstacle);
    if (isLarge || (old.bytes != entry.bytes && looksBinary(start)))
        return false;
    return hasSameBytesOrLines(old, working);
}

bool looksBinary(std::string_view bytes) {
    return bytes.substr(0, kBytesThatTellText).contains('\0');
}

Obstacle workingFileIsLfsPointer() {
    return {"the working file is only a Git LFS pointer", "run `git lfs pull`"};
}

} // namespace shadery::revision

#include "revision/renames.h"

#include "platform/disk.h"
#include "revision/lfs.h"
#include "revision/libgit2.h"

#include <git2/sys/hashsig.h>

#include <algorithm>
#include <ranges>

namespace shadery::revision {
namespace {

/// Git's own defaults.
constexpr int kLeastSimilarity = 50;
constexpr std::size_t kMostSimilarityPairs = std::size_t{1000} * 1000;
constexpr std::size_t kBytesThatTellSimilarity = std::size_t{4} << 20;

bool isMetaFile(const Path& file) {
    return extensionOf(file) == ".meta";
}

Path metaBeside(const Path& asset) {
    return asset.string() + ".meta";
}

std::string guidInMeta(const std::expected<std::string, std::string>& text) {
    constexpr std::string_view kKey = "\nguid: ";
    constexpr std::size_t kDigits = 32;
    const std::size_t at = text ? text->find(kKey) : std::string::npos;
    return at == std::string::npos ? "" : text->substr(at + kKey.size(), kDigits);
}

using Signature = GitPointer<git_hashsig, git_hashsig_free>;

/// Null for what is not text.
Signature signatureOf(const std::expected<std::string, std::string>& text) {
    Signature signature;
    if (text && !text->empty() && !looksBinary(*text) && !parseLfsPointer(*text))
        git_hashsig_create(std::out_ptr(signature), text->data(), text->size(),
                           static_cast<git_hashsig_option_t>(GIT_HASHSIG_SMART_WHITESPACE | // NOLINT: they are flags
                                                             GIT_HASHSIG_ALLOW_SMALL_FILES));
    return signature;
}

class RenameFinder {
public:
    explicit RenameFinder(const Differences& differences)
        : differences_(differences), gone_(std::from_range, differences.removed | std::views::keys),
          new_(differences.added) {}

    Renames run() {
        if (gone_.empty() || new_.empty())
            return {};
        pairByGuid();
        // A `.meta` is much like any other, so it only follows its asset.
        std::erase_if(gone_, isMetaFile);
        std::erase_if(new_, isMetaFile);
        pairByContents();
        pairBySimilarity();
        return std::move(renames_);
    }

private:
    const OldFile& oldFile(const Path& file) const { return differences_.removed.at(file); }

    void pair(const Path& from, const Path& to) {
        if (!gone_.contains(from) || !new_.contains(to))
            return;
        gone_.erase(from);
        new_.erase(to);
        renames_[from] = to;
        if (hasOwnMetas(from, to) && !metasByGuid_.contains(metaBeside(to)))
            renames_.emplace(metaBeside(from), metaBeside(to));
    }

    bool hasOwnMetas(const Path& from, const Path& to) const {
        return differences_.removed.contains(metaBeside(from)) && differences_.added.contains(metaBeside(to));
    }

    void pairByGuid() {
        constexpr std::size_t kStartOfMeta = 512;
        std::map<std::string, Path> goneByGuid;
        for (const Path& meta : gone_ | std::views::filter(isMetaFile))
            goneByGuid.emplace(guidInMeta(oldFile(meta).read(kStartOfMeta)), meta);
        goneByGuid.erase("");
        for (const Path& meta : differences_.added | std::views::filter(isMetaFile)) {
            if (auto old = goneByGuid.extract(guidInMeta(platform::readFileStart(meta, kStartOfMeta)))) {
                renames_[old.mapped()] = meta;
                metasByGuid_.insert(meta);
                pair(old.mapped().replace_extension(), Path(meta).replace_extension());
            }
        }
    }

    void pairByContents() {
        std::set<std::uintmax_t> goneSizes, newSizes;
        for (const Path& file : gone_)
            goneSizes.insert(oldFile(file).bytes);
        goneSizes.erase(0);
        std::multimap<std::string, Path> newByDigest;
        for (const Path& file : new_) {
            const std::optional<LfsPointer> pointer = lfsPointerIn(file);
            if (const auto size = pointer ? pointer->bytes : platform::fileStatus(file).bytes;
                goneSizes.contains(size)) {
                newByDigest.emplace(pointer ? pointer->sha256 : sha256OfFile(file), file);
                newSizes.insert(size);
            }
        }
        newByDigest.erase("");
        for (const Path& file : std::set(gone_)) {
            if (!newSizes.contains(oldFile(file).bytes))
                continue;
            const std::string digest = oldFile(file).sha256();
            if (const auto same = newByDigest.lower_bound(digest); same != newByDigest.end() && same->first == digest)
                pair(file, newByDigest.extract(same).mapped());
        }
    }

    /// Any two materials are similar, so other GUIDs and other names make other assets.
    bool mayBeOneFile(const Path& from, const Path& to) const {
        return from.extension() == to.extension() && (from.filename() == to.filename() || !hasOwnMetas(from, to));
    }

    void pairBySimilarity() {
        if (gone_.empty() || gone_.size() * new_.size() > kMostSimilarityPairs)
            return;
        startLibgit2();
        std::map<Path, Signature> newSignatures;
        for (const Path& file : new_)
            newSignatures[file] = signatureOf(platform::readFileStart(file, kBytesThatTellSimilarity));
        struct Candidate {
            int similarity;
            const Path *from, *to;
        };
        std::vector<Candidate> candidates;
        const std::set<Path> gone = gone_;
        for (const Path& from : gone) {
            const Signature old = new_.empty() ? nullptr : signatureOf(oldFile(from).read(kBytesThatTellSimilarity));
            for (const auto& [to, signature] : newSignatures)
                if (const int similarity = old && signature ? git_hashsig_compare(old.get(), signature.get()) : 0;
                    similarity >= kLeastSimilarity && mayBeOneFile(from, to))
                    candidates.push_back({similarity, &from, &to});
        }
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::similarity);
        for (const Candidate& candidate : candidates)
            pair(*candidate.from, *candidate.to);
    }

    const Differences& differences_;
    /// Those without a partner so far.
    std::set<Path> gone_, new_;
    std::set<Path> metasByGuid_;
    Renames renames_;
};

} // namespace

Renames findRenames(const Differences& differences) {
    return RenameFinder(differences).run();
}

} // namespace shadery::revision

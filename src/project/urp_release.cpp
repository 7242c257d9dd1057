#include "project/urp_release.h"

#include "base/digest.h"
#include "base/limits.h"
#include "base/text.h"
#include "diagnostics/option_names.h"
#include "diagnostics/reading.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::project {
namespace {

bool anyHoldsIn(std::span<const ReleaseRow> rows, const Version& release) {
    return std::ranges::any_of(rows, [&](const ReleaseRow& row) { return row.holdsIn(release); });
}

std::string packagesHelp() {
    return "name Unity's packages with " + spellOption("packages");
}

} // namespace

UrpRelease::UrpRelease(const FileSystem& files, const Path& library, const Version& unity)
    : releasesText_(readBytes(files, library / "Releases/releases.txt", limits::kSourceBytes)),
      differencesText_(readBytes(files, library / "Releases/differences.txt", limits::kSourceBytes)),
      gapsText_(readBytes(files, library / "Releases/gaps.txt", limits::kSourceBytes)),
      digest_(digestOf(releasesText_) + digestOf(differencesText_) + digestOf(gapsText_) + versionText(unity)),
      differences_(parseReleaseTable(differencesText_)), unity_(unity) {
    for (const ReleaseRow& row : parseReleaseTable(releasesText_)) {
        if (row.section != "releases") {
            replacements_.push_back(row);
            continue;
        }
        const Version imitated = parseVersion(row.value).value_or(Version{});
        // The first row stands for all older versions too.
        if (compared_.empty() || parseVersion(row.key) <= unity) {
            imitated_ = imitated;
            const std::size_t space = row.value.rfind(' ');
            neighbour_ = space == row.value.npos ? std::nullopt : parseVersion(row.value.substr(space + 1));
        }
        if (!std::ranges::contains(compared_, imitated))
            compared_.push_back(imitated);
    }
    std::unordered_set<std::string_view> present;
    for (const ReleaseRow& row : differences_)
        if (row.section != kFilesSection && row.key == row.name())
            (row.holdsIn(imitated_) ? present : lackedNames_).insert(row.key);
    // A name that has moved has a row for each of its files.
    for (const std::string_view name : present)
        lackedNames_.erase(name);
}

UrpRelease::Rows UrpRelease::differencesOf(std::string_view key) const {
    return {std::from_range, differences_ | std::views::filter([&](const ReleaseRow& row) { return row.key == key; })};
}

bool UrpRelease::lacksFile(std::string_view file) const {
    const auto row = std::ranges::find(differences_, file, &ReleaseRow::key);
    return row != differences_.end() && !row->holdsIn(imitated_);
}

std::string UrpRelease::gapMessage(std::string_view what) const {
    return fmt::format("Shadery's own library lacks {}, which Unity {} has; {}", what, releaseText(imitated_),
                       packagesHelp());
}

std::string UrpRelease::doubtMessage(std::string_view what) const {
    return fmt::format("Shadery does not know whether Unity {} has {}: {} has it, and {} does not", versionText(unity_),
                       what, releaseText(*neighbour_), releaseText(imitated_));
}

std::string UrpRelease::withReplacement(std::string help, std::string_view key) const {
    const auto row = std::ranges::find(replacements_, key, &ReleaseRow::key);
    return row == replacements_.end() ? std::move(help) : fmt::format("{}: {}", help, row->value);
}

Absence UrpRelease::explainLacked(std::string_view key, const Rows& rows) const {
    Absence absence;
    if (neighbour_ && anyHoldsIn(rows, *neighbour_))
        absence.unsupported = doubtMessage(fmt::format("'{}'", key));
    for (const Version& release : compared_) {
        if (!anyHoldsIn(rows, release))
            continue;
        if (release < imitated_)
            absence.help = withReplacement("it was removed after Unity " + releaseText(release), key);
        else if (absence.help.empty())
            absence.help = fmt::format("Unity {} does not have it yet; it is first seen in {}", releaseText(imitated_),
                                       releaseText(release));
    }
    return absence;
}

Absence UrpRelease::explainFile(std::string_view file) const {
    if (lacksFile(file))
        return explainLacked(file, differencesOf(file));
    if (std::ranges::contains(parseReleaseTable(gapsText_), file, &ReleaseRow::key))
        return {.unsupported = gapMessage(fmt::format("\"Packages/{}\"", file))};
    if (Version{unity_[0], unity_[1]} > compared_.back())
        return {.unsupported = fmt::format("Shadery knows URP's files up to Unity {}, and none is \"Packages/{}\"; {}",
                                           releaseText(compared_.back()), file, packagesHelp())};
    return {};
}

Absence UrpRelease::explainName(std::string_view name, const IsIncluded& isIncluded) const {
    // The table is read only for an error, and then only if it holds the name.
    if (gapsText_.contains(fmt::format("\n{}  ", name)))
        for (const ReleaseRow& row : parseReleaseTable(gapsText_))
            if (row.key == name && row.holdsIn(imitated_) && isIncluded(row.section))
                return {.unsupported = gapMessage(fmt::format("'{}'", name))};
    const Rows rows = differencesOf(name);
    const auto home = std::ranges::find_if(rows, [&](const ReleaseRow& row) { return row.holdsIn(imitated_); });
    if (home == rows.end())
        return explainLacked(name, rows);
    const auto former = std::ranges::find_if(
        rows, [&](const ReleaseRow& row) { return !row.holdsIn(imitated_) && isIncluded(row.section); });
    if (former == rows.end() || isIncluded(home->section))
        return {};
    if (std::ranges::contains(replacements_, name, &ReleaseRow::key))
        return {.help = withReplacement("it is not there in Unity " + releaseText(imitated_), name)};
    if (name.contains('.'))
        return {};
    return {.help =
                fmt::format("in Unity {} it needs #include \"Packages/{}\"", releaseText(imitated_), home->section)};
}

Absence UrpRelease::explainArguments(std::string_view name, const IsIncluded& isIncluded) const {
    const auto isForm = [&](const ReleaseRow& row) {
        return row.isSignature() && row.name() == name && isIncluded(row.section);
    };
    if (gapsText_.contains(fmt::format("\n{}(", name)))
        for (const ReleaseRow& row : parseReleaseTable(gapsText_))
            if (isForm(row) && row.holdsIn(imitated_))
                return {.unsupported = gapMessage(fmt::format("'{}'", row.key))};

    Absence absence;
    std::vector<std::string> others;
    for (const ReleaseRow& row : differences_ | std::views::filter(isForm)) {
        if (anyHoldsIn(differencesOf(row.key), imitated_))
            continue;
        if (neighbour_ && row.holdsIn(*neighbour_))
            absence.unsupported = doubtMessage(fmt::format("'{}'", row.key));
        const auto holds = [&](const Version& release) { return row.holdsIn(release); };
        const auto older = std::ranges::find_last_if(compared_, holds);
        if (!older.empty() && older.front() < imitated_)
            others.push_back(fmt::format("'{}' was removed after Unity {}", row.key, releaseText(older.front())));
        else if (!older.empty())
            others.push_back(fmt::format("'{}' is first seen in Unity {}", row.key,
                                         releaseText(*std::ranges::find_if(compared_, holds))));
    }
    constexpr std::size_t kMostForms = 2;
    others.resize(std::min(others.size(), kMostForms));
    if (others.empty() && std::ranges::contains(replacements_, name, &ReleaseRow::key))
        others.emplace_back("its parameters differ between releases");
    if (!others.empty())
        absence.help = withReplacement(join(others, "; "), name);
    return absence;
}

std::string UrpRelease::explainClash(std::string_view name) const {
    const Rows rows = differencesOf(name);
    const auto first = std::ranges::find_if(compared_, [&](const Version& each) { return anyHoldsIn(rows, each); });
    if (first == compared_.begin() || first == compared_.end() || *first > imitated_)
        return "";
    return fmt::format("URP declares it too, first seen in Unity {}; rename yours, or remove it and use URP's",
                       releaseText(*first));
}

} // namespace shadery::project

#include "workspace/snapshot.h"

#include "base/text.h"
#include "workspace/all_cores.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <iterator>
#include <map>
#include <ranges>

namespace shadery::workspace {

namespace {

std::uint64_t nextSnapshotSerial() {
    static std::atomic<std::uint64_t> count = 0;
    return ++count;
}

std::string describeAlsoBroken(std::span<const std::string> names) {
    constexpr std::size_t kMostNames = 5;
    if (names.size() <= kMostNames)
        return "this also breaks " + join(names, ", ");
    return fmt::format("this also breaks {} and {}", join(names.first(kMostNames), ", "),
                       counted(names.size() - kMostNames, "more file"));
}

/// Files that share an error share its message, which would leave some of them counted but never named.
void nameBrokenFiles(std::span<const Path> files, std::span<const compiler::CheckResult> results, Diagnostics& all) {
    std::set<FileId> named;
    for (const Diagnostic& diagnostic : all) {
        if (diagnostic.severity != Severity::Error)
            continue;
        named.insert(diagnostic.span.file());
        for (const RelatedNote& note : diagnostic.notes)
            named.insert(note.span.file());
    }
    using Place = std::tuple<FileId, int, std::string>;
    const auto placeOf = [](const Diagnostic& each) { return Place(each.span.file(), each.span.line(), each.message); };
    std::map<Place, std::vector<std::string>> unnamed;
    for (const auto& [file, result] : std::views::zip(files, results)) {
        const auto error = std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
        if (result.status == compiler::Status::Error && error != result.diagnostics.end() &&
            !named.contains(FileId(file)))
            unnamed[placeOf(*error)].push_back(displayPath(file));
    }
    for (Diagnostic& diagnostic : all)
        if (const auto entry = unnamed.extract(placeOf(diagnostic)))
            diagnostic.notes.push_back({{}, describeAlsoBroken(entry.mapped())});
}

} // namespace

Snapshot::Snapshot(Host host, const Settings& settings)
    : compiler_(std::move(host), settings.compiler), linter_(compiler_, settings.compiler.config),
      firstSerial_(nextSnapshotSerial()) {}

Snapshot::Snapshot(Host host, const Settings& settings, const Snapshot& earlier, const std::set<FileId>& changed)
    : compiler_(std::move(host), earlier.compiler_, changed), linter_(compiler_, settings.compiler.config),
      firstSerial_(earlier.firstSerial_), changeSerials_(earlier.changeSerials_) {
    const std::uint64_t serial = nextSnapshotSerial();
    for (const FileId file : changed)
        changeSerials_[file] = serial;
}

std::optional<std::set<FileId>> Snapshot::changesSince(const Snapshot& other) const {
    if (firstSerial_ != other.firstSerial_)
        return std::nullopt;
    std::vector<std::pair<FileId, std::uint64_t>> differing;
    std::set_symmetric_difference(changeSerials_.begin(), changeSerials_.end(), other.changeSerials_.begin(),
                                  other.changeSerials_.end(), std::back_inserter(differing));
    return std::set<FileId>(std::from_range, differing | std::views::keys);
}

std::vector<compiler::CheckResult> Snapshot::checkAll(std::span<const Path> files, const OptionsFor& optionsFor,
                                                      const Progress& progress) const {
    std::vector<compiler::CheckResult> results(files.size());
    std::atomic<std::size_t> done = 0;
    onAllCores(files.size(), [&](std::size_t index) {
        compiler::CheckOptions options = optionsFor(files[index]);
        options.forEach = onAllCores;
        results[index] = linter_.check(files[index], std::move(options));
        if (progress)
            progress(++done);
    });
    return results;
}

std::set<FileId> Snapshot::dependentsOf(const Path& file) const {
    std::set<FileId> users = compiler_.dependencies().usersOf({FileId(file)});
    users.erase(FileId(file));
    return users;
}

// The shaders' come first. Hundreds of materials may have a shader that Shadery lacks, and share one message.
void gatherDiagnostics(std::span<const Path> files, std::span<const compiler::CheckResult> results,
                       DiagnosticSet& all) {
    DiagnosticSet found;
    for (const auto& [file, result] : std::views::zip(files, results))
        if (extensionOf(file) != ".mat")
            found.addAll(result.diagnostics);
    std::map<std::string, Diagnostics> unchecked;
    for (const auto& [file, result] : std::views::zip(files, results)) {
        if (extensionOf(file) != ".mat")
            continue;
        for (const Diagnostic& diagnostic : result.diagnostics) {
            if (diagnostic.severity == Severity::Note && diagnostic.span.file() == FileId(file))
                unchecked[diagnostic.message].push_back(diagnostic);
            else
                found.add(diagnostic);
        }
    }
    Diagnostics list = found.list();
    nameBrokenFiles(files, results, list);
    all.addAll(list);
    for (auto& [message, alike] : unchecked) {
        if (alike.size() > 1)
            alike.front().notes.push_back(
                {{}, fmt::format("the same is true of {}", counted(alike.size() - 1, "more material"))});
        all.add(alike.front());
    }
}

} // namespace shadery::workspace

#include "apps/lsp/diagnoser.h"

#include "ide/variants.h"

#include <algorithm>
#include <utility>

namespace shadery::lsp {
namespace {

/// About the time between two keys, so that a word being typed starts few checks.
constexpr std::chrono::milliseconds kTypingPause{120};

/// Itself if no shader includes it, and none if `check` would not take it alone.
FileId subjectOf(FileId file, ide::Reader& reader) {
    if (isProgramFile(file))
        return file;
    if (const ide::Context context = reader.contextAt(file.path(), 0); context.pass && context.pass->source)
        if (const FileId includer = context.pass->source->file->id; includer != file)
            return includer;
    // Most of a library's files lean on others that come before them, and the user cannot mend them.
    if (reader.isLibrary(file))
        return {};
    const std::string extension = extensionOf(file.path());
    return extension == ".hlsl" || extension == ".cginc" ? file : FileId();
}

Json inactiveRegionsOf(const Document& document, const Documents& documents, ide::Reader& reader) {
    Json ranges = Json::array();
    for (const Span& span : ide::inactiveRanges(reader, document.file.path()))
        ranges.push_back(documents.rangeOf(span));
    return {{"uri", document.uri}, {"version", document.version}, {"ranges", ranges}};
}

/// An include does not show the faults that its shader has elsewhere.
void keepOwnProblems(Problems& problems, FileId file, FileId subject) {
    if (file != subject)
        std::erase_if(problems, [&](const Problem& each) { return each.message.file != file; });
}

} // namespace

Diagnoser::Diagnoser(Client& client, std::function<void(const std::set<FileId>&)> onRead)
    : client_(client), onRead_(std::move(onRead)), firstLooks_([this] { runFirstLooks(); }),
      wholeChecks_([this] { runWholeChecks(); }) {}

Diagnoser::~Diagnoser() {
    {
        const Lock lock(mutex_);
        isEnding_ = true;
        adopt(nullptr, {});
    }
    firstLooks_.join();
    wholeChecks_.join();
}

void Diagnoser::adopt(MomentPointer moment, Clock::duration pause) {
    moment_ = isEnding_ ? nullptr : std::move(moment);
    pauseEnd_ = Clock::now() + pause;
    hasNews_.notify_all();
}

void Diagnoser::noteOpenOrClose(MomentPointer moment, FileId file) {
    const Lock lock(mutex_);
    const bool isOpen = moment->documents.open.contains(file);
    adopt(std::move(moment), {});
    entries_.erase(file);
    for (auto& [other, entry] : entries_)
        entry.isSettled &= !entry.lacksSomething && !entry.files.contains(file);
    if (isOpen) {
        entries_[file] = isProgramFile(file) ? Entry{.subject = file, .caret = 0} : Entry();
        lastEdited_ = file;
    } else {
        publish();
        answerWaiting();
    }
}

void Diagnoser::noteEdit(MomentPointer moment, FileId file, std::span<const Shift> shifts) {
    const Lock lock(mutex_);
    adopt(std::move(moment), kTypingPause);
    for (auto& [other, entry] : entries_) {
        entry.isSettled &= other != file && !entry.lacksSomething && !entry.files.contains(file);
        for (const Shift& shift : shifts)
            shiftProblems(entry.problems, file, shift);
    }
    if (Entry& entry = entries_.at(file); entry.subject && !shifts.empty())
        entry.caret = moment_->documents.open.at(file).offsetOf(shifts.back().replaced.start);
    lastEdited_ = file;
}

void Diagnoser::noteAnything(MomentPointer moment) {
    const Lock lock(mutex_);
    adopt(std::move(moment), kTypingPause);
    for (auto& [file, entry] : entries_)
        entry.isSettled = false;
}

void Diagnoser::runFirstLooks() {
    for (Lock lock(mutex_); !isEnding_;) {
        const auto next = std::ranges::find_if(entries_, [](const auto& each) { return !!each.second.caret; });
        if (next == entries_.end()) {
            hasNews_.wait(lock);
            continue;
        }
        const MomentPointer moment = moment_;
        const FileId file = next->first;
        const FileId subject = next->second.subject;
        const std::size_t caret = *next->second.caret;
        FirstLook look{.pass = next->second.pass};
        lock.unlock();
        try {
            look = lookFirst(*moment, subject, file, caret, look.pass);
        } catch (const std::exception& error) {
            client_.logError(error.what());
        }
        lock.lock();
        if (moment == moment_)
            takeFirstLook(file, look);
    }
}

void Diagnoser::takeFirstLook(FileId file, const FirstLook& look) {
    Entry& entry = entries_.at(file);
    entry.caret.reset();
    entry.pass = look.pass;
    Problems found = problemsOf(look.errors, file, moment_->documents);
    keepOwnProblems(found, file, entry.subject);
    // The whole check may have more to say of one, so the earlier words stay.
    for (Problem& problem : found) {
        problem.firstLookAt = look.pass;
        const auto isAlike = [&](const Problem& each) { return each.isAlike(problem); };
        if (const auto known = std::ranges::find_if(entry.problems, isAlike); known != entry.problems.end()) {
            problem.message = known->message;
            problem.severity = known->severity;
            entry.problems.erase(known);
        }
    }
    // The open shaders hold copies of an include's problems.
    Problems gone;
    for (const Problem& problem : entry.problems)
        if (problem.firstLookAt == look.pass)
            gone.push_back(problem);
    for (auto& [other, ofOther] : entries_)
        std::erase_if(ofOther.problems, [&](const Problem& problem) {
            return (other == file || !ofOther.isSettled) &&
                   std::ranges::any_of(gone, [&](const Problem& each) { return each.isAlike(problem); });
        });
    entry.problems.append_range(found);
    publish();
    hasNews_.notify_all();
}

// Shaders come first, as an open include takes its problems from them.
Diagnoser::Entries::iterator Diagnoser::nextUnsettled() {
    const auto edited = entries_.find(lastEdited_);
    const FileId urgent = edited == entries_.end() ? FileId() : edited->second.subject;
    const auto next = std::ranges::min_element(entries_, {}, [&](const auto& each) {
        return std::tuple(each.second.isSettled, !isProgramFile(each.first), each.first != urgent,
                          each.first != lastEdited_);
    });
    return next == entries_.end() || next->second.isSettled ? entries_.end() : next;
}

void Diagnoser::runWholeChecks() {
    for (Lock lock(mutex_); !isEnding_;) {
        const auto next = nextUnsettled();
        if (next == entries_.end() || next->second.caret)
            hasNews_.wait(lock);
        else if (const Clock::time_point end = pauseEnd_; waiting_.empty() && Clock::now() < end)
            hasNews_.wait_until(lock, end);
        else
            settle(next->first, lock);
    }
}

void Diagnoser::settle(FileId file, Lock& lock) {
    const MomentPointer moment = moment_;
    std::optional<Entry> checked;
    for (const auto& [other, entry] : entries_)
        if (!checked && !isProgramFile(file) && isProgramFile(other) && entry.files.contains(file))
            checked = entry;
    lock.unlock();
    try {
        checked = checkFor(file, moment, std::move(checked));
    } catch (const std::exception& error) {
        client_.logError(error.what());
        checked = Entry();
    }
    lock.lock();
    if (checked && moment == moment_)
        takeCheck(file, std::move(*checked));
}

std::optional<Diagnoser::Entry> Diagnoser::checkFor(FileId file, const MomentPointer& moment,
                                                    std::optional<Entry> ofIncluder) {
    const Documents& documents = moment->documents;
    ide::Reader& reader = readers_.at(moment);
    client_.notify("shadery/inactiveRegions", inactiveRegionsOf(documents.open.at(file), documents, reader));
    if (ofIncluder)
        return ofIncluder;
    Entry entry{.subject = subjectOf(file, reader)};
    if (!entry.subject)
        return entry;
    if (awaitsFirstLook(file, entry.subject))
        return std::nullopt;
    const std::optional<WholeCheck> check = checkWhole(*moment->snapshot, entry.subject, [&] {
        const Lock lock(mutex_);
        return moment != moment_;
    });
    if (!check)
        return std::nullopt;
    onRead_(check->files);
    for (const FileId each : check->files)
        entry.files.insert(documents.ownName(each));
    entry.lacksSomething = check->lacksSomething;
    entry.problems = problemsOf(check->diagnostics, file, documents);
    return entry;
}

// An include gets first looks as soon as its shader is known. Typing may keep that shader's whole check from ending.
bool Diagnoser::awaitsFirstLook(FileId file, FileId subject) {
    const Lock lock(mutex_);
    const auto entry = entries_.find(file);
    if (entry == entries_.end() || entry->second.subject)
        return false;
    entry->second.subject = subject;
    entry->second.caret = 0;
    hasNews_.notify_all();
    return true;
}

void Diagnoser::takeCheck(FileId file, Entry checked) {
    Entry& entry = entries_.at(file);
    keepOwnProblems(checked.problems, file, checked.subject);
    for (Problem& problem : checked.problems) {
        const auto known =
            std::ranges::find_if(entry.problems, [&](const auto& each) { return each.isAlike(problem); });
        problem.firstLookAt = known == entry.problems.end() ? std::nullopt : known->firstLookAt;
    }
    checked.pass = entry.pass;
    checked.isSettled = true;
    // An include that this shader has come to use may have been checked alone.
    for (auto& [other, ofOther] : entries_)
        if (isProgramFile(file) && !isProgramFile(other) && checked.files.contains(other))
            ofOther.isSettled = false;
    entry = std::move(checked);
    publish();
    answerWaiting();
}

// Several shaders may find the same in an include.
std::map<FileId, std::vector<const Problem*>> Diagnoser::problemsByFile() const {
    std::map<FileId, std::vector<const Problem*>> byFile;
    std::set<PlacedText> seen;
    for (const auto& [file, entry] : entries_) {
        for (const Problem& problem : entry.problems) {
            PlacedText key = problem.message;
            key.text.resize(std::min(key.text.size(), key.text.find('\n')));
            if (seen.insert(std::move(key)).second)
                byFile[problem.message.file].push_back(&problem);
        }
    }
    return byFile;
}

void Diagnoser::publish() {
    const Documents& documents = moment_->documents;
    std::map<std::string, Json> current;
    for (const auto& [file, document] : documents.open)
        current[document.uri] = {{"version", document.version}, {"diagnostics", Json::array()}};
    for (const auto& [file, problems] : problemsByFile())
        for (const Problem* problem : problems)
            current[documents.uriOf(file)]["diagnostics"].push_back(diagnosticOf(*problem, documents));
    constexpr const char* kMethod = "textDocument/publishDiagnostics";
    for (const auto& [uri, params] : published_)
        if (!current.contains(uri) && !params.at("diagnostics").empty())
            client_.notify(kMethod, {{"uri", uri}, {"diagnostics", Json::array()}});
    for (auto& [uri, params] : current) {
        params["uri"] = uri;
        if (params != published_[uri])
            client_.notify(kMethod, params);
    }
    published_ = std::move(current);
}

Json Diagnoser::quickFixes(FileId file, const Range& range) {
    const Lock lock(mutex_);
    Json actions = Json::array();
    std::map<FileId, std::vector<const Problem*>> byFile = problemsByFile();
    for (const Problem* problem : byFile[file])
        if (problem->fix && problem->message.range.start.line <= range.end.line &&
            range.start.line <= problem->message.range.end.line)
            actions.push_back(codeActionOf(*problem, moment_->documents));
    return actions;
}

void Diagnoser::answerWhenSettled(const Json& id) {
    const Lock lock(mutex_);
    waiting_.push_back(id);
    answerWaiting();
    hasNews_.notify_all();
}

void Diagnoser::answerWaiting() {
    if (nextUnsettled() == entries_.end())
        for (const Json& id : std::exchange(waiting_, {}))
            client_.answer(id, nullptr);
}

} // namespace shadery::lsp

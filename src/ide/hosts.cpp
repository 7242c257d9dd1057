// Finding a program, and a variant of it, in which a place is read.
#include "ide/activity.h"
#include "ide/mending.h"
#include "ide/programs.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace shadery::ide {

using hlsl::operator""_word;

namespace {

/// Of the shaders that may include a file, only so many are tried.
constexpr std::size_t kMostHostsTried = 16;
/// Of the conditionals around a place, only so many are made true.
constexpr int kMostNestedBranches = 8;

/// The macros that would make a directive's condition have that value, if it only asks what is defined.
void wishFor(std::span<const hlsl::Token> line, bool value, Departure& departure) {
    std::vector<bool> wanted = {value != (line[1].symbol == "ifndef"_word)};
    bool isNegated = false;
    for (const hlsl::Token& token : line.subspan(2)) {
        if (token.symbol == "!"_word) {
            isNegated = !isNegated;
        } else if (token.symbol == "("_word) {
            wanted.push_back(wanted.back() != std::exchange(isNegated, false));
        } else if (token.symbol == ")"_word && wanted.size() > 1) {
            wanted.pop_back();
        } else if (token.kind == hlsl::TokenKind::Name && token.symbol != "defined"_word) {
            const bool isOn = wanted.back() != std::exchange(isNegated, false);
            // With one of Unity's own macros set by hand, its library would no longer make sense.
            if (!token.text().starts_with("SHADER_") && !token.text().starts_with("UNITY_"))
                departure.switches.emplace_back(token.text(), isOn);
        }
    }
}

/// Whether more code has gone wrong than an inactive branch is worth.
bool hasLostCode(const Activity& now, const Activity& before) {
    return now.stage == nullptr || (now.stage->text->lacksCode && !before.stage->text->lacksCode);
}

} // namespace

void Programs::depart(const Program& program, const Place& place, FileId focus, Departure& departure) {
    const FileText* text = files_.textOf(place.file);
    for (int tries = 0; tries < kMostNestedBranches && text != nullptr; ++tries) {
        const Context before = analyse(program, focus, departure);
        const Activity activity = activityOf(before, place);
        if (!activity.skippedFrom)
            return;
        Departure wished = departure;
        const std::vector<std::size_t> branches = branchesUpTo(text->lexed, *activity.skippedFrom);
        for (const std::size_t branch : branches)
            wishFor(restOfLine(text->lexed.tokens[text->lexed.directives[branch]]), branch == branches.back(), wished);
        const Context after = analyse(program, focus, wished);
        const Activity result = activityOf(after, place);
        const bool isWorse =
            hasLostCode(result, activity) || (result.skippedFrom && result.skippedFrom < activity.skippedFrom);
        if (!isWorse)
            departure = wished;
        if (!isWorse && result.skippedFrom != activity.skippedFrom)
            continue;
        const Place branch{place.file, *activity.skippedFrom};
        if ((place.file != program.root && place.file != focus) || std::ranges::contains(departure.forced, branch))
            return;
        departure.forced.push_back(branch);
    }
}

Context Programs::reach(const Program& program, const Place& place) {
    Departure departure;
    if (activityOf(analyse(program, place.file), place).stage == nullptr) {
        const std::map<FileId, Place> included = files_.includedBy(program.root, program.blocks);
        std::vector<Place> includes;
        for (auto link = included.find(place.file); link != included.end(); link = included.find(link->second.file))
            includes.push_back(link->second);
        for (const Place& include : includes | std::views::reverse)
            depart(program, include, place.file, departure);
    }
    depart(program, place, place.file, departure);
    Context context = analyse(program, place.file, departure);
    context.stage = activityOf(context, place).stage;
    return context ? context : Context();
}

const Program* Programs::includerAmong(std::span<const FileId> roots, FileId file) {
    const bool isLibrary = files_.isLibrary(file);
    const Program* conditional = nullptr;
    std::size_t tried = 0;
    for (const FileId root : roots) {
        for (const Program& program : programsOf(root)) {
            // What a graph or the library includes shows only by compiling.
            const bool isKnown = !isLibrary && !program.blocks.empty();
            if (isKnown && !files_.includedBy(root, program.blocks).contains(file))
                continue;
            if (++tried > kMostHostsTried)
                return conditional;
            if (activityOf(analyse(program, file), {file}).stage != nullptr)
                return &program;
            if (isKnown && conditional == nullptr && reach(program, {file}))
                conditional = &program;
        }
    }
    return conditional;
}

const Program* Programs::findHost(FileId file) {
    const auto earlier = earlierHosts_.find(file);
    const bool wasAlone = earlier != earlierHosts_.end() && earlier->second.first == file;
    if (earlier != earlierHosts_.end() && !wasAlone) {
        const auto& [root, index] = earlier->second;
        const Program* same = index < programsOf(root).size() ? &programsOf(root)[index] : nullptr;
        // Its `#include` is proof enough, and costs a keystroke no analysis.
        if (same != nullptr && (files_.includedBy(root, same->blocks).contains(file) || reach(*same, {file})))
            return same;
    }
    const std::vector<FileId> known(std::from_range,
                                    snapshot_.dependentsOf(file.path()) | std::views::filter(isRootFile));
    const Program* host = includerAmong(known, file);
    // The project is not searched again at each keystroke. A shader that is opened is among the known ones.
    if (host == nullptr && !wasAlone)
        host = includerAmong(files_.shadersAbove(file), file);
    if (host == nullptr && !wasAlone && !files_.isLibrary(file))
        host = includerAmong(files_.graphsAbove(file), file);
    return host;
}

const Program* Programs::hostOf(FileId file) {
    if (const auto known = hosts_.find(file); known != hosts_.end())
        return known->second;
    const Program* host = isRootFile(file) || files_.textOf(file) == nullptr ? nullptr : findHost(file);
    if (host == nullptr && !programsOf(file).empty())
        host = &programsOf(file).front();
    return hosts_[file] = host;
}

} // namespace shadery::ide

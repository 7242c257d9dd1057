#include "scene/omissions.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::scene {
namespace {

/// As "3 particle systems (Smoke, Sparks)".
std::string phraseOf(const Omission& omission, bool withNames) {
    if (omission.kind == "unread-asset")
        return counted(omission.count, "asset") + " that Shadery could not read";
    std::string noun = omission.kind;
    std::ranges::replace(noun, '-', ' ');
    const bool takesEs = omission.count > 1 && (noun.ends_with('s') || noun.ends_with("sh") || noun.ends_with('x'));
    std::string phrase = takesEs ? fmt::format("{} {}es", omission.count, noun) : counted(omission.count, noun);
    if (!withNames || omission.names.empty())
        return phrase;
    constexpr std::size_t kMostNames = 2;
    const auto shown = omission.names | std::views::take(kMostNames) | std::ranges::to<std::vector>();
    return fmt::format("{} ({}{})", phrase, join(shown, ", "), omission.names.size() > kMostNames ? ", ..." : "");
}

} // namespace

Omission& Omissions::entryFor(std::string_view kind) {
    const auto place = std::ranges::lower_bound(list_, kind, {}, &Omission::kind);
    return place != list_.end() && place->kind == kind ? *place : *list_.insert(place, {std::string(kind)});
}

void Omissions::add(std::string_view kind, std::string name, std::size_t count) {
    Omission& entry = entryFor(kind);
    entry.count += count;
    if (!name.empty())
        entry.names.insert(std::move(name));
}

void Omissions::addAll(const Omissions& others) {
    for (const Omission& other : others.list_) {
        Omission& entry = entryFor(other.kind);
        entry.count += other.count;
        entry.names.insert_range(other.names);
    }
}

void Omissions::unite(const Omissions& others) {
    for (const Omission& other : others.list_) {
        Omission& entry = entryFor(other.kind);
        entry.names.insert_range(other.names);
        entry.count = std::max({entry.count, other.count, entry.names.size()});
    }
}

Diagnostics Omissions::describe(const Span& place) const {
    std::vector<std::string> notDrawn, notRun;
    for (const Omission& omission : list_) {
        // These two may change nothing in the first frame. A feature or an effect is there to be seen.
        const bool isOnlyRun = omission.kind == "script" || omission.kind == "animation";
        (isOnlyRun ? notRun : notDrawn).push_back(phraseOf(omission, !isOnlyRun));
    }
    Diagnostics notes;
    if (!notDrawn.empty())
        notes.push_back({Severity::Warning, "not-drawn"_rule, "the picture leaves out " + join(notDrawn, ", "), place});
    if (!notRun.empty())
        notes.push_back({Severity::Note, "not-drawn"_rule, "Shadery does not run " + join(notRun, ", "), place});
    return notes;
}

} // namespace shadery::scene

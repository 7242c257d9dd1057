#include "diagnostics/reporter.h"

#include "base/text.h"

#include <fmt/format.h>

namespace shadery {
namespace {

constexpr std::size_t kMostErrors = 30;
constexpr std::size_t kMostChainNotes = 8;

} // namespace

Diagnostic describe(const SourceMap& sources, Location location, RuleId rule, std::string message) {
    Location shown = sources.outsideMacros(location);
    for (Location at = shown; at.origin != 0; at = sources.originOf(at).parent) {
        if (!sources.originOf(at).library && sources.originOf(at).file != nullptr) {
            shown = at;
            break;
        }
    }
    Diagnostic diagnostic{.rule = rule, .message = std::move(message), .span = sources.spanOf(shown)};
    bool isOutside = false;
    for (Location at = location; at.origin != 0 && diagnostic.notes.size() < kMostChainNotes;) {
        const Origin& origin = sources.originOf(at);
        if (at.origin != shown.origin && origin.file != nullptr) {
            RelatedNote& note = diagnostic.notes.emplace_back(sources.spanOf(at));
            note.message = !origin.macro.empty() ? fmt::format("in the macro '{}'", origin.macro)
                           : isOutside           ? "included from here"
                                                 : "in this included file";
            note.isQuoted = !isOutside;
        }
        isOutside |= origin.macro.empty();
        at = origin.parent;
    }
    return diagnostic;
}

Diagnostic& Reporter::error(Location location, RuleId rule, std::string message) {
    if (++errorCount_ > kMostErrors) {
        diagnostics_.push_back(describe(sources_, location, "too-many-errors"_rule, "too many errors; stopping here"));
        throw InputError(diagnostics_);
    }
    return diagnostics_.emplace_back(describe(sources_, location, rule, std::move(message)));
}

void Reporter::warning(Location location, RuleId rule, std::string message) {
    ++warningCount_;
    if (sources_.inLibrary(location) || diagnostics_.size() > kMostErrors)
        return;
    diagnostics_.emplace_back(describe(sources_, location, rule, std::move(message))).severity = Severity::Warning;
}

void Reporter::fatal(Location location, RuleId rule, std::string message, std::string help) {
    error(location, rule, std::move(message)).help = std::move(help);
    throw InputError(diagnostics_);
}

void Reporter::note(Location location, std::string message) {
    diagnostics_.back().notes.push_back({sources_.spanOf(sources_.outsideMacros(location)), std::move(message)});
}

Fix* Reporter::fix(Location location, std::string text, bool isSafe) {
    const Origin& origin = sources_.originOf(location);
    if (origin.file == nullptr || !origin.macro.empty() || origin.library)
        return nullptr;
    return &diagnostics_.back().fix.emplace(sources_.spanOf(location), std::move(text), isSafe);
}

Fix* Reporter::warnAndFix(Location location, RuleId rule, std::string message, std::string text) {
    const std::size_t before = diagnostics_.size();
    warning(location, rule, std::move(message));
    return diagnostics_.size() > before ? fix(location, std::move(text), true) : nullptr;
}

void Reporter::suggest(Location location, std::string_view name, std::span<const std::string> candidates) {
    const std::string nearest = nearestName(name, candidates);
    if (nearest.empty())
        return;
    diagnostics_.back().help = fmt::format("did you mean '{}'?", nearest);
    // A pasted or qualified name is more than the token at its place.
    if (location.length == name.size())
        fix(location, nearest, false);
}

void Reporter::adopt(const InputError& error) {
    ++errorCount_;
    for (const Diagnostic& diagnostic : error.diagnostics())
        addOnce(diagnostics_, diagnostic);
}

void Reporter::throwIfErrors() const {
    if (errorCount_ > 0)
        throw InputError(diagnostics_);
}

} // namespace shadery

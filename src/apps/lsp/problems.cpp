#include "apps/lsp/problems.h"

#include "base/text.h"

#include <fmt/format.h>

namespace shadery::lsp {
namespace {

constexpr std::size_t kLongestQuoteInTitle = 60;

std::string_view firstLineOf(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

std::string wordsOf(const Diagnostic& diagnostic) {
    std::string words = diagnostic.message;
    for (const RelatedNote& note : diagnostic.notes)
        if (!note.span)
            words += "\nnote: " + note.message;
    if (!diagnostic.keywords.empty())
        words += "\nnote: this happens with keywords " + join(diagnostic.keywords, " ");
    if (!diagnostic.platforms.empty())
        words += "\nnote: on " + join(diagnostic.platforms, ", ");
    return diagnostic.help.empty() ? words : words + "\nhelp: " + diagnostic.help;
}

std::string titleOfFix(const Diagnostic& diagnostic) {
    const Fix& fix = *diagnostic.fix;
    const std::string_view text = trim(fix.text);
    if (text.empty() || text.contains('\n') || text.size() > kLongestQuoteInTitle)
        return "Fix: " + (diagnostic.help.empty() ? diagnostic.message : diagnostic.help);
    return fmt::format("{} '{}'", fix.span.begin == fix.span.end ? "Insert" : "Change to", text);
}

} // namespace

bool Problem::isAlike(const Problem& other) const {
    return message.file == other.message.file && message.range == other.message.range &&
           firstLineOf(message.text) == firstLineOf(other.message.text);
}

Problems problemsOf(std::span<const Diagnostic> diagnostics, FileId checked, const Documents& documents) {
    const auto placed = [&](const Span& span, std::string text) {
        return PlacedText{documents.ownName(span ? span.file() : checked), documents.rangeOf(span), std::move(text)};
    };
    Problems problems;
    for (const Diagnostic& each : diagnostics) {
        Problem problem{each.severity, each.rule, placed(each.span, wordsOf(each))};
        for (const RelatedNote& note : each.notes)
            if (note.span)
                problem.notes.push_back(placed(note.span, note.message));
        if (each.fix) {
            problem.fix = placed(each.fix->span, each.fix->text);
            problem.fixTitle = titleOfFix(each);
            problem.isFixSafe = each.fix->isSafe;
        }
        problems.push_back(std::move(problem));
    }
    return problems;
}

void shiftProblems(Problems& problems, FileId file, const Shift& shift) {
    const auto move = [&](PlacedText& placed) {
        if (placed.file == file)
            placed.range = shift.applyTo(placed.range);
    };
    for (Problem& problem : problems) {
        if (problem.fix && problem.fix->file == file && problem.fix->range.touches(shift.replaced))
            problem.fix.reset();
        if (problem.fix)
            move(*problem.fix);
        move(problem.message);
        for (PlacedText& note : problem.notes)
            move(note);
    }
}

Json diagnosticOf(const Problem& problem, const Documents& documents) {
    // In the order of Severity: Information, Warning, Error.
    constexpr int kSeverities[] = {3, 2, 1};
    Json json = {{"range", problem.message.range},
                 {"severity", kSeverities[static_cast<int>(problem.severity)]},
                 {"code", nameOf(problem.rule)},
                 {"source", "shadery"},
                 {"message", problem.message.text}};
    for (const PlacedText& note : problem.notes)
        json["relatedInformation"].push_back(
            {{"location", {{"uri", documents.uriOf(note.file)}, {"range", note.range}}}, {"message", note.text}});
    return json;
}

Json codeActionOf(const Problem& problem, const Documents& documents) {
    Json action = {{"title", problem.fixTitle},
                   {"kind", "quickfix"},
                   {"diagnostics", Json::array({diagnosticOf(problem, documents)})},
                   {"isPreferred", problem.isFixSafe}};
    action["edit"]["changes"][documents.uriOf(problem.fix->file)].push_back(
        {{"range", problem.fix->range}, {"newText", problem.fix->text}});
    return action;
}

} // namespace shadery::lsp

#include "diagnostics/formats.h"

#include "base/characters.h"
#include "base/text.h"
#include "base/windows_paths.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery {
namespace {

using Json = nlohmann::ordered_json;

Json spanToJson(const Span& span) {
    const LineColumn start = span.start();
    const LineColumn finish = span.finish();
    return {{"file", span.fileName()},
            {"line", start.line},
            {"column", start.column},
            {"end_line", finish.line},
            {"end_column", finish.column}};
}

Json fixToJson(const Fix& fix) {
    Json json = spanToJson(fix.span);
    json.update({{"text", fix.text}, {"safe", fix.isSafe}});
    return json;
}

template <typename Keeps>
std::string percentEncoded(std::string_view text, Keeps keeps) {
    std::string encoded;
    for (const char each : text)
        encoded += keeps(each) ? std::string(1, each) : fmt::format("%{:02X}", static_cast<unsigned char>(each));
    return encoded;
}

/// The message with all that has no field of its own.
std::string wholeMessage(const Diagnostic& diagnostic, bool withPlacedNotes) {
    std::vector<std::string> lines = {diagnostic.message};
    for (const RelatedNote& note : diagnostic.notes) {
        if (!note.span)
            lines.push_back("note: " + note.message);
        else if (withPlacedNotes)
            lines.push_back(fmt::format("note: {}:{}: {}", note.span.fileName(), note.span.line(), note.message));
    }
    if (!diagnostic.keywords.empty())
        lines.push_back("note: this happens with keywords " + join(diagnostic.keywords, " "));
    if (!diagnostic.platforms.empty())
        lines.push_back("note: this happens on " + join(diagnostic.platforms, ", "));
    if (!diagnostic.help.empty())
        lines.push_back("help: " + diagnostic.help);
    std::ranges::transform(lines, lines.begin(), printable);
    return join(lines, "\n");
}

Json sarifFile(const Span& span) {
    const Path path = pathFromText(span.fileName());
    const std::string uri = percentEncoded(textOfPath(path), [&](char each) {
        return isNameCharacter(each) || std::string_view("-.~/").contains(each) || (each == ':' && path.is_absolute());
    });
    if (!path.is_absolute())
        return {{"uri", uri}};
    return {{"uri", (uri.starts_with("//") ? "file:" : uri.starts_with('/') ? "file://" : "file:///") + uri}};
}

Json sarifRegion(const Span& span) {
    const LineColumn start = span.start();
    const LineColumn finish = span.finish();
    if (span.extent == Span::Extent::Line)
        return {{"startLine", start.line}};
    return {{"startLine", start.line},
            {"startColumn", start.column},
            {"endLine", finish.line},
            {"endColumn", finish.column}};
}

Json sarifLocation(const Span& span) {
    Json place = {{"artifactLocation", sarifFile(span)}};
    if (span.extent != Span::Extent::File)
        place["region"] = sarifRegion(span);
    return {{"physicalLocation", place}};
}

Json sarifFix(const Fix& fix) {
    const Json replacement = {{"deletedRegion", sarifRegion(fix.span)}, {"insertedContent", {{"text", fix.text}}}};
    const Json change = {{"artifactLocation", sarifFile(fix.span)}, {"replacements", Json::array({replacement})}};
    return {{"artifactChanges", Json::array({change})}};
}

Json sarifRule(RuleId rule, std::string_view explanation) {
    Json entry = {{"id", nameOf(rule)}};
    entry["shortDescription"]["text"] = entryOf(rule).summary;
    entry["fullDescription"]["text"] = explanation;
    entry["help"]["text"] = fmt::format("{}\n\nSee `shadery explain {}`.", explanation, nameOf(rule));
    return entry;
}

Json sarifResult(const Diagnostic& diagnostic, std::ptrdiff_t ruleIndex) {
    Json result = {
        {"ruleId", nameOf(diagnostic.rule)}, {"ruleIndex", ruleIndex}, {"level", severityName(diagnostic.severity)}};
    result["message"]["text"] = wholeMessage(diagnostic, false);
    if (diagnostic.span)
        result["locations"].push_back(sarifLocation(diagnostic.span));
    for (const RelatedNote& note : diagnostic.notes) {
        if (!note.span)
            continue;
        Json related = sarifLocation(note.span);
        related["id"] = result["relatedLocations"].size();
        related["message"]["text"] = note.message;
        result["relatedLocations"].push_back(related);
    }
    if (diagnostic.fix)
        result["fixes"].push_back(sarifFix(*diagnostic.fix));
    return result;
}

} // namespace

Json diagnosticsToJson(std::span<const Diagnostic> diagnostics) {
    Json list = Json::array();
    for (const Diagnostic& diagnostic : diagnostics) {
        Json& entry = list.emplace_back(spanToJson(diagnostic.span));
        entry["severity"] = severityName(diagnostic.severity);
        entry["rule"] = nameOf(diagnostic.rule);
        entry["message"] = diagnostic.message;
        entry["keywords"] = diagnostic.keywords;
        entry["platforms"] = diagnostic.platforms;
        entry["help"] = diagnostic.help;
        entry["notes"] = Json::array();
        for (const RelatedNote& note : diagnostic.notes)
            entry["notes"].emplace_back(spanToJson(note.span))["message"] = note.message;
        entry["fix"] = diagnostic.fix ? fixToJson(*diagnostic.fix) : Json();
    }
    return list;
}

Json diagnosticsToSarif(std::span<const Diagnostic> diagnostics, std::string_view version,
                        const std::function<std::string_view(RuleId)>& explain) {
    std::vector<RuleId> used;
    Json rules = Json::array();
    Json results = Json::array();
    for (const Diagnostic& diagnostic : diagnostics) {
        if (!std::ranges::contains(used, diagnostic.rule))
            rules.push_back(sarifRule(used.emplace_back(diagnostic.rule), explain(diagnostic.rule)));
        results.push_back(sarifResult(diagnostic, std::ranges::find(used, diagnostic.rule) - used.begin()));
    }
    Json run;
    run["tool"]["driver"] = {{"name", "Shadery"}, {"version", version}, {"rules", rules}};
    run["columnKind"] = "unicodeCodePoints";
    run["results"] = results;
    return {{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
            {"version", "2.1.0"},
            {"runs", Json::array({run})}};
}

std::string githubAnnotation(const Diagnostic& diagnostic) {
    const auto escaped = [](std::string_view text, std::string_view special) {
        return percentEncoded(text, [&](char each) { return !special.contains(each); });
    };
    const LineColumn start = diagnostic.span.start();
    std::string place;
    if (diagnostic.span)
        place = fmt::format("file={},", escaped(printable(diagnostic.span.fileName()), "%\r\n:,"));
    if (start.line > 0)
        place += fmt::format("line={},", start.line);
    if (start.column > 0)
        place += fmt::format("col={},", start.column);
    return fmt::format("::{} {}title={}::{}\n",
                       diagnostic.severity == Severity::Note ? "notice" : severityName(diagnostic.severity), place,
                       nameOf(diagnostic.rule), escaped(wholeMessage(diagnostic, true), "%\r\n"));
}

} // namespace shadery

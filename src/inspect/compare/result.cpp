#include "inspect/compare/result.h"

#include "base/markup.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::inspect {
namespace {

constexpr std::string_view kResultsPageStart = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Shadery image tests</title>
<style>
body { font: 15px/1.5 system-ui, sans-serif; margin: 2rem; background: #17191d; color: #dde1e6 }
h2 { font-size: 1.05rem; margin: 2rem 0 0.5rem; overflow-wrap: anywhere }
b { color: #ff8a80 } b.passed, b.updated { color: #7fd49a }
pre { white-space: pre-wrap; margin: 0.5rem 0 }
.pictures { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0.75rem }
figure { margin: 0 } figcaption { color: #9aa3ad; overflow-wrap: anywhere }
img { width: 100%; image-rendering: pixelated }
#large:checked ~ .pictures { grid-template-columns: minmax(0, 1fr) }
</style>
)";

/// The faults, and then the notes.
std::string detailsOf(const TestResult& result) {
    std::string text;
    if (!hasErrors(result.notes))
        for (const std::string& fault : result.faults)
            text += fault + "\n";
    for (const Diagnostic& note : result.notes)
        text += formatDiagnostic(note);
    return escapeMarkup(text);
}

std::string figureOf(const ResultPicture& picture) {
    if (picture.address.empty())
        return fmt::format("<figure><figcaption>{}: this page is full, so see {}</figcaption></figure>\n", picture.role,
                           escapeMarkup(picture.file));
    return fmt::format("<figure><img src=\"{0}\" alt=\"{1}\"><figcaption>{1}</figcaption></figure>\n", picture.address,
                       picture.role);
}

std::string headlineOf(const TestResult& result) {
    return fmt::format("<b class=\"{0}\">{0}</b> {1}", result.verdictName(), escapeMarkup(result.input));
}

std::string junitCaseOf(const TestResult& result) {
    std::string text = fmt::format("    <testcase classname=\"shadery\" name=\"{0}\" file=\"{0}\" time=\"{1:.3f}\">\n",
                                   escapeMarkup(result.input), result.seconds);
    std::string output = result.isFine() ? detailsOf(result) : "";
    if (!result.isFine())
        text += fmt::format("      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n",
                            result.verdict == Verdict::Error ? "error" : "failure", result.verdictName(),
                            escapeMarkup(result.faults.front()), detailsOf(result));
    // The form in which GitLab and Jenkins take a test's pictures.
    for (const ResultPicture& picture : result.pictures)
        output += fmt::format("[[ATTACHMENT|{}]]\n", escapeMarkup(picture.file));
    if (!output.empty())
        text += "      <system-out>" + output + "</system-out>\n";
    return text + "    </testcase>\n";
}

std::ptrdiff_t countWith(std::span<const TestResult> results, Verdict verdict) {
    return std::ranges::count(results, verdict, &TestResult::verdict);
}

} // namespace

std::string summarise(std::span<const TestResult> results) {
    constexpr std::array kWords = {"passed", "updated", "failed", "without an approved picture", "with errors"};
    std::vector<std::string> parts;
    for (std::size_t verdict = 0; verdict < kWords.size(); ++verdict)
        if (const auto count = countWith(results, static_cast<Verdict>(verdict)); count > 0)
            parts.push_back(fmt::format("{} {}", count, kWords[verdict]));
    return counted(results.size(), "test") + (parts.empty() ? "" : ": ") + join(parts, ", ");
}

std::string resultsToHtml(std::span<const TestResult> results, const std::string& device) {
    std::string faulty;
    std::string fine;
    for (const TestResult& result : results) {
        if (result.isFine()) {
            fine += "<li>" + headlineOf(result) + "</li>\n";
            continue;
        }
        faulty += fmt::format("<h2>{}</h2>\n<pre>{}</pre>\n<div class=\"pictures\">\n", headlineOf(result),
                              detailsOf(result));
        for (const ResultPicture& picture : result.pictures)
            faulty += figureOf(picture);
        faulty += "</div>\n";
    }
    std::string page = fmt::format("{}<h1>{}</h1>\n", kResultsPageStart, summarise(results));
    if (!device.empty())
        page += fmt::format("<p>Drawn on {}.</p>\n", escapeMarkup(device));
    if (!faulty.empty())
        page += "<p>A difference picture shows changed pixels in red and tinted areas in yellow. To accept a change, "
                "run the command again with <code>--update</code>.</p>\n"
                "<input type=\"checkbox\" id=\"large\"> <label for=\"large\">Large pictures</label>\n";
    return page + faulty + "<ul>\n" + fine + "</ul>\n</html>\n";
}

std::string resultsToJunit(std::span<const TestResult> results) {
    double seconds = 0;
    std::string cases;
    for (const TestResult& result : results) {
        seconds += result.seconds;
        cases += junitCaseOf(result);
    }
    return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                       "  <testsuite name=\"shadery\" tests=\"{}\" failures=\"{}\" errors=\"{}\" time=\"{:.3f}\">\n{}"
                       "  </testsuite>\n</testsuites>\n",
                       results.size(), countWith(results, Verdict::Failed) + countWith(results, Verdict::Missing),
                       countWith(results, Verdict::Error), seconds, cases);
}

} // namespace shadery::inspect

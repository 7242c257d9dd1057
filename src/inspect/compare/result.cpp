#include "inspect/compare/result.h"

#include "base/markup.h"
#include "base/text.h"
#include "inspect/report/page.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace shadery::inspect {
namespace {

/// The faults, and then the notes.
std::string detailsOf(const TestResult& result) {
    std::string text;
    if (!hasErrors(result.notes))
        for (const std::string& fault : result.faults)
            text += fault + "\n";
    for (const Diagnostic& note : result.notes)
        text += formatDiagnostic(note);
    return text;
}

nlohmann::ordered_json testForPage(const TestResult& result) {
    nlohmann::ordered_json entry = {
        {"path", result.input}, {"status", result.verdictName()}, {"fine", result.isFine()}};
    if (result.isFine())
        return entry;
    entry["details"] = detailsOf(result);
    entry["approve"] = result.approveCommand;
    entry["pictures"] = nlohmann::ordered_json::object();
    for (const ResultPicture& picture : result.pictures)
        entry["pictures"][picture.role] = {{"file", picture.file}, {"png", picture.address}};
    return entry;
}

std::string junitCaseOf(const TestResult& result) {
    std::string text = fmt::format("    <testcase classname=\"shadery\" name=\"{0}\" file=\"{0}\" time=\"{1:.3f}\">\n",
                                   escapeMarkup(result.input), result.seconds);
    const std::string details = escapeMarkup(detailsOf(result));
    std::string output = result.isFine() ? details : "";
    if (!result.isFine())
        text += fmt::format("      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n",
                            result.verdict == Verdict::Error ? "error" : "failure", result.verdictName(),
                            escapeMarkup(result.faults.front()), details);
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
    nlohmann::ordered_json tests = nlohmann::ordered_json::array();
    for (const TestResult& result : results)
        tests.push_back(testForPage(result));
    return fillPage("tests.html", {{"summary", summarise(results)}, {"device", device}, {"tests", std::move(tests)}});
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

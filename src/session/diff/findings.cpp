#include "session/diff/findings.h"

#include "base/text.h"
#include "lint/baseline.h"

#include <fmt/format.h>

#include <set>

namespace shadery::session::diff {
namespace {

enum class MatchedBy : std::uint8_t { Both, Line, Message };

/// Empty if it cannot be matched that way. Numbers are left out of a message, as they may count lines or variants.
std::string matchKeyOf(const Diagnostic& finding, MatchedBy by, const std::map<Path, Path>& renamed) {
    const std::string line = by == MatchedBy::Message ? "" : lint::essenceOf(finding.span.sourceLine());
    // One line may hold different errors in turn.
    if (by == MatchedBy::Line && (line.empty() || finding.severity == Severity::Error))
        return {};
    std::string message = by == MatchedBy::Line ? "" : finding.message;
    std::erase_if(message, isDigit);
    const Path& file = finding.span.file().path();
    return fmt::format("{}\n{}\n{}\n{}\n{}", (renamed.contains(file) ? renamed.at(file) : file).string(),
                       nameOf(finding.rule), severityName(finding.severity), line, message);
}

} // namespace

FindingChanges compareFindings(Diagnostics before, Diagnostics after, const std::map<Path, Path>& renamed) {
    for (const MatchedBy by : {MatchedBy::Both, MatchedBy::Line, MatchedBy::Message}) {
        std::multiset<std::string> known;
        std::multiset<std::string> matched;
        const auto take = [](std::multiset<std::string>& keys, const std::string& key) {
            return !key.empty() && !keys.extract(key).empty();
        };
        for (const Diagnostic& finding : before)
            known.insert(matchKeyOf(finding, by, renamed));
        std::erase_if(after, [&](const Diagnostic& finding) {
            const std::string key = matchKeyOf(finding, by, {});
            const bool isKnown = take(known, key);
            if (isKnown)
                matched.insert(key);
            return isKnown;
        });
        std::erase_if(before,
                      [&](const Diagnostic& finding) { return take(matched, matchKeyOf(finding, by, renamed)); });
    }
    return {std::move(after), std::move(before)};
}

} // namespace shadery::session::diff

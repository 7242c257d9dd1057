// Diagnostics as a compiler prints them.
#include "base/text.h"
#include "base/characters.h"
#include "diagnostics/diagnostic.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace shadery {
namespace {

std::string formatPlace(const Span& span) {
    if (!span)
        return "";
    const std::string file = printable(span.fileName());
    const auto [line, column] = span.start();
    if (line == 0)
        return file + ": ";
    if (column == 0)
        return fmt::format("{}:{}: ", file, line);
    return fmt::format("{}:{}:{}: ", file, line, column);
}

/// Blanks as wide on a terminal as the text before the column. Three-byte characters are mostly CJK, two cells wide.
std::string indentTo(std::string_view line, int column) {
    std::size_t end = 0;
    for (int passed = 0; end < line.size(); ++end)
        if (!isContinuationByte(line[end]) && ++passed >= column)
            break;
    std::string blanks;
    for (const char byte : printable(line.substr(0, end))) {
        if (byte == '\t')
            blanks += byte;
        else if (!isContinuationByte(byte))
            blanks += static_cast<unsigned char>(byte) >= 0xE3 ? "  " : " ";
    }
    return blanks;
}

std::string formatExcerpt(const Span& span) {
    constexpr std::size_t kLongestShownLine = 400;
    const std::string_view line = span.sourceLine();
    if (line.empty() || line.size() > kLongestShownLine)
        return "";
    const LineColumn start = span.start();
    const LineColumn finish = span.finish();
    const auto lineEnd = static_cast<int>(std::ranges::count_if(line, std::not_fn(isContinuationByte))) + 1;
    const int width = (finish.line == start.line ? std::min(finish.column, lineEnd) : lineEnd) - start.column;
    return fmt::format("{:>5} | {}\n      | {}{}\n", start.line, printable(line), indentTo(line, start.column),
                       std::string(std::max(width, 1), '^'));
}

} // namespace

std::string formatDiagnostic(const Diagnostic& diagnostic, bool colour) {
    std::string label = fmt::format("{}[{}]", severityName(diagnostic.severity), nameOf(diagnostic.rule));
    if (colour) {
        constexpr int kTerminalColours[] = {36, 33, 31};
        label = fmt::format("\x1b[1;{}m{}\x1b[0m", kTerminalColours[static_cast<int>(diagnostic.severity)], label);
    }
    std::string text = fmt::format("{}{}: {}\n", formatPlace(diagnostic.span), label, printable(diagnostic.message));
    text += formatExcerpt(diagnostic.span);
    for (const RelatedNote& note : diagnostic.notes)
        text += fmt::format("{}note: {}\n{}", formatPlace(note.span), printable(note.message),
                            note.isQuoted ? formatExcerpt(note.span) : "");
    if (!diagnostic.keywords.empty())
        text += "note: this happens with keywords " + printable(join(diagnostic.keywords, " ")) + "\n";
    if (!diagnostic.platforms.empty())
        text += "note: this happens on " + join(diagnostic.platforms, ", ") + "\n";
    if (!diagnostic.help.empty())
        text += "help: " + printable(diagnostic.help) + "\n";
    return text;
}

} // namespace shadery

#include "base/diagnostic.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery {
namespace {

std::string formatPlace(const Position& position) {
    if (position.file.empty())
        return "";
    if (position.line == 0)
        return position.file + ": ";
    if (position.column == 0)
        return fmt::format("{}:{}: ", position.file, position.line);
    return fmt::format("{}:{}:{}: ", position.file, position.line, position.column);
}

/// Blanks as wide on a terminal as the text before the column. Three-byte characters are mostly CJK, two cells wide.
std::string indentTo(const Position& position) {
    std::string blanks;
    int column = 1;
    for (const char byte : position.sourceLine) {
        if (isContinuationByte(byte))
            continue;
        if (column++ >= position.column)
            break;
        blanks += byte == '\t' ? "\t" : static_cast<unsigned char>(byte) >= 0xE3 ? "  " : " ";
    }
    return blanks;
}

std::string formatExcerpt(const Position& position) {
    constexpr std::size_t kLongestShownLine = 400;
    if (position.sourceLine.empty() || position.sourceLine.size() > kLongestShownLine)
        return "";
    std::string text = fmt::format("{:>5} | {}\n", position.line, position.sourceLine);
    if (position.column > 0)
        text += fmt::format("      | {}{}\n", indentTo(position), std::string(std::max(position.length, 1), '^'));
    return text;
}

} // namespace

bool hasErrors(std::span<const Diagnostic> diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

const char* severityName(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

bool holds(std::span<const Diagnostic> diagnostics, const Diagnostic& diagnostic) {
    return std::ranges::any_of(diagnostics, [&](const Diagnostic& other) {
        return other.position.line == diagnostic.position.line && other.position.column == diagnostic.position.column &&
               other.message == diagnostic.message && other.position.file == diagnostic.position.file;
    });
}

void addOnce(Diagnostics& diagnostics, Diagnostic diagnostic) {
    if (!holds(diagnostics, diagnostic))
        diagnostics.push_back(std::move(diagnostic));
}

std::string formatDiagnostic(const Diagnostic& diagnostic, bool colour) {
    std::string label = severityName(diagnostic.severity);
    if (!diagnostic.rule.empty())
        label += "[" + diagnostic.rule + "]";
    if (colour) {
        constexpr int kTerminalColours[] = {36, 33, 31};
        label = fmt::format("\x1b[1;{}m{}\x1b[0m", kTerminalColours[static_cast<int>(diagnostic.severity)], label);
    }
    std::string text = fmt::format("{}{}: {}\n", formatPlace(diagnostic.position), label, diagnostic.message);
    text += formatExcerpt(diagnostic.position);
    for (const RelatedNote& note : diagnostic.notes)
        text += fmt::format("{}note: {}\n{}", formatPlace(note.position), note.message, formatExcerpt(note.position));
    if (!diagnostic.keywords.empty())
        text += "note: with keywords " + join(diagnostic.keywords, " ") + "\n";
    if (!diagnostic.help.empty())
        text += "help: " + diagnostic.help + "\n";
    return text;
}

InputError::InputError(Diagnostics diagnostics) : diagnostics_(std::move(diagnostics)) {
    for (const Diagnostic& diagnostic : diagnostics_)
        text_ += formatDiagnostic(diagnostic);
}

InputError::InputError(std::string rule, std::string message, Position position, std::string help)
    : InputError(Diagnostics{{.rule = std::move(rule),
                              .message = std::move(message),
                              .position = std::move(position),
                              .help = std::move(help)}}) {}

} // namespace shadery

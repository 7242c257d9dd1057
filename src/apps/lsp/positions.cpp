#include "apps/lsp/positions.h"

#include "base/text.h"

#include <algorithm>

namespace shadery::lsp {
namespace {

int unitsOfByte(char byte) {
    if (isContinuationByte(byte))
        return 0;
    return static_cast<unsigned char>(byte) >= 0xF0 ? 2 : 1;
}

bool endsLine(std::string_view text, std::size_t at) {
    return text[at] == '\n' || (text[at] == '\r' && (at + 1 == text.size() || text[at + 1] != '\n'));
}

/// Not within a character, nor between CR and LF.
bool isBoundary(std::string_view text, std::size_t at) {
    return at == 0 || at >= text.size() || !(isContinuationByte(text[at]) || text.substr(at - 1, 2) == "\r\n");
}

std::int64_t countIn(const Json& json) {
    return static_cast<std::int64_t>(std::clamp(json.get<double>(), 0.0, 4e9));
}

Position positionInSource(const SourceFile& source, std::size_t offset) {
    const std::string_view before = std::string_view(source.text).substr(0, offset);
    return {source.lineAt(offset).line() - 1, utf16Length(before.substr(before.rfind('\n') + 1))};
}

} // namespace

void from_json(const Json& json, Position& position) {
    position = {countIn(json.at("line")), countIn(json.at("character"))};
}

void from_json(const Json& json, Range& range) {
    const auto start = json.at("start").get<Position>();
    const auto end = json.at("end").get<Position>();
    range = {std::min(start, end), std::max(start, end)};
}

void to_json(Json& json, const Position& position) {
    json["line"] = position.line;
    json["character"] = position.character;
}

void to_json(Json& json, const Range& range) {
    json["start"] = range.start;
    json["end"] = range.end;
}

std::int64_t utf16Length(std::string_view text) {
    std::int64_t units = 0;
    for (const char each : text)
        units += unitsOfByte(each);
    return units;
}

std::size_t offsetAt(std::string_view text, Position position) {
    std::size_t at = 0;
    for (; at < text.size() && position.line > 0; ++at)
        position.line -= endsLine(text, at) ? 1 : 0;
    for (; at < text.size() && text[at] != '\r' && text[at] != '\n'; ++at) {
        position.character -= unitsOfByte(text[at]);
        if (position.character < 0)
            break;
    }
    return at;
}

Position positionAt(std::string_view text, std::size_t offset) {
    Position position;
    for (std::size_t at = 0; at < std::min(offset, text.size()); ++at) {
        if (endsLine(text, at))
            position = {position.line + 1, 0};
        else if (text[at] != '\r')
            position.character += unitsOfByte(text[at]);
    }
    return position;
}

Range rangeInSource(const Span& span) {
    if (!span || span.extent == Span::Extent::File)
        return {};
    if (span.extent == Span::Extent::Characters)
        return {positionInSource(*span.source, span.begin), positionInSource(*span.source, span.end)};
    const int line = std::max(span.line() - 1, 0);
    return {{line, 0}, {line, utf16Length(span.source->spanAt(span.begin, 0).sourceLine())}};
}

Position Shift::applyTo(Position position) const {
    if (position < replaced.end)
        return std::min(position, replaced.start);
    if (position.line == replaced.end.line)
        return {newEnd.line, newEnd.character + position.character - replaced.end.character};
    return {newEnd.line + position.line - replaced.end.line, position.character};
}

Shift replaceBytes(std::string& text, std::size_t begin, std::size_t end, std::string_view inserted) {
    std::string edited = text;
    edited.replace(begin, end - begin, inserted);
    std::size_t newEnd = begin + inserted.size();
    while (begin < end && begin < newEnd && text[begin] == edited[begin])
        ++begin;
    for (; begin < end && begin < newEnd && text[end - 1] == edited[newEnd - 1]; --end)
        --newEnd;
    while (!isBoundary(text, begin) || !isBoundary(edited, begin))
        --begin;
    for (; !isBoundary(text, end) || !isBoundary(edited, newEnd); ++end)
        ++newEnd;
    const Shift shift{{positionAt(text, begin), positionAt(text, end)}, positionAt(edited, newEnd)};
    text = std::move(edited);
    return shift;
}

} // namespace shadery::lsp

// Places as the protocol counts them: lines that end in LF, CR LF or CR, and UTF-16 units, both from 0.
#pragma once

#include "apps/lsp/messages.h"
#include "source/source_file.h"

#include <compare>

namespace shadery::lsp {

struct Position {
    std::int64_t line = 0;
    std::int64_t character = 0;

    auto operator<=>(const Position&) const = default;
};

struct Range {
    Position start;
    Position end;

    auto operator<=>(const Range&) const = default;
    /// If only at an end.
    bool touches(const Range& other) const { return start <= other.end && other.start <= end; }
};

/// Reading throws for what is no number, and takes one below 0 as 0. A range's ends are put in order.
void from_json(const Json& json, Position& position);
void from_json(const Json& json, Range& range);
void to_json(Json& json, const Position& position);
void to_json(Json& json, const Range& range);

std::int64_t utf16Length(std::string_view text);

/// A place past the end of its line or of the text is that end. One within a character is its start.
std::size_t offsetAt(std::string_view text, Position position);
Position positionAt(std::string_view text, std::size_t offset);

/// In the span's own text. That of a whole file is its start.
Range rangeInSource(const Span& span);

/// What an edit does to the places in a text.
struct Shift {
    Range replaced;
    Position newEnd;

    /// A place that was replaced goes to the start of the new text.
    Position applyTo(Position position) const;
    Range applyTo(const Range& range) const { return {applyTo(range.start), applyTo(range.end)}; }
};

/// Puts `inserted` in the place of those bytes. What it has in common with them at either end counts as kept.
Shift replaceBytes(std::string& text, std::size_t begin, std::size_t end, std::string_view inserted);

} // namespace shadery::lsp

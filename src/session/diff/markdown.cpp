#include "session/diff/markdown.h"

#include "base/characters.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <vector>

namespace shadery::session::diff {
namespace {

constexpr std::size_t kCodeSpanBytes = 300;
constexpr std::size_t kSentenceBytes = 600;

std::string withoutMiddle(std::string_view text) {
    if (text.size() <= kCodeSpanBytes)
        return std::string(text);
    std::size_t head = kCodeSpanBytes / 2;
    std::size_t tail = text.size() - head;
    while (head > 0 && isContinuationByte(text[head]))
        --head;
    while (tail < text.size() && isContinuationByte(text[tail]))
        ++tail;
    return std::string(text.substr(0, head)) + "…" + std::string(text.substr(tail));
}

/// GitHub refuses a comment with any other bytes.
std::string asValidUtf8(const std::string& text) {
    using nlohmann::json;
    return json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace)).get<std::string>();
}

/// Letters, or a short number. A mixture or a long one may be a commit, a ticket or an address, which GitHub links.
bool isPlainWord(std::string_view word) {
    const auto isLetter = [](char each) { return isNameStart(each) && each != '_'; };
    if (!word.empty() && isLetter(word.front()))
        return std::ranges::all_of(word, [&](char each) { return isLetter(each) || each == '\'' || each == '-'; });
    if (word.ends_with('%'))
        word.remove_suffix(1);
    if (word.starts_with('-'))
        word.remove_prefix(1);
    return !word.empty() && word.size() < 7 && isDigit(word.front()) &&
           std::ranges::all_of(word, [](char each) { return isDigit(each) || each == '.'; });
}

/// Parted by the spaces outside backticks, and outside the single quotes in which messages name things.
std::vector<std::string> wordsOfSentence(std::string_view text) {
    std::vector<std::string> words(1);
    bool isInName = false;
    bool isInQuotes = false;
    for (const char each : text) {
        isInName = isInName != (each == '`');
        if (each == '\'' && !isInName)
            isInQuotes = words.back().empty();
        if (each == ' ' && !isInName && !isInQuotes)
            words.emplace_back();
        else
            words.back() += each;
    }
    std::erase(words, "");
    return words;
}

std::string markdownWord(std::string_view word, bool startsLine) {
    const std::size_t first = word.starts_with('(') ? 1 : 0;
    const std::size_t last = word.find_last_not_of(",.:;)");
    if (last == std::string_view::npos || last < first || word.size() - last > 4)
        return markdownCode(word);
    const std::string_view core = word.substr(first, last + 1 - first);
    const std::string_view closing = word.substr(last + 1);
    const bool startsList = startsLine && isDigit(word.front()) && (closing == "." || closing == ")");
    if (isPlainWord(core) && !startsList && core.size() <= kCodeSpanBytes)
        return std::string(word);
    const bool isName = core.size() > 1 && core.front() == '`' && core.back() == '`';
    return std::string(word.substr(0, first)) + markdownCode(isName ? core.substr(1, core.size() - 2) : core) +
           std::string(closing);
}

} // namespace

std::string markdownCode(std::string_view text) {
    // A longer fence would do for a few backticks, but parsers limit its length.
    std::string shown;
    for (const char each : printable(text))
        shown += each == '`' ? std::string_view("\\x60") : std::string_view(&each, 1);
    return "`" + (shown.empty() ? " " : asValidUtf8(withoutMiddle(shown))) + "`";
}

std::string markdownSentence(std::string_view text) {
    std::string line;
    for (const std::string& word : wordsOfSentence(text)) {
        if (line.size() > kSentenceBytes)
            return line + " …";
        line += line.empty() ? markdownWord(word, true) : " " + markdownWord(word, false);
    }
    return line;
}

} // namespace shadery::session::diff

#include "base/text.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <ranges>

namespace shadery {
namespace {

char lowerCharacter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Edits between two words, where swapping neighbours counts as one and letter case as none.
std::size_t editDistance(std::string_view first, std::string_view second) {
    const std::string a = toLower(first);
    const std::string b = toLower(second);
    std::vector<std::size_t> older(b.size() + 1), previous(b.size() + 1), current(b.size() + 1);
    for (std::size_t j = 0; j <= b.size(); ++j)
        current[j] = j;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(current);
        current[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, previous[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                current[j] = std::min(current[j], older[j - 2] + 1);
        }
    }
    return current[b.size()];
}

/// No more than editDistance, and far quicker: each character that the other word lacks takes an edit.
std::size_t leastEditDistance(std::string_view first, std::string_view second) {
    std::array<std::uint8_t, 256> unmatched{};
    for (const char each : first)
        ++unmatched[static_cast<unsigned char>(lowerCharacter(each))];
    std::size_t shared = 0;
    for (const char each : second) {
        if (std::uint8_t& count = unmatched[static_cast<unsigned char>(lowerCharacter(each))]; count > 0) {
            --count;
            ++shared;
        }
    }
    return std::max(first.size(), second.size()) - shared;
}

} // namespace

std::string toLower(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lowerCharacter);
    return result;
}

std::string toUpper(std::string_view text) {
    std::string result(text);
    for (char& c : result)
        c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerCharacter, lowerCharacter);
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (const auto part : std::views::split(text, separator))
        parts.emplace_back(part.begin(), part.end());
    return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts)
        result.append(&part == parts.data() ? "" : separator).append(part);
    return result;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+'))
        text.remove_prefix(1);
#ifdef __cpp_lib_to_chars
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
#else
    // Emscripten's library has from_chars only for integers. strtod would also take a space, a plus and hexadecimals.
    if (text.empty() || text.front() <= '+' || text.find_first_of("xX") != std::string_view::npos)
        return std::nullopt;
    const std::string ended(text);
    char* end = nullptr;
    errno = 0;
    const double value = std::strtod(ended.c_str(), &end);
    if (end != ended.c_str() + ended.size() || (errno == ERANGE && (value == 0 || std::isinf(value))))
        return std::nullopt;
#endif
    return value;
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string nearestName(std::string_view name, std::span<const std::string> candidates) {
    constexpr std::size_t kMostEdits = 3;
    std::size_t best = std::clamp<std::size_t>(name.size() / 3, 1, kMostEdits) + 1;
    std::string nearest;
    for (const std::string& candidate : candidates) {
        const auto [shorter, longer] = std::minmax({name.size(), candidate.size()});
        if (candidate == name || longer - shorter >= best || longer > 200 || leastEditDistance(name, candidate) >= best)
            continue;
        if (const std::size_t distance = editDistance(name, candidate); distance < best && distance < longer) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string suggestName(std::string_view name, std::span<const std::string> candidates) {
    const std::string nearest = nearestName(name, candidates);
    return nearest.empty() ? "" : "did you mean '" + nearest + "'?";
}

} // namespace shadery

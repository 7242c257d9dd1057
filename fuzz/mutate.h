// Changing whole words keeps the syntax more often than changing bytes does, and so reaches what follows the parser.
#pragma once

#include "base/text.h"

#include <random>

namespace shadery::fuzz {

/// Runs of letters and digits, and single other characters.
inline std::vector<std::string_view> wordsIn(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
        while (end < text.size() && isNameCharacter(text[start]) && isNameCharacter(text[end]))
            ++end;
        words.push_back(text.substr(start, end - start));
    }
    return words;
}

/// One word is replaced: mostly a name by another of the text's, and a number by an awkward one.
inline std::string mutated(std::string text, unsigned seed) {
    constexpr std::string_view kNumbers[] = {"0",     "1",          "2",          "-1",   "5",
                                             "65536", "2147483647", "4294967296", "1e39", "nan"};
    std::minstd_rand random(seed * 2654435761U);
    std::vector<std::string_view> words = wordsIn(text);
    if (random() % 4 != 0)
        std::erase_if(words, [](std::string_view word) { return !isNameCharacter(word.front()); });
    if (words.empty())
        return text;
    const std::string_view word = words[random() % words.size()];
    const std::string other(isDigit(word.front()) ? kNumbers[random() % std::size(kNumbers)]
                                                  : words[random() % words.size()]);
    return text.replace(word.data() - text.data(), word.size(), other);
}

} // namespace shadery::fuzz

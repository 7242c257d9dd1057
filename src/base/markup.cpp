#include "base/markup.h"

#include "base/text.h"

#include <array>
#include <bit>

namespace shadery {
namespace {

/// The bytes of the first character, or 0 if XML does not allow it.
std::size_t allowedLength(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0)
        return lead >= ' ' || lead == '\t' || lead == '\n' || lead == '\r' ? 1 : 0;
    if (length == 1 || length > 4 || length > text.size())
        return 0;
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if (!isContinuationByte(byte))
            return 0;
        code = (code << 6) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    constexpr std::array<char32_t, 5> kLowest = {0, 0, 0x80, 0x800, 0x10000};
    const bool isCharacter = (code < 0xD800 || code > 0xDFFF) && code != 0xFFFE && code != 0xFFFF && code <= 0x10FFFF;
    return isCharacter && code >= kLowest[length] ? length : 0;
}

} // namespace

std::string escapeMarkup(std::string_view text) {
    std::string escaped;
    while (!text.empty()) {
        const std::size_t length = allowedLength(text);
        switch (text[0]) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        case '\'': escaped += "&#39;"; break;
        default: escaped += length == 0 ? "\xEF\xBF\xBD" : text.substr(0, length);
        }
        text.remove_prefix(length == 0 ? 1 : length);
    }
    return escaped;
}

} // namespace shadery

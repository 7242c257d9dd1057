#include "codecs/image_psd.h"

#include <algorithm>
#include <cstdint>

namespace shadery::codecs {
namespace {

using namespace std::string_view_literals;

// The header is followed by the palette and then the resources, each after its length.
constexpr std::size_t kPsdVersionAt = 4, kPsdChannelsAt = 12, kPsdHeightAt = 14, kPsdWidthAt = 18, kPsdDepthAt = 22,
                      kPsdModeAt = 24, kPsdPaletteAt = 26;

enum class PsdMode : std::uint8_t { Grey = 1, Indexed = 2, Rgb = 3, Cmyk = 4 };

/// 0 beyond the end.
std::size_t bigEndianAt(std::string_view bytes, std::size_t at, std::size_t size) {
    std::size_t value = 0;
    if (at + size <= bytes.size())
        for (const char byte : bytes.substr(at, size))
            value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

PsdMode psdModeOf(std::string_view bytes) {
    return static_cast<PsdMode>(bigEndianAt(bytes, kPsdModeAt, 2));
}

/// With its length. Empty if it is not all there.
std::string_view psdResourceSection(std::string_view bytes) {
    const std::size_t at = kPsdPaletteAt + 4 + bigEndianAt(bytes, kPsdPaletteAt, 4);
    const std::size_t size = 4 + bigEndianAt(bytes, at, 4);
    return bytes.starts_with("8BPS") && at + size <= bytes.size() ? bytes.substr(at, size) : std::string_view();
}

/// `resource` is shorter than 128 bytes.
void replacePsdResources(std::string& bytes, const std::string& resource) {
    if (const std::string_view section = psdResourceSection(bytes); !section.empty())
        bytes.replace(section.data() - bytes.data(), section.size(),
                      std::string(3, '\0') + static_cast<char>(resource.size()) + resource);
}

} // namespace

void dropPsdMetadata(std::string& bytes) {
    std::string kept;
    if (psdModeOf(bytes) == PsdMode::Indexed) {
        // Without a transparent index the reader writes three channels where it promised four. No pixel has 256.
        constexpr std::string_view kTransparentIndex = "8BIM\x04\x17\0\0\0\0\0\x02"sv;
        const std::string_view section = psdResourceSection(bytes);
        const std::size_t at = section.find(kTransparentIndex);
        kept = kTransparentIndex;
        kept += at == std::string_view::npos ? "\x01\0"sv : section.substr(at + kTransparentIndex.size(), 2);
    }
    replacePsdResources(bytes, kept);
}

std::optional<int> firstExtraPsdChannel(std::string_view bytes) {
    const PsdMode mode = psdModeOf(bytes);
    const std::size_t colors = mode == PsdMode::Grey ? 1 : mode == PsdMode::Rgb ? 3 : mode == PsdMode::Cmyk ? 4 : 0;
    if (colors == 0 || bigEndianAt(bytes, kPsdChannelsAt, 2) <= colors)
        return std::nullopt;
    return static_cast<int>(colors);
}

std::string psdOfOneChannel(std::string_view bytes, std::size_t channel) {
    const auto part = [&](std::size_t at, std::size_t size) { return bytes.substr(std::min(at, bytes.size()), size); };
    // A PSB has lengths of twice the width.
    const std::size_t countBytes = bigEndianAt(bytes, kPsdVersionAt, 2) == 2 ? 4 : 2, lengthBytes = 2 * countBytes;
    std::size_t at = kPsdPaletteAt;
    for (const std::size_t size : {4UZ, 4UZ, lengthBytes})
        at += size + std::min(bigEndianAt(bytes, at, size), bytes.size());

    // Without palette, resources and layers. Then comes the kind of compression.
    std::string grey = std::string(part(0, kPsdPaletteAt)) + std::string(8 + lengthBytes, '\0');
    grey.replace(kPsdChannelsAt, 2, "\0\1"sv);
    grey.at(kPsdModeAt + 1) = static_cast<char>(PsdMode::Grey);
    grey += part(at, 2);
    const bool isPacked = bigEndianAt(bytes, at, 2) != 0;
    at += 2;

    const std::size_t rows = bigEndianAt(bytes, kPsdHeightAt, 4);
    if (!isPacked) {
        const std::size_t plane = rows * bigEndianAt(bytes, kPsdWidthAt, 4) * bigEndianAt(bytes, kPsdDepthAt, 2) / 8;
        return grey.append(part(at + channel * plane, plane));
    }
    // The length of each row of each channel comes first.
    grey += part(at + channel * rows * countBytes, rows * countBytes);
    std::size_t start = at + bigEndianAt(bytes, kPsdChannelsAt, 2) * rows * countBytes;
    for (std::size_t row = 0; row < channel * rows; ++row)
        start += bigEndianAt(bytes, at + row * countBytes, countBytes);
    return grey.append(part(start, bytes.size()));
}

} // namespace shadery::codecs

#include "inspect/report/exact_values.h"

#include "inspect/report/png_address.h"

#include <zlib.h>

#include <algorithm>
#include <bit>

namespace shadery::inspect {
namespace {

/// The number of channels, and of the low bits that are 0 in every number, as they are in halves. Then a byte for each
/// pixel that says whether it is kept. Then, for each channel, how far the other bits are from those of the kept pixel
/// before, with the sign last, a byte's place at a time. Neighbours are alike, so most of those bytes are zeros.
std::vector<std::uint8_t> planesOfValues(const gpu::Picture& picture, int channels,
                                         std::span<const std::uint8_t> isKept, std::size_t kept) {
    constexpr std::size_t kHeader = 2;
    const std::size_t pixels = picture.pixels.size();
    std::uint32_t usedBits = 1U << 31;
    for (const glm::vec4& pixel : picture.pixels)
        for (int channel = 0; channel < channels; ++channel)
            usedBits |= std::bit_cast<std::uint32_t>(pixel[channel]);
    const int shift = std::countr_zero(usedBits);

    std::vector<std::uint8_t> bytes(kHeader + pixels + (4 * kept * static_cast<std::size_t>(channels)), 1);
    bytes[0] = static_cast<std::uint8_t>(channels);
    bytes[1] = static_cast<std::uint8_t>(shift);
    std::ranges::copy(isKept, bytes.begin() + kHeader);
    for (int channel = 0; channel < channels; ++channel) {
        std::size_t place = kHeader + pixels + (4 * kept * static_cast<std::size_t>(channel));
        std::uint32_t before = 0;
        for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
            if (bytes[kHeader + pixel] == 0)
                continue;
            const std::uint32_t bits = std::bit_cast<std::uint32_t>(picture.pixels[pixel][channel]) >> shift;
            const std::uint32_t step = bits - before;
            const std::uint32_t zigzag = (step << 1) ^ (0U - (step >> 31));
            for (std::size_t plane = 0; plane < 4; ++plane)
                bytes[place + (plane * kept)] = static_cast<std::uint8_t>(zigzag >> (8 * plane));
            before = bits;
            ++place;
        }
    }
    return bytes;
}

std::string deflatedText(std::span<const std::uint8_t> bytes) {
    uLongf size = compressBound(bytes.size());
    std::vector<std::uint8_t> deflated(size);
    constexpr int kLevel = 4;
    if (compress2(deflated.data(), &size, bytes.data(), bytes.size(), kLevel) != Z_OK)
        throw RunError("there is not enough memory to pack a picture's values");
    return toBase64(std::span(deflated).first(size));
}

} // namespace

int channelsToKeep(frame::Format format) {
    using enum frame::Format;
    switch (format) {
    case Rgba8Srgb: return 0;
    case R8:
    case R16Float:
    case R32Float:
    case R32Uint: return 1;
    case Rg8:
    case Rg16Float:
    case Rg32Float: return 2;
    case Rg11B10Float: return 3;
    default: return frame::isDepth(format) ? 1 : 4;
    }
}

std::string ValuePacker::pack(const gpu::Picture& picture, int channels, std::span<const std::uint8_t> isKept) {
    const std::size_t kept =
        isKept.empty() ? picture.pixels.size() : static_cast<std::size_t>(std::ranges::count(isKept, 1));
    const std::size_t numbers = kept * static_cast<std::size_t>(channels);
    if (numbers == 0 || numbers >= fewestRefused_)
        return {};
    std::string text = deflatedText(planesOfValues(picture, channels, isKept, kept));
    if (text.size() > bytesLeft_) {
        fewestRefused_ = numbers;
        return {};
    }
    bytesLeft_ -= text.size();
    return text;
}

} // namespace shadery::inspect

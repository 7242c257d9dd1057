#include "import/assets/image_file.h"

#include "base/diagnostic.h"
#include "base/limits.h"
#include "base/text.h"
#include "scene/color.h"
#include "scene/texels.h"

#include <OpenImageIO/imageio.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace shadery::import {
namespace {

[[noreturn]] void failToReadImage(const Path& file, std::string_view cause) {
    // OpenImageIO refuses the very largest itself, and names a limit that is not ours.
    if (cause.contains("resolution may not exceed"))
        throw InputError("limit", fmt::format("the image is over the limit of {} a side", limits::kPictureSide),
                         {.file = displayPath(file)});
    cause = trim(cause.substr(0, cause.find('\n')));
    throw InputError("bad-image", fmt::format("cannot read the image: {}", cause.empty() ? "it is damaged" : cause),
                     {.file = displayPath(file)});
}

void checkImageSize(const Path& file, const OIIO::ImageSpec& spec) {
    const auto longest = static_cast<std::size_t>(std::max({spec.width, spec.height, spec.depth}));
    if (longest > limits::kPictureSide || spec.image_pixels() > limits::kPictureSide * limits::kPictureSide)
        throw InputError("limit",
                         fmt::format("the image is {}x{}, over the limit of {} a side", spec.width, spec.height,
                                     limits::kPictureSide),
                         {.file = displayPath(file)});
    if (spec.image_pixels() == 0 || spec.nchannels < 1 || spec.deep)
        failToReadImage(file, "it holds no plain pixels");
}

/// The GIF reader makes room for the picture as it opens the file.
void checkGifSize(const Path& file) {
    std::array<std::uint8_t, 10> header{};
    std::ifstream(file, std::ios::binary).read(reinterpret_cast<char*>(header.data()), header.size());
    if (header[0] == 'G' && header[1] == 'I' && header[2] == 'F')
        checkImageSize(file, OIIO::ImageSpec(header[6] | header[7] << 8, header[8] | header[9] << 8, 4));
}

/// A few bytes can claim gigabytes, so no room is made for a large image until its last pixel has been seen.
void checkLastPixel(const Path& file, OIIO::ImageInput& input) {
    const OIIO::ImageSpec& spec = input.spec();
    if (constexpr std::size_t kLarge = std::size_t{4096} * 4096; spec.image_pixels() <= kLarge)
        return;
    const auto lastStart = [](int size, int step) { return (size - 1) / std::max(step, 1) * std::max(step, 1); };
    const int y = spec.y + lastStart(spec.height, spec.tile_height);
    const int z = spec.z + lastStart(spec.depth, spec.tile_depth);
    std::vector<std::byte> piece(std::max(spec.scanline_bytes(true), spec.tile_bytes(true)));
    if (!(spec.tile_width > 0
              ? input.read_tile(spec.x + lastStart(spec.width, spec.tile_width), y, z, OIIO::TypeUnknown, piece.data())
              : input.read_scanline(y, z, OIIO::TypeUnknown, piece.data())))
        failToReadImage(file, input.geterror());
}

/// Completes texels of which only the first `channels` were read.
template <typename Channel>
void fillChannels(std::span<Channel> values, int channels, bool secondIsAlpha, Channel one) {
    for (std::size_t first = 0; channels < 4 && first < values.size(); first += 4) {
        Channel* texel = &values[first];
        texel[3] = secondIsAlpha ? texel[1] : one;
        if (channels == 1 || secondIsAlpha)
            texel[1] = texel[2] = texel[0];
    }
}

void turnRowsOver(scene::Image& image) {
    const std::size_t rowBytes = image.width * scene::bytesPerTexel(image.format);
    for (std::size_t layer = 0; layer < image.layers; ++layer) {
        const auto row = [&](std::size_t y) { return &image.levels[0][(layer * image.height + y) * rowBytes]; };
        for (std::size_t y = 0; y < image.height / 2; ++y)
            std::swap_ranges(row(y), row(y) + rowBytes, row(image.height - 1 - y));
    }
}

} // namespace

scene::Image readImageFile(const Path& file, std::optional<bool> srgb) {
    // Otherwise a file that is cut short is filled with grey.
    OIIO::attribute("imageinput:strict", 1);
    // Its own limit depends on the machine's memory, and would speak before ours.
    OIIO::attribute("limits:imagesize_MB", 0);
    checkGifSize(file);
    OIIO::ImageSpec request;
    request.attribute("oiio:UnassociatedAlpha", 1);
    const auto input = OIIO::ImageInput::open(file.string(), &request);
    if (!input)
        failToReadImage(file, OIIO::geterror());
    const OIIO::ImageSpec& spec = input->spec();
    checkImageSize(file, spec);
    checkLastPixel(file, *input);

    const bool isSrgb = srgb.value_or(!spec.format.is_floating_point());
    const bool isBytes = spec.format == OIIO::TypeUInt8;
    using enum scene::TexelFormat;
    scene::Image image = scene::blankImage(file.filename().string(),
                                           spec.depth > 1 ? scene::ImageShape::Volume : scene::ImageShape::Flat,
                                           !isBytes ? Float32
                                           : isSrgb ? Srgb8
                                                    : Linear8,
                                           {spec.width, spec.height, spec.depth});
    std::vector<std::uint8_t>& bytes = image.levels[0];
    const int channels = std::min(spec.nchannels, 4);
    const auto stride = static_cast<OIIO::stride_t>(scene::bytesPerTexel(image.format));
    if (!input->read_image(0, 0, 0, channels, isBytes ? OIIO::TypeUInt8 : OIIO::TypeFloat, bytes.data(), stride) ||
        input->has_error())
        failToReadImage(file, input->geterror());

    const bool secondIsAlpha = channels == 2 && spec.alpha_channel == 1;
    if (isBytes) {
        fillChannels<std::uint8_t>(bytes, channels, secondIsAlpha, 255);
    } else {
        const std::span values(reinterpret_cast<float*>(bytes.data()), bytes.size() / sizeof(float));
        fillChannels(values, channels, secondIsAlpha, 1.0F);
        for (std::size_t index = 0; isSrgb && index < values.size(); ++index)
            if (index % 4 != 3)
                values[index] = scene::srgbToLinear(values[index]);
    }
    turnRowsOver(image);
    return image;
}

} // namespace shadery::import

#include "inspect/report/png_address.h"

#include "image/texels.h"

#include <glm/glm.hpp>
#include <png.h>

namespace shadery::inspect {
namespace {

std::string opaqueAddress(const gpu::Picture& picture, image::TexelFormat format) {
    image::Image image =
        image::blankImage("", image::ImageShape::Flat, format, {picture.size.width, picture.size.height, 1});
    for (std::uint32_t y = 0; y < image.height; ++y)
        for (std::uint32_t x = 0; x < image.width; ++x)
            image::writeTexel(image, {x, y, 0}, {glm::vec3(picture.at(x, y)), 1});
    return pngAddress(image);
}

} // namespace

std::string toBase64(std::span<const std::uint8_t> bytes) {
    std::string text;
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - first);
        std::uint32_t group = 0;
        for (std::size_t index = 0; index < count; ++index)
            group |= std::uint32_t{bytes[first + index]} << (16 - (8 * index));
        for (std::size_t digit = 0; digit < 4; ++digit)
            text += digit <= count ? kDigits[(group >> (18 - (6 * digit))) & 63] : '=';
    }
    return text;
}

std::string pngAddress(const image::Image& image) {
    png_image png{
        .version = PNG_IMAGE_VERSION, .width = image.width, .height = image.height, .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::vector<std::uint8_t> bytes(size);
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.levels[0].data(), 0, nullptr) == 0)
        throw RunError(std::string("cannot encode a picture: ") + png.message);
    return addressOfPngFile({reinterpret_cast<const char*>(bytes.data()), size});
}

std::string addressOfPngFile(std::string_view bytes) {
    return "data:image/png;base64," + toBase64({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
}

std::string pngAddress(const gpu::Picture& picture) {
    return opaqueAddress(picture, image::TexelFormat::Srgb8);
}

gpu::Picture previewOf(const image::Image& image, std::uint32_t side) {
    const std::uint32_t step = (std::max(image.width, image.height) + side - 1) / side;
    const std::size_t level = std::min<std::size_t>(std::bit_width(step) - 1, image.levels.size() - 1);
    const glm::uvec2 source = image::levelSize(image, level);
    const glm::uvec2 size = glm::max(glm::uvec2(image.width, image.height) / step, 1U);
    gpu::Picture preview{{size.x, size.y}, {}};
    for (std::uint32_t y = 0; y < size.y; ++y)
        for (std::uint32_t x = 0; x < size.x; ++x) {
            const glm::uvec2 place(x, image.shape == image::ImageShape::Cube ? y : size.y - 1 - y);
            preview.pixels.push_back(image::readTexel(image, {place * source / size, 0}, level));
        }
    return preview;
}

std::string previewAddress(const image::Image& image, const gpu::Picture& preview) {
    return opaqueAddress(preview,
                         image.format == image::TexelFormat::Linear8 ? image.format : image::TexelFormat::Srgb8);
}

} // namespace shadery::inspect

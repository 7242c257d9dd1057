#include "codecs/picture_file.h"

#include "codecs/image_library.h"
#include "codecs/png_file.h"
#include "diagnostics/diagnostic.h"
#include "image/texels.h"

#include <fmt/format.h>

namespace shadery::codecs {

constexpr const char* kOptionsAttribute = "Shadery options";

std::vector<std::uint8_t> toSrgbBytes(const PictureView& picture) {
    image::Image image = image::blankImage("", image::ImageShape::Flat, image::TexelFormat::Srgb8, {picture.size, 1});
    for (std::uint32_t y = 0; y < image.height; ++y)
        for (std::uint32_t x = 0; x < image.width; ++x)
            image::writeTexel(image, {x, y, 0}, picture.pixels[std::size_t{y} * image.width + x]);
    return std::move(image.levels[0].edit());
}

std::string optionsInPicture(const Path& file) {
    const auto input = imageLibrary().open(file.string(), nullptr, false);
    return input ? (*input)->text(kOptionsAttribute) : "";
}

void writePictureFile(const platform::Output& target, const PictureView& picture, const PictureExtras& extras) {
    std::vector<NamedText> texts = {{"Software", std::string(platform::kOutputMark)}};
    if (!extras.options.empty())
        texts.push_back({kOptionsAttribute, extras.options});
    const glm::ivec2 size(picture.size);
    const LibraryResult<std::string> bytes =
        extensionOf(target.file) == ".exr"
            ? imageLibrary().encodeExr({size.x, size.y}, extras.withAlpha ? 4 : 3, picture.pixels.data(), texts)
            : encodePng(picture.size, toSrgbBytes(picture), extras.withAlpha, texts);
    if (!bytes)
        throw RunError(fmt::format("cannot write {}: {}", displayPath(target.file), bytes.error()));
    platform::writeOutput(target, *bytes);
}

} // namespace shadery::codecs

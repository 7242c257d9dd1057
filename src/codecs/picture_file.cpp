#include "codecs/picture_file.h"

#include "diagnostics/diagnostic.h"
#include "image/texels.h"

#include <OpenImageIO/filesystem.h>
#include <OpenImageIO/imageio.h>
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
    const auto input = OIIO::ImageInput::open(file.string());
    return input ? std::string(input->spec().get_string_attribute(kOptionsAttribute)) : "";
}

void writePictureFile(const platform::Output& target, const PictureView& picture, const PictureExtras& extras) {
    const Path& file = target.file;
    const bool isExr = extensionOf(file) == ".exr";
    const OIIO::TypeDesc type = isExr ? OIIO::TypeFloat : OIIO::TypeUInt8;
    OIIO::ImageSpec spec(static_cast<int>(picture.size.x), static_cast<int>(picture.size.y), extras.withAlpha ? 4 : 3,
                         type);
    spec.attribute("Software", std::string(platform::kOutputMark));
    if (!extras.options.empty())
        spec.attribute(kOptionsAttribute, extras.options);
    spec.attribute("oiio:UnassociatedAlpha", 1);
    if (isExr) {
        // Without one, the writer puts in the time of day.
        spec.attribute("DateTime", "");
    } else {
        constexpr int kSubtractLeftFilter = 0x10;
        spec.attribute("png:filter", kSubtractLeftFilter);
        spec.attribute("png:compressionLevel", 3);
    }
    const std::vector<std::uint8_t> bytes = isExr ? std::vector<std::uint8_t>() : toSrgbBytes(picture);
    const void* pixels = isExr ? static_cast<const void*>(picture.pixels.data()) : bytes.data();

    const auto output = OIIO::ImageOutput::create(isExr ? "exr" : "png");
    OIIO::Filesystem::IOVecOutput encoded;
    if (!output->set_ioproxy(&encoded) || !output->open(file.string(), spec) ||
        !output->write_image(type, pixels, static_cast<OIIO::stride_t>(4 * type.size())) || !output->close())
        throw RunError(fmt::format("cannot write {}: {}", displayPath(file), output->geterror()));
    platform::writeOutput(target, {reinterpret_cast<const char*>(encoded.buffer().data()), encoded.buffer().size()});
}

} // namespace shadery::codecs

#include "codecs/image_library.h"

#include <OpenImageIO/filesystem.h>
#include <OpenImageIO/imageio.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace shadery::codecs {
namespace {

ChannelType channelTypeOf(OIIO::TypeDesc type) {
    switch (type.basetype) {
    case OIIO::TypeDesc::UINT8: return ChannelType::Byte;
    case OIIO::TypeDesc::UINT16: return ChannelType::Word;
    case OIIO::TypeDesc::HALF: return ChannelType::Half;
    default: return ChannelType::Float;
    }
}

class OiioImage : public OpenImage {
public:
    OiioImage(std::unique_ptr<OIIO::Filesystem::IOProxy> memory, std::unique_ptr<OIIO::ImageInput> input)
        : memory_(std::move(memory)), input_(std::move(input)) {}

    ImageFacts facts() const override {
        constexpr int kGrey = 1, kRgb = 2;
        const OIIO::ImageSpec& spec = input_->spec();
        return {.format = input_->format_name(),
                .size = {spec.width, spec.height, spec.depth},
                .channels = spec.nchannels,
                .type = channelTypeOf(spec.format),
                .holdsFloats = spec.format.is_floating_point(),
                .isDeep = spec.deep,
                .isGreyTiff = spec.get_int_attribute("tiff:PhotometricInterpretation", kRgb) <= kGrey,
                .isCube = text("textureformat") == "CubeFace Environment",
                .secondChannelName = spec.channel_name(1)};
    }

    std::string text(const std::string& name) const override { return input_->spec().get_string_attribute(name); }

    bool hasSecondMip() override { return input_->seek_subimage(0, 1); }

    LibraryResult<void> readLastPixel() override {
        const OIIO::ImageSpec& spec = input_->spec();
        const auto lastStart = [](int size, int step) { return (size - 1) / std::max(step, 1) * std::max(step, 1); };
        const int x = spec.x + lastStart(spec.width, spec.tile_width);
        const int y = spec.y + lastStart(spec.height, spec.tile_height);
        const int z = spec.z + lastStart(spec.depth, spec.tile_depth);
        std::vector<std::byte> piece(std::max(spec.scanline_bytes(true), spec.tile_bytes(true)));
        return outcome(spec.tile_width > 0 ? input_->read_tile(x, y, z, OIIO::TypeUnknown, piece.data())
                                           : input_->read_scanline(y, z, OIIO::TypeUnknown, piece.data()));
    }

    LibraryResult<void> read(int first, int count, ChannelType type, void* pixels, std::size_t stride) override {
        constexpr std::array kTypes = {OIIO::TypeDesc::UINT8, OIIO::TypeDesc::UINT16, OIIO::TypeDesc::HALF,
                                       OIIO::TypeDesc::FLOAT};
        const OIIO::TypeDesc wanted = kTypes.at(std::to_underlying(type));
        // A JPEG that is cut short is filled with grey, and only leaves a message.
        return outcome(
            input_->read_image(0, 0, first, first + count, wanted, pixels, static_cast<OIIO::stride_t>(stride)) &&
            !input_->has_error());
    }

private:
    LibraryResult<void> outcome(bool succeeded) const {
        if (succeeded)
            return {};
        return std::unexpected(input_->geterror());
    }

    std::unique_ptr<OIIO::Filesystem::IOProxy> memory_;
    std::unique_ptr<OIIO::ImageInput> input_;
};

class OiioLibrary : public ImageLibrary {
public:
    // Its own limit depends on the machine's memory, and would speak before ours.
    OiioLibrary() { OIIO::attribute("limits:imagesize_MB", 0); }

    bool decodesFromMemory(const std::string& extension) const override {
        const auto reader = OIIO::ImageInput::create(extension);
        OIIO::geterror();
        return !reader || reader->supports("ioproxy") != 0;
    }

    LibraryResult<std::unique_ptr<OpenImage>> open(const std::string& file, const std::string* contents,
                                                   bool unassociated) const override {
        OIIO::ImageSpec request;
        request.attribute("oiio:UnassociatedAlpha", unassociated ? 1 : 0);
        std::unique_ptr<OIIO::Filesystem::IOProxy> memory;
        if (contents != nullptr) {
            memory = std::make_unique<OIIO::Filesystem::IOMemReader>(contents->data(), contents->size());
            // As an argument of `open` it would serve only to choose the reader.
            OIIO::Filesystem::IOProxy* proxy = memory.get();
            request.attribute("oiio:ioproxy", OIIO::TypePointer, static_cast<const void*>(&proxy));
        }
        auto input = OIIO::ImageInput::open(file, &request);
        if (!input)
            return std::unexpected(OIIO::geterror());
        return std::make_unique<OiioImage>(std::move(memory), std::move(input));
    }

    LibraryResult<std::string> encodeExr(std::array<int, 2> size, int channels, const void* pixels,
                                         std::span<const NamedText> texts) const override {
        OIIO::ImageSpec spec(size[0], size[1], channels, OIIO::TypeFloat);
        for (const auto& [name, text] : texts)
            spec.attribute(name, text);
        spec.attribute("oiio:UnassociatedAlpha", 1);
        // Without one, the writer puts in the time of day.
        spec.attribute("DateTime", "");
        OIIO::Filesystem::IOVecOutput encoded;
        const auto output = OIIO::ImageOutput::create("exr");
        if (!output->set_ioproxy(&encoded) || !output->open("picture.exr", spec) ||
            !output->write_image(OIIO::TypeFloat, pixels, 4 * sizeof(float)) || !output->close())
            return std::unexpected(output->geterror());
        return std::string(encoded.buffer().begin(), encoded.buffer().end());
    }
};

} // namespace
} // namespace shadery::codecs

const shadery::codecs::ImageLibrary* shaderyImageLibrary() {
    static const shadery::codecs::OiioLibrary library;
    return &library;
}

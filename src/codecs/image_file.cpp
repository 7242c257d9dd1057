#include "codecs/image_file.h"

#include "base/digest.h"
#include "base/limits.h"
#include "base/text.h"
#include "codecs/image_psd.h"
#include "diagnostics/diagnostic.h"
#include "image/cached_image.h"
#include "image/color.h"
#include "image/texels.h"
#include "platform/files.h"

#include <OpenImageIO/filesystem.h>
#include <OpenImageIO/imageio.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <random>

namespace shadery::codecs {
namespace {

[[noreturn]] void failToReadImage(const Path& file, std::string_view cause) {
    // OpenImageIO refuses the very largest itself, and names a limit that is not ours.
    if (cause.contains("resolution may not exceed"))
        throw InputError("limit"_rule, fmt::format("the image is over the limit of {} a side", limits::kPictureSide),
                         wholeFile(file));
    cause = trim(cause.substr(0, cause.find('\n')));
    throw InputError("bad-image"_rule,
                     fmt::format("cannot read the image: {}", cause.empty() ? "it is damaged" : cause),
                     wholeFile(file));
}

void checkImageSize(const Path& file, const OIIO::ImageSpec& spec) {
    const auto longest = static_cast<std::size_t>(std::max({spec.width, spec.height, spec.depth}));
    if (longest > limits::kPictureSide || spec.image_pixels() > limits::kPictureSide * limits::kPictureSide)
        throw InputError("limit"_rule,
                         fmt::format("the image is {}x{}, over the limit of {} a side", spec.width, spec.height,
                                     limits::kPictureSide),
                         wholeFile(file));
    if (spec.image_pixels() == 0 || spec.nchannels < 1 || spec.deep)
        failToReadImage(file, "it holds no plain pixels");
}

constexpr std::size_t kLargestImageInMemory = std::size_t{2} << 30;

const FileSystem& filesHolding(const ImageFile& file) {
    return file.files ? *file.files : diskFiles();
}

bool decodesFromMemory(const std::string& extension) {
    const auto reader = extension.empty() ? nullptr : OIIO::ImageInput::create(extension.substr(1));
    OIIO::geterror();
    return !reader || reader->supports("ioproxy") != 0;
}

/// What OpenImageIO is given. A file on the disk is best, as it then reads no more than it needs for a header.
class ImageSource {
public:
    explicit ImageSource(const ImageFile& file) : path(file.path), contents(file.contents) {
        if (contents)
            return;
        // It picks its reader by the extension, which an object of Git LFS lacks.
        if (Path onDisk = filesHolding(file).fileOnDisk(path);
            extensionOf(onDisk) == extensionOf(path) && !onDisk.empty()) {
            path = std::move(onDisk);
            return;
        }
        std::string bytes = readBytes(filesHolding(file), path, kLargestImageInMemory);
        isTemporary_ = !decodesFromMemory(extensionOf(path));
        if (isTemporary_) {
            path = std::filesystem::temp_directory_path() /
                   fmt::format("shadery-image-{:08x}{}", std::random_device()(), extensionOf(path));
            writeFile(path, bytes);
        } else {
            contents = std::make_shared<const std::string>(std::move(bytes));
        }
    }

    ImageSource(const ImageSource&) = delete;
    ImageSource& operator=(const ImageSource&) = delete;

    ~ImageSource() {
        if (std::error_code ignored; isTemporary_)
            std::filesystem::remove(path, ignored);
    }

    Path path;
    std::shared_ptr<const std::string> contents;

private:
    bool isTemporary_ = false;
};

/// The GIF reader makes room for the picture as it opens the file.
void checkGifSize(const Path& name, const ImageSource& file) {
    std::array<std::uint8_t, 10> header{};
    char* start = reinterpret_cast<char*>(header.data());
    if (file.contents)
        file.contents->copy(start, header.size());
    else
        std::ifstream(file.path, std::ios::binary).read(start, header.size());
    if (header[0] == 'G' && header[1] == 'I' && header[2] == 'F')
        checkImageSize(name, OIIO::ImageSpec(header[6] | header[7] << 8, header[8] | header[9] << 8, 4));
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

/// An open file, with what it is read from.
class ImageReader {
public:
    /// With `unassociated`, colours come as they were before alpha was multiplied in or blended them with a matte.
    explicit ImageReader(ImageFile file, bool unassociated = true) : file_(std::move(file)), source_(file_) {
        // Its own limit depends on the machine's memory, and would speak before ours.
        OIIO::attribute("limits:imagesize_MB", 0);
        recordInput(file_.path);
        checkGifSize(file_.path, source_);
        OIIO::ImageSpec request;
        request.attribute("oiio:UnassociatedAlpha", unassociated ? 1 : 0);
        if (source_.contents) {
            memory_ =
                std::make_unique<OIIO::Filesystem::IOMemReader>(source_.contents->data(), source_.contents->size());
            // As an argument of `open` it would serve only to choose the reader.
            OIIO::Filesystem::IOProxy* proxy = memory_.get();
            request.attribute("oiio:ioproxy", OIIO::TypePointer, static_cast<const void*>(&proxy));
        }
        input_ = OIIO::ImageInput::open(source_.path.string(), &request);
        if (!input_)
            failToReadImage(file_.path, OIIO::geterror());
        checkImageSize(file_.path, spec());
    }

    OIIO::ImageInput& input() const { return *input_; }
    const OIIO::ImageSpec& spec() const { return input_->spec(); }
    bool isFormat(std::string_view name) const { return input_->format_name() == name; }

    bool isSrgb(std::optional<bool> asked) const { return asked.value_or(!spec().format.is_floating_point()); }

    /// Only DDS and OpenEXR can hold two colour channels. In other files a second one is alpha, whatever its name.
    bool isRedGreen() const {
        return spec().nchannels == 2 && (isFormat("dds") || isFormat("openexr")) && spec().channel_name(1) != "A";
    }

    /// How many of the first channels count. Those of a grey TIFF after its alpha do not.
    int channels() const {
        constexpr int kGrey = 1, kRgb = 2;
        const bool isGreyTiff = spec().get_int_attribute("tiff:PhotometricInterpretation", kRgb) <= kGrey;
        return std::min(spec().nchannels, isGreyTiff ? 2 : 4);
    }

    /// The smallest that holds the file's numbers.
    image::TexelFormat texelFormat(std::optional<bool> srgb) const {
        using enum image::TexelFormat;
        switch (spec().format.basetype) {
        case OIIO::TypeDesc::UINT8: return isSrgb(srgb) ? Srgb8 : Linear8;
        case OIIO::TypeDesc::UINT16: return Linear16;
        case OIIO::TypeDesc::HALF: return Float16;
        default: return Float32;
        }
    }

    image::Image header(std::optional<bool> srgb) const {
        const glm::uvec3 size(spec().width, spec().height, spec().depth);
        return {file_.path.filename().string(),
                size.z > 1 ? image::ImageShape::Volume : image::ImageShape::Flat,
                texelFormat(srgb),
                size.x,
                size.y,
                size.z};
    }

    /// `count` of the file's channels from `first`, into the image's from `destination`.
    void read(int first, int count, image::Image& image, std::size_t destination) const {
        constexpr std::array kTypes = {OIIO::TypeDesc::UINT8, OIIO::TypeDesc::UINT8, OIIO::TypeDesc::FLOAT,
                                       OIIO::TypeDesc::UINT16, OIIO::TypeDesc::HALF};
        const OIIO::TypeDesc type = kTypes.at(static_cast<std::size_t>(image.format));
        const auto stride = static_cast<OIIO::stride_t>(image::bytesPerTexel(image.format));
        // A JPEG that is cut short is filled with grey, and only leaves a message.
        if (!input_->read_image(0, 0, first, first + count, type, &image.levels[0][destination * type.size()],
                                stride) ||
            input_->has_error())
            failToReadImage(file_.path, input_->geterror());
    }

private:
    ImageFile file_;
    ImageSource source_;
    std::unique_ptr<OIIO::Filesystem::IOMemReader> memory_;
    std::unique_ptr<OIIO::ImageInput> input_;
};

ImageFile withoutPsdMetadata(const ImageFile& file) {
    if (extensionOf(file.path) != ".psd" && extensionOf(file.path) != ".psb")
        return file;
    std::string bytes =
        file.contents ? *file.contents : readBytes(filesHolding(file), file.path, kLargestImageInMemory);
    dropPsdMetadata(bytes);
    return {file.path, std::make_shared<const std::string>(std::move(bytes))};
}

/// The reader gives a PSD an alpha only for the transparency of its layers, and a CMYK one not even then.
void readPsdAlpha(const ImageFile& file, const ImageReader& colors, image::Image& image) {
    const std::optional<int> channel = firstExtraPsdChannel(*file.contents);
    if (!channel || colors.channels() == *channel + 1)
        return;
    const auto alpha = std::make_shared<const std::string>(psdOfOneChannel(*file.contents, *channel));
    ImageReader({file.path, alpha}, false).read(0, 1, image, 3);
}

/// Completes texels of which only the first `channels` were read.
template <typename Channel>
void fillChannels(std::span<Channel> values, int channels, bool isRedGreen, Channel one) {
    const bool isGrey = channels <= 2 && !isRedGreen;
    for (std::size_t first = 0; channels < 4 && first < values.size(); first += 4) {
        Channel* texel = &values[first];
        texel[3] = isGrey && channels == 2 ? texel[1] : one;
        if (isGrey)
            texel[1] = texel[2] = texel[0];
    }
}

void makeLinear(image::Image& image) {
    for (std::uint32_t z = 0; z < image.layers; ++z)
        for (std::uint32_t y = 0; y < image.height; ++y)
            for (std::uint32_t x = 0; x < image.width; ++x) {
                const glm::vec4 texel = image::readTexel(image, {x, y, z});
                image::writeTexel(image, {x, y, z}, {image::srgbToLinear(glm::vec3(texel)), texel.a});
            }
}

void turnRowsOver(image::Image& image) {
    const std::size_t rowBytes = image.width * image::bytesPerTexel(image.format);
    for (std::size_t layer = 0; layer < image.layers; ++layer) {
        const auto row = [&](std::size_t y) { return &image.levels[0][(layer * image.height + y) * rowBytes]; };
        for (std::size_t y = 0; y < image.height / 2; ++y)
            std::swap_ranges(row(y), row(y) + rowBytes, row(image.height - 1 - y));
    }
}

/// Empty if one cannot be read.
std::string digestOfImageFiles(std::span<const ImageFile> files) {
    std::string digests;
    for (const ImageFile& file : files) {
        digests += digestOf(file.path.filename().string());
        try {
            digests += file.contents ? digestOf(*file.contents)
                                     : digestOf(readBytes(filesHolding(file), file.path, kLargestImageInMemory));
        } catch (const InputError&) {
            return {};
        }
    }
    return digests;
}

} // namespace

image::Image readImage(const ImageFile& file, std::optional<bool> srgb) {
    const ImageFile source = withoutPsdMetadata(file);
    const ImageReader reader(source);
    checkLastPixel(file.path, reader.input());
    image::Image image = reader.header(srgb);
    std::vector<std::uint8_t>& bytes =
        image.levels.emplace_back(image::bytesPerTexel(image.format) * reader.spec().image_pixels()).edit();
    reader.read(0, reader.channels(), image, 0);
    const auto fill = [&]<typename Channel>(Channel one) {
        fillChannels(std::span(reinterpret_cast<Channel*>(bytes.data()), bytes.size() / sizeof(Channel)),
                     reader.channels(), reader.isRedGreen(), one);
    };
    constexpr std::uint16_t kHalfOne = 0x3C00;
    switch (image.format) {
    case image::TexelFormat::Float32: fill(1.0F); break;
    case image::TexelFormat::Float16: fill(kHalfOne); break;
    case image::TexelFormat::Linear16: fill(std::uint16_t{UINT16_MAX}); break;
    default: fill(std::uint8_t{UINT8_MAX});
    }
    if (image::isDeep(image.format) && reader.isSrgb(srgb))
        makeLinear(image);
    if (reader.isFormat("psd") && source.contents)
        readPsdAlpha(source, reader, image);
    turnRowsOver(image);
    return image;
}

image::Image cachedImport(std::span<const ImageFile> files, std::string_view settings,
                          const std::function<image::Image()>& make) {
    const auto keyNow = [&] {
        std::string key = digestOfImageFiles(files);
        // The library is not part of the build.
        return key.empty() ? key : fmt::format("{} {} {}", key, OIIO::openimageio_version(), settings);
    };
    return image::cachedImage(keyNow, make);
}

ImageHeader readImageHeader(const ImageFile& file, std::optional<bool> srgb) {
    const ImageReader reader(withoutPsdMetadata(file));
    ImageHeader header{.image = reader.header(srgb),
                       .isCube = reader.spec().get_string_attribute("textureformat") == "CubeFace Environment",
                       .isRedGreen = reader.isRedGreen()};
    header.hasMips = reader.isFormat("dds") && reader.input().seek_subimage(0, 1);
    return header;
}

} // namespace shadery::codecs

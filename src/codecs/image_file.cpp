#include "codecs/image_file.h"

#include "base/digest.h"
#include "base/limits.h"
#include "base/text.h"
#include "codecs/image_library.h"
#include "codecs/image_psd.h"
#include "diagnostics/diagnostic.h"
#include "diagnostics/record.h"
#include "image/cached_image.h"
#include "image/color.h"
#include "image/texels.h"
#include "platform/cache.h"
#include "platform/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <fstream>
#include <random>
#include <utility>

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

std::size_t pixelsOf(const ImageFacts& facts) {
    const auto side = [&](std::size_t axis) { return static_cast<std::size_t>(std::max(facts.size[axis], 0)); };
    return side(0) * side(1) * side(2);
}

void checkImageSize(const Path& file, const ImageFacts& facts) {
    if (std::cmp_greater(std::ranges::max(facts.size), limits::kPictureSide) ||
        pixelsOf(facts) > limits::kPictureSide * limits::kPictureSide)
        throw InputError("limit"_rule,
                         fmt::format("the image is {}x{}, over the limit of {} a side", facts.size[0], facts.size[1],
                                     limits::kPictureSide),
                         wholeFile(file));
    if (pixelsOf(facts) == 0 || facts.channels < 1 || facts.isDeep)
        failToReadImage(file, "it holds no plain pixels");
}

constexpr std::size_t kLargestImageInMemory = std::size_t{2} << 30;

const FileSystem& filesHolding(const ImageFile& file) {
    return file.files ? *file.files : diskFiles();
}

bool decodesFromMemory(const std::string& extension) {
    return extension.empty() || imageLibrary().decodesFromMemory(extension.substr(1));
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
        checkImageSize(name, {.size = {header[6] | header[7] << 8, header[8] | header[9] << 8, 1}, .channels = 4});
}

/// An open file, with what it is read from.
class ImageReader {
public:
    /// `unassociated` is as for ImageLibrary::open.
    explicit ImageReader(ImageFile file, bool unassociated = true) : file_(std::move(file)), source_(file_) {
        recordInput(file_.path);
        checkGifSize(file_.path, source_);
        auto opened = imageLibrary().open(source_.path.string(), source_.contents.get(), unassociated);
        if (!opened)
            failToReadImage(file_.path, opened.error());
        input_ = std::move(*opened);
        facts_ = input_->facts();
        checkImageSize(file_.path, facts_);
    }

    const ImageFacts& facts() const { return facts_; }
    bool isFormat(std::string_view name) const { return facts_.format == name; }
    bool hasMips() const { return isFormat("dds") && input_->hasSecondMip(); }

    bool isSrgb(std::optional<bool> asked) const { return asked.value_or(!facts_.holdsFloats); }

    /// Only DDS and OpenEXR can hold two colour channels. In other files a second one is alpha, whatever its name.
    bool isRedGreen() const {
        return facts_.channels == 2 && (isFormat("dds") || isFormat("openexr")) && facts_.secondChannelName != "A";
    }

    /// How many of the first channels count. Those of a grey TIFF after its alpha do not.
    int channels() const { return std::min(facts_.channels, facts_.isGreyTiff ? 2 : 4); }

    image::Image header(std::optional<bool> srgb) const {
        using enum image::TexelFormat;
        // In the order of ChannelType.
        const std::array formats = {isSrgb(srgb) ? Srgb8 : Linear8, Linear16, Float16, Float32};
        const glm::uvec3 size(facts_.size[0], facts_.size[1], facts_.size[2]);
        return {file_.path.filename().string(),
                size.z > 1 ? image::ImageShape::Volume : image::ImageShape::Flat,
                formats.at(std::to_underlying(facts_.type)),
                size.x,
                size.y,
                size.z};
    }

    /// A few bytes can claim gigabytes, so no room is made for a large image until its last pixel has been seen.
    void checkLastPixel() const {
        if (constexpr std::size_t kLarge = std::size_t{4096} * 4096; pixelsOf(facts_) > kLarge)
            require(input_->readLastPixel());
    }

    /// `count` of the file's channels from `first`, into the image's from `destination`.
    void read(int first, int count, image::Image& image, std::size_t destination) const {
        using enum ChannelType;
        // In the order of TexelFormat.
        constexpr std::array kTypes = {Byte, Byte, Float, Word, Half};
        const std::size_t stride = image::bytesPerTexel(image.format);
        require(input_->read(first, count, kTypes.at(static_cast<std::size_t>(image.format)),
                             &image.levels[0][destination * stride / 4], stride));
    }

private:
    void require(const LibraryResult<void>& result) const {
        if (!result)
            failToReadImage(file_.path, result.error());
    }

    ImageFile file_;
    ImageSource source_;
    std::unique_ptr<OpenImage> input_;
    ImageFacts facts_;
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
std::string cacheKeyOf(std::span<const ImageFile> files, std::string_view settings) {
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
    return fmt::format("{} {} {}", digests, imageLibraryVersion(), settings);
}

/// A header from the cache spares loading the library, but takes reading the whole file. Past about this many bytes in
/// one run, the library is the cheaper.
bool isWorthCachingHeader(const ImageFile& file) {
    constexpr std::uintmax_t kMostBytes = std::uintmax_t{128} << 20;
    static std::atomic<std::uintmax_t> bytes = 0;
    return cache::isOn() &&
           (bytes += file.contents ? file.contents->size() : filesHolding(file).status(file.path).bytes) <= kMostBytes;
}

ImageHeader decodeHeader(const ImageFile& file, std::optional<bool> srgb) {
    const ImageReader reader(withoutPsdMetadata(file));
    return {reader.header(srgb), reader.hasMips(), reader.facts().isCube, reader.isRedGreen()};
}

} // namespace

inline auto fieldsOf(ImageHeader& header) {
    auto& [image, hasMips, isCube, isRedGreen] = header;
    auto& [name, shape, format, width, height, layers, levels] = image;
    return std::tie(name, shape, format, width, height, layers, hasMips, isCube, isRedGreen);
}

image::Image readImage(const ImageFile& file, std::optional<bool> srgb) {
    const ImageFile source = withoutPsdMetadata(file);
    const ImageReader reader(source);
    reader.checkLastPixel();
    image::Image image = reader.header(srgb);
    std::vector<std::uint8_t>& bytes =
        image.levels.emplace_back(image::bytesPerTexel(image.format) * pixelsOf(reader.facts())).edit();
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
    return image::cachedImage([&] { return cacheKeyOf(files, settings); }, make);
}

ImageHeader readImageHeader(const ImageFile& file, std::optional<bool> srgb) {
    const auto keyNow = [&] { return cacheKeyOf({&file, 1}, "header " + Record::pack(srgb)); };
    const std::string key = isWorthCachingHeader(file) ? keyNow() : "";
    ImageHeader header;
    if (const std::optional<std::string> bytes = key.empty() ? std::nullopt : cache::find(key)) {
        recordInput(file.path);
        Record::unpack(*bytes, header);
        return header;
    }
    header = decodeHeader(file, srgb);
    // The file may have changed meanwhile.
    if (!key.empty() && keyNow() == key)
        cache::store(key, Record::pack(header));
    return header;
}

} // namespace shadery::codecs

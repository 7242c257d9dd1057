// OpenImageIO takes longer to load than a small picture takes to draw. So only a module links it, which is loaded when
// a file must really be decoded. The module uses nothing of Shadery's but this header.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace shadery::codecs {

/// A failure is the library's own words.
template <typename Value>
using LibraryResult = std::expected<Value, std::string>;

enum class ChannelType : std::uint8_t { Byte, Word, Half, Float };

/// Of a file's first picture.
struct ImageFacts {
    /// Such as "dds" or "openexr".
    std::string format;
    std::array<int, 3> size{};
    int channels = 0;
    /// The smallest that holds the file's numbers.
    ChannelType type = ChannelType::Byte;
    bool holdsFloats = false;
    /// Whether a pixel holds a list of samples.
    bool isDeep = false;
    bool isGreyTiff = false;
    bool isCube = false;
    std::string secondChannelName;
};

class OpenImage {
public:
    virtual ~OpenImage() = default;

    virtual ImageFacts facts() const = 0;
    /// Empty if the file keeps none under that name.
    virtual std::string text(const std::string& name) const = 0;
    /// No pixels may be read afterwards.
    virtual bool hasSecondMip() = 0;
    virtual LibraryResult<void> readLastPixel() = 0;
    /// `count` channels from `first`, of all pixels from the top left, `stride` bytes apart.
    virtual LibraryResult<void> read(int first, int count, ChannelType type, void* pixels, std::size_t stride) = 0;
};

/// What a written file keeps beside its pixels.
struct NamedText {
    std::string name;
    std::string text;
};

class ImageLibrary {
public:
    virtual ~ImageLibrary() = default;

    /// `extension` has no dot.
    virtual bool decodesFromMemory(const std::string& extension) const = 0;

    /// With `contents`, which must outlive the image, `file` only chooses the reader. With `unassociated`, colours come
    /// as they were before alpha was multiplied in or blended them with a matte.
    virtual LibraryResult<std::unique_ptr<OpenImage>> open(const std::string& file, const std::string* contents,
                                                           bool unassociated) const = 0;

    /// `pixels` has four floats for each, of which the first `channels` are written.
    virtual LibraryResult<std::string> encodeExr(std::array<int, 2> size, int channels, const void* pixels,
                                                 std::span<const NamedText> texts) const = 0;
};

/// Throws RunError if the module cannot be loaded.
const ImageLibrary& imageLibrary();

/// Stands for the module's and the library's code in a cache's key, as neither is part of the build. Loads nothing.
const std::string& imageLibraryVersion();

} // namespace shadery::codecs

/// What the module exports.
extern "C" const shadery::codecs::ImageLibrary* shaderyImageLibrary();

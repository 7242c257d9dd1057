#pragma once

#include "image/texture.h"
#include "platform/files.h"

#include <functional>
#include <optional>
#include <span>

namespace shadery::codecs {

struct ImageFile {
    Path path;
    /// The bytes of an image that is embedded in another file. `path` then only names it.
    std::shared_ptr<const std::string> contents;
    /// Those that hold `path`, kept for as long as the image may be decoded. Null for the disk.
    std::shared_ptr<const FileSystem> files;
};

struct ImageHeader {
    /// What readImage gives, without levels.
    image::Image image;
    /// Of a DDS file.
    bool hasMips = false;
    /// The image is then a strip of the faces.
    bool isCube = false;
    /// Two channels that are data, not grey and alpha.
    bool isRedGreen = false;
};

/// The file's first picture as a flat image, or as a volume if it has depth, with one level. Alpha is not multiplied
/// in. More than 8 bits give Float32. Without `srgb`, files of floats are linear and all others sRGB.
/// Throws InputError.
image::Image readImage(const ImageFile& file, std::optional<bool> srgb = {});

/// From the disk, so not for a project's assets.
inline image::Image readImageFile(const Path& file, std::optional<bool> srgb = {}) {
    return readImage({file}, srgb);
}

/// What `make` makes of these files, from the cache if their names and contents and `settings` are the same.
image::Image cachedImport(std::span<const ImageFile> files, std::string_view settings,
                          const std::function<image::Image()>& make);

/// Throws InputError for all that is wrong with the file, but for its pixels.
ImageHeader readImageHeader(const ImageFile& file, std::optional<bool> srgb = {});

} // namespace shadery::codecs

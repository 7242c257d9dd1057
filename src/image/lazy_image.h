#pragma once

#include "diagnostics/diagnostic.h"
#include "image/image.h"

#include <functional>
#include <future>
#include <span>

namespace shadery::image {

/// With warnings in place of an image if the file is damaged and a default texture may stand in.
struct DecodedImage {
    ImagePointer image;
    Diagnostics warnings;
};

/// An image whose texels are made when they are first asked for, on any thread. Copies share them.
class LazyImage {
public:
    struct Source {
        /// `outline` is the image that `decode` will give, without its levels.
        Source(Image outline, std::function<DecodedImage()> decode);

        Image header;
        std::shared_future<DecodedImage> decoded;
    };

    LazyImage() = default;
    LazyImage(std::shared_ptr<const Source> source) : source_(std::move(source)) {}
    /// From an image that is at hand, or null.
    template <std::convertible_to<ImagePointer> Pointer>
    LazyImage(Pointer image) : ready_{std::move(image)} {}

    explicit operator bool() const { return source_ || ready_.image; }

    /// The name, shape and size, which cost no decoding. There must be an image.
    const Image& header() const { return source_ ? source_->header : *ready_.image; }

    /// Throws InputError, the same each time.
    const DecodedImage& decode() const { return source_ ? source_->decoded.get() : ready_; }

    /// Decodes it, and keeps any error for `decode`.
    void wait() const;

    /// Null until something has decoded it, and if that failed.
    ImagePointer ifDecoded() const;

private:
    std::shared_ptr<const Source> source_;
    DecodedImage ready_;
};

/// On several cores. It waits for each, and throws none of their errors.
void decodeTogether(std::span<const LazyImage> images);

} // namespace shadery::image

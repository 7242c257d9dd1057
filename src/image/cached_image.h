#pragma once

#include "image/texture.h"

#include <functional>

namespace shadery::image {

/// From the disk cache, or else from `make`. `key` holds all that the image depends on. What `make` throws is not kept.
Image cachedImage(std::string_view key, const std::function<Image()>& make);

/// For a key from files that `make` reads again: nothing is kept if they changed meanwhile, or if the key is empty.
Image cachedImage(const std::function<std::string()>& keyNow, const std::function<Image()>& make);

/// Of all that it holds, as part of a key.
std::string digestOfImage(const Image& image);

} // namespace shadery::image

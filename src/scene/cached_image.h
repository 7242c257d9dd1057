#pragma once

#include "scene/texture.h"

#include <functional>

namespace shadery::scene {

/// From the disk cache, or else from `make`. `key` holds all that the image depends on.
Image cachedImage(std::string_view key, const std::function<Image()>& make);

} // namespace shadery::scene

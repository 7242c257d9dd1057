// Through libpng itself, so that a run whose textures are all in the cache never loads OpenImageIO.
#pragma once

#include "codecs/image_library.h"

#include <glm/vec2.hpp>

namespace shadery::codecs {

/// `pixels` has four sRGB bytes for each, from the top left. The first of `texts` names the software.
LibraryResult<std::string> encodePng(glm::uvec2 size, std::span<const std::uint8_t> pixels, bool withAlpha,
                                     std::span<const NamedText> texts);

} // namespace shadery::codecs

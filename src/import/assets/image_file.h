#pragma once

#include "base/files.h"
#include "scene/texture.h"

#include <optional>

namespace shadery::import {

/// The file's first picture as a flat image, or as a volume if it has depth, with one level. Alpha is not multiplied
/// in. More than 8 bits give Float32. Without `srgb`, files of floats are linear and all others sRGB.
/// Throws InputError.
scene::Image readImageFile(const Path& file, std::optional<bool> srgb = {});

} // namespace shadery::import

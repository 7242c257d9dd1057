// Textures made on demand, so that a first picture needs no art.
#pragma once

#include "scene/texture.h"

#include <optional>
#include <string_view>

namespace shadery::import {

inline constexpr std::string_view kBuiltinPrefix = "builtin:";

/// With the prefix.
std::vector<std::string> builtinTextureNames();

/// With one level. Only `builtin:noise` heeds `wanted`, and can be a volume. Empty for an unknown name.
std::optional<scene::Image> builtinImage(std::string_view name, scene::ImageShape wanted = scene::ImageShape::Flat);

/// The sampler that shows it best.
scene::Sampler builtinSampler(std::string_view name);

} // namespace shadery::import

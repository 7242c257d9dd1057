// An image file as Unity's importer makes it, except that nothing is compressed.
#pragma once

#include "project/settings.h"
#include "scene/texture.h"

namespace shadery::import::unity {

/// `settings` is the `.meta`'s TextureImporter, or empty. Throws InputError.
scene::Texture importTexture(const Path& file, const project::Yaml& settings, const project::QualityLevel& quality,
                             bool gammaSpace);

/// From Unity's numbers, of which -1 means the default.
scene::Sampler samplerOf(const project::Yaml& filter, const std::array<const project::Yaml*, 3>& wrap);

} // namespace shadery::import::unity

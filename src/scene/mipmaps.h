#pragma once

#include "scene/texture.h"

namespace shadery::scene {

/// Replaces the levels after the first with a full chain, by a box filter in linear light. Colour is not weighted by
/// alpha, and layers and cube faces do not mix, as in Unity.
void generateMips(Image& image);

} // namespace shadery::scene

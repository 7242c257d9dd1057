// What the generated textures are made with, and their makers.
#pragma once

#include "scene/texture.h"

#include <glm/glm.hpp>

#include <functional>

namespace shadery::import {

/// A square whose every texel is `valueAt` its centre's uv, in linear light. Rows are painted on several threads.
scene::Image paint(scene::TexelFormat format, std::uint32_t side, const std::function<glm::vec4(glm::vec2)>& valueAt);

/// An RGB normal map, Y up, of the heights in alpha. `depth` is the height of 1, in image widths. Both tile.
scene::Image normalsFromHeights(const scene::Image& heights, float depth);

/// 0xRRGGBB in sRGB, as a linear colour.
glm::vec3 paintColor(std::uint32_t hex);

scene::Image checkerImage();
scene::Image uvImage();
scene::Image distanceFieldImage();
scene::Image holesImage();
scene::Image markingsImage();

scene::Image noiseImage();
scene::Image noiseVolume();
scene::Image hillsImage();
scene::Image ripplesImage();
scene::Image skyImage();
scene::Image duskImage();

scene::Image mountainsImage();
scene::Image eveningImage();
enum class SurfaceMap : std::uint8_t { Color, Normal };

scene::Image rockImage(SurfaceMap map);
scene::Image sandImage(SurfaceMap map);
scene::Image concreteImage(SurfaceMap map);
scene::Image woodImage();
scene::Image foamImage();
scene::Image causticsImage();

enum class PavingMap : std::uint8_t { Color, Normal, Height };

scene::Image flagstoneImage(PavingMap map);
scene::Image wangImage(PavingMap map);

} // namespace shadery::import

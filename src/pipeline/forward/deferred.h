// The Deferred paths, as nearly as forward passes can draw them: there is no G-buffer.
#pragma once

#include "pipeline/drawing/raster_pass.h"

namespace shadery::pipeline {

/// With what its path and the platform rule out or imply, and with Forward in place of a path that is lacking.
urp::Settings settingsUnderPath(Context& context, urp::Settings settings);

/// Whether a Deferred path draws an opaque object with this shader at all.
bool showsWhenDeferred(const compiler::Shader& shader);

/// Whether all of the object would go through the G-buffer, where every light reaches it.
bool isLitByGBuffer(const scene::Renderer& object);

/// Draws the opaques that would go through the G-buffer, with all lights. Returns the filter for those that URP draws
/// after them with forward passes.
DrawFilter drawGBufferObjects(RasterPass& pass, DrawFilter opaques);

} // namespace shadery::pipeline

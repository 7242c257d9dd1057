// Painting a fragment variable over the picture.
#pragma once

#include "frame/frame.h"

namespace shadery::inspect {

/// From `FILE:LINE:VARIABLE`. Empty for text without a colon. Throws RunError if it is ill-formed.
std::optional<spirv::Instruments> parseShownVariable(std::string_view text);

/// Draws whatever runs that line again, on top, with the variable as its colour. Throws InputError if nothing does.
void paintVariable(frame::Frame& frame, const spirv::Instruments& variable, compiler::Compiler& compiler);

} // namespace shadery::inspect

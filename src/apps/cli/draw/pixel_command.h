#pragma once

#include "apps/cli/common/report.h"
#include "inspect/pixel_place.h"
#include "session/drawing.h"

namespace shadery::cli {

/// What `pixel --format json` prints, but for the diagnostics, which go to the drawing's notes.
Json describePixel(session::Drawing& drawing, inspect::Pixel place);

} // namespace shadery::cli

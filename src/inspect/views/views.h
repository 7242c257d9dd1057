// The views behind renderView. docs/using/debugging.md says what each shows.
#pragma once

#include "inspect/views/view.h"

namespace shadery::inspect {

// These draw the frame with other programs or state.
View overdrawView(const ViewInput& input);
View shadedView(const ViewInput& input);
View wireframeView(const ViewInput& input);
View mipView(const ViewInput& input);

// These read one of its targets.
View depthView(const ViewInput& input);
View normalsView(const ViewInput& input);
View nanView(const ViewInput& input);

} // namespace shadery::inspect

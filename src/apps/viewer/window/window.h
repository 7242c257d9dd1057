// The viewer's window. docs/using/viewer.md says what it offers.
#pragma once

#include "apps/viewer/model/request.h"

namespace shadery::viewer {

/// Returns when the user closes it. The picture starts with the request's size, if that has one. Throws RunError if
/// there is no display or no such device.
void runWindow(const Request& first, const gpu::DeviceOptions& device);

} // namespace shadery::viewer

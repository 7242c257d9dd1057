#pragma once

#include "gpu/executor.h"

namespace shadery::gpu {

/// Creates the pipelines that the frame's draws still lack, on all cores. It leaves any failure to the recording, which
/// meets them in the order of the draws. The frame's textures must have been reset.
void createPipelinesAhead(Resources& resources, const frame::Frame& frame);

} // namespace shadery::gpu

#pragma once

#include "gpu/device.h"
#include "loaders/scene_file.h"

namespace shadery::session::diff {

struct Settings {
    compiler::Options compiler;
    /// For every item, where its kind can take them. The file is not used.
    loaders::Input input;
    /// Those on which a failure is an error. Empty for each project's own.
    urp::Platforms platforms;
    glm::uvec2 size{480, 270};
    std::optional<double> time;
    gpu::DeviceOptions device;
    /// For each frame. 0 means no limit.
    double timeoutSeconds = 0;
    /// Real paths. Only the items within these are compared, and those that a file among them reaches. Empty for all.
    std::vector<Path> paths;
};

} // namespace shadery::session::diff

// The options that say what is drawn and on which device, and the drawing that they ask for.
#pragma once

#include "apps/cli/common/common_options.h"
#include "session/drawing.h"

#include <optional>

namespace shadery::cli {

inline constexpr double kDefaultTimeout = 120;

struct DrawOptions : CommonOptions {
    /// For requestedSize.
    std::string size;
    std::optional<double> time;
    std::string previewScene;
    loaders::Overrides overrides;
    /// If given. The compiler's options have it too.
    std::optional<urp::Platform> platform;
    /// auto, cpu, gpu, or one GPU as in gpu::DeviceOptions.
    std::string device = "auto";
    double timeout = kDefaultTimeout;
};

/// With the common options.
void addDrawOptions(CommandLine& line, DrawOptions& options, const Accepted& accepted = {});

loaders::Input inputOf(const DrawOptions& options);

/// Of --size, if given.
std::optional<glm::uvec2> requestedSize(const DrawOptions& options);

/// A frame that meets --timeout ends the process.
gpu::DeviceOptions deviceOptions(const DrawOptions& options);

/// Opens the device and loads the input.
session::Drawing startDrawing(const DrawOptions& options);

/// Prints the drawing's notes to stderr, and with --verbose the device. Gives the exit status.
int printNotes(const DrawOptions& options, const session::Drawing& drawing);

} // namespace shadery::cli

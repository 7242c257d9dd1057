#include "apps/cli/draw/draw_options.h"

#include "apps/cli/common/print.h"
#include "apps/cli/common/report.h"
#include "base/limits.h"
#include "base/text.h"
#include "diagnostics/deadline.h"
#include "platform/process.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace shadery::cli {
namespace {

[[noreturn]] void giveUpOnFrame(Format format, const InputError& error) {
    const int status = reportRefusal(format, error);
    std::fflush(stdout);
    // Destructors would wait for the device.
    std::_Exit(status);
}

void addDrawnPlatform(CommandLine& line, DrawOptions& options) {
    std::vector<Choice<std::optional<urp::Platform>>> choices;
    for (const urp::PlatformFacts& facts : urp::platformTable())
        choices.push_back({facts.name, facts.platform});
    line.addChoice("--platform", options.platform, choices,
                   "Draw with its macros, conventions, limits and quality level; by default vulkan");
    line.afterParsing(
        [&options] { options.compiler = session::drawingOn(options.platform, std::move(options.compiler)); });
}

} // namespace

void addDrawOptions(CommandLine& line, DrawOptions& options, const Accepted& accepted, const std::string& deviceHelp) {
    addCommonOptions(line, options, accepted);
    line.add("--size", options.size, "WIDTHxHEIGHT in pixels");
    line.add("--time", options.time, "Seconds since the start");
    line.add("--stage", options.previewScene,
             "Where a lone shader is shown: studio, ground, pool, decal, projector, screen or flat");
    line.add("--mesh", options.overrides.mesh, "The mesh on the stage: a primitive's name or a model file");
    line.add("--camera", options.overrides.camera, "A Unity scene's camera, by name; by default all of the Game view");
    addDrawnPlatform(line, options);
    line.add("--quality", options.overrides.quality, "The project's quality level whose URP asset is used");
    line.add("--pipeline", options.overrides.pipeline, "Another URP asset, or 'stage' for the stage's own settings");
    line.add("--config", options.compiler.config, "Use this instead of the project's shadery.yaml").existingFile();
    line.add("--volume", options.overrides.volume,
             "Post-processing from a Volume profile (.asset), or 'template' for that of a new URP project");
    line.addFlag("--stereo", options.overrides.isStereo,
                 "Single-pass instanced: the left eye, then the right, side by side, each of --size");
    line.addRepeated("--set", options.overrides.assignments, "_Property=VALUE; may be repeated");
    addKeywordOption(line, options.overrides.keywords);
    line.add("--device", options.device, deviceHelp).showDefault();
    line.add("--timeout", options.timeout, "Give up on loading, or on a frame, after this many seconds; 0 never does")
        .between(0.0, 1e6)
        .showDefault();
    line.afterParsing([&options] {
        if (!std::isfinite(options.time.value_or(0)))
            throw RunError("--time must be a finite number of seconds");
        setTimeLimit(options.timeout);
    });
}

loaders::Input inputOf(const DrawOptions& options) {
    return {options.inputs.front(), options.previewScene, options.overrides};
}

std::optional<glm::uvec2> requestedSize(const DrawOptions& options) {
    if (options.size.empty())
        return std::nullopt;
    const std::vector<std::string> sides = split(toLower(options.size), 'x');
    const auto isSide = [](const std::string& text) {
        return std::ranges::all_of(text, isDigit) && parseNumber(text) >= 1;
    };
    if (sides.size() != 2 || !std::ranges::all_of(sides, isSide))
        throw RunError(fmt::format("--size {}: expected WIDTHxHEIGHT, such as 1280x720", options.size));
    const glm::dvec2 size(*parseNumber(sides[0]), *parseNumber(sides[1]));
    if (std::max(size.x, size.y) > limits::kPictureSide)
        throw InputError("limit"_rule,
                         fmt::format("--size {} is over the limit of {} a side", options.size, limits::kPictureSide));
    return size;
}

gpu::DeviceOptions deviceOptions(const DrawOptions& options) {
    gpu::DeviceOptions device{.choice = gpu::DeviceChoice::Gpu, .timeoutSeconds = options.timeout};
    if (options.device == "auto")
        device.choice = gpu::DeviceChoice::Auto;
    else if (options.device == "cpu")
        device.choice = gpu::DeviceChoice::Cpu;
    else if (options.device != "gpu")
        device.gpu = options.device;
    device.timedOut = [format = options.format, seconds = options.timeout](const frame::Frame& frame) {
        giveUpOnFrame(format, session::timeoutError(frame, seconds));
    };
    if (platform::variable("SHADERY_VALIDATE"))
        device.validation = [](const std::string& message) { printSafely(stderr, "validation: {}\n", message); };
    return device;
}

session::Drawing startDrawing(const DrawOptions& options) {
    const session::OpeningDevice device = session::openDevice(deviceOptions(options));
    // A wrong size is refused before the work of loading.
    const std::optional<glm::uvec2> size = requestedSize(options);
    const auto tools =
        std::make_shared<session::Tools>(workspace::Workspace(nativeHost(), {options.compiler}).snapshot());
    noteLibraries(options, tools->compiler, options.inputs);
    const auto file = std::make_shared<loaders::SceneFile>(loaders::loadInput(inputOf(options), tools->compiler));
    return {{tools, file}, device, size, options.time};
}

int printNotes(const DrawOptions& options, const session::Drawing& drawing) {
    printDiagnostics(stderr, drawing.notes());
    if (options.verbose)
        printSafely(stderr, "note: drawn on {}\n", drawing.device().name());
    return exitStatusFor(drawing.notes(), options.strict);
}

} // namespace shadery::cli

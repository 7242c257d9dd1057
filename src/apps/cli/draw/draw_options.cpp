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
    line.addChoice("--platform NAME", options.platform, choices,
                   "Draw with the macros, conventions, limits and default quality level of this platform. " +
                       platformChoicesHelp() + " The default is `vulkan`.");
    line.afterParsing(
        [&options] { options.compiler = session::drawingOn(options.platform, std::move(options.compiler)); });
}

void addSubjectOptions(CommandLine& line, DrawOptions& options) {
    line.add("--stage NAME", options.previewScene,
             "Choose the scene that shows a shader, material or prefab: `studio`, `ground`, `pool`, `decal`, "
             "`projector`, `screen`, `flat`, or a scene file of your own. The default is `studio`, or `projector` for "
             "a URP decal and `screen` for a full-screen shader.");
    line.add("--mesh MESH", options.overrides.mesh,
             "Replace the mesh of the object named `subject`, which is the one on the stage, with a model file or a "
             "primitive: `cube`, `sphere`, `capsule`, `cylinder`, `plane` or `quad`.");
    line.addRepeated(
        "--set _NAME=VALUE", options.overrides.assignments,
        "Set a material property. The value can be `0.5`, `1,0,0`, `#ff8000`, `rock.png`, `builtin:stone`, or any "
        "value of a scene file in YAML's brackets, such as `'{file: rock.png, wrap: mirror}'`. In a scene, every "
        "material that has the property gets it. You can repeat this option.");
    addKeywordOption(line, options.overrides.keywords);
}

void addProjectOptions(CommandLine& line, DrawOptions& options) {
    line.add("--camera NAME", options.overrides.camera,
             "Draw only this camera of a Unity scene, with its camera stack. By default, the picture has all that the "
             "Game view shows.");
    line.add("--quality NAME", options.overrides.quality,
             "Use the URP Asset of this quality level. By default, it is the Editor's current level, or the default "
             "level of the `--platform`.");
    line.add("--pipeline FILE|stage", options.overrides.pipeline,
             "Use this URP Asset instead of the quality level's. Write `stage` to use the stage's own settings instead "
             "of the project's.");
    line.add(
        "--volume FILE|template", options.overrides.volume,
        "Apply post-processing from this Volume Profile (.asset). Write `template` for the look of a new URP project.");
    line.add("--config FILE", options.compiler.config,
             "Read the settings from this file instead of the project's shadery.yaml.")
        .existingFile();
}

} // namespace

void addDrawOptions(CommandLine& line, DrawOptions& options, const Accepted& accepted) {
    addCommonOptions(line, options, accepted);
    if (accepted.inputs == Inputs::OneFile)
        line.describe("INPUT", "This is what to draw: a shader, Shader Graph, material, prefab, model, Unity scene or "
                               "scene file (.scene.yaml).");
    line.startGroup(OptionGroup::Drawing);
    line.add("--size WxH", options.size,
             "Set the picture's size in pixels. By default, it is the `size` of the scene file or stage, and otherwise "
             "1280x720.");
    line.add("--time SECONDS", options.time,
             "Draw the scene at this time, or start a sequence at it. The default is `0`.");
    addSubjectOptions(line, options);
    addProjectOptions(line, options);
    addDrawnPlatform(line, options);
    line.addFlag("--stereo", options.overrides.isStereo,
                 "Draw for VR with single-pass instanced rendering. The left and the right eye are side by side, and "
                 "each has the size of `--size`.");
    line.add("--device DEVICE", options.device,
             "Choose what draws. `cpu` is the software device that comes with Shadery, on which the same input always "
             "gives the same bytes. `gpu` requires a GPU, and you can choose one by its number in `shadery doctor` or "
             "by part of its name. `auto` uses a suitable GPU if there is one, and otherwise the software device.")
        .showDefault();
    line.add("--timeout SECONDS", options.timeout,
             "Give up if loading the input, compiling a frame or drawing it takes longer than this. With 0, Shadery "
             "never gives up.")
        .between(0.0, 1e6)
        .showDefault();
    line.startGroup(OptionGroup::Own);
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
        throw InputError("limit"_rule, fmt::format("--size {} is over the limit of {} pixels per side", options.size,
                                                   limits::kPictureSide));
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
        printSafely(stderr, "note: drawn on {}, which took {:.0f} ms\n", drawing.device().name(),
                    drawing.device().busyMilliseconds());
    return exitStatusFor(drawing.notes(), options.strict);
}

} // namespace shadery::cli

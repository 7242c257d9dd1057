#include "apps/cli/draw/render_command.h"

#include "apps/cli/common/print.h"
#include "apps/cli/common/report.h"
#include "apps/cli/draw/commands.h"
#include "apps/cli/draw/output.h"
#include "apps/cli/draw/progress_bar.h"
#include "base/text.h"
#include "inspect/report/frame_json.h"
#include "session/drawing.h"
#include "session/painter.h"

#include <fmt/format.h>

#include <future>

namespace shadery::cli {
namespace {

void printLegend(const inspect::View& view) {
    printSafely(stderr, "{}\n", view.caption);
    for (const inspect::LegendEntry& entry : view.legend)
        if (entry.pixels != 0U)
            printSafely(stderr, "  {} {:>8}{}\n", inspect::hexOf(entry.color), entry.label,
                        entry.pixels ? "  " + counted(*entry.pixels, "pixel") : "");
}

Json resultToJson(const RenderOptions& options, const std::vector<Path>& files, const session::Drawing& drawing,
                  const std::optional<inspect::View>& view) {
    Json result = {{"files", Json::array()},
                   {"width", drawing.size().width * (drawing.file().base.isStereo ? 2 : 1)},
                   {"height", drawing.size().height},
                   {"frames", options.frames},
                   {"device", drawing.device().name()},
                   {"software_device", drawing.device().isSoftware()},
                   {"library", drawing.compiler().projectOf(options.inputs.front()).describeLibrary()},
                   {"not_drawn", inspect::omissionsToJson(drawing.omissions())},
                   {"diagnostics", diagnosticsToJson(drawing.notes())}};
    for (const Path& file : files)
        result["files"].push_back(displayPath(file));
    if (view)
        result["view"] = inspect::viewToJson(options.show, *view);
    return result;
}

} // namespace

Json renderPictures(const RenderOptions& options, session::Drawing& drawing, Output& output) {
    session::Painter painter(drawing, options.show);
    drawing.warmUp(options.frames > 1 ? 1 / options.framesPerSecond : drawing.file().base.deltaTime);
    std::optional<ProgressBar> progress(options.frames);
    for (int index = 0; index < options.frames; ++index) {
        progress->show(index);
        scene::Scene scene = drawing.scene(index / options.framesPerSecond);
        if (options.frames > 1)
            scene.deltaTime = 1 / options.framesPerSecond;
        const gpu::Picture picture = painter.paint(scene, extensionOf(options.output) == ".exr");
        // Closing takes about as long as writing. The future waits for it.
        std::future<void> closing;
        if (!options.watches && index + 1 == options.frames)
            closing = std::async(std::launch::async, [&] { drawing.device().close(); });
        output.add(picture);
    }
    painter.finish(options.inputs.front());
    progress->show(options.frames);
    const std::vector<Path>& files = output.finish();
    drawing.addNotes(output.notes());
    progress.reset();
    if (painter.view() && options.format != Format::Json && !options.watches)
        printLegend(*painter.view());
    return resultToJson(options, files, drawing, painter.view());
}

int runRender(CommandLine& line) {
    const RenderOptions options = parseRenderOptions(line);
    if (options.watches)
        renderOnEachSave(options);
    if (options.precision == Precision::Compare)
        return renderPrecisions(options);
    Output output(options);
    session::Drawing drawing = startDrawing(options);
    const Json result = renderPictures(options, drawing, output);
    const int status = printNotes(options, drawing);
    if (options.format == Format::Json)
        printJson(result);
    else
        for (const Json& file : result["files"])
            printSafely("{}\n", file.get<std::string>());
    return status;
}

} // namespace shadery::cli

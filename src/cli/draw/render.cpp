#include "cli/draw/render.h"

#include "cli/common/report.h"
#include "cli/draw/drawing.h"
#include "cli/draw/output.h"
#include "cli/draw/picture_notes.h"
#include "cli/draw/progress_bar.h"
#include "frame/builder.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::cli {
namespace {

void printResult(const CommandLine& line, const std::vector<Path>& files, Drawing& drawing) {
    Json names = Json::array();
    for (const Path& file : files) {
        names.push_back(displayPath(file));
        if (!line.json)
            fmt::print("{}\n", displayPath(file));
    }
    if (line.json)
        printJson({{"files", names},
                   {"width", drawing.size().width},
                   {"height", drawing.size().height},
                   {"frames", line.frames},
                   {"device", drawing.device().name()},
                   {"software_device", drawing.device().isSoftware()},
                   {"library", drawing.compiler().projectOf(line.inputs.front()).describeLibrary()},
                   {"diagnostics", diagnosticsToJson(drawing.notes())}});
}

} // namespace

int render(const CommandLine& line) {
    Output output(line);
    Drawing drawing(line);
    std::optional<Diagnostic> nan;
    compiler::ShaderPointer unseen = drawing.file().subject;
    frame::Builder builder(drawing.compiler());
    std::optional<ProgressBar> progress(line.frames);
    for (int index = 0; index < line.frames; ++index) {
        progress->show(index);
        scene::Scene scene = drawing.scene(index / line.framesPerSecond);
        if (line.frames > 1)
            scene.deltaTime = 1 / line.framesPerSecond;
        const frame::Frame frame = builder.build(scene, drawing.size());
        const gpu::Report report = drawing.device().execute(frame, {.statistics = unseen != nullptr});
        if (drewPixels(frame, report, unseen))
            unseen = nullptr;
        drawing.addNotes(frame.notes);
        drawing.addNotes(report.notes);
        nan = nan ? nan : findNan(report.picture);
        if (nan)
            drawing.addNotes({*nan});
        output.add(report.picture);
    }
    if (unseen && !std::ranges::contains(drawing.notes(), "not-drawn", &Diagnostic::rule))
        drawing.addNotes({nothingDrawn(*unseen)});
    progress->show(line.frames);
    const std::vector<Path>& files = output.finish();
    progress.reset();
    const int status = drawing.printNotes();
    printResult(line, files, drawing);
    return status;
}

} // namespace shadery::cli

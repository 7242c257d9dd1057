#include "cli/draw/drawing.h"

#include "cli/common/report.h"
#include "cli/draw/input.h"

#include <fmt/format.h>

namespace shadery::cli {

Drawing::Drawing(const CommandLine& line) : line_(line), requestedSize_(requestedSize(line)), compiler_(line.compiler) {
    // The device opens while the scene loads and its shaders compile.
    device_ = std::async(std::launch::async, [&line] { return std::make_unique<gpu::Device>(deviceOptions(line)); });
    noteLibraries(line, compiler_, line.inputs);
    file_ = loadInput(line, compiler_);
    constexpr glm::uvec2 kDefaultSize{1280, 720};
    const glm::uvec2 sides = requestedSize_.value_or(file_.size.value_or(kDefaultSize));
    size_ = {sides.x, sides.y};
    notes_ = file_.notes;
}

scene::Scene Drawing::scene(double later) const {
    return import::evaluate(file_, line_.time + later, {size_.width, size_.height});
}

void Drawing::addNotes(const Diagnostics& more) {
    for (const Diagnostics& notes : {compiler_.takeWarnings(), more})
        for (const Diagnostic& note : notes)
            addOnce(notes_, note);
}

int Drawing::printNotes() const {
    printDiagnostics(stderr, notes_);
    if (line_.verbose)
        fmt::print(stderr, "note: drawn on {}\n", device().name());
    return exitStatusFor(notes_, line_.strict);
}

} // namespace shadery::cli

#include "cli/draw/render.h"

#include "cli/common/report.h"
#include "cli/draw/input.h"
#include "cli/draw/output.h"
#include "cli/draw/progress_bar.h"
#include "frame/builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <ranges>

namespace shadery::cli {
namespace {

constexpr glm::uvec2 kDefaultSize{1280, 720};

void collect(Diagnostics& all, const Diagnostics& more) {
    for (const Diagnostic& diagnostic : more)
        addOnce(all, diagnostic);
}

/// A NaN is written as black, which looks like a colour that the shader chose.
std::optional<Diagnostic> findNan(const gpu::Picture& picture) {
    const auto isNan = [](const glm::vec4& pixel) { return glm::any(glm::isnan(glm::vec3(pixel))); };
    const auto first = static_cast<std::size_t>(std::ranges::find_if(picture.pixels, isNan) - picture.pixels.begin());
    if (first == picture.pixels.size())
        return std::nullopt;
    return Diagnostic{Severity::Warning, "nan-pixels",
                      fmt::format("{} pixels are NaN, the first at ({}, {}); a PNG or GIF shows them black",
                                  std::ranges::count_if(picture.pixels, isNan), first % picture.size.width,
                                  first / picture.size.width)};
}

bool drewPixels(const frame::Frame& frame, const gpu::Report& report, const compiler::ShaderPointer& shader) {
    for (const auto& [pass, statistics] : std::views::zip(frame.passes, report.statistics))
        for (const auto& [draw, counted] : std::views::zip(pass.draws, statistics))
            if (pass.color && frame.effects[draw.effect].shader == shader && counted.samplesPassed > 0)
                return true;
    return false;
}

/// A stage without its subject looks like a finished picture.
Diagnostic nothingDrawn(const compiler::Shader& shader) {
    return {.severity = Severity::Note,
            .rule = "not-drawn",
            .message = fmt::format("shader '{}' drew no pixels on this stage", shader.name),
            .position = {.file = displayPath(shader.path)},
            .help = "it may need values from --set, or another --stage or --mesh"};
}

void printResult(const CommandLine& line, const std::vector<Path>& files, glm::uvec2 size, const gpu::Device& device,
                 const std::string& library, const Diagnostics& notes) {
    printDiagnostics(stderr, notes);
    if (line.verbose)
        fmt::print(stderr, "note: drawn on {}\n", device.name());
    Json names = Json::array();
    for (const Path& file : files) {
        names.push_back(displayPath(file));
        if (!line.json)
            fmt::print("{}\n", displayPath(file));
    }
    if (line.json)
        printJson({{"files", names},
                   {"width", size.x},
                   {"height", size.y},
                   {"frames", line.frames},
                   {"device", device.name()},
                   {"software_device", device.isSoftware()},
                   {"library", library},
                   {"diagnostics", diagnosticsToJson(notes)}});
}

} // namespace

int render(const CommandLine& line) {
    if (!std::isfinite(line.time))
        throw RunError("--time must be a finite number of seconds");
    Output output(line);
    const std::optional<glm::uvec2> requested = requestedSize(line);
    // The device opens while the scene loads and its shaders compile.
    const std::shared_future<std::unique_ptr<gpu::Device>> device =
        std::async(std::launch::async, [&] { return std::make_unique<gpu::Device>(deviceOptions(line)); });
    compiler::Compiler compiler(line.compiler);
    noteLibraries(line, compiler, line.inputs);
    const auto file = loadInput(line, compiler);
    const glm::uvec2 size = requested.value_or(file.size.value_or(kDefaultSize));

    Diagnostics notes = file.notes;
    std::optional<Diagnostic> nan;
    compiler::ShaderPointer unseen = file.subject;
    frame::Builder builder(compiler);
    std::optional<ProgressBar> progress(line.frames);
    for (int index = 0; index < line.frames; ++index) {
        progress->show(index);
        scene::Scene scene = import::evaluate(file, line.time + index / line.framesPerSecond, size);
        if (line.frames > 1)
            scene.deltaTime = 1 / line.framesPerSecond;
        const frame::Frame frame = builder.build(scene, {size.x, size.y});
        const gpu::Report report = device.get()->execute(frame, {.statistics = unseen != nullptr});
        if (drewPixels(frame, report, unseen))
            unseen = nullptr;
        collect(notes, compiler.takeWarnings());
        collect(notes, frame.notes);
        collect(notes, report.notes);
        nan = nan ? nan : findNan(report.picture);
        if (nan)
            addOnce(notes, *nan);
        output.add(report.picture);
    }
    if (unseen && !std::ranges::contains(notes, "not-drawn", &Diagnostic::rule))
        notes.push_back(nothingDrawn(*unseen));
    progress->show(line.frames);
    const std::vector<Path>& files = output.finish();
    progress.reset();
    printResult(line, files, size, *device.get(), compiler.projectOf(line.inputs.front()).describeLibrary(), notes);
    return exitStatusFor(notes, line.strict);
}

} // namespace shadery::cli

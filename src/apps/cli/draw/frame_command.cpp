#include "apps/cli/common/print.h"
#include "apps/cli/common/report.h"
#include "apps/cli/draw/commands.h"
#include "apps/cli/draw/draw_options.h"
#include "apps/cli/draw/output.h"
#include "base/text.h"
#include "inspect/culled/culled_json.h"
#include "inspect/report/frame_json.h"
#include "inspect/report/report.h"
#include "session/drawing.h"

#include <fmt/format.h>

#include <ranges>

namespace shadery::cli {
namespace {

struct FrameOptions : DrawOptions {
    Path output;
};

FrameOptions parseFrameOptions(CommandLine& line) {
    FrameOptions options;
    addDrawOptions(line, options);
    line.add("-o,--output PATH", options.output,
             "Write the page to this .html file, or into this folder. By default, it is NAME.frame.html in the current "
             "folder, after the input's name. With `--format json`, a page is written only if you give this option.");
    line.parse();
    return options;
}

/// JSON comes without a report, unless one is asked for.
std::optional<platform::Output> reportFile(const FrameOptions& options) {
    if (options.format == Format::Json && options.output.empty())
        return std::nullopt;
    if (extensionOf(options.output) == ".html")
        return platform::Output{options.output};
    if (std::filesystem::is_regular_file(options.output))
        throw RunError(fmt::format("-o {}: expected a folder or an .html file", displayPath(options.output)));
    return platform::Output{options.output / inputName(options.inputs.front()).concat(".frame.html"),
                            platform::Replaces::OwnFiles};
}

void printPasses(const frame::Frame& frame, const inspect::Profile& profile) {
    constexpr std::string_view kRow = "{:<24}{:>7}{:>12}{:>12}{:>11}\n";
    double total = 0;
    for (const inspect::PassProfile& pass : profile.passes)
        total += pass.milliseconds;
    printSafely(kRow, "Pass", "Draws", "Triangles", "Fragments", "Time");
    for (const auto& [pass, profiled] : std::views::zip(frame.passes, profile.passes)) {
        std::uint64_t triangles = 0, fragments = 0;
        for (const inspect::DrawProfile& draw : profiled.draws) {
            triangles += draw.counts.triangles;
            fragments += draw.counts.fragments;
        }
        const std::string time = profile.software ? fmt::format("{:.1f}%", 100 * profiled.milliseconds / total)
                                                  : fmt::format("{:.3f} ms", profiled.milliseconds);
        printSafely(kRow, pass.name, pass.draws().size(), triangles, fragments, profile.timed ? time : "");
        if (const auto* dispatch = std::get_if<frame::Dispatch>(&pass.work)) {
            const frame::Shading& shading = frame.shadings[dispatch->shading];
            const glm::uvec3 groups = inspect::groupsOf(*dispatch, profiled);
            const auto [x, y, z] = shading.program->groupSize;
            printSafely("  kernel {}: {}x{}x{} groups of {}x{}x{} threads\n", shading.pass->name, groups.x, groups.y,
                        groups.z, x, y, z);
        }
    }
    printSafely("{}\n", inspect::describeTiming(profile));
}

void printCulled(const inspect::CulledList& list, bool isVerbose) {
    constexpr std::size_t kUsualRows = 20;
    if (list.culled.empty() && list.parts.empty())
        return;
    printSafely("Culled: {} of {}{}\n", list.culled.size(), counted(list.drawn + list.culled.size(), "renderer"),
                list.parts.empty() ? "" : fmt::format(", and {} of the others", counted(list.parts.size(), "part")));
    std::size_t rows = 0;
    for (const auto* entries : {&list.culled, &list.parts})
        for (const inspect::CulledRenderer& entry : *entries)
            if (++rows <= kUsualRows || isVerbose)
                printSafely("  {}{}: {}\n", entry.path, entry.part.empty() ? "" : ", " + entry.part,
                            entry.reason.message);
    if (rows > kUsualRows && !isVerbose)
        printSafely("  and {} more, which the report and --verbose list\n", rows - kUsualRows);
}

} // namespace

int runFrame(CommandLine& line) {
    const FrameOptions options = parseFrameOptions(line);
    const std::optional<platform::Output> file = reportFile(options);
    session::Drawing drawing = startDrawing(options);
    if (file)
        platform::requireWritable(*file);
    drawing.warmUp();
    const scene::Scene scene = drawing.scene();
    pipeline::Builder builder(drawing.compiler());
    const frame::Frame frame = builder.build(scene, drawing.size(), {.keepUnreadPasses = true});
    const inspect::Profile profile = inspect::profileFrame(frame, drawing.device());
    drawing.addFrame(frame);
    drawing.addNotes(profile.notes);
    if (file) {
        const inspect::HtmlReport report =
            inspect::makeReport({scene, drawing.size(), drawing.compiler(), builder, drawing.device()}, frame, profile,
                                {.title = options.inputs.front().filename().string(), .notes = drawing.notes()});
        platform::writeOutput(*file, platform::withOutputMark(report.html, "<!-- ", " -->"));
        drawing.addNotes(report.notes);
    }

    const int status = printNotes(options, drawing);
    if (options.format == Format::Json) {
        Json result = inspect::frameToJson(frame, profile);
        result.update(inspect::culledToJson(inspect::listCulled(scene, frame)));
        result["report"] = file ? Json(displayPath(file->file)) : Json();
        result["not_drawn"] = inspect::omissionsToJson(drawing.omissions());
        result["diagnostics"] = diagnosticsToJson(drawing.notes());
        printJson(result);
    } else {
        printPasses(frame, profile);
        printCulled(inspect::listCulled(scene, frame), options.verbose);
        printSafely("{}\n", displayPath(file->file));
    }
    return status;
}

} // namespace shadery::cli

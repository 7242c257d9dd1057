#include "apps/cli/draw/pixel_command.h"

#include "apps/cli/common/print.h"
#include "apps/cli/draw/commands.h"
#include "apps/cli/draw/draw_options.h"
#include "apps/cli/draw/traced_values.h"
#include "base/text.h"
#include "inspect/pixel_history.h"
#include "inspect/unrounded_color.h"
#include "pipeline/builder.h"
#include "session/drawing.h"

#include <fmt/format.h>

namespace shadery::cli {
namespace {

struct PixelOptions : DrawOptions {
    unsigned x = 0;
    unsigned y = 0;
    /// From 1; 0 lets Shadery choose.
    unsigned draw = 0;
};

PixelOptions parsePixelOptions(CommandLine& line) {
    PixelOptions options;
    addDrawOptions(line, options);
    line.add("X", options.x, "This is the pixel's column, counting from 0 at the left.").required();
    line.add("Y", options.y, "This is the pixel's row, counting from 0 at the top.").required();
    line.add("--draw N", options.draw,
             "Show the values of this draw call in the pixel's list, counting from 1, even if it is hidden. By "
             "default, it is the shader on the stage, or else the topmost of your own shaders.")
        .positive();
    line.parse();
    return options;
}

std::vector<double> channelsOf(const glm::vec4& color) {
    return {color.r, color.g, color.b, color.a};
}

const inspect::PixelEvent* chosenEvent(unsigned draw, const frame::Frame& frame, const inspect::PixelHistory& history) {
    if (draw == 0)
        return inspect::eventOfInterest(frame, history);
    if (draw > history.events.size())
        throw RunError(fmt::format("--draw {}: the pixel has {}", draw, counted(history.events.size(), "draw")));
    return &history.events[draw - 1];
}

Json eventsToJson(const frame::Frame& frame, const inspect::PixelHistory& history, const inspect::PixelEvent* traced) {
    Json events = Json::array();
    for (const inspect::PixelEvent& event : history.events) {
        const frame::Pass& pass = frame.passes[event.index.pass];
        const frame::Draw& draw = pass.draws()[event.index.draw];
        const frame::Shading& shading = frame.shadings[draw.shading];
        events.push_back({{"object", draw.object},
                          {"shader", shading.shader->name},
                          {"pass", shading.pass->name},
                          {"frame_pass", pass.name},
                          {"camera", frame.cameras[*pass.camera].name},
                          {"target", frame.textures[pass.raster().colors.front().view.texture].name},
                          {"keywords", shading.keywords},
                          {"outcome", inspect::outcomeName(event.outcome)},
                          {"before", numbersToJson(channelsOf(event.before))},
                          {"after", numbersToJson(channelsOf(event.after))},
                          {"traced", &event == traced}});
    }
    return events;
}

Json traceToJson(const inspect::Trace& trace) {
    Json json = {
        {"values", Json::array()}, {"first_nan", nullptr}, {"fragments", trace.fragments}, {"cut", trace.isCut}};
    for (const inspect::TracedValue& value : trace.values)
        json["values"].push_back(tracedValueToJson(value));
    if (trace.firstNan) {
        Json& nan = json["first_nan"] = tracedValueToJson(trace.firstNan->result);
        nan["operands"] = Json::array();
        for (const inspect::TracedValue& operand : trace.firstNan->operands)
            nan["operands"].push_back({{"name", operand.site.name}, {"value", numbersToJson(operand.numbers)}});
    }
    return json;
}

void printEvents(const frame::Frame& frame, const inspect::PixelHistory& history, const inspect::PixelEvent* traced) {
    int number = 0;
    for (const inspect::PixelEvent& event : history.events) {
        const frame::Pass& pass = frame.passes[event.index.pass];
        const frame::Draw& draw = pass.draws()[event.index.draw];
        const std::string& target = frame.textures[pass.raster().colors.front().view.texture].name;
        printSafely("{}{:3} {} ({}){}: {}\n", &event == traced ? '*' : ' ', ++number, draw.object,
                    frame.shadings[draw.shading].shader->name,
                    inspect::drawsCameraPicture(frame, pass) ? "" : " into " + target,
                    inspect::outcomeWords(event.outcome));
        if (event.outcome == inspect::Outcome::Drawn)
            printSafely("       from {} to {}\n", inspect::numbersText(channelsOf(event.before)),
                        inspect::numbersText(channelsOf(event.after)));
    }
    if (history.events.empty())
        printSafely("no draw call covers this pixel\n");
}

void printTrace(const inspect::Trace& trace) {
    const spirv::Site* previous = nullptr;
    for (const inspect::TracedValue& value : trace.values) {
        const spirv::Site& site = value.site;
        const bool isElsewhere = previous == nullptr || previous->function != site.function ||
                                 previous->span.fileName() != site.span.fileName();
        if (isElsewhere)
            printSafely("\n{} in {}\n", site.function, site.span.fileName());
        if (site.kind != spirv::Site::Kind::Output && (isElsewhere || previous->span.line() != site.span.line()))
            printSafely("{:5} | {}\n", site.span.line(), trim(site.span.sourceLine()));
        printSafely("      |     {}\n", inspect::valueText(value));
        previous = &site;
    }
    if (trace.fragments > 1)
        printSafely("\n{} of the draw's triangles cover the pixel; these are the values of the one on top\n",
                    trace.fragments);
    if (trace.isCut)
        printSafely("\nthe list stops here, at the limit of {} values\n", inspect::kMostTraceRecords);
    if (trace.firstNan) {
        const Span& span = trace.firstNan->result.site.span;
        printSafely("\n{}:{}: {}\n", span.fileName(), span.line(), inspect::nanText(*trace.firstNan));
    }
}

struct ExaminedPixel {
    /// `draw` is as in PixelOptions.
    ExaminedPixel(session::Drawing& drawing, inspect::Pixel pixel, unsigned draw) : place(pixel) {
        drawing.warmUp();
        const scene::Scene scene = drawing.scene();
        frame = pipeline::buildFrame(scene, drawing.size(), drawing.compiler());
        history = inspect::pixelHistory(frame, place, drawing.device());
        traced = chosenEvent(draw, frame, history);
        if (traced != nullptr)
            trace = inspect::traceDraw(frame, traced->index, place, drawing.compiler(), drawing.device());
        color = inspect::unroundedColor(scene, frame, place, history, drawing.compiler(), drawing.device());
        drawing.addNotes(frame.notes);
        drawing.addNotes(drawing.device().notes());
    }
    ExaminedPixel(const ExaminedPixel&) = delete;
    ExaminedPixel& operator=(const ExaminedPixel&) = delete;

    inspect::Pixel place;
    frame::Frame frame;
    inspect::PixelHistory history;
    /// One of the history's, or null.
    const inspect::PixelEvent* traced = nullptr;
    inspect::Trace trace;
    glm::vec4 color{0};
};

Json examinedToJson(const ExaminedPixel& pixel) {
    const inspect::PixelHistory& history = pixel.history;
    Json json = {{"x", pixel.place.x},
                 {"y", pixel.place.y},
                 {"color", numbersToJson(channelsOf(pixel.color))},
                 {"stored", numbersToJson(channelsOf(history.color))},
                 {"before_post", history.beforePost ? numbersToJson(channelsOf(*history.beforePost)) : Json()},
                 {"draws", eventsToJson(pixel.frame, history, pixel.traced)}};
    json.update(traceToJson(pixel.trace));
    return json;
}

} // namespace

Json describePixel(session::Drawing& drawing, inspect::Pixel place) {
    return examinedToJson(ExaminedPixel(drawing, place, 0));
}

int runPixel(CommandLine& line) {
    const PixelOptions options = parsePixelOptions(line);
    session::Drawing drawing = startDrawing(options);
    const ExaminedPixel pixel(drawing, {options.x, options.y}, options.draw);
    const int status = printNotes(options, drawing);
    if (options.format == Format::Json) {
        Json json = examinedToJson(pixel);
        json["diagnostics"] = diagnosticsToJson(drawing.notes());
        printJson(json);
        return status;
    }
    const inspect::PixelHistory& history = pixel.history;
    const std::string exact = inspect::numbersText(channelsOf(pixel.color));
    const std::string stored = inspect::numbersText(channelsOf(history.color));
    printSafely("pixel ({}, {}) is {}, in linear RGBA{}\n", options.x, options.y, exact,
                stored == exact ? "" : "; the colour target stores it as " + stored);
    if (history.beforePost)
        printSafely("before post-processing it is {}\n", inspect::numbersText(channelsOf(*history.beforePost)));
    printSafely("\n");
    printEvents(pixel.frame, history, pixel.traced);
    printTrace(pixel.trace);
    return status;
}

} // namespace shadery::cli

#include "apps/cli/common/print.h"
#include "apps/cli/draw/draw_options.h"
#include "apps/cli/draw/output.h"
#include "apps/cli/draw/render_command.h"
#include "apps/cli/draw/traced_values.h"
#include "base/limits.h"
#include "inspect/precision.h"
#include "pipeline/builder.h"
#include "platform/files.h"
#include "session/drawing.h"

#include <fmt/format.h>

namespace shadery::cli {
namespace {

Json comparisonToJson(const inspect::PrecisionComparison& comparison) {
    Json json = {{"differing_pixels", comparison.differingPixels},
                 {"largest_difference", std::lround(comparison.largestDifference)},
                 {"variables", Json::array()}};
    for (const inspect::VariableLoss& loss : comparison.losses) {
        Json variable = tracedValueToJson(loss.asHalf);
        variable.update({{"float_value", numbersToJson(loss.asFloat)},
                         {"error", numbersToJson({&loss.error, 1})[0]},
                         {"pixel", {loss.pixel.x, loss.pixel.y}}});
        json["variables"].push_back(variable);
    }
    return json;
}

void printComparison(const inspect::PrecisionComparison& comparison) {
    printSafely("the picture shows float, half, and their difference multiplied by {}\n", inspect::kDifferenceGain);
    printSafely("{} pixels differ by more than 1 of 255 levels; the largest difference is {:.0f}\n",
                comparison.differingPixels, comparison.largestDifference);
    for (const inspect::VariableLoss& loss : comparison.losses) {
        const spirv::Site& site = loss.asHalf.site;
        printSafely("{}:{}: {} {} is off by {:.3g} at pixel ({}, {}): it is {} instead of {}\n", site.span.fileName(),
                    site.span.line(), site.type, site.name, loss.error, loss.pixel.x, loss.pixel.y,
                    inspect::numbersText(loss.asHalf.numbers), inspect::numbersText(loss.asFloat));
    }
    if (comparison.differingPixels > 0 && comparison.losses.empty())
        printSafely(
            "no half variable of your fragment code is off at the worst pixels: look at the vertex stage, and at "
            "what the library does on a phone\n");
}

} // namespace

int renderPrecisions(const RenderOptions& options) {
    // The option has turned a phone's own half precision off, so the drawing gives the floats.
    if (options.frames > 1 || !options.show.empty())
        throw RunError("--precision compare draws one plain picture: leave out --frames and --show");
    Output output(options);
    session::Drawing drawing = startDrawing(options);
    const frame::Size size = drawing.size();
    if (3 * size.width > limits::kPictureSide)
        throw InputError("limit"_rule, fmt::format("three panels side by side are wider than the limit of {} pixels",
                                                   limits::kPictureSide));
    compiler::Options forPhone = options.compiler;
    forPhone.halfPrecision = true;
    compiler::Compiler phone(nativeHost(), forPhone);
    drawing.warmUp();
    const frame::Frame floats = pipeline::buildFrame(drawing.scene(), size, drawing.compiler());
    pipeline::Builder builder(phone);
    const scene::Scene scene = pipeline::Captures().completed(
        loaders::evaluate(loaders::loadInput(inputOf(options), phone), drawing.time(), {size.width, size.height}),
        builder, [&](const frame::Frame& frame) { return drawing.device().execute(frame).picture.pixels; });
    const frame::Frame halves = builder.build(scene, size);
    const inspect::PrecisionComparison comparison =
        inspect::comparePrecision({floats, drawing.compiler()}, {halves, phone}, drawing.device());
    output.add(comparison.panels);
    drawing.addNotes(output.notes());
    const std::string file = displayPath(output.finish().front());
    for (const Diagnostics& notes : {floats.notes, halves.notes, comparison.notes})
        drawing.addNotes(notes);
    const int status = printNotes(options, drawing);
    if (options.format == Format::Json) {
        printJson({{"files", Json::array({file})},
                   {"precision", comparisonToJson(comparison)},
                   {"diagnostics", diagnosticsToJson(drawing.notes())}});
    } else {
        printSafely("{}\n", file);
        printComparison(comparison);
    }
    return status;
}

} // namespace shadery::cli

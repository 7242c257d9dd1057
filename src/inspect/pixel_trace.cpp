#include "inspect/pixel_trace.h"

#include "base/text.h"
#include "inspect/edit_frame.h"
#include "inspect/instrument.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <map>
#include <ranges>
#include <utility>

namespace shadery::inspect {
namespace {

using SiteKind = spirv::Site::Kind;
using Run = std::vector<TracedValue>;

frame::DataRange addTraceBuffer(frame::Frame& frame, const frame::Rect& pixel) {
    const spirv::TraceHeader header{.x = pixel.x, .y = pixel.y, .capacity = kMostTraceRecords};
    const std::size_t offset = (frame.data.size() / frame::kDataAlignment + 1) * frame::kDataAlignment;
    const std::size_t size = sizeof header + (kMostTraceRecords * sizeof(spirv::TraceRecord));
    frame.data.resize(offset + size);
    std::memcpy(&frame.data[offset], &header, sizeof header);
    return {static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(size)};
}

TracedValue decodeRecord(const spirv::TraceRecord& record, const spirv::Site& site) {
    TracedValue value{site};
    for (const std::uint32_t word : std::span(record.words).first(site.components))
        value.numbers.push_back(site.isFloat    ? static_cast<double>(std::bit_cast<float>(word))
                                : site.isSigned ? static_cast<double>(std::bit_cast<std::int32_t>(word))
                                                : static_cast<double>(word));
    return value;
}

/// The numbers of a run's Start record, which is its first.
struct FragmentStart {
    float depth;
    std::uint32_t primitive;
    std::uint32_t samples;
};

FragmentStart startOf(const Run& run) {
    const std::vector<double>& words = run.front().numbers;
    return {std::bit_cast<float>(static_cast<std::uint32_t>(words[0])), static_cast<std::uint32_t>(words[1]),
            static_cast<std::uint32_t>(words[2])};
}

/// One triangle may run several times in a pixel, each time for other samples: a device cuts it into pieces where it
/// leaves the view, and a shader may ask to run for each sample.
std::size_t countTriangles(const std::map<std::uint32_t, Run>& runs) {
    std::map<std::uint32_t, std::array<std::size_t, 32>> layersByPrimitive;
    for (const Run& run : runs | std::views::values) {
        const FragmentStart start = startOf(run);
        auto& layers = layersByPrimitive[start.primitive];
        for (std::size_t sample = 0; sample < layers.size(); ++sample)
            layers[sample] += start.samples >> sample & 1U;
    }
    std::size_t count = 0;
    for (const auto& layers : layersByPrimitive | std::views::values)
        count += std::max<std::size_t>(std::ranges::max(layers), 1);
    return count;
}

/// Fragments run in any order, but reach a target in that of their triangles. So each has written its number and the
/// square of that, whose means over the samples tell whether one alone shows, and which.
const Run* runLeftIn(const gpu::Picture& target, std::uint32_t samples, const std::map<std::uint32_t, Run>& runs) {
    const glm::vec4 mean = std::ranges::max(target.pixels, {}, [](const glm::vec4& texel) { return texel.r; });
    for (const auto& [fragment, run] : runs) {
        const double number = fragment + 1.0;
        const double share = std::popcount(startOf(run).samples) / static_cast<double>(samples);
        if (std::abs(mean.r - (share * number)) < 0.01 && std::abs((mean.g / mean.r) - number) < 0.01)
            return &run;
    }
    return nullptr;
}

/// Where the draw is hidden, or its triangles share the pixel: the nearest fragment that was not discarded, or without
/// a depth test that decides, the mesh's last.
const Run& runOnTop(const std::map<std::uint32_t, Run>& runs, const frame::DrawState& state, bool isDepthReversed) {
    const bool keepsNearest = state.depthWrite || state.depthTest == shaderlab::Compare::Equal;
    const auto rank = [&](const auto& entry) {
        const FragmentStart start = startOf(entry.second);
        const float nearness = isDepthReversed ? start.depth : -start.depth;
        return std::tuple(entry.second.back().site.kind != SiteKind::Discard, keepsNearest ? nearness : 0,
                          start.primitive, nearness, start.samples);
    };
    return std::ranges::max_element(runs, {}, rank)->second;
}

/// Gives the pass's last draw a colour target of its own, and returns that. Depth and stencil stay.
frame::TextureId divertLastDraw(frame::Frame& frame) {
    splitAfter(frame, frame.passes.size() - 1, frame.passes.back().draws().size() - 1);
    std::vector<frame::Attachment>& colors = frame.passes.back().raster().colors;
    frame::View view = colors.front().view;
    frame::Texture numbers = frame.textures[view.texture];
    numbers.name = "Traced fragments";
    numbers.format = frame::Format::Rg32Float;
    numbers.lifetime = frame::Lifetime::Frame;
    view.texture = frame.textures.add(std::move(numbers));
    colors = {{view, glm::vec4(0)}};
    return view.texture;
}

bool holdsNan(const TracedValue& value) {
    return std::ranges::any_of(value.numbers, [](double number) { return std::isnan(number); });
}

/// Gives the number of the first operation that made a NaN, or 0.
std::uint32_t readRun(const Run& run, Trace& trace) {
    std::uint32_t nanOperation = 0;
    std::vector<TracedValue> operands;
    for (const TracedValue& value : run) {
        const SiteKind kind = value.site.kind;
        if (!trace.firstNan && (kind == SiteKind::Nan || kind == SiteKind::Input) && holdsNan(value))
            trace.firstNan = {value, operands};
        if (kind == SiteKind::NanOperand)
            operands.push_back(value);
        else if (kind == SiteKind::FirstNan)
            nanOperation = static_cast<std::uint32_t>(value.numbers[0]);
        else if (kind != SiteKind::Nan && kind != SiteKind::Start)
            trace.values.push_back(value);
    }
    return nanOperation;
}

/// With what readRun gives.
std::pair<Trace, std::uint32_t> traceWatching(std::uint32_t nanOperation, frame::Frame frame, DrawIndex index,
                                              Pixel pixel, compiler::Compiler& compiler, gpu::Device& device) {
    std::vector<frame::Draw>& draws = frame.passes[index.pass].raster().draws;
    const frame::DrawState state = frame.shadings[draws[index.draw].shading].state;
    frame::Draw probe =
        instrumented(frame, draws[index.draw], compiler, {.probe = spirv::Probe::Trace, .nanOperation = nanOperation});
    frame::Shading& shading = frame.shadings[probe.shading];
    shading.state.targets = {};
    dropOtherEye(frame, shading, pixel);
    probe.scissor = texelUnder(frame, frame.passes[index.pass], pixel).value();
    const frame::DataRange buffer = addTraceBuffer(frame, *probe.scissor);
    const auto resource = std::ranges::find(shading.program->resources, spirv::kTraceBuffer, &ir::Resource::name);
    if (resource == shading.program->resources.end())
        return {}; // It has no fragment stage.
    probe.bindings[resource->binding].value = buffer;
    draws.resize(index.draw);
    draws.push_back(probe);
    frame.passes.resize(index.pass + 1);
    narrowToPixel(frame, pixel);
    const frame::TextureId numbers = divertLastDraw(frame);

    gpu::Report report;
    spirv::TraceHeader header;
    const std::vector<std::byte>& data = report.data;
    const auto run = [&] {
        // With statistics, as the history was run: without, the software device would compile every shader again.
        report = device.execute(frame, {.statistics = true, .returnsData = true, .alsoReads = numbers});
        std::memcpy(&header, &data[buffer.offset], sizeof header);
    };
    run();
    // A shader with [earlydepthstencil] does not run where it is hidden.
    if (header.records == 0) {
        stopStencilTest(shading.state);
        shading.state.depthTest = shaderlab::Compare::Always;
        run();
    }
    std::vector<spirv::TraceRecord> records(std::min(header.records, header.capacity));
    std::memcpy(records.data(), &data[buffer.offset + sizeof header], std::span(records).size_bytes());
    std::map<std::uint32_t, Run> runs;
    for (const spirv::TraceRecord& record : records)
        runs[record.fragment].push_back(decodeRecord(record, shading.program->sites.at(record.site)));
    Trace trace{.fragments = countTriangles(runs), .isCut = header.records > header.capacity};
    if (runs.empty())
        return {std::move(trace), 0};
    const Run* shown = runLeftIn(*report.second, frame.textures[numbers].samples, runs);
    const std::uint32_t firstNan =
        readRun(shown != nullptr ? *shown : runOnTop(runs, state, frame.isDepthReversed), trace);
    return {std::move(trace), firstNan};
}

/// Six digits, unless those would pass for a whole number: that 1.0000001 is not 1 is often the very fault.
std::string tracedNumberText(double number) {
    const auto isWhole = [](double each) { return each == std::floor(each) && std::abs(each) <= UINT32_MAX; };
    if (std::isnan(number))
        return "NaN";
    if (isWhole(number))
        return fmt::format("{}", number);
    const std::string rounded = fmt::format("{:.6g}", number);
    return isWhole(parseNumber(rounded).value_or(number)) ? fmt::format("{}", static_cast<float>(number)) : rounded;
}

} // namespace

std::string numbersText(std::span<const double> numbers) {
    const std::vector<std::string> words(std::from_range, numbers | std::views::transform(tracedNumberText));
    return words.size() == 1 ? words.front() : "(" + join(words, ", ") + ")";
}

std::string valueText(const TracedValue& value) {
    return value.site.kind == SiteKind::Discard ? "discarded" : value.site.name + " = " + numbersText(value.numbers);
}

std::string nanText(const FirstNan& nan) {
    if (nan.result.site.kind == SiteKind::Input)
        return "the first NaN comes from the previous shader stage: " + valueText(nan.result);
    std::vector<std::string> operands;
    for (const TracedValue& operand : nan.operands)
        operands.push_back(operand.site.name.empty() ? numbersText(operand.numbers) : valueText(operand));
    return fmt::format("the first NaN comes from '{}', given {}", nan.result.site.name,
                       operands.empty() ? "no numbers" : join(operands, " and "));
}

void stopWrites(frame::DrawState& state) {
    setColorMask(state, 0);
    state.depthWrite = false;
    state.stencilWriteMask = 0;
}

void stopStencilTest(frame::DrawState& state) {
    state.stencilFront = state.stencilBack = {};
}

Trace traceDraw(const frame::Frame& frame, DrawIndex index, Pixel pixel, compiler::Compiler& compiler,
                gpu::Device& device) {
    auto [trace, nanOperation] = traceWatching(0, frame, index, pixel, compiler, device);
    if (nanOperation != 0 && !trace.firstNan)
        trace.firstNan = traceWatching(nanOperation, frame, index, pixel, compiler, device).first.firstNan;
    return trace;
}

} // namespace shadery::inspect

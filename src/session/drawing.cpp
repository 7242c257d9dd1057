#include "session/drawing.h"

#include "base/text.h"
#include "diagnostics/merge.h"
#include "diagnostics/option_names.h"
#include "loaders/particles/simulate.h"
#include "scene/shown_omissions.h"

#include <fmt/format.h>

#include <set>

namespace shadery::session {

compiler::Options drawingOn(std::optional<urp::Platform> platform, compiler::Options options) {
    options.platform = platform.value_or(urp::Platform::Vulkan);
    options.holdsToPlatform = options.platform != urp::Platform::Vulkan;
    return options;
}

OpeningDevice openDevice(const gpu::DeviceOptions& options) {
    return std::async(std::launch::async, [options] { return std::make_unique<gpu::Device>(options); });
}

InputError timeoutError(const frame::Frame& frame, double seconds) {
    std::set<std::string> shaders;
    for (const frame::Shading& shading : frame.shadings)
        if (!shading.material || !shading.material->isBuiltIn())
            shaders.insert("'" + shading.shader->name + "'");
    return {"timeout"_rule,
            fmt::format("the frame has not finished after the timeout of {} s", seconds),
            {},
            fmt::format("look for a loop that never ends in {}; if the frame is only slow, raise {}",
                        join(std::vector(shaders.begin(), shaders.end()), ", "), spellOption("timeout"))};
}

Drawing::Drawing(Loaded loaded, OpeningDevice device, std::optional<glm::uvec2> size, std::optional<double> time)
    : device_(std::move(device)), loaded_(std::move(loaded)),
      time_(time ? *time : loaders::particles::fullestTimeOf(file().base)), notes_(file().notes),
      omissions_(scene::shownOmissionsOf(file().base)) {
    constexpr glm::uvec2 kDefaultSize{1280, 720};
    const glm::uvec2 sides = size.value_or(file().size.value_or(kDefaultSize));
    size_ = {sides.x, sides.y};
    if (!time && time_ > 0)
        notes_.push_back({.severity = Severity::Note,
                          .rule = "approximated"_rule,
                          .message = fmt::format("the particles are shown after {} s, when they are fullest", time_),
                          .help = spellOption("time") + " chooses another moment"});
}

scene::Scene Drawing::scene(double later) const {
    return loaded_.tools->captures.completed(
        loaders::evaluate(file(), time_ + later, {size_.width, size_.height}), builder(),
        [this](const frame::Frame& frame) { return device().execute(frame).picture.pixels; });
}

Simulation Drawing::simulation() const {
    return {file(), builder(), size_, [this](const frame::Frame& frame, const gpu::ExecuteOptions& options) {
                return device().execute(frame, options);
            }};
}

void Drawing::addFrame(const frame::Frame& frame) {
    addNotes(frame.notes);
    omissions_.unite(frame.omissions);
}

void Drawing::addNotes(const Diagnostics& more) {
    addEachOnce(notes_, compiler().takeWarnings());
    addEachOnce(notes_, more);
}

} // namespace shadery::session

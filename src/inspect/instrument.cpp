#include "inspect/instrument.h"

#include <algorithm>
#include <cassert>

namespace shadery::inspect {

frame::Draw withChangedEffect(frame::Frame& frame, frame::Draw draw,
                              const std::function<void(frame::Effect&)>& change) {
    frame::Effect effect = frame.effects[draw.effect];
    change(effect);
    draw.effect = static_cast<std::uint32_t>(frame.effects.size());
    frame.effects.push_back(std::move(effect));
    return draw;
}

frame::Draw instrumented(frame::Frame& frame, frame::Draw draw, compiler::Compiler& compiler,
                         const spirv::Instruments& instruments) {
    draw = withChangedEffect(frame, std::move(draw), [&](frame::Effect& effect) {
        effect.program = compiler.compile(*effect.pass, effect.keywords, instruments);
    });
    // A probe keeps the program's resources in their order, and may put its own between them.
    const std::vector<spirv::Resource>& resources = frame.effects[draw.effect].program->resources;
    if (const auto trace = std::ranges::find(resources, spirv::kTraceBuffer, &spirv::Resource::name);
        trace != resources.end())
        draw.bindings.emplace(draw.bindings.begin() + trace->binding);
    assert(draw.bindings.size() == resources.size());
    return draw;
}

void instrument(frame::Frame& frame, std::uint32_t effect, compiler::Compiler& compiler,
                const spirv::Instruments& instruments) {
    assert(instruments.probe != spirv::Probe::Trace);
    frame::Effect& changed = frame.effects[effect];
    changed.program = compiler.compile(*changed.pass, changed.keywords, instruments);
}

} // namespace shadery::inspect

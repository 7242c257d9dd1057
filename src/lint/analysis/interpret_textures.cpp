// The methods of textures, buffers and streams.
#include "lint/analysis/interpreter.h"

#include "base/text.h"

#include <algorithm>

namespace shadery::lint {

Value Interpreter::evaluateMethod(const ir::Expression& expression) {
    const ir::Method& row = *expression.method;
    const Cell resource = evaluate(expression.operand(0)).front();
    if (row.access == ir::Access::EmitVertex) {
        const ir::Expression& vertex = expression.operand(1);
        addOutputs({.type = vertex.type, .semantic = vertex.type->isNumeric() ? "SV_POSITION" : ""}, evaluate(vertex),
                   emitted_);
        return Value(expression.type->leafCount);
    }
    Cell address;
    Value coordinates;
    bool isPointSampled = false;
    for (std::size_t at = 1; at < expression.operands.size(); ++at) {
        const char role = row.parameters[at - 1];
        if (role == 'o') {
            write(placeOf(expression.operand(at)), Value(expression.operand(at).type->leafCount, Cell{.low = 1}),
                  expression.location);
            continue;
        }
        if (role == 's' || role == 'c') {
            isPointSampled = toLower(marks_[evaluate(expression.operand(at)).front().resource].name).contains("point");
            continue;
        }
        Value argument = operand(expression, at);
        // Neither the layer nor the filling of a float4 has a part in the gradients.
        const auto axes = static_cast<std::size_t>(expression.operand(0).type->object->axes());
        if (role == 'W' || role == 'Z')
            argument.resize(axes == 0 ? 2 : axes);
        for (const Cell& cell : argument)
            address.dependOn(cell);
        if (std::string_view("PpQZ").contains(role)) {
            coordinates = std::move(argument);
            coordinates.resize(std::min(coordinates.size(), axes == 0 ? 2 : axes));
        }
    }
    const Mark texture = marks_[resource.resource];
    if (address.has(kVertexCascade) && stage_->stage == Stage::Fragment && texture.name == "_MainLightShadowmapTexture")
        record({EventKind::VertexCascade, cascadeCall_});
    if (row.needsDerivatives() && stage_->stage == Stage::Fragment && !texture.isEngines && !isPointSampled)
        checkSample(expression, texture.name, coordinates);
    return fetch(resource, address, *expression.type, expression.location);
}

void Interpreter::checkSample(const ir::Expression& expression, std::string_view texture, const Value& coordinates) {
    Cell all;
    for (const Cell& cell : coordinates) {
        all.dependOn(cell);
        all.jump = std::max(all.jump, cell.jump);
    }
    if (all.varies())
        recordDerivative(EventKind::DivergentSample, texture, expression.location, all.traits);
    if (all.jump != 0)
        record({EventKind::JumpingSample, here(expression.location), std::string(texture), marks_[all.jump].site, 0,
                all.traits});
}

Value Interpreter::fetch(const Cell& resource, const Cell& address, const ir::Type& type, Location location) {
    spend(type.leafCount);
    const std::string_view name = marks_[resource.resource].name;
    Cell texel = derived(address, resource);
    texel.traits &= ~(kProjected | kVertexCascade);
    texel.traits |= texel.varies() ? kCurved : 0U;
    const shaderlab::Property* property = shader_.findProperty(name);
    if (property != nullptr)
        texel.within(0, 1);
    Value value(type.leafCount, texel);
    if (value.empty())
        return value;
    if (name == "_CameraDepthTexture" || name == "_CameraOpaqueTexture") {
        const std::uint32_t taint = name == "_CameraDepthTexture" ? kSceneDepth : kSceneColor;
        for (Cell& cell : value)
            cell.traits |= taint;
        value.front().traits |= taint == kSceneDepth ? kDepth : 0U;
        reach_[static_cast<std::size_t>(stage_->stage)].readsScreen = true;
        recordIfShown(taint, {EventKind::CameraTexture, here(location), std::string(name)});
    } else if (property != nullptr && value.size() == 4 &&
               (property->hasAttribute("Normal") || property->defaultTexture == "bump")) {
        constexpr std::uint32_t kChannels[] = {kNormalRed, 0, kNormalBlue, kNormalAlpha};
        const MarkId sample = mark({here(location), name});
        for (std::size_t channel = 0; channel < value.size(); ++channel) {
            value[channel].traits |= kChannels[channel];
            value[channel].normal = channel % 2 == 0 ? sample : texel.normal;
        }
    }
    return value;
}

} // namespace shadery::lint

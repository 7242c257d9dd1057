// Calls of functions, the user's and the packages'.
#include "lint/analysis/interpreter.h"

#include <algorithm>
#include <utility>

namespace shadery::lint {
namespace {

/// The functions of URP that rules ask about, and the taint of their results.
constexpr std::pair<std::string_view, std::uint32_t> kTracedFunctions[] = {
    {"MainLightRealtimeShadow", kMainShadow},
    {"MainLightShadow", kMainShadow},
    {"AdditionalLightRealtimeShadow", kAdditionalShadow},
    {"AdditionalLightShadow", kAdditionalShadow},
    {"TransformWorldToShadowCoord", 0},
    {"GetAdditionalLight", 0},
    {"UniversalFragmentPBR", 0},
    {"UniversalFragmentBlinnPhong", 0},
    {"MixFog", 0},
    {"MixFogColor", 0},
};

void forgetNormals(Value& value) {
    for (Cell& cell : value) {
        cell.traits &= ~(kNormalRed | kNormalBlue | kNormalAlpha);
        cell.normal = 0;
    }
}

} // namespace

Value Interpreter::evaluateCall(const ir::Expression& expression) {
    const ir::Function& function = *expression.function;
    std::vector<Value> arguments;
    std::vector<std::pair<std::size_t, Place>> outputs;
    arguments.reserve(function.parameters.size());
    for (std::size_t at = 0; at < function.parameters.size(); ++at) {
        const ir::Variable& parameter = *function.parameters[at];
        const ir::Expression& argument = expression.operand(at);
        if (parameter.passesOut()) {
            const Place& place = outputs.emplace_back(at, placeOf(argument)).second;
            arguments.push_back(parameter.isInput() ? convert(read(place), *argument.type, *parameter.type)
                                                    : unsetValue(parameter));
        } else {
            arguments.push_back(evaluate(argument));
        }
        checkHalf(arguments.back(), *parameter.type, parameter.name, parameter.location, argument.location);
        if (function.name.contains("Unpack") || function.name.contains("unpack"))
            forgetNormals(arguments.back());
    }
    Value result = call(function, arguments, expression.location);
    for (auto& [at, place] : outputs)
        write(place, convert(std::move(arguments[at]), *function.parameters[at]->type, *place.type),
              expression.location);
    traceLibraryCall(function, result, expression.location);
    return result;
}

// The arguments of `out` parameters are replaced.
Value Interpreter::call(const ir::Function& function, std::vector<Value>& arguments, Location location) {
    const std::size_t resultSize = function.returnType->leafCount;
    if (function.body == nullptr || !state_.isLive)
        return Value(resultSize);
    spend(resultSize);
    reach_[static_cast<std::size_t>(stage_->stage)].functions.insert(&function);
    const std::size_t start = state_.memory.size();
    state_.memory.resize(start + resultSize);
    for (std::size_t at = 0; at < arguments.size(); ++at)
        allocate(*function.parameters[at], arguments[at]);
    const Site site = here(location);
    frames_.push_back({&function, !stage_->sources->inLibrary(function.location), site, start, state_.memory.size()});
    const Cell outerControl = std::exchange(control_, constantCell(0));
    const Divergence outerDivergence = divergence_;
    execute(*function.body);
    arriveFrom(frames_.back().exit);
    frames_.pop_back();
    control_ = outerControl;
    divergence_ = outerDivergence;
    // Every path has discarded.
    if (!state_.isLive)
        return Value(resultSize);

    auto next = state_.memory.begin() + static_cast<std::ptrdiff_t>(start + resultSize);
    Value result(next - static_cast<std::ptrdiff_t>(resultSize), next);
    for (std::size_t at = 0; at < arguments.size(); next += std::ssize(arguments[at++]))
        if (function.parameters[at]->passesOut())
            std::copy_n(next, arguments[at].size(), arguments[at].begin());
    state_.memory.resize(start);
    return result;
}

void Interpreter::traceLibraryCall(const ir::Function& function, Value& result, Location location) {
    std::uint32_t taint = 0;
    if (function.name == "ComputeCascadeIndex" && stage_->stage < Stage::Fragment) {
        taint = kVertexCascade;
        cascadeCall_ = here(location);
    }
    for (const auto& [name, trait] : kTracedFunctions) {
        if (name != function.name || frames_.empty())
            continue;
        taint = trait;
        const Event event{EventKind::LibraryCall, here(location), std::string(name)};
        if (trait == 0)
            record(event);
        else
            recordIfShown(trait, event);
    }
    for (Cell& cell : result)
        cell.traits |= taint;
}

} // namespace shadery::lint

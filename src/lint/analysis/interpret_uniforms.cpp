// What is known of uniforms: the engine's by their names, a material's from its properties.
#include "lint/analysis/interpreter.h"

#include "lint/analysis/samples.h"

#include <algorithm>

namespace shadery::lint {
namespace {

/// Stands for "any sensible number" in a property without a range.
constexpr float kLargeSetting = 1e6F;
constexpr float kSampleTime = 1.7F;

struct EngineMatrix {
    std::string_view name;
    /// Those of its translation, and those of every element.
    std::uint32_t translation = 0;
    std::uint32_t everywhere = 0;
};

constexpr EngineMatrix kEngineMatrices[] = {
    {"unity_ObjectToWorld", kWorldPosition | kSignedPosition},
    {"unity_ObjectToWorldArray", kWorldPosition | kSignedPosition},
    {"unity_WorldToObject", kSignedPosition},
    {"unity_WorldToObjectArray", kSignedPosition},
    {"unity_MatrixInvV", kWorldPosition | kSignedPosition},
    {"unity_CameraToWorld", kWorldPosition | kSignedPosition},
    {"unity_MatrixInvVP", kSignedPosition},
    {"unity_MatrixV"},
    {"unity_MatrixVP", 0, kProjected},
    {"glstate_matrix_projection", 0, kProjected},
};

// Every sample matrix is the identity, so that all ways to chain and invert them agree.
Cell matrixCell(const EngineMatrix* matrix, std::size_t row, std::size_t column) {
    if (matrix == nullptr)
        return {.traits = kTransform};
    const bool isTranslation = column == 3 && row < 3 && matrix->translation != 0;
    return {.sample = row == column ? 1.0F : 0.0F,
            .traits = matrix->everywhere | (isTranslation ? matrix->translation : kTransform)};
}

bool isClock(std::string_view name) {
    return name == "_Time" || name == "_TimeParameters" || name == "_SinTime" || name == "_CosTime";
}

Cell clockCell(std::string_view name, std::size_t component) {
    constexpr float kRates[] = {0.05F, 1, 2, 3};
    if (name == "_Time" || (name == "_TimeParameters" && component == 0))
        return {kTiny, kInfinity, kSampleTime * (name == "_Time" ? kRates[component % 4] : 1), kTime};
    return {-1, 1};
}

/// A number that is positive by default, or that only a script can set, is taken to stay positive.
void boundSetting(Cell& cell, const shaderlab::Property* property, std::size_t component) {
    if (property != nullptr && property->type == shaderlab::PropertyType::Range)
        cell.within(std::min(property->rangeMin, property->rangeMax), std::max(property->rangeMin, property->rangeMax));
    else if (property == nullptr)
        cell.within(1, kLargeSetting);
    else if (const float fallback = property->defaultValue[component % 4]; fallback > 0)
        cell.within(std::min(fallback, 1.0F), kLargeSetting);
}

} // namespace

const Value& Interpreter::fixedValue(const ir::Variable& variable) {
    if (const auto known = fixedValues_.find(&variable); known != fixedValues_.end())
        return known->second;
    Value value;
    if (!variable.constant.empty()) {
        spend(variable.constant.size());
        for (const double number : variable.constant)
            value.push_back(constantCell(number));
    } else if (variable.storage == ir::Storage::Uniform) {
        const Site site = Site::of(*stage_->sources, variable.location);
        appendUniform(variable.name, *variable.type, static_cast<bool>(site), value);
        if (variable.initializer != nullptr && !variable.type->holdsResources &&
            !std::ranges::all_of(evaluate(*variable.initializer), [](const Cell& cell) { return cell.isConstant(0); }))
            record({EventKind::IgnoredInitializer, site, std::string(variable.name)});
    } else if (variable.storage == ir::Storage::Static && variable.initializer != nullptr) {
        // Entered first, as an initialiser may call a function that reads the variable.
        fixedValues_[&variable];
        value = evaluate(*variable.initializer);
    } else if (variable.name == "unity_InstanceID") {
        value = {{.traits = kWrongInstance}};
    }
    return fixedValues_[&variable] = std::move(value);
}

void Interpreter::appendUniform(std::string_view name, const ir::Type& type, bool isOwn, Value& value) {
    spend(1);
    if (type.kind == ir::TypeKind::Array) {
        // The elements of a whole array are alike, so one stands for all.
        for (std::uint32_t element = 0, count = value.empty() && type.leafCount > 64 ? 1 : type.length; element < count;
             ++element)
            appendUniform(name, *type.element, isOwn, value);
        return;
    }
    for (const ir::Field& field : type.fields)
        appendUniform(field.name, *field.type, isOwn, value);
    if (type.kind == ir::TypeKind::Struct)
        return;
    const shaderlab::Property* property = shader_.findProperty(name);
    const bool isTracked = stage_->stage < Stage::Fragment && type.kind != ir::TypeKind::Sampler;
    const bool isEngines = name.starts_with("unity_") || (!isOwn && property == nullptr);
    const std::uint64_t inputs = !isTracked      ? 0
                                 : isClock(name) ? inputNames_.bitOf("_Time")
                                 : isEngines     ? 0
                                                 : inputNames_.bitOf(name);
    const auto* matrix = std::ranges::find(kEngineMatrices, name, &EngineMatrix::name);
    for (std::size_t leaf = 0; leaf < type.leafCount; ++leaf) {
        Cell cell{.sample = arbitrarySample(name, leaf)};
        if (type.isResource())
            cell.resource = mark({.name = name, .isEngines = isEngines});
        else if (type.kind == ir::TypeKind::Matrix)
            cell = matrixCell(matrix == std::end(kEngineMatrices) ? nullptr : matrix, leaf / type.columns,
                              leaf % type.columns);
        else if (isClock(name))
            cell = clockCell(name, leaf);
        else if (name == "_WorldSpaceCameraPos")
            cell.traits = kWorldPosition | kSignedPosition;
        else if (name == "_ScreenParams" || name == "_ScaledScreenParams")
            cell.within(1, kLargeSetting);
        else if (property != nullptr || (isOwn && type.isSingle()))
            boundSetting(cell, property, leaf);
        cell.inputs = inputs;
        value.push_back(cell);
    }
}

void Interpreter::checkInstanceRead(const Place& place, Location location) {
    const std::string_view name = place.variable->name;
    if (!variant_.keywords.contains("INSTANCING_ON"))
        return;
    const bool isOwn = frames_.back().isOwn;
    if (name == "unity_InstanceID" && read(place).front().has(kWrongInstance)) {
        // What a package reads of an instance in later stages, such as its probes, differs little between them.
        const std::string_view function = frames_.back().function->name;
        if (isOwn || function.contains("Object"))
            recordIfShown(kWrongInstance, {EventKind::MissingInstanceSetup, here(location)});
    }
    const auto isInstanceArray = [](const ir::Variable* global) { return global->name == "unity_Builtins0Array"; };
    if (isOwn && (name == "unity_ObjectToWorld" || name == "unity_WorldToObject") &&
        std::ranges::any_of(stage_->globals, isInstanceArray))
        record({EventKind::UninstancedMatrix, here(location), std::string(name)});
}

} // namespace shadery::lint

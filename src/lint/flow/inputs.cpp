#include "lint/flow/inputs.h"

#include "base/digest.h"
#include "base/text.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace shadery::lint {
namespace {

/// A number between 0.25 and 0.75 that stands for an input's component in every pass.
float arbitrarySample(std::string_view name, std::size_t component) {
    constexpr std::size_t kSteps = 1009;
    constexpr std::size_t kStride = 389;
    return 0.25F + 0.5F * static_cast<float>((hashOf(name) + component * kStride) % kSteps) / kSteps;
}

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

/// Unity reads a sampler's state from the words in its name, unless it is named after a texture.
bool isPointSampler(std::string_view name, const compiler::Shader& shader) {
    constexpr std::string_view kPrefix = "sampler";
    const bool isOfTexture = name.starts_with(kPrefix) && shader.findProperty(name.substr(kPrefix.size())) != nullptr;
    return !isOfTexture && toLower(name).contains("point");
}

Cell attributeCell(const ir::Slot& slot, std::size_t component, InputNames& names) {
    constexpr float kUnitNormal[] = {0.48F, 0.6F, 0.64F, 1};
    constexpr float kUnitTangent[] = {0.8F, 0, -0.6F, 1};
    Cell cell{.sample = arbitrarySample(slot.name(), component), .lanes = 1};
    if (slot.is("POSITION")) {
        cell.traits = kSignedPosition;
        return component == 3 ? constantCell(1) : cell;
    }
    if (slot.is("NORMAL") || slot.is("TANGENT"))
        cell.sample = (slot.is("NORMAL") ? kUnitNormal : kUnitTangent)[component];
    // The tangent's sign is the same all over a triangle.
    if (slot.is("TANGENT") && component == 3)
        cell.lanes = 0;
    if (slot.is("SV_VERTEXID"))
        cell.traits = kVertexId;
    if (slot.is("COLOR"))
        cell.within(0, 1);
    cell.inputs = names.bitOf(slot.name());
    return cell;
}

} // namespace

bool isProjection(const ir::Variable* variable) {
    const auto* matrix = std::ranges::find(kEngineMatrices, variable->name, &EngineMatrix::name);
    return matrix != std::end(kEngineMatrices) && (matrix->everywhere & kProjected) != 0;
}

Value Inputs::uniform(const ir::Variable& variable) {
    Value value;
    appendUniform(variable.name, *variable.type, static_cast<bool>(flow_.siteOf(variable.location)), value);
    return value;
}

Value Inputs::unsetStatic(const ir::Variable& variable) {
    return variable.name == "unity_InstanceID" ? Value{{.traits = kWrongInstance}} : Value();
}

void Inputs::appendUniform(std::string_view name, const ir::Type& type, bool isOwn, Value& value) {
    flow_.spend(1);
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
    const shaderlab::Property* property = flow_.shader.findProperty(name);
    const bool isTracked = flow_.stage->stage < Stage::Fragment && type.kind != ir::TypeKind::Sampler;
    const bool isEngines = name.starts_with("unity_") || (!isOwn && property == nullptr);
    std::uint64_t inputs = 0;
    if (isTracked && (isClock(name) || !isEngines))
        inputs = names_.bitOf(isClock(name) ? "_Time" : name);
    const auto* matrix = std::ranges::find(kEngineMatrices, name, &EngineMatrix::name);
    for (std::size_t leaf = 0; leaf < type.leafCount; ++leaf) {
        Cell cell{.sample = arbitrarySample(name, leaf)};
        if (type.isResource())
            cell.resource = resources_.add({name, isEngines, isPointSampler(name, flow_.shader)});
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

Cell Inputs::arrivingCell(const ir::Slot& slot, std::size_t component, const Interface& passed) {
    constexpr float kWeights[] = {0.25F, 0.125F, 0.625F, 0};
    switch (slot.system) {
    case ir::SystemValue::InstanceId: return {.low = 0, .traits = kInstanceId};
    case ir::SystemValue::DomainLocation: return {0, 1, kWeights[component], 0, 1};
    case ir::SystemValue::PixelPosition: return {.low = 0, .traits = kProjected, .lanes = 1};
    default: break;
    }
    if (flow_.stage->stage == Stage::Vertex)
        return attributeCell(slot, component, names_);
    const auto written = passed.find(slot.name());
    return written != passed.end() && component < written->second.size() ? written->second[component] : Cell();
}

Value Inputs::stageInput(const ir::Slots& slots, const Interface& passed, std::uint32_t corner) {
    Value value;
    for (const ir::Slot& slot : slots) {
        const bool isFlat = (slot.modifiers & ir::kNoInterpolation) != 0 || !ir::isFloating(slot.type->scalar);
        for (std::size_t component = 0; component < slot.type->leafCount; ++component) {
            Cell cell = arrivingCell(slot, component, passed);
            // A flag or an index is meant to be the same for all of a triangle's vertices.
            const bool isFlag = cell.has(kSwitch | kStepped);
            // Interpolation smooths whatever the earlier stages did.
            cell.traits &= ~(kCurved | kStepped);
            cell.jump = cell.store = 0;
            if (cell.varies() && flow_.inFragmentStage())
                cell.lanes = isFlat || isFlag ? 0 : std::rotl(1U, static_cast<int>(nextLane_++));
            else if (cell.varies())
                cell.lanes = std::rotl(1U, static_cast<int>(corner));
            if (flow_.inFragmentStage() && std::isnan(cell.sample))
                cell.sample = arbitrarySample(slot.name(), component);
            value.resize(std::max<std::size_t>(value.size(), slot.leafOf(component) + 1));
            value[slot.leafOf(component)] = cell;
        }
    }
    return value;
}

Value Inputs::texel(const Cell& resource, const Cell& address, const ir::Type& type) {
    flow_.spend(type.leafCount);
    Cell cell = derived(address, resource);
    cell.traits &= ~(kProjected | kVertexCascade);
    cell.traits |= cell.varies() ? kCurved : 0U;
    if (flow_.shader.findProperty(resourceIn(resource).name) != nullptr)
        cell.within(0, 1);
    return Value(type.leafCount, cell);
}

} // namespace shadery::lint

#include "lang/ir/link/signature_rules.h"

#include "lang/ir/link/semantics.h"

#include <fmt/format.h>

#include <algorithm>

namespace shadery::ir {
namespace {

constexpr std::uint32_t kMostRegisters = 32;
constexpr std::uint64_t kMostDistances = 8;
constexpr std::uint64_t kMostGeometryScalars = 1024;

struct IntegerInput {
    SystemValue value;
    std::uint64_t mostComponents;
};

constexpr IntegerInput kIntegerInputs[] = {
    {SystemValue::VertexId, 1},       {SystemValue::InstanceId, 1},       {SystemValue::PrimitiveId, 1},
    {SystemValue::ControlPointId, 1}, {SystemValue::DispatchThreadId, 4}, {SystemValue::GroupId, 4},
    {SystemValue::GroupThreadId, 4},  {SystemValue::GroupIndex, 4},
};

struct FactorCounts {
    std::string_view domain;
    std::ptrdiff_t edges;
    std::ptrdiff_t insides;
};

/// In the order of StageSettings::Domain.
constexpr FactorCounts kFactorCounts[] = {{"tri", 3, 1}, {"quad", 4, 2}, {"isoline", 2, 0}};

bool isFace(const Slot& slot) {
    return slot.system == SystemValue::IsFrontFace || slot.system == SystemValue::Facing;
}

bool haveSameLayout(const Slot& a, const Slot& b) {
    const auto isRow = [](const Slot& slot) { return slot.isOfMatrix && (slot.modifiers & kRowMajor) != 0; };
    return a.type->leafCount == b.type->leafCount && isFloating(a.type->scalar) == isFloating(b.type->scalar) &&
           isRow(a) == isRow(b);
}

class SignatureJudge {
public:
    SignatureJudge(const LinkedStage& stage, Reporter& reporter) : stage_(stage), reporter_(reporter) {}

    void judge() {
        Slots inputs;
        for (const Input& input : stage_.entry.inputs)
            inputs.append_range(input.slots);
        for (std::size_t at = 0; at < inputs.size(); ++at)
            judgeInput(inputs[at], std::span(inputs).first(at));
        for (const Slot& slot : stage_.entry.outputs)
            judgeOutput(slot);
        judgeOutputSize();
        if (stage_.stage == Stage::Fragment)
            judgeOrder(inputs);
        if (stage_.stage == Stage::Hull)
            judgeFactors();
    }

private:
    void refuse(Location location, std::string message, std::string help = {}) {
        reporter_.error(location, "stage-interface"_rule, std::move(message)).help = std::move(help);
    }

    void judgeInput(const Slot& slot, std::span<const Slot> earlier) {
        const auto* row = std::ranges::find(kIntegerInputs, slot.system, &IntegerInput::value);
        if (row != std::end(kIntegerInputs) &&
            (isFloating(slot.type->scalar) || slot.type->leafCount > row->mostComponents))
            refuse(slot.location, fmt::format("{} cannot be a '{}'", slot.semantic, slot.type->name()),
                   row->mostComponents == 1 ? "declare it as 'uint'" : "declare it as 'uint' or a vector of them");
        if (stage_.stage == Stage::Compute && slot.system == SystemValue::None)
            refuse(slot.location, fmt::format("a compute kernel has no input {}", slot.semantic),
                   "it has SV_DispatchThreadID, SV_GroupID, SV_GroupThreadID and SV_GroupIndex");
        judgeInVertexStage(slot);
        for (const Slot& other : earlier) {
            if (slot.system == SystemValue::None && sameSemantic(slot, other) && !haveSameLayout(slot, other))
                return refuse(slot.location, fmt::format("{} names two inputs of different types, '{}' and '{}'",
                                                         slot.name(), other.variable, slot.variable));
            if (slot.system == SystemValue::PixelPosition && other.system == slot.system && !sameSemantic(slot, other))
                return refuse(slot.location,
                              fmt::format("{} and {} are one system value, so a function cannot take both",
                                          other.semantic, slot.semantic),
                              "read the pixel's position from SV_POSITION");
        }
    }

    void judgeInVertexStage(const Slot& slot) {
        if (stage_.stage == Stage::Vertex && (slot.is("SV_ISFRONTFACE") || slot.is("SV_SAMPLEINDEX")))
            refuse(slot.location, fmt::format("the vertex stage has no {}", slot.semantic),
                   "make it a parameter of the fragment function");
    }

    void judgeOutput(const Slot& slot) {
        judgeInVertexStage(slot);
        if (slot.semantic == "SV_POSITION" && slot.index > 0)
            refuse(slot.location,
                   fmt::format("'{}' would be {}, but there is one position", slot.variable, slot.name()),
                   "a semantic after a function that returns a struct overrides those of its fields");
        if (slot.system == SystemValue::ClipPosition && slot.type->leafCount != 4)
            refuse(slot.location,
                   fmt::format("the position must have four components, but is a '{}'", slot.type->name()));
    }

    void judgeOutputSize() {
        const Slots& outputs = stage_.entry.outputs;
        const Function& function = *stage_.entry.function;
        std::uint64_t scalars = 0;
        std::uint64_t distances = 0;
        for (const Slot& slot : outputs) {
            scalars += slot.type->leafCount;
            if (slot.system == SystemValue::ClipDistance || slot.system == SystemValue::CullDistance)
                distances += slot.type->leafCount;
        }
        if (const std::uint32_t registers = countRegisters(outputs); registers > kMostRegisters)
            refuse(function.location,
                   fmt::format("the outputs of '{}' take {} registers of four numbers, but the limit is {}",
                               function.name, registers, kMostRegisters));
        if (distances > kMostDistances)
            refuse(function.location, fmt::format("'{}' writes {} clip and cull distances, but the limit is {}",
                                                  function.name, distances, kMostDistances));
        const std::uint32_t vertices = stage_.settings.outputVertices;
        if (stage_.stage == Stage::Geometry && scalars * vertices > kMostGeometryScalars)
            reporter_
                .error(findAttribute(function.attributes, "maxvertexcount")->location, "stage-attribute"_rule,
                       fmt::format("{} vertices of {} numbers are over the geometry stage's limit of {} numbers",
                                   vertices, scalars, kMostGeometryScalars))
                .help = fmt::format("{} vertices fit", kMostGeometryScalars / scalars);
    }

    // The rule is about registers, so a later input that fits into an earlier one's may pass.
    void judgeOrder(std::span<const Slot> inputs) {
        const auto face = std::ranges::find_if(inputs, isFace);
        if (face == inputs.end())
            return;
        Slots registers(inputs.begin(), face);
        const std::uint32_t before = countRegisters(registers);
        for (const Slot& slot : std::span(face, inputs.end())) {
            const bool isInterpolated = slot.system == SystemValue::None || slot.system == SystemValue::PixelPosition;
            if (!isInterpolated || !isFloating(slot.type->scalar))
                continue;
            registers.push_back(slot);
            if (countRegisters(registers) > before)
                return refuse(face->location,
                              fmt::format("{} must come after the interpolated inputs, but '{}' follows it",
                                          face->semantic, slot.variable),
                              fmt::format("make '{}' the last input", face->variable));
        }
    }

    void judgeFactors() {
        const FactorCounts& wanted = kFactorCounts[static_cast<int>(stage_.settings.domain)];
        const auto count = [&](SystemValue value) {
            return std::ranges::count(stage_.patch.outputs, value, &Slot::system);
        };
        if (count(SystemValue::EdgeFactor) != wanted.edges || count(SystemValue::InsideFactor) != wanted.insides)
            refuse(stage_.patch.function->location,
                   fmt::format("the domain \"{}\" needs {} SV_TessFactor and {} SV_InsideTessFactor, but '{}' gives {} "
                               "and {}",
                               wanted.domain, wanted.edges, wanted.insides, stage_.patch.function->name,
                               count(SystemValue::EdgeFactor), count(SystemValue::InsideFactor)));
    }

    const LinkedStage& stage_;
    Reporter& reporter_;
};

} // namespace

void judgeSignature(const LinkedStage& stage, Reporter& reporter) {
    SignatureJudge(stage, reporter).judge();
}

} // namespace shadery::ir

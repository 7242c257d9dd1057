#include "lang/ir/link/semantics.h"

#include "base/text.h"

#include <algorithm>

namespace shadery::ir {
namespace {

constexpr unsigned in(Stage stage) {
    return 1U << static_cast<int>(stage);
}

struct SystemInput {
    std::string_view semantic;
    unsigned stages;
    SystemValue value;
};

constexpr SystemInput kSystemInputs[] = {
    {"SV_VertexID", in(Stage::Vertex), SystemValue::VertexId},
    {"SV_InstanceID", in(Stage::Vertex), SystemValue::InstanceId},
    {"SV_OutputControlPointID", in(Stage::Hull), SystemValue::ControlPointId},
    {"SV_DomainLocation", in(Stage::Domain), SystemValue::DomainLocation},
    {"SV_GSInstanceID", in(Stage::Geometry), SystemValue::GeometryInstanceId},
    {"SV_PrimitiveID", in(Stage::Hull) | in(Stage::Domain) | in(Stage::Geometry) | in(Stage::Fragment),
     SystemValue::PrimitiveId},
    {"SV_IsFrontFace", in(Stage::Fragment), SystemValue::IsFrontFace},
    {"VFACE", in(Stage::Fragment), SystemValue::Facing},
    {"FACE", in(Stage::Fragment), SystemValue::Facing},
    {"SV_SampleIndex", in(Stage::Fragment), SystemValue::SampleIndex},
    {"SV_Coverage", in(Stage::Fragment), SystemValue::Coverage},
    {"SV_POSITION", in(Stage::Fragment), SystemValue::PixelPosition},
    {"VPOS", in(Stage::Fragment), SystemValue::PixelPosition},
    {"SV_DispatchThreadID", in(Stage::Compute), SystemValue::DispatchThreadId},
    {"SV_GroupID", in(Stage::Compute), SystemValue::GroupId},
    {"SV_GroupThreadID", in(Stage::Compute), SystemValue::GroupThreadId},
    {"SV_GroupIndex", in(Stage::Compute), SystemValue::GroupIndex},
};

bool namesPosition(const Slot& slot) {
    return slot.is("SV_POSITION") || slot.is("POSITION");
}

} // namespace

SystemValue systemInput(const Slot& slot, Stage stage) {
    for (const SystemInput& row : kSystemInputs)
        if ((row.stages & in(stage)) != 0 && slot.index == 0 && equalsIgnoringCase(slot.semantic, row.semantic))
            return row.value;
    return stage == Stage::Domain ? tessellationFactor(slot) : SystemValue::None;
}

SystemValue tessellationFactor(const Slot& slot) {
    if (slot.semantic == "SV_TESSFACTOR")
        return SystemValue::EdgeFactor;
    return slot.semantic == "SV_INSIDETESSFACTOR" ? SystemValue::InsideFactor : SystemValue::None;
}

SystemValue rasteriserInput(const Slots& outputs, std::size_t at, Stage stage) {
    const Slot& slot = outputs[at];
    const auto isModernPosition = [](const Slot& each) { return each.is("SV_POSITION"); };
    if (isModernPosition(slot) || (slot.is("POSITION") && std::ranges::none_of(outputs, isModernPosition)))
        return SystemValue::ClipPosition;
    if (slot.is("SV_PRIMITIVEID") && stage == Stage::Geometry)
        return SystemValue::PrimitiveId;
    if (slot.is("SV_RENDERTARGETARRAYINDEX"))
        return SystemValue::Layer;
    if (slot.semantic == "SV_CLIPDISTANCE")
        return SystemValue::ClipDistance;
    return slot.semantic == "SV_CULLDISTANCE" ? SystemValue::CullDistance : SystemValue::None;
}

SystemValue fragmentOutput(const Slot& slot) {
    if (slot.is("DEPTH") || slot.is("SV_DEPTH") || slot.is("SV_DEPTHGREATEREQUAL") || slot.is("SV_DEPTHLESSEQUAL"))
        return SystemValue::Depth;
    return slot.is("SV_COVERAGE") ? SystemValue::Coverage : SystemValue::None;
}

std::vector<std::string> semanticNames() {
    std::vector<std::string> names = split("POSITION NORMAL TANGENT COLOR SV_POSITION SV_Target", ' ');
    for (const auto& [family, count] : {std::pair("TEXCOORD", 16), {"SV_Target", 8}, {"COLOR", 2}})
        for (int index = 0; index < count; ++index)
            names.push_back(family + std::to_string(index));
    for (const SystemInput& row : kSystemInputs)
        names.emplace_back(row.semantic);
    names.append_range(split("SV_Depth SV_DepthGreaterEqual SV_DepthLessEqual SV_TessFactor SV_InsideTessFactor "
                             "SV_RenderTargetArrayIndex SV_ClipDistance SV_CullDistance BLENDWEIGHTS BLENDINDICES",
                             ' '));
    return names;
}

bool sameSemantic(const Slot& a, const Slot& b) {
    return a.semantic == b.semantic && a.index == b.index;
}

std::optional<std::uint32_t> findWriter(const Slots& wanted, std::size_t at, const Slots& written) {
    const Slot& slot = wanted[at];
    auto earlier =
        std::ranges::count_if(std::span(wanted).first(at), [&](const Slot& each) { return sameSemantic(each, slot); });
    std::optional<std::uint32_t> found;
    for (const Slot& output : written) {
        if (earlier >= 0 && sameSemantic(output, slot)) {
            found = output.port;
            --earlier;
        }
    }
    if (found || !namesPosition(slot))
        return found;
    const auto position = std::ranges::find_if(written, namesPosition);
    return position == written.end() ? std::nullopt : position->port;
}

} // namespace shadery::ir

#include "lint/rules/rules.h"
#include "urp/keywords.h"

namespace shadery::lint {
namespace {

void checkInstancingSetup(const Subject& subject, Findings& findings) {
    for (const PassFacts& pass : subject.passes) {
        if (pass.isBorrowed)
            continue;
        std::set<Stage> stages;
        for (const Event* event : pass.eventsOf(EventKind::MissingInstanceSetup))
            if (stages.insert(event->stage).second)
                findings.add(
                    *event,
                    fmt::format(
                        "the {} stage has not set up the instance here, so all instances get the first one's values",
                        stageName(event->stage)),
                    "put UNITY_VERTEX_INPUT_INSTANCE_ID in the input struct, and UNITY_SETUP_INSTANCE_ID(input) first "
                    "in the function");
    }
    for (const Event* event : subject.eventsOf(EventKind::MissingInstanceTransfer))
        findings.add(*event, fmt::format("a later stage needs '{}', which is never written", event->name),
                     "add UNITY_TRANSFER_INSTANCE_ID(input, output)");
    for (const Event* event : subject.eventsOf(EventKind::UninstancedMatrix))
        findings.add(*event, fmt::format("'{}' is not the instance's own matrix", event->name),
                     event->name == "unity_ObjectToWorld" ? "use UNITY_MATRIX_M" : "use UNITY_MATRIX_I_M");
    // Properties in an include file may be meant for other shaders.
    const std::vector<const Event*> properties = subject.eventsOf(EventKind::InstancedProperty);
    if (!properties.empty() && properties.front()->site.file->path == subject.shader.path &&
        !subject.shader.declaresKeyword(urp::keyword::kInstancing))
        findings.add(*properties.front(), "this property is never instanced, as no pass has an instancing variant",
                     "add #pragma multi_compile_instancing");
}

} // namespace

const Rule kInstancingSetup{
    .id = "instancing-setup"_rule,
    .reason = R"(
With GPU instancing, the shader finds each object's matrices and properties by an index that
`UNITY_SETUP_INSTANCE_ID` sets. Before that macro, or without it, every instance gets the values of the first one.
The fragment function must call the macro too, and needs the vertex function to pass on the index with
`UNITY_TRANSFER_INSTANCE_ID`. In URP, use `UNITY_MATRIX_M`, because `unity_ObjectToWorld` is not instanced.
Instanced properties also need `#pragma multi_compile_instancing`.)",
    .bad = R"hlsl(
#pragma multi_compile_instancing
Varyings Vertex(Attributes input) {
    Varyings output = (Varyings)0;
    output.positionCS = TransformObjectToHClip(input.positionOS);
    return output;
})hlsl",
    .good = R"hlsl(
#pragma multi_compile_instancing
Varyings Vertex(Attributes input) {
    Varyings output = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(input);
    output.positionCS = TransformObjectToHClip(input.positionOS);
    return output;
})hlsl",
    .check = checkInstancingSetup,
};

} // namespace shadery::lint

#include "lint/rules/rules.h"

namespace shadery::lint {
namespace {

void checkStereoSetup(const Subject& subject, Findings& findings) {
    if (!subject.project.settings().usesXr || subject.isEffect())
        return;
    std::vector<const PassFacts*> passes = subject.colorPasses();
    using enum urp::PassUse;
    passes.append_range(subject.passesFor(urp::lightModesFor({Depth, DepthNormals, GBuffer})));
    for (const PassFacts* pass : passes) {
        if (pass->isBorrowed || !pass->position.has(kProjected))
            continue;
        std::map<Site, std::vector<std::string>> missing;
        for (const Event* event : pass->eventsOf(EventKind::MissingStereoMacro)) {
            if (event->number == 0)
                missing[event->site].push_back(event->name);
            else
                findings.add(*event, event->name + " comes too late, so the code above it works for the left eye only",
                             "make it the function's first statement");
        }
        for (const auto& [site, macros] : missing)
            findings.add(site.span(), fmt::format("single-pass stereo needs {} for this stage", quotedList(macros)),
                         "`shadery explain stereo-setup` says where each goes");
    }
}

} // namespace

const Rule kStereoSetup{
    .id = "stereo-setup"_rule,
    .reason = R"(
Single-pass instanced rendering draws each object as two instances, one for each eye. A shader without the stereo
macros shows in only one eye. Add `UNITY_VERTEX_INPUT_INSTANCE_ID` to the input struct and
`UNITY_VERTEX_OUTPUT_STEREO` to the output struct. Start the vertex function with `UNITY_SETUP_INSTANCE_ID` and then
`UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO`. If the fragment function reads the camera's textures, start it with
`UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX`.

The rule applies only if the project's package manifest lists an XR plug-in.)",
    .bad = R"hlsl(
// Packages: com.unity.xr.openxr
Varyings Vertex(Attributes input) {
    Varyings output = (Varyings)0;
    output.positionCS = TransformObjectToHClip(input.positionOS);
    return output;
})hlsl",
    .good = R"hlsl(
// Packages: com.unity.xr.openxr
Varyings Vertex(Attributes input) {
    Varyings output = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    output.positionCS = TransformObjectToHClip(input.positionOS);
    return output;
})hlsl",
    .check = checkStereoSetup,
};

} // namespace shadery::lint

#include "lint/rules/rules.h"
#include "urp/queues.h"

namespace shadery::lint {
namespace {

void checkDiscardEarlyZ(const Subject& subject, Findings& findings) {
    for (const PassFacts* pass : subject.colorPasses()) {
        const std::vector<const Event*> events = pass->eventsOf(EventKind::Discard);
        if (!events.empty() && events.front()->keywords.empty() && subject.shader.queue < urp::kAlphaTestQueue &&
            !pass->isBorrowed && subject.isOpaque(*pass->pass))
            findings.add(*events.front(),
                         "this keeps the GPU from writing depth early, for every material of the shader",
                         "put it behind a keyword, or use the AlphaTest queue");
    }
}

} // namespace

const Rule kDiscardEarlyZ{
    .id = "discard-early-z"_rule,
    .reason = R"(
If a shader may discard a pixel, the GPU cannot write that pixel's depth before shading it. A phone's GPU also loses
some of its hidden surface removal. Put the `clip` behind a keyword, so that solid materials do not have it, or move
the shader to the `AlphaTest` queue, which is drawn after the solid objects.)",
    .bad = R"hlsl(
Tags { "Queue" = "Geometry" }
UsePass "Universal Render Pipeline/Lit/DepthOnly"
UsePass "Universal Render Pipeline/Lit/DepthNormals"
half4 Fragment(Varyings input) : SV_Target {
    clip(input.uv.x - 0.5);
    return 1;
})hlsl",
    .good = R"hlsl(
Tags { "Queue" = "AlphaTest" }
UsePass "Universal Render Pipeline/Lit/DepthOnly"
UsePass "Universal Render Pipeline/Lit/DepthNormals"
half4 Fragment(Varyings input) : SV_Target {
    clip(input.uv.x - 0.5);
    return 1;
})hlsl",
    .check = checkDiscardEarlyZ,
};

} // namespace shadery::lint

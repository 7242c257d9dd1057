#include "lint/rules/rules.h"

namespace shadery::lint {
namespace {

void checkDerivativeInBranch(const Subject& subject, Findings& findings) {
    std::set<Site> branches;
    // A derivative that is written out comes first, as it does the more visible harm.
    for (const EventKind kind : {EventKind::DivergentDerivative, EventKind::DivergentSample}) {
        const bool isSample = kind == EventKind::DivergentSample;
        for (const Event* event : subject.eventsOf(kind)) {
            if ((isSample && !subject.mayHaveMipmaps(*event)) || !branches.insert(event->cause).second)
                continue;
            findings
                .add(*event,
                     fmt::format("{} '{}' is undefined where neighbouring pixels take a different branch",
                                 isSample ? "the mipmap level of" : "the result of", event->name),
                     isSample ? "sample before the branch, or with SAMPLE_TEXTURE2D_GRAD and gradients from before it"
                              : "take the derivative before the branch")
                .notes.push_back({event->cause.span(), "this condition differs from pixel to pixel"});
        }
    }
}

} // namespace

const Rule kDerivativeInBranch{
    .id = "derivative-in-branch"_rule,
    .reason = R"(
A derivative (`ddx`, `ddy` or `fwidth`) is the difference between neighbouring pixels, and a texture sample takes
two derivatives to choose its mip level. If a neighbour has taken another branch, left a loop or returned early, the
result is undefined. Edges then sparkle on some GPUs, or the compiler runs both sides and the branch saves nothing.
Take the derivative before the branch, or sample with `SAMPLE_TEXTURE2D_GRAD` or `SAMPLE_TEXTURE2D_LOD`.

The rule reports each branch once. It does not report conditions on uniforms or flat inputs, branches marked
`[flatten]`, `discard`, or textures without mipmaps.)",
    .bad = R"hlsl(
half4 Fragment(Varyings input) : SV_Target {
    float edge = length(input.uv - 0.5);
    if (edge > 0.5)
        return 0;
    return saturate((0.4 - edge) / fwidth(edge));
})hlsl",
    .good = R"hlsl(
half4 Fragment(Varyings input) : SV_Target {
    float edge = length(input.uv - 0.5);
    float pixel = fwidth(edge);
    if (edge > 0.5)
        return 0;
    return saturate((0.4 - edge) / pixel);
})hlsl",
    .check = checkDerivativeInBranch,
    .appliesToGraphs = true,
};

} // namespace shadery::lint

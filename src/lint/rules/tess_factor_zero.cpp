#include "lint/rules/rules.h"

namespace shadery::lint {
namespace {

void checkTessFactorZero(const Subject& subject, Findings& findings) {
    // The edges of a patch share their formula, so the first stands for all.
    for (const PassFacts& pass : subject.passes)
        if (const std::vector<const Event*> events = pass.eventsOf(EventKind::ZeroFactor);
            !events.empty() && !pass.isBorrowed)
            findings.add(*events.front(), "this tessellation factor can reach 0, where the patch vanishes",
                         "write max(factor, 1)");
}

} // namespace

const Rule kTessFactorZero{
    .id = "tess-factor-zero"_rule,
    .reason = R"(
The GPU does not draw a patch that has an edge factor of 0 or less. So if a factor fades to 0 with distance, a
slider or a texture, the surface vanishes instead of becoming coarse. Keep the factor at 1 or more.

If the code chooses 0 with a condition, or multiplies by a condition, the rule takes that as deliberate culling.)",
    .bad = R"hlsl(
float Factor(float3 ends) { return 16 * saturate(1 - distance(ends / 2, _WorldSpaceCameraPos) / 20); }
Factors PatchFactors(InputPatch<Corner, 3> patch) {
    Factors factors;
    factors.edges[0] = Factor(patch[1].positionWS + patch[2].positionWS);
    factors.edges[1] = Factor(patch[2].positionWS + patch[0].positionWS);
    factors.edges[2] = Factor(patch[0].positionWS + patch[1].positionWS);
    factors.inside = factors.edges[0];
    return factors;
})hlsl",
    .good = R"hlsl(
float Factor(float3 ends) { return max(16 * saturate(1 - distance(ends / 2, _WorldSpaceCameraPos) / 20), 1); }
Factors PatchFactors(InputPatch<Corner, 3> patch) {
    Factors factors;
    factors.edges[0] = Factor(patch[1].positionWS + patch[2].positionWS);
    factors.edges[1] = Factor(patch[2].positionWS + patch[0].positionWS);
    factors.edges[2] = Factor(patch[0].positionWS + patch[1].positionWS);
    factors.inside = factors.edges[0];
    return factors;
})hlsl",
    .check = checkTessFactorZero,
};

} // namespace shadery::lint

#include "lint/rules/rules.h"

#include <bit>

namespace shadery::lint {
namespace {

void checkTessEdgeMismatch(const Subject& subject, Findings& findings) {
    for (const PassFacts& pass : subject.passes) {
        const std::vector<const Event*> events = pass.eventsOf(EventKind::UnevenEdge);
        if (events.empty() || pass.isBorrowed)
            continue;
        const Event& event = *events.front();
        const auto edge = static_cast<int>(event.number);
        const bool isTriangle = event.name == "tri";
        const char* fault = isTriangle && (event.traits >> edge & 1) != 0 ? "the opposite corner"
                            : std::popcount(event.traits) == 1            ? "only one of its ends"
                                                                          : "corners that are not its ends";
        findings.add(
            event,
            fmt::format("the factor of edge {} depends on {}, so neighbouring patches can crack apart", edge, fault),
            isTriangle ? fmt::format("compute it from corners {} and {} alone", (edge + 1) % 3, (edge + 2) % 3)
                       : "compute it from its two ends alone");
    }
}

} // namespace

const Rule kTessEdgeMismatch{
    .id = "tess-edge-mismatch"_rule,
    .reason = R"(
Two neighbouring patches share an edge, but not their third corners, and each numbers the ends of that edge in its
own way. If they calculate different factors, they divide the edge differently, and displacement opens cracks. In a
triangle, edge 0 joins corners 1 and 2, edge 1 joins corners 2 and 0, and edge 2 joins corners 0 and 1. Calculate
each edge's factor from both of its ends and from nothing else.)",
    .bad = R"hlsl(
float Factor(float3 place) { return max(40 / distance(place, _WorldSpaceCameraPos), 1); }
Factors PatchFactors(InputPatch<Corner, 3> patch) {
    Factors factors;
    factors.edges[0] = factors.edges[1] = factors.edges[2] = Factor(patch[0].positionWS);
    factors.inside = factors.edges[0];
    return factors;
})hlsl",
    .good = R"hlsl(
float Factor(float3 place) { return max(40 / distance(place, _WorldSpaceCameraPos), 1); }
Factors PatchFactors(InputPatch<Corner, 3> patch) {
    Factors factors;
    for (int edge = 0; edge < 3; ++edge)
        factors.edges[edge] = Factor((patch[(edge + 1) % 3].positionWS + patch[(edge + 2) % 3].positionWS) / 2);
    factors.inside = factors.edges[0];
    return factors;
})hlsl",
    .check = checkTessEdgeMismatch,
};

} // namespace shadery::lint

#include "lint/rules/rules.h"

namespace shadery::lint {
namespace {

void checkFmodRepetition(const Subject& subject, Findings& findings) {
    for (const Event* event : subject.eventsOf(EventKind::SignedRemainder))
        findings.add(
            *event,
            fmt::format("'{}' is negative where the position is, so the pattern changes at the origin", event->name),
            subject.isGraph ? "divide by the size, and use a Fraction node" : "write x - size * floor(x / size)");
}

} // namespace

const Rule kFmodRepetition{
    .id = "fmod-repetition"_rule,
    .reason = R"(
`fmod` and `%` keep the sign of the number that they divide, unlike GLSL's `mod`. So a pattern that looks right on
one side of the origin is mirrored, shifted or missing on the other side. Write `x - size * floor(x / size)` or
`frac(x / size) * size` instead.

The rule does not report code that goes on to handle the sign with `abs`, a comparison with 0, or a second `fmod`.)",
    .bad = R"hlsl(
half4 Fragment(Varyings input) : SV_Target {
    float2 cell = fmod(input.positionWS.xz, 2);
    return step(length(cell - 1), 0.5);
})hlsl",
    .good = R"hlsl(
half4 Fragment(Varyings input) : SV_Target {
    float2 cell = frac(input.positionWS.xz / 2) * 2;
    return step(length(cell - 1), 0.5);
})hlsl",
    .check = checkFmodRepetition,
    .appliesToGraphs = true,
};

} // namespace shadery::lint

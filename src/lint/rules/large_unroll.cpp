#include "lint/rules/rules.h"

namespace shadery::lint {
namespace {

void checkLargeUnroll(const Subject& subject, Findings& findings) {
    constexpr double kMostCopies = 32;
    for (const Event* event : subject.eventsOf(EventKind::UnrolledLoop))
        if (event->number > kMostCopies)
            findings.add(*event, fmt::format("unrolling makes {:.0f} copies of this loop's body", event->number),
                         "use [loop]");
}

} // namespace

const Rule kLargeUnroll{
    .id = "large-unroll"_rule,
    .reason = R"(
`[unroll]` copies the loop's body once for each iteration, and nested loops multiply the copies. Many copies make
every variant slow to compile, and can overflow the GPU's instruction cache. Use `[loop]` instead, and sample with
`SAMPLE_TEXTURE2D_LOD` or `SAMPLE_TEXTURE2D_GRAD` inside the loop.)",
    .bad = R"hlsl(
half4 Fragment(Varyings input) : SV_Target {
    float total = 0;
    [unroll] for (int step = 0; step < 100; ++step)
        total += sin(input.uv.x * step);
    return total;
})hlsl",
    .good = R"hlsl(
half4 Fragment(Varyings input) : SV_Target {
    float total = 0;
    [loop] for (int step = 0; step < 100; ++step)
        total += sin(input.uv.x * step);
    return total;
})hlsl",
    .check = checkLargeUnroll,
    .appliesToGraphs = true,
};

} // namespace shadery::lint

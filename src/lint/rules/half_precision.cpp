#include "lint/rules/rules.h"

#include <cmath>

namespace shadery::lint {
namespace {

void checkHalfPrecision(const Subject& subject, Findings& findings) {
    // Passes often repeat each other's code, and one setting mends a whole graph.
    std::set<std::pair<const SourceFile*, std::string>> seen;
    for (const Event* event : subject.eventsOf(EventKind::HalfQuantity)) {
        const char* quantity = (event->traits & kTime) != 0    ? "the time"
                               : (event->traits & kDepth) != 0 ? "scene depth"
                                                               : "a world position";
        const bool isInNode = subject.isGraph && event->cause.file == subject.file.source.get();
        if (!seen.emplace(event->cause.file, isInNode ? quantity : event->name).second)
            continue;
        Diagnostic& finding =
            findings.add(*event,
                         fmt::format("{} holds {} in a half, which has only about three digits of precision on a phone",
                                     isInNode ? "the graph" : "'" + event->name + "'", quantity),
                         isInNode ? "set the precision to Single" : "declare it as float");
        if (const Span declared = event->cause.span(); !isInNode && declared.line() != finding.span.line())
            finding.notes.push_back({declared, "the variable is declared here"});
    }
    for (const Event* event : subject.eventsOf(EventKind::HalfConstant))
        findings.add(*event,
                     fmt::format("{:g} becomes {} in half on a phone", event->number,
                                 std::abs(event->number) > 1 ? "infinite" : "0"),
                     "compute in float, or use HALF_MIN or HALF_MAX");
    for (const Event* event : subject.eventsOf(EventKind::FlushedGuard))
        findings.add(
            *event,
            fmt::format(
                "'{}' can be given 0 on a phone, because the value that guards against 0 is a half below 6.1e-5",
                event->name),
            "guard with HALF_MIN or 1e-4, or compute in float");
}

} // namespace

const Rule kHalfPrecision{
    .id = "half-precision"_rule,
    .reason = R"(
A desktop GPU treats `half` as `float`, so this problem shows only on a phone, where a `half` has about three
decimal digits. A position 100 m from the origin moves in steps of 6 cm, and after ten minutes the time moves in
steps of half a second. Numbers above 65,504 become infinite, and numbers below 3e-8 become 0. Keep world positions,
depth and time in `float` until a subtraction, `frac`, `sin` or `normalize` has made them small.

Many phones also treat a `half` below 6.1e-5 as 0. A guard such as `max(x, 1e-5)` then no longer protects a
division, `rcp`, `rsqrt` or a logarithm from 0, and black pixels become NaN.)",
    .bad = R"hlsl(
half4 Fragment(Varyings input) : SV_Target {
    half phase = _Time.y * 3;
    return sin(phase);
})hlsl",
    .good = R"hlsl(
half4 Fragment(Varyings input) : SV_Target {
    float phase = _Time.y * 3;
    half wave = sin(phase);
    return wave;
})hlsl",
    .check = checkHalfPrecision,
    .appliesToGraphs = true,
};

} // namespace shadery::lint

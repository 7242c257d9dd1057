#include "lint/rules/rules.h"

namespace shadery::lint {
namespace {

void checkIgnoredInitializer(const Subject& subject, Findings& findings) {
    for (const Event* event : subject.eventsOf(EventKind::IgnoredInitializer))
        if (subject.shader.findProperty(event->name) == nullptr)
            findings.add(
                event->site.span(),
                fmt::format("'{}' is a uniform, so its initial value is ignored, and it is 0 unless a script sets it",
                            event->name),
                "declare it as static const");
}

} // namespace

const Rule kIgnoredInitializer{
    .id = "ignored-initializer"_rule,
    .reason = R"(
A global variable without `static` is a uniform, even if it is `const`. Unity ignores its initial value, so it is 0
until a script sets it. Write `static const`, or make it a material property with a default value.

The rule does not report a uniform that no code reads, or one that is already a property.)",
    .bad = R"hlsl(
const float kStripes = 8;
half4 Fragment(Varyings input) : SV_Target { return frac(input.uv.x * kStripes); })hlsl",
    .good = R"hlsl(
static const float kStripes = 8;
half4 Fragment(Varyings input) : SV_Target { return frac(input.uv.x * kStripes); })hlsl",
    .check = checkIgnoredInitializer,
    .appliesToGraphs = true,
};

} // namespace shadery::lint

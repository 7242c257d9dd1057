#include "lint/rules/rules.h"

namespace shadery::lint {
namespace {

void checkUninitialized(const Subject& subject, Findings& findings) {
    std::set<std::pair<Site, std::string>> variables;
    for (const Event* event : subject.eventsOf(EventKind::UnsetValue)) {
        if (!variables.emplace(event->cause, event->name).second)
            continue;
        Diagnostic& finding = findings.add(
            *event,
            event->number == 0 ? fmt::format("'{}' is used here before it has been completely initialised", event->name)
                               : fmt::format("'{}' is written only under a condition before this use", event->name),
            "give it a value first");
        if (event->cause != event->site)
            finding.notes.push_back({event->cause.span(), "the variable is declared here"});
    }
}

} // namespace

const Rule kUninitialized{
    .id = "uninitialized"_rule,
    .reason = R"(
A variable has no value until the code writes it, so what the shader draws depends on the compiler and the GPU.
Shadery reads it as 0. The rule follows values through function calls and between shader stages, so it finds a
forgotten vertex output at the line where the fragment function uses it.

The rule does not report fields that are neither written nor used. If only some paths write a value, it reports that
only after an `if` with no `else`. The cases that Unity rejects are the error `unset-value` instead.)",
    .bad = R"hlsl(
half4 Fragment(Varyings input) : SV_Target {
    half3 color;
    if (input.uv.x > 0.5)
        color = 1;
    return half4(color, 1);
})hlsl",
    .good = R"hlsl(
half4 Fragment(Varyings input) : SV_Target {
    half3 color = 0;
    if (input.uv.x > 0.5)
        color = 1;
    return half4(color, 1);
})hlsl",
    .check = checkUninitialized,
    .appliesToGraphs = true,
};

} // namespace shadery::lint

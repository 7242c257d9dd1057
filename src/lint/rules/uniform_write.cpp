#include "lint/rules/rules.h"

namespace shadery::lint {
namespace {

void checkUniformWrite(const Subject& subject, Findings& findings) {
    std::set<std::string> names;
    for (const Event* event : subject.eventsOf(EventKind::UniformWrite))
        if (names.insert(event->name).second)
            findings.add(*event, fmt::format("'{}' is a uniform, so this changes only a private copy", event->name),
                         "use a local variable, or a static one");
}

} // namespace

const Rule kUniformWrite{
    .name = "uniform-write",
    .summary = "an assignment to a uniform",
    .reason = R"(
A shader cannot change a uniform. Unity's usual compiler lets the assignment change a private copy, which only later
reads in the same stage of the same vertex or pixel see; other compilers reject it. Use a local variable, or a `static`
one if several functions share it.)",
    .bad = R"hlsl(
Properties { _Gloss ("Gloss", Range(0, 1)) = 0.5 }
CBUFFER_START(UnityPerMaterial)
    half _Gloss;
CBUFFER_END
half4 Fragment(Varyings input) : SV_Target {
    _Gloss *= input.uv.x;
    return _Gloss;
})hlsl",
    .good = R"hlsl(
Properties { _Gloss ("Gloss", Range(0, 1)) = 0.5 }
CBUFFER_START(UnityPerMaterial)
    half _Gloss;
CBUFFER_END
half4 Fragment(Varyings input) : SV_Target {
    half gloss = _Gloss * input.uv.x;
    return gloss;
})hlsl",
    .check = checkUniformWrite,
    .appliesToGraphs = true,
};

} // namespace shadery::lint

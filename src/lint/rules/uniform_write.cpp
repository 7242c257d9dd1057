#include "lint/rules/rules.h"

namespace shadery::lint {
namespace {

void checkUniformWrite(const Subject& subject, Findings& findings) {
    // An author who does it once does it often, so a file has one finding.
    const std::vector<const Event*> writes = subject.eventsOf(EventKind::UniformWrite);
    std::set<const SourceFile*> files;
    for (const Event* first : writes) {
        if (!files.insert(first->site.file).second)
            continue;
        std::vector<std::string> names;
        for (const Event* event : writes)
            if (event->site.file == first->site.file && !std::ranges::contains(names, event->name))
                names.push_back(event->name);
        findings.add(*first,
                     fmt::format("{} {}, so writing changes only a private copy", quotedList(names),
                                 names.size() == 1 ? "is a uniform" : "are uniforms"),
                     "use a local variable, or a static one");
    }
}

} // namespace

const Rule kUniformWrite{
    .id = "uniform-write"_rule,
    .reason = R"(
A shader cannot change a uniform. Unity's usual compiler lets the assignment change a private copy, which only later
code for the same vertex or pixel sees. Other compilers reject the assignment. Use a local variable, or a `static`
one if several functions share the value.

The rule does not report Unity's own `unity_` variables, because procedural instancing sets them.)",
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

#include "lint/rules/rules.h"

namespace shadery::lint {
namespace {

void checkRawNormalMap(const Subject& subject, Findings& findings) {
    for (const Event* event : subject.eventsOf(EventKind::RawNormal)) {
        const std::vector<TextureFacts>& textures = subject.project.texturesOf(subject.shader.path, event->name);
        // A texture that the materials leave empty is most likely a script's render target.
        const bool hasMaterials = !subject.project.materialsOf(subject.shader.path).empty();
        if (textures.empty()
                ? (event->cause && !hasMaterials) || subject.shader.findProperty(event->name)->hasAttribute("Normal")
                : std::ranges::any_of(textures, &TextureFacts::isNormalMap))
            findings.add(
                *event,
                fmt::format("the normal map '{}' is used as it is stored, which differs by platform", event->name),
                subject.isGraph ? "set the node's Type to Normal" : "pass the whole sample to UnpackNormal");
    }
}

} // namespace

const Rule kRawNormalMap{
    .id = "raw-normal-map"_rule,
    .reason = R"(
How Unity stores a normal map depends on the platform. On a desktop, x is often in the alpha channel, red is 1, and
blue is not z. So `rgb * 2 - 1` is right on only some platforms. Use `UnpackNormal` or `UnpackNormalScale`, which
work on all of them.

The rule treats a texture as a normal map if its property has `[Normal]`, or if its default is `"bump"` and the code
uses its blue channel. If the shader's materials have textures there, their import settings decide instead.)",
    .bad = R"hlsl(
Properties { [Normal] _BumpMap ("Normal map", 2D) = "bump" {} }
TEXTURE2D(_BumpMap); SAMPLER(sampler_BumpMap);
half4 Fragment(Varyings input) : SV_Target {
    half3 normal = SAMPLE_TEXTURE2D(_BumpMap, sampler_BumpMap, input.uv).rgb * 2 - 1;
    return saturate(dot(normal, half3(0, 0.6, 0.8)));
})hlsl",
    .good = R"hlsl(
Properties { [Normal] _BumpMap ("Normal map", 2D) = "bump" {} }
TEXTURE2D(_BumpMap); SAMPLER(sampler_BumpMap);
half4 Fragment(Varyings input) : SV_Target {
    half3 normal = UnpackNormal(SAMPLE_TEXTURE2D(_BumpMap, sampler_BumpMap, input.uv));
    return saturate(dot(normal, half3(0, 0.6, 0.8)));
})hlsl",
    .check = checkRawNormalMap,
    .appliesToGraphs = true,
};

} // namespace shadery::lint

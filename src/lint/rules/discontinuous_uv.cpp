#include "lint/rules/rules.h"

namespace shadery::lint {
namespace {

void checkDiscontinuousUv(const Subject& subject, Findings& findings) {
    std::set<Site> jumps;
    for (const Event* event : subject.eventsOf(EventKind::JumpingSample))
        if (subject.mayHaveMipmaps(*event) && jumps.insert(event->cause).second)
            findings
                .add(*event,
                     fmt::format("the coordinate for '{}' jumps, which draws a line of its smallest mipmap",
                                 event->name),
                     subject.isGraph ? "leave the wrapping to the sampler, or use Sample Texture 2D LOD"
                                     : "use SAMPLE_TEXTURE2D_GRAD with ddx and ddy of the coordinate before the jump")
                .notes.push_back({event->cause.span(), "the coordinate wraps or flips here"});
}

} // namespace

const Rule kDiscontinuousUv{
    .id = "discontinuous-uv"_rule,
    .reason = R"(
The GPU chooses a mip level by how much the UVs change from one pixel to the next. Where `frac` or `fmod` wraps
them, or where they flip, they jump across the whole texture, so the smallest mip level shows as a thin line along
each border. Let the sampler repeat the texture, or pass the gradients of the unwrapped UVs to
`SAMPLE_TEXTURE2D_GRAD`.

The rule reports each jump once. It does not report hashes, noise, textures without mipmaps, or wrapping that is the
same for all pixels, such as `frac(_Time.y)`.)",
    .bad = R"hlsl(
Properties { _BaseMap ("Tile", 2D) = "white" {} }
TEXTURE2D(_BaseMap); SAMPLER(sampler_BaseMap);
half4 Fragment(Varyings input) : SV_Target {
    float2 tiles = input.positionWS.xz;
    return SAMPLE_TEXTURE2D(_BaseMap, sampler_BaseMap, frac(tiles));
})hlsl",
    .good = R"hlsl(
Properties { _BaseMap ("Tile", 2D) = "white" {} }
TEXTURE2D(_BaseMap); SAMPLER(sampler_BaseMap);
half4 Fragment(Varyings input) : SV_Target {
    float2 tiles = input.positionWS.xz;
    return SAMPLE_TEXTURE2D_GRAD(_BaseMap, sampler_BaseMap, frac(tiles), ddx(tiles), ddy(tiles));
})hlsl",
    .check = checkDiscontinuousUv,
    .appliesToGraphs = true,
};

} // namespace shadery::lint

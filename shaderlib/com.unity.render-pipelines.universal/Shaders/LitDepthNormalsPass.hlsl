// The Lit shader's normals prepass. Include LitInput.hlsl first.
#ifndef UNIVERSAL_FORWARD_LIT_DEPTH_NORMALS_PASS_INCLUDED
#define UNIVERSAL_FORWARD_LIT_DEPTH_NORMALS_PASS_INCLUDED

#if defined(_NORMALMAP) || defined(_DETAIL)
#define SHADERY_MAPPED_NORMALS
#endif

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
#include "Shadery/NormalsPass.hlsl"

#ifdef SHADERY_MAPPED_NORMALS
half3 ShaderySurfaceNormal(Varyings pixel) {
    float2 uv = pixel.uv;
#ifdef _PARALLAXMAP
    ApplyPerPixelDisplacement(GetViewDirectionTangentSpace(pixel.tangentWS, pixel.normalWS, pixel.viewDirWS), uv);
#endif
    half3 normal = SampleNormal(uv, _BumpMap, sampler_BumpMap, _BumpScale);
#ifdef _DETAIL
    normal =
        ApplyDetailNormal(TRANSFORM_TEX(uv, _DetailAlbedoMap), normal, _DetailMask.Sample(sampler_DetailMask, uv).a);
#endif
    return normal;
}
#endif

#endif

// An exported Unlit graph's deferred pass.
#ifndef SHADERY_GRAPH_UNLIT_GBUFFER_PASS_INCLUDED
#define SHADERY_GRAPH_UNLIT_GBUFFER_PASS_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/UnityGBuffer.hlsl"
#include "Shadery/GraphStages.hlsl"

FragmentOutput frag(PackedVaryings interpolated) {
    Varyings pixel = UnpackVaryings(interpolated);
    half alpha;
    half3 color = ShaderyRunPixelGraph(pixel, alpha).BaseColor;
    InputData data = (InputData)0;
    data.normalWS = normalize(pixel.normalWS);
    return SurfaceDataToGbuffer(ShaderyPlainSurface(color, alpha), data, half3(0, 0, 0), kLightingInvalid);
}

#endif

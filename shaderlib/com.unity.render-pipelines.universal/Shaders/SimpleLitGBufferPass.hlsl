// The Simple Lit shader's deferred pass. Include SimpleLitInput.hlsl first.
#ifndef UNIVERSAL_SIMPLELIT_GBUFFER_PASS_INCLUDED
#define UNIVERSAL_SIMPLELIT_GBUFFER_PASS_INCLUDED

#ifdef _NORMALMAP
#define SHADERY_PACKED_FRAME
#endif

#include "Shadery/LitVaryings.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/UnityGBuffer.hlsl"

Varyings LitPassVertexSimple(Attributes vertex) { return ShaderyLitVertex(vertex); }

FragmentOutput LitPassFragmentSimple(Varyings pixel) {
    SHADERY_BEGIN_PIXEL(pixel);
    SurfaceData surface;
    InitializeSimpleLitSurfaceData(pixel.uv, surface);
    InputData data = ShaderyLightingInput(pixel, surface);
    return SurfaceDataToGbuffer(surface, data, surface.emission + data.bakedGI * surface.albedo, kLightingSimpleLit);
}

#endif

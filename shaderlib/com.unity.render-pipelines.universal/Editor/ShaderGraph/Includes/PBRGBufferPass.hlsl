// An exported Lit graph's deferred pass.
#ifndef SHADERY_GRAPH_GBUFFER_PASS_INCLUDED
#define SHADERY_GRAPH_GBUFFER_PASS_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/UnityGBuffer.hlsl"
#include "Shadery/GraphSurface.hlsl"

FragmentOutput frag(PackedVaryings interpolated) {
    InputData data;
    SurfaceData surface = ShaderyGraphSurface(UnpackVaryings(interpolated), data);
    return ShaderyLitToGbuffer(surface, data);
}

#endif

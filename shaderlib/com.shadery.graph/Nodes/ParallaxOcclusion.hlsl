// For the Parallax Occlusion Mapping node. The Core package's file does the marching.
#ifndef SHADERY_GRAPH_PARALLAX_OCCLUSION_INCLUDED
#define SHADERY_GRAPH_PARALLAX_OCCLUSION_INCLUDED

struct ShaderyRelief {
    float2 uv;
    int channel;
};

float ShaderyReliefHeight(float2 shift, float mip, ShaderyRelief relief, Texture2D map, SamplerState state) {
    return SAMPLE_TEXTURE2D_LOD(map, state, relief.uv + shift, mip)[relief.channel];
}

#define PerPixelHeightDisplacementParam ShaderyRelief
#define ComputePerPixelHeightDisplacement ShaderyReliefHeight
#define ParallaxOcclusionMapping ShaderyMarchRelief
#define POM_USER_DATA_PARAMETERS , Texture2D map, SamplerState state
#define POM_USER_DATA_ARGUMENTS , map, state
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/PerPixelDisplacement.hlsl"
#undef PerPixelHeightDisplacementParam
#undef ComputePerPixelHeightDisplacement
#undef ParallaxOcclusionMapping
#undef POM_USER_DATA_PARAMETERS
#undef POM_USER_DATA_ARGUMENTS

// The uv that the ray hits, then how far it went to get there. The object is taken to lie in its XZ plane.
float3 ShaderyParallaxOcclusion(Texture2D map, SamplerState state, int channel, float2 uv, float3 toCamera,
                                float amplitude, float2 tiling, float2 primitiveSize, float steps, float mip,
                                float lastMip) {
    float depth = amplitude / dot(abs(tiling), 0.5);
    float2 inverseScale = float2(length(UNITY_MATRIX_I_M[0].xyz), length(UNITY_MATRIX_I_M[2].xyz));
    float3 ray = float3(toCamera.xy * inverseScale * depth * tiling / primitiveSize, toCamera.z);
    ShaderyRelief relief = {uv, channel};
    real height;
    float2 shift = ShaderyMarchRelief(mip, lastMip, (int)clamp(steps, 1.0, 256.0), ray, relief, height, map, state);
    return float3(uv + shift, depth * (1.0 - height) / max(toCamera.z, 1e-4));
}

#endif

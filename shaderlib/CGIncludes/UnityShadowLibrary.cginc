// The built-in pipeline's shadow maps of spot and point lights, with hard edges.
#ifndef UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED
#define UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED

#include "UnityShaderVariables.cginc"

#if defined(SHADOWS_DEPTH) && defined(SPOT)
UNITY_DECLARE_SHADOWMAP(_ShadowMapTexture);

half UnitySampleShadowmap(float4 at) {
    return lerp(_LightShadowData.r, 1.0, UNITY_SAMPLE_SHADOW_PROJ(_ShadowMapTexture, at));
}
#elif defined(SHADOWS_CUBE)
UNITY_DECLARE_TEXCUBE_SHADOWMAP(_ShadowMapTexture);

half UnitySampleShadowmap(float3 fromLight) {
    float3 size = abs(fromLight);
    float along = max(max(size.x, max(size.y, size.z)) - _LightProjectionParams.z, 1e-5) * _LightProjectionParams.w;
    float4 at = float4(fromLight, 1.0 + _LightProjectionParams.x - _LightProjectionParams.y / along);
    return lerp(_LightShadowData.r, 1.0, UNITY_SAMPLE_TEXCUBE_SHADOW(_ShadowMapTexture, at));
}
#endif

float UnityComputeShadowFadeDistance(float3 world, float depth) {
    return lerp(depth, distance(world, unity_ShadowFadeCenterAndType.xyz), unity_ShadowFadeCenterAndType.w);
}
half UnityComputeShadowFade(float fadeDistance) {
    return saturate(fadeDistance * _LightShadowData.z + _LightShadowData.w);
}
half UnityMixRealtimeAndBakedShadows(half realtime, half baked, half fade) {
    return min(saturate(realtime + fade), baked);
}

half UnitySampleBakedOcclusion(float2 lightmapUV, float3 world) {
#if defined(SHADOWS_SHADOWMASK) && defined(LIGHTMAP_ON)
    return saturate(dot(UNITY_SAMPLE_TEX2D(unity_ShadowMask, lightmapUV), unity_OcclusionMaskSelector));
#else
    return 1.0;
#endif
}

#endif

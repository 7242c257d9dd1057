// The base, normal and emission maps that the stock shaders share.
#ifndef UNIVERSAL_INPUT_SURFACE_INCLUDED
#define UNIVERSAL_INPUT_SURFACE_INCLUDED

#include "Core.hlsl"
#include "SurfaceData.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/CommonMaterial.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/DebugMipmapStreamingMacros.hlsl"

Texture2D _BaseMap;
SamplerState sampler_BaseMap;
// Unity 6.1 moved this into each shader's UnityPerMaterial.
#if UNITY_VERSION < 60010000
float4 _BaseMap_TexelSize;
#define SHADERY_BASE_MAP_TEXEL_SIZE
#else
#define SHADERY_BASE_MAP_TEXEL_SIZE float4 _BaseMap_TexelSize;
#endif
#if SHADERY_URP >= 17
UNITY_TEXTURE_STREAMING_DEBUG_VARS_FOR_TEX(_BaseMap);
#else
float4 _BaseMap_MipInfo;
#endif
Texture2D _BumpMap;
SamplerState sampler_BumpMap;
Texture2D _EmissionMap;
SamplerState sampler_EmissionMap;

// Applies the alpha test. The map's alpha does not count when it holds smoothness.
half Alpha(half mapAlpha, half4 tint, half cutoff) {
#if defined(_SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A) || defined(_GLOSSINESS_FROM_BASE_ALPHA)
    return ShaderyAlphaTest(tint.a, cutoff);
#else
    return ShaderyAlphaTest(mapAlpha * tint.a, cutoff);
#endif
}

half4 SampleAlbedoAlpha(float2 uv, Texture2D map, SamplerState mapSampler) { return map.Sample(mapSampler, uv); }

half3 SampleNormal(float2 uv, Texture2D map, SamplerState mapSampler, half strength = 1.0) {
#if !defined(_NORMALMAP)
    return half3(0, 0, 1);
#elif BUMP_SCALE_NOT_SUPPORTED
    return UnpackNormal(map.Sample(mapSampler, uv));
#else
    return UnpackNormalScale(map.Sample(mapSampler, uv), strength);
#endif
}

half3 SampleEmission(float2 uv, half3 tint, Texture2D map, SamplerState mapSampler) {
#ifdef _EMISSION
    return tint * map.Sample(mapSampler, uv).rgb;
#else
    return 0.0;
#endif
}

#endif

// One set of stages serves all four passes of an opaque shader, so they cannot disagree about its shape. A pass
// defines PASS_SHADOW, PASS_DEPTH or PASS_NORMALS before it includes this file, or nothing for colour.
#ifndef EFFECTS_PASSES_INCLUDED
#define EFFECTS_PASSES_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

struct Surface
{
    float3 positionWS;
    float3 normalWS;
    half3 albedo;
    half metallic;
    half smoothness;
    half occlusion;
    half3 emission;
};

Surface MattSurface(float3 positionWS, float3 normalWS, half3 albedo)
{
    Surface surface = (Surface)0;
    surface.positionWS = positionWS;
    surface.normalWS = normalize(normalWS);
    surface.albedo = albedo;
    surface.occlusion = 1;
    return surface;
}

#ifdef PASS_SHADOW
float3 _LightDirection;
float3 _LightPosition;
#endif

float4 PassClipPosition(float3 positionWS, float3 normalWS)
{
#ifdef PASS_SHADOW
    #ifdef _CASTING_PUNCTUAL_LIGHT_SHADOW
    float3 toLight = normalize(_LightPosition - positionWS);
    #else
    float3 toLight = _LightDirection;
    #endif
    float4 positionCS = TransformWorldToHClip(ApplyShadowBias(positionWS, normalWS, toLight));
    // What stands before the light's near plane still casts a shadow.
    #if UNITY_REVERSED_Z
    positionCS.z = min(positionCS.z, UNITY_NEAR_CLIP_VALUE * positionCS.w);
    #else
    positionCS.z = max(positionCS.z, UNITY_NEAR_CLIP_VALUE * positionCS.w);
    #endif
    return positionCS;
#else
    return TransformWorldToHClip(positionWS);
#endif
}

// For each pixel, since the cascade depends on it.
float4 ShadowCoordinate(float3 positionWS, float4 pixel)
{
#ifdef _MAIN_LIGHT_SHADOWS_SCREEN
    return float4(GetNormalizedScreenSpaceUV(pixel), 0, 1);
#else
    return TransformWorldToShadowCoord(positionWS);
#endif
}

half4 LitColor(Surface surface, float4 pixel)
{
    InputData place = (InputData)0;
    place.positionWS = surface.positionWS;
    place.positionCS = pixel;
    place.normalWS = surface.normalWS;
    place.viewDirectionWS = GetWorldSpaceNormalizeViewDir(surface.positionWS);
    place.shadowCoord = ShadowCoordinate(surface.positionWS, pixel);
    place.bakedGI = SampleSH(surface.normalWS);
    place.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(pixel);
    place.shadowMask = 1;

    SurfaceData material = (SurfaceData)0;
    material.albedo = surface.albedo;
    material.metallic = surface.metallic;
    material.smoothness = surface.smoothness;
    material.occlusion = surface.occlusion;
    material.emission = surface.emission;
    material.normalTS = half3(0, 0, 1);
    material.alpha = 1;

    half3 color = UniversalFragmentPBR(place, material).rgb;
    half fog = InitializeInputDataFog(float4(surface.positionWS, 1), 0);
    return half4(MixFog(color, fog), 1);
}

half4 EncodedNormal(Surface surface)
{
#ifdef _GBUFFER_NORMALS_OCT
    return half4(PackFloat2To888(saturate(0.5 + 0.5 * PackNormalOctQuadEncode(surface.normalWS))), 0);
#else
    return half4(surface.normalWS, 0);
#endif
}

// What a fragment stage returns. A macro, so that the passes that need no surface do not work one out.
#if defined(PASS_SHADOW) || defined(PASS_DEPTH)
    #define PASS_OUTPUT(surface, pixel) half4((pixel).z, 0, 0, 0)
#elif defined(PASS_NORMALS)
    #define PASS_OUTPUT(surface, pixel) EncodedNormal(surface)
#else
    #define PASS_COLOR
    #define PASS_OUTPUT(surface, pixel) LitColor(surface, pixel)
#endif

#endif

// Attenuation and shadows in the built-in pipeline's forward passes. The macros read the vertex `v`.
#ifndef AUTOLIGHT_INCLUDED
#define AUTOLIGHT_INCLUDED

#include "UnityShadowLibrary.cginc"

#define unityShadowCoord float
#define unityShadowCoord2 float2
#define unityShadowCoord3 float3
#define unityShadowCoord4 float4
#define unityShadowCoord4x4 float4x4

// Shadows

#if defined(SHADOWS_SCREEN)
UNITY_DECLARE_SCREENSPACE_SHADOWMAP(_ShadowMapTexture);
half unitySampleShadow(float4 screenPosition) { return UNITY_SAMPLE_SCREEN_SHADOW(_ShadowMapTexture, screenPosition); }

#define SHADOW_COORDS(index) float4 _ShadowCoord : TEXCOORD##index;
#define TRANSFER_SHADOW(o) o._ShadowCoord = ComputeScreenPos(o.pos);
#define SHADOW_ATTENUATION(pixel) unitySampleShadow(pixel._ShadowCoord)
#elif defined(SHADOWS_DEPTH) && defined(SPOT)
#define SHADOW_COORDS(index) float4 _ShadowCoord : TEXCOORD##index;
#define TRANSFER_SHADOW(o) o._ShadowCoord = mul(unity_WorldToShadow[0], mul(unity_ObjectToWorld, v.vertex));
#define SHADOW_ATTENUATION(pixel) UnitySampleShadowmap(pixel._ShadowCoord)
#elif defined(SHADOWS_CUBE)
#define SHADOW_COORDS(index) float3 _ShadowCoord : TEXCOORD##index;
#define TRANSFER_SHADOW(o) o._ShadowCoord = mul(unity_ObjectToWorld, v.vertex).xyz - _LightPositionRange.xyz;
#define SHADOW_ATTENUATION(pixel) UnitySampleShadowmap(pixel._ShadowCoord)
#else
#define SHADOW_COORDS(index)
#define TRANSFER_SHADOW(o)
#define SHADOW_ATTENUATION(pixel) 1.0
#endif

// The newer forms need an interpolator only for screen-space shadows.
#ifdef SHADOWS_SCREEN
#define UNITY_SHADOW_COORDS(index) SHADOW_COORDS(index)
#define UNITY_TRANSFER_SHADOW(o, lightmapUV) TRANSFER_SHADOW(o)
#define UNITY_SHADOW_ATTENUATION(pixel, world) SHADOW_ATTENUATION(pixel)
#else
#define UNITY_SHADOW_COORDS(index)
#define UNITY_TRANSFER_SHADOW(o, lightmapUV)
#if defined(SHADOWS_DEPTH) && defined(SPOT)
#define UNITY_SHADOW_ATTENUATION(pixel, world) \
    UnitySampleShadowmap(mul(unity_WorldToShadow[0], float4((world).xyz, 1.0)))
#elif defined(SHADOWS_CUBE)
#define UNITY_SHADOW_ATTENUATION(pixel, world) UnitySampleShadowmap((world).xyz - _LightPositionRange.xyz)
#else
#define UNITY_SHADOW_ATTENUATION(pixel, world) 1.0
#endif
#endif

// Attenuation, from the position in the light's space. Textures hold the falloff and the cookie.

#if defined(POINT)
#define SHADERY_LIGHT_COORD float3
sampler2D_float _LightTexture0;
half ShaderyLightReach(float3 at) { return tex2D(_LightTexture0, dot(at, at).xx).r; }
#elif defined(SPOT)
#define SHADERY_LIGHT_COORD float4
sampler2D_float _LightTexture0;
sampler2D_float _LightTextureB0;
half UnitySpotCookie(float4 at) { return tex2D(_LightTexture0, 0.5 + at.xy / at.w).a; }
half UnitySpotAttenuate(float3 at) { return tex2D(_LightTextureB0, dot(at, at).xx).r; }
half ShaderyLightReach(float4 at) { return (at.z > 0.0) * UnitySpotCookie(at) * UnitySpotAttenuate(at.xyz); }
#elif defined(POINT_COOKIE)
#define SHADERY_LIGHT_COORD float3
samplerCUBE_float _LightTexture0;
sampler2D_float _LightTextureB0;
half ShaderyLightReach(float3 at) { return tex2D(_LightTextureB0, dot(at, at).xx).r * texCUBE(_LightTexture0, at).a; }
#elif defined(DIRECTIONAL_COOKIE)
#define SHADERY_LIGHT_COORD float2
sampler2D_float _LightTexture0;
half ShaderyLightReach(float2 at) { return tex2D(_LightTexture0, at).a; }
#endif

#ifdef SHADERY_LIGHT_COORD
float4x4 unity_WorldToLight;
SHADERY_LIGHT_COORD ShaderyToLight(float4 world) { return (SHADERY_LIGHT_COORD)mul(unity_WorldToLight, world); }

#define DECLARE_LIGHT_COORDS(index) SHADERY_LIGHT_COORD _LightCoord : TEXCOORD##index;
#define COMPUTE_LIGHT_COORDS(o) o._LightCoord = ShaderyToLight(mul(unity_ObjectToWorld, v.vertex));
#define LIGHT_ATTENUATION(pixel) (ShaderyLightReach(pixel._LightCoord) * SHADOW_ATTENUATION(pixel))
#define UNITY_LIGHT_ATTENUATION(name, pixel, world) \
    half name = ShaderyLightReach(ShaderyToLight(float4((world).xyz, 1.0))) * UNITY_SHADOW_ATTENUATION(pixel, world);
#else
#define DECLARE_LIGHT_COORDS(index)
#define COMPUTE_LIGHT_COORDS(o)
#define LIGHT_ATTENUATION(pixel) SHADOW_ATTENUATION(pixel)
#define UNITY_LIGHT_ATTENUATION(name, pixel, world) half name = UNITY_SHADOW_ATTENUATION(pixel, world);
#endif

#define LIGHTING_COORDS(light, shadow) DECLARE_LIGHT_COORDS(light) SHADOW_COORDS(shadow)
#define UNITY_LIGHTING_COORDS(light, shadow) DECLARE_LIGHT_COORDS(light) UNITY_SHADOW_COORDS(shadow)
#define TRANSFER_VERTEX_TO_FRAGMENT(o) COMPUTE_LIGHT_COORDS(o) TRANSFER_SHADOW(o)
#define UNITY_TRANSFER_LIGHTING(o, lightmapUV) COMPUTE_LIGHT_COORDS(o) UNITY_TRANSFER_SHADOW(o, lightmapUV)

#endif

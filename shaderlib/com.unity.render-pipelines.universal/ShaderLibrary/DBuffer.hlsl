// Applies the decal buffers to a surface. Each holds premultiplied values, and in alpha how much of the surface stays.
#ifndef UNIVERSAL_DBUFFER_INCLUDED
#define UNIVERSAL_DBUFFER_INCLUDED

#include "Core.hlsl"
#include "SurfaceData.hlsl"
#include "DecalInput.hlsl"

#if defined(_DBUFFER_MRT1) || defined(_DBUFFER_MRT2) || defined(_DBUFFER_MRT3)
#define _DBUFFER
#endif

#define DBufferType0 half4
#define DBufferType1 half4
#define DBufferType2 half4

Texture2D _DBufferTexture0;
Texture2D _DBufferTexture1;
Texture2D _DBufferTexture2;

void ApplyDecalToBaseColor(float4 positionCS, inout half3 color) {
    half4 decal = _DBufferTexture0.Load(int3(positionCS.xy, 0));
    color = color * decal.a + decal.rgb;
}

void ApplyDecalToBaseColorAndNormal(float4 positionCS, inout half3 color, inout half3 normalWS) {
    ApplyDecalToBaseColor(positionCS, color);
#if defined(_DBUFFER_MRT2) || defined(_DBUFFER_MRT3)
    // Byte 127 stands for zero.
    half4 decal = _DBufferTexture1.Load(int3(positionCS.xy, 0));
    normalWS = normalize(normalWS * decal.a + decal.xyz * 2.0 - 254.0 / 255.0);
#endif
}

void ApplyDecal(float4 positionCS, inout half3 color, inout half3 specular, inout half3 normalWS, inout half metallic,
                inout half occlusion, inout half smoothness) {
    ApplyDecalToBaseColorAndNormal(positionCS, color, normalWS);
#ifdef _DBUFFER_MRT3
    half4 decal = _DBufferTexture2.Load(int3(positionCS.xy, 0));
    metallic = metallic * decal.a + decal.r;
    occlusion = occlusion * decal.a + decal.g;
    smoothness = smoothness * decal.a + decal.b;
#endif
}

void ApplyDecalToSurfaceData(float4 positionCS, inout SurfaceData surface, inout InputData data) {
    half3 normalWS = data.normalWS;
    ApplyDecal(positionCS, surface.albedo, surface.specular, normalWS, surface.metallic, surface.occlusion,
               surface.smoothness);
    data.normalWS = normalWS;
}

#endif

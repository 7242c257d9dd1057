// The deferred renderer's targets: albedo and flags, specular and occlusion, normal and smoothness, light.
#ifndef UNIVERSAL_GBUFFERUTIL_INCLUDED
#define UNIVERSAL_GBUFFERUTIL_INCLUDED

#include "Lighting.hlsl"

#define kLightingInvalid -1
#define kLightingLit 1
#define kLightingSimpleLit 2

#define kMaterialFlagReceiveShadowsOff 1
#define kMaterialFlagSpecularHighlightsOff 2
#define kMaterialFlagSubtractiveMixedLighting 4
#define kMaterialFlagSpecularSetup 8
#define kLightFlagSubtractiveMixedLighting 4

// Up to three more targets, in this order: depth for a native render pass, the shadow mask, light layers.
#if defined(LIGHTMAP_ON) && defined(SHADOWS_SHADOWMASK) || defined(_DEFERRED_MIXED_LIGHTING)
#define OUTPUT_SHADOWMASK 1
#else
#define OUTPUT_SHADOWMASK 0
#endif
#ifdef _RENDER_PASS_ENABLED
#define SHADERY_GBUFFER_DEPTHS 1
#else
#define SHADERY_GBUFFER_DEPTHS 0
#endif
#if defined(_LIGHT_LAYERS) || defined(_WRITE_RENDERING_LAYERS)
#define SHADERY_GBUFFER_LAYERS 1
#else
#define SHADERY_GBUFFER_LAYERS 0
#endif
#define SHADERY_GBUFFER_EXTRAS (SHADERY_GBUFFER_DEPTHS + OUTPUT_SHADOWMASK + SHADERY_GBUFFER_LAYERS)

#if OUTPUT_SHADOWMASK && SHADERY_GBUFFER_DEPTHS
#define GBUFFER_SHADOWMASK GBuffer5
#elif OUTPUT_SHADOWMASK
#define GBUFFER_SHADOWMASK GBuffer4
#endif
#if SHADERY_GBUFFER_LAYERS && SHADERY_GBUFFER_EXTRAS == 3
#define GBUFFER_LIGHT_LAYERS GBuffer6
#elif SHADERY_GBUFFER_LAYERS && SHADERY_GBUFFER_EXTRAS == 2
#define GBUFFER_LIGHT_LAYERS GBuffer5
#elif SHADERY_GBUFFER_LAYERS
#define GBUFFER_LIGHT_LAYERS GBuffer4
#endif
#define GBUFFER_OPTIONAL_SLOT_1_TYPE half4

struct FragmentOutput {
    half4 GBuffer0 : SV_Target0;
    half4 GBuffer1 : SV_Target1;
    half4 GBuffer2 : SV_Target2;
    half4 GBuffer3 : SV_Target3;
#if SHADERY_GBUFFER_EXTRAS >= 1
#define GBUFFER_OPTIONAL_SLOT_1 GBuffer4
    half4 GBuffer4 : SV_Target4;
#endif
#if SHADERY_GBUFFER_EXTRAS >= 2
#define GBUFFER_OPTIONAL_SLOT_2 GBuffer5
    half4 GBuffer5 : SV_Target5;
#endif
#if SHADERY_GBUFFER_EXTRAS >= 3
#define GBUFFER_OPTIONAL_SLOT_3 GBuffer6
    half4 GBuffer6 : SV_Target6;
#endif
};

float PackMaterialFlags(uint flags) { return PackByte(flags); }
uint UnpackMaterialFlags(float stored) { return UnpackByte(stored); }

#ifdef _GBUFFER_NORMALS_OCT
half3 PackNormal(half3 normal) { return PackFloat2To888(saturate(0.5 + 0.5 * PackNormalOctQuadEncode(normal))); }
half3 UnpackNormal(half3 stored) { return UnpackNormalOctQuadEncode(Unpack888ToFloat2(stored) * 2.0 - 1.0); }
#else
half3 PackNormal(half3 normal) { return normal; }
half3 UnpackNormal(half3 stored) { return stored; }
#endif

uint ShaderyMaterialFlags() {
    uint flags = 0u;
#ifdef _RECEIVE_SHADOWS_OFF
    flags |= kMaterialFlagReceiveShadowsOff;
#endif
#ifdef _SPECULARHIGHLIGHTS_OFF
    flags |= kMaterialFlagSpecularHighlightsOff;
#endif
#if defined(LIGHTMAP_ON) && defined(_MIXED_LIGHTING_SUBTRACTIVE)
    flags |= kMaterialFlagSubtractiveMixedLighting;
#endif
#ifdef _SPECULAR_SETUP
    flags |= kMaterialFlagSpecularSetup;
#endif
    return flags;
}

FragmentOutput SurfaceDataToGbuffer(SurfaceData surface, InputData data, half3 indirect, int lightingMode) {
    FragmentOutput targets;
    targets.GBuffer0 = half4(surface.albedo, PackMaterialFlags(ShaderyMaterialFlags()));
    targets.GBuffer1 = half4(surface.specular, surface.occlusion);
    targets.GBuffer2 = half4(PackNormal(data.normalWS), surface.smoothness);
    targets.GBuffer3 = half4(indirect, 1.0);
#if SHADERY_GBUFFER_DEPTHS
    targets.GBuffer4 = data.positionCS.z;
#endif
#if OUTPUT_SHADOWMASK
    targets.GBUFFER_SHADOWMASK = data.shadowMask;
#endif
#if SHADERY_GBUFFER_LAYERS && SHADERY_URP == 12
    targets.GBUFFER_LIGHT_LAYERS = half4(PackByte(GetMeshRenderingLightLayer()), 0, 0, 0);
#elif SHADERY_GBUFFER_LAYERS
    targets.GBUFFER_LIGHT_LAYERS = half4(EncodeMeshRenderingLayer(), 0, 0, 0);
#endif
    return targets;
}

SurfaceData SurfaceDataFromGbuffer(half4 first, half4 second, half4 third, int lightingMode) {
    SurfaceData surface = ShaderyPlainSurface(first.rgb, 1.0);
    surface.specular = second.rgb;
    surface.smoothness = third.a;
    return surface;
}

// The metallic workflow stores only the reflectivity.
FragmentOutput BRDFDataToGbuffer(BRDFData brdf, InputData data, half smoothness, half3 indirect, half occlusion = 1.0) {
    SurfaceData surface = ShaderyPlainSurface(brdf.albedo, 1.0);
#ifdef _SPECULAR_SETUP
    surface.specular = brdf.specular;
#else
    surface.specular.r = brdf.reflectivity;
#endif
    surface.smoothness = smoothness;
    surface.occlusion = occlusion;
    return SurfaceDataToGbuffer(surface, data, indirect, kLightingLit);
}

FragmentOutput ShaderyLitToGbuffer(SurfaceData surface, InputData data) {
    BRDFData brdf;
    InitializeBRDFData(surface, brdf);
    half3 indirect =
        GlobalIllumination(brdf, data.bakedGI, surface.occlusion, data.positionWS, data.normalWS, data.viewDirectionWS);
    return BRDFDataToGbuffer(brdf, data, surface.smoothness, surface.emission + indirect, surface.occlusion);
}

BRDFData BRDFDataFromGbuffer(half4 first, half4 second, half4 third) {
    bool hasSpecular = HasFlag(UnpackMaterialFlags(first.a), kMaterialFlagSpecularSetup);
    half reflectivity = hasSpecular ? ReflectivitySpecular(second.rgb) : second.r;
    half3 specular =
        hasSpecular ? second.rgb : lerp(kDielectricSpec.rgb, first.rgb, MetallicFromReflectivity(second.r));
    return ShaderyMakeBRDF(first.rgb, first.rgb * (1.0 - reflectivity), specular, reflectivity, third.a);
}

InputData InputDataFromGbufferAndWorldPosition(half4 third, float3 positionWS) {
    InputData data = (InputData)0;
    data.positionWS = positionWS;
    data.normalWS = normalize(UnpackNormal(third.xyz));
    data.viewDirectionWS = GetWorldSpaceNormalizeViewDir(positionWS);
    return data;
}

#endif

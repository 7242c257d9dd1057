// URP's reflectance model: Lambert, and GGX with an approximate visibility and Fresnel term.
#ifndef UNIVERSAL_BRDF_INCLUDED
#define UNIVERSAL_BRDF_INCLUDED

#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/BSDF.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/CommonMaterial.hlsl"
#include "Deprecated.hlsl"
#include "SurfaceData.hlsl"

#define kDielectricSpec half4(0.04, 0.04, 0.04, 1.0 - 0.04)

struct BRDFData {
    half3 albedo;
    half3 diffuse;
    half3 specular;
    half reflectivity;
    half perceptualRoughness;
    half roughness;
    half roughness2;
    half grazingTerm;
    half normalizationTerm;
    half roughness2MinusOne;
};

half ReflectivitySpecular(half3 specular) { return max(specular.r, max(specular.g, specular.b)); }
half OneMinusReflectivityMetallic(half metallic) { return kDielectricSpec.a * (1.0 - metallic); }
half MetallicFromReflectivity(half reflectivity) { return (reflectivity - kDielectricSpec.r) / kDielectricSpec.a; }

// Sets every field that follows from the roughness.
void ShaderySetRoughness(inout BRDFData brdf, half perceptualRoughness) {
    half roughness = max(perceptualRoughness * perceptualRoughness, HALF_MIN_SQRT);
    brdf.perceptualRoughness = perceptualRoughness;
    brdf.roughness = roughness;
    brdf.roughness2 = roughness * roughness;
    brdf.roughness2MinusOne = brdf.roughness2 - 1.0;
    brdf.normalizationTerm = 4.0 * roughness + 2.0;
}

BRDFData ShaderyMakeBRDF(half3 albedo, half3 diffuse, half3 specular, half reflectivity, half smoothness) {
    BRDFData brdf = (BRDFData)0;
    brdf.albedo = albedo;
    brdf.diffuse = diffuse;
    brdf.specular = specular;
    brdf.reflectivity = reflectivity;
    brdf.grazingTerm = saturate(reflectivity + smoothness);
    ShaderySetRoughness(brdf, 1.0 - smoothness);
    return brdf;
}

void InitializeBRDFDataDirect(half3 albedo, half3 diffuse, half3 specular, half reflectivity, half transmitted,
                              half smoothness, inout half alpha, out BRDFData brdf) {
    brdf = ShaderyMakeBRDF(albedo, diffuse, specular, reflectivity, smoothness);
#ifdef _ALPHAPREMULTIPLY_ON
    // Glass keeps its reflections.
    brdf.diffuse *= alpha;
#if SHADERY_URP == 12
    alpha = reflectivity + alpha * transmitted;
#endif
#endif
}

void InitializeBRDFDataDirect(half3 diffuse, half3 specular, half reflectivity, half transmitted, half smoothness,
                              inout half alpha, out BRDFData brdf) {
    InitializeBRDFDataDirect(half3(0, 0, 0), diffuse, specular, reflectivity, transmitted, smoothness, alpha, brdf);
}

void InitializeBRDFData(half3 albedo, half metallic, half3 specular, half smoothness, inout half alpha,
                        out BRDFData brdf) {
#ifdef _SPECULAR_SETUP
    half transmitted = 1.0 - ReflectivitySpecular(specular);
    half3 diffuse = albedo * (SHADERY_URP == 12 ? 1.0 - specular : transmitted.xxx);
    half3 headOn = specular;
#else
    half transmitted = OneMinusReflectivityMetallic(metallic);
    half3 diffuse = albedo * transmitted;
    half3 headOn = lerp(kDielectricSpec.rgb, albedo, metallic);
#endif
    InitializeBRDFDataDirect(albedo, diffuse, headOn, 1.0 - transmitted, transmitted, smoothness, alpha, brdf);
}

void InitializeBRDFData(inout SurfaceData surface, out BRDFData brdf) {
    InitializeBRDFData(surface.albedo, surface.metallic, surface.specular, surface.smoothness, surface.alpha, brdf);
}

// Clear coat

#if defined(_CLEARCOAT) || defined(_CLEARCOATMAP)
#define SHADERY_CLEAR_COAT
#endif

half3 ConvertF0ForClearCoat15(half3 f0) {
#if SHADERY_URP >= 14 || defined(SHADER_API_MOBILE)
    return ConvertF0ForAirInterfaceToF0ForClearCoat15Fast(f0);
#else
    return ConvertF0ForAirInterfaceToF0ForClearCoat15(f0);
#endif
}

// Also changes the base, which now lies under a rough layer of index 1.5.
void InitializeBRDFDataClearCoat(half mask, half smoothness, inout BRDFData base, out BRDFData coat) {
    coat = ShaderyMakeBRDF(half3(1, 1, 1), kDielectricSpec.aaa, kDielectricSpec.rgb, kDielectricSpec.r, smoothness);
#ifndef SHADER_API_MOBILE
    half refraction = lerp(1.0, CLEAR_COAT_IETA, mask);
    half variance = RoughnessToVariance(Sq(base.perceptualRoughness)) * refraction * refraction;
    ShaderySetRoughness(base, sqrt(VarianceToRoughness(variance)));
#endif
    base.specular = lerp(base.specular, ConvertF0ForClearCoat15(base.specular), mask);
}

BRDFData CreateClearCoatBRDFData(SurfaceData surface, inout BRDFData base) {
    BRDFData coat = (BRDFData)0;
#ifdef SHADERY_CLEAR_COAT
    InitializeBRDFDataClearCoat(surface.clearCoatMask, surface.clearCoatSmoothness, base, coat);
#endif
    return coat;
}

// Light from the surroundings

half3 EnvironmentBRDFSpecular(BRDFData brdf, half fresnel) {
    return lerp(brdf.specular, brdf.grazingTerm, fresnel) / (1.0 + brdf.roughness2);
}
half3 EnvironmentBRDF(BRDFData brdf, half3 irradiance, half3 reflection, half fresnel) {
    return irradiance * brdf.diffuse + reflection * EnvironmentBRDFSpecular(brdf, fresnel);
}
half3 EnvironmentBRDFClearCoat(BRDFData coat, half mask, half3 reflection, half fresnel) {
    return reflection * EnvironmentBRDFSpecular(coat, fresnel) * mask;
}

// Light from one direction. Zioma, "Optimizing PBR" (SIGGRAPH 2015):
// r^2 / ((NdotH^2 (r^2 - 1) + 1)^2 LdotH^2 (4r + 2))
half DirectBRDFSpecular(BRDFData brdf, half3 normal, half3 toLight, half3 toCamera) {
    float3 halfway = SafeNormalize(float3(toLight) + float3(toCamera));
    float lobe = Sq(saturate(dot(float3(normal), halfway))) * brdf.roughness2MinusOne + 1.00001;
    float visibility = max(Sq(saturate(dot(float3(toLight), halfway))), 0.1) * brdf.normalizationTerm;
    float highlight = brdf.roughness2 / (lobe * lobe * visibility);
#if REAL_IS_HALF
    highlight = clamp(highlight - HALF_MIN, 0.0, SHADERY_URP == 12 ? 100.0 : 1000.0);
#endif
    return highlight;
}

half3 DirectBDRF(BRDFData brdf, half3 normal, half3 toLight, half3 toCamera, bool noHighlight) {
    if (noHighlight) return brdf.diffuse;
    return brdf.diffuse + brdf.specular * DirectBRDFSpecular(brdf, normal, toLight, toCamera);
}

#ifdef _SPECULARHIGHLIGHTS_OFF
#define SHADERY_NO_HIGHLIGHT true
#else
#define SHADERY_NO_HIGHLIGHT false
#endif

half3 DirectBRDF(BRDFData brdf, half3 normal, half3 toLight, half3 toCamera) {
    return DirectBDRF(brdf, normal, toLight, toCamera, SHADERY_NO_HIGHLIGHT);
}

#endif

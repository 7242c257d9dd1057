// The Standard shader's reflectance model.
#ifndef UNITY_STANDARD_BRDF_INCLUDED
#define UNITY_STANDARD_BRDF_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"
#include "UnityLightingCommon.cginc"

float PerceptualRoughnessToRoughness(float perceptual) { return perceptual * perceptual; }
half RoughnessToPerceptualRoughness(half roughness) { return sqrt(roughness); }
float SmoothnessToPerceptualRoughness(float smoothness) { return 1.0 - smoothness; }
half SmoothnessToRoughness(half smoothness) { return PerceptualRoughnessToRoughness(1.0 - smoothness); }
half PerceptualRoughnessToSpecPower(half perceptual) {
    half roughness = perceptual * perceptual;
    return max(2.0 / max(roughness * roughness, 1e-4) - 2.0, 1e-4);
}

#define SHADERY_POWERS(T) T Pow4(T x) { return (x * x) * (x * x); } T Pow5(T x) { return Pow4(x) * x; }
SHADERY_POWERS(half)
SHADERY_POWERS(half2)
SHADERY_POWERS(half3)
SHADERY_POWERS(half4)

half DotClamped(half3 a, half3 b) { return saturate(dot(a, b)); }
half LambertTerm(half3 normal, half3 toLight) { return saturate(dot(normal, toLight)); }
half BlinnTerm(half3 normal, half3 halfway) { return saturate(dot(normal, halfway)); }
float3 Unity_SafeNormalize(float3 v) { return v * rsqrt(max(dot(v, v), 0.001)); }

half3 FresnelLerp(half3 f0, half3 f90, half cosine) { return lerp(f0, f90, Pow5(half(1.0 - cosine))); }
half3 FresnelLerpFast(half3 f0, half3 f90, half cosine) { return lerp(f0, f90, Pow4(half(1.0 - cosine))); }
half3 FresnelTerm(half3 f0, half cosine) { return FresnelLerp(f0, half3(1, 1, 1), cosine); }

// Burley's model, without the division by pi.
half DisneyDiffuse(half NdotV, half NdotL, half LdotH, half perceptual) {
    half2 sides = lerp(1.0, 0.5 + 2.0 * perceptual * LdotH * LdotH, Pow5(half2(1.0 - NdotL, 1.0 - NdotV)));
    return sides.x * sides.y;
}

half SmithVisibilityTerm(half NdotL, half NdotV, half k) {
    return 1.0 / (lerp(NdotL, 1.0, k) * lerp(NdotV, 1.0, k) + 1e-5);
}
half SmithBeckmannVisibilityTerm(half NdotL, half NdotV, half roughness) {
    return 0.25 * SmithVisibilityTerm(NdotL, NdotV, roughness * sqrt(2.0 * UNITY_INV_PI));
}
float SmithJointGGXVisibilityTerm(float NdotL, float NdotV, float roughness) {
    return 0.5 / (lerp(2.0 * NdotL * NdotV, NdotL + NdotV, roughness) + 1e-5);
}
float GGXTerm(float NdotH, float roughness) {
    float squared = roughness * roughness;
    float lobe = 1.0 + NdotH * NdotH * (squared - 1.0);
    return UNITY_INV_PI * squared / (lobe * lobe + 1e-7);
}
half NDFBlinnPhongNormalizedTerm(half NdotH, half power) {
    return pow(abs(NdotH), power) * (power + 2.0) * UNITY_INV_TWO_PI;
}

half4 BRDF1_Unity_PBS(half3 diffuse, half3 specular, half transmitted, half smoothness, float3 normal, float3 toCamera,
                      UnityLight light, UnityIndirect indirect) {
    float3 halfway = Unity_SafeNormalize(light.dir + toCamera);
    half NdotV = abs(dot(normal, toCamera));
    half NdotL = LambertTerm(normal, light.dir);
    half LdotH = DotClamped(light.dir, halfway);
    float roughness = max(SmoothnessToRoughness(smoothness), 0.002);

    float highlight = UNITY_PI * GGXTerm(BlinnTerm(normal, halfway), roughness) *
                      SmithJointGGXVisibilityTerm(NdotL, NdotV, roughness);
#ifdef _SPECULARHIGHLIGHTS_OFF
    highlight = 0.0;
#endif
    half3 response = diffuse * DisneyDiffuse(NdotV, NdotL, LdotH, 1.0 - smoothness) +
                     (any(specular) ? highlight : 0.0) * FresnelTerm(specular, LdotH);
    half3 mirror =
        FresnelLerp(specular, saturate(1.0 + smoothness - transmitted), NdotV) / (1.0 + roughness * roughness);
    return half4(response * light.color * NdotL + diffuse * indirect.diffuse + mirror * indirect.specular, 1.0);
}

// Unity has two cheaper approximations of the same model for mobile targets.
#define BRDF2_Unity_PBS BRDF1_Unity_PBS
#define BRDF3_Unity_PBS BRDF1_Unity_PBS

#include "UnityImageBasedLighting.cginc"

#endif

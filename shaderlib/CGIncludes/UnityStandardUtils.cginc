// The Standard shader's material helpers.
#ifndef UNITY_STANDARD_UTILS_INCLUDED
#define UNITY_STANDARD_UTILS_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"

half SpecularStrength(half3 specular) { return max(specular.r, max(specular.g, specular.b)); }
half OneMinusReflectivityFromMetallic(half metallic) { return unity_ColorSpaceDielectricSpec.a * (1.0 - metallic); }

// These two return the diffuse colour.
half3 EnergyConservationBetweenDiffuseAndSpecular(half3 albedo, half3 specular, out half transmitted) {
    transmitted = 1.0 - SpecularStrength(specular);
    return albedo * transmitted;
}
half3 DiffuseAndSpecularFromMetallic(half3 albedo, half metallic, out half3 specular, out half transmitted) {
    transmitted = OneMinusReflectivityFromMetallic(metallic);
    specular = lerp(unity_ColorSpaceDielectricSpec.rgb, albedo, metallic);
    return albedo * transmitted;
}

half3 PreMultiplyAlpha(half3 diffuse, half alpha, half transmitted, out half blendAlpha) {
#ifdef _ALPHAPREMULTIPLY_ON
    blendAlpha = lerp(1.0, alpha, transmitted);
    return diffuse * alpha;
#else
    blendAlpha = alpha;
    return diffuse;
#endif
}

half LerpOneTo(half value, half t) { return lerp(1.0, value, t); }
half3 LerpWhiteTo(half3 value, half t) { return lerp(1.0, value, t); }
half2 ParallaxOffset1Step(half height, half amplitude, half3 viewTS) {
    return ParallaxOffset(height, amplitude, viewTS);
}

half3 UnpackScaleNormal(half4 texel, half strength) { return UnpackNormalWithScale(texel, strength); }
half3 UnpackScaleNormalRGorAG(half4 texel, half strength) { return UnpackNormalWithScale(texel, strength); }
half3 UnpackScaleNormalDXT5nm(half4 texel, half strength) { return ShaderyCompleteNormal(texel.ag, strength); }
half3 BlendNormals(half3 base, half3 detail) { return normalize(half3(base.xy + detail.xy, base.z * detail.z)); }

half3x3 CreateTangentToWorldPerVertex(half3 normal, half3 tangent, half handedness) {
    return half3x3(tangent, cross(normal, tangent) * (handedness * unity_WorldTransformParams.w), normal);
}

// The ambient probe's high band is evaluated at vertices, and the rest at pixels.
half3 ShadeSHPerVertex(half3 normal, half3 ambient) { return ambient + SHEvalLinearL2(half4(normal, 1.0)); }
half3 ShadeSHPerPixel(half3 normal, half3 ambient, float3 position) {
    return ShaderyToActiveSpace(max(ambient + SHEvalLinearL0L1(half4(normal, 1.0)), 0.0));
}

float3 BoxProjectedCubemapDirection(float3 ray, float3 position, float4 probe, float4 boxMin, float4 boxMax) {
    if (probe.w <= 0.0) return ray;
    float3 toWalls = ((ray > 0.0 ? boxMax.xyz : boxMin.xyz) - position) / ray;
    return position + ray * min(toWalls.x, min(toWalls.y, toWalls.z)) - probe.xyz;
}

#endif

// Lookups in a convolved cubemap, and importance sampling.
#ifndef UNITY_IMAGE_BASED_LIGHTING_HLSL_INCLUDED
#define UNITY_IMAGE_BASED_LIGHTING_HLSL_INCLUDED

#include "CommonLighting.hlsl"
#include "CommonMaterial.hlsl"
#include "BSDF.hlsl"
#include "Sampling/Sampling.hlsl"

#ifndef UNITY_SPECCUBE_LOD_STEPS
#define UNITY_SPECCUBE_LOD_STEPS 6
#endif

real PerceptualRoughnessToMipmapLevel(real perceptual, uint lastMip) {
    return lastMip * perceptual * (1.7 - 0.7 * perceptual);
}
real PerceptualRoughnessToMipmapLevel(real perceptual) {
    return PerceptualRoughnessToMipmapLevel(perceptual, uint(UNITY_SPECCUBE_LOD_STEPS));
}
// By way of the Phong exponent of the reflected lobe.
real PerceptualRoughnessToMipmapLevel(real perceptual, real NdotR) {
    real exponent = (2.0 / max(Pow4(perceptual), REAL_EPS) - 2.0) / (4.0 * max(NdotR, REAL_EPS));
    return UNITY_SPECCUBE_LOD_STEPS * pow(abs(2.0 / (exponent + 2.0)), 0.25);
}
real MipmapLevelToPerceptualRoughness(real mip) {
    return saturate((1.7 - sqrt(2.89 - 2.8 * saturate(mip / UNITY_SPECCUBE_LOD_STEPS))) / 1.4);
}

// Bent normals for anisotropic reflections, after McAuley, "Rendering the World of Far Cry 4".
float3 ComputeViewFacingNormal(float3 toCamera, float3 tangent) { return Orthonormalize(toCamera, tangent); }
real3 GetAnisotropicModifiedNormal(real3 grain, real3 normal, real3 toCamera, real anisotropy) {
    return NLerp(normal, ComputeViewFacingNormal(toCamera, grain), anisotropy);
}
void GetGGXAnisotropicModifiedNormalAndRoughness(real3 bitangent, real3 tangent, real3 normal, real3 toCamera,
                                                 real anisotropy, real perceptual, out real3 bentNormal,
                                                 out real bentPerceptual) {
    real bend = abs(anisotropy) * saturate(1.5 * sqrt(perceptual));
    bentNormal = GetAnisotropicModifiedNormal(anisotropy < 0.0 ? tangent : bitangent, normal, toCamera, bend);
    bentPerceptual = perceptual * saturate(1.2 - abs(anisotropy));
}

// A rough lobe peaks between the mirror direction and the normal. The result is not normalised.
real3 GetSpecularDominantDir(real3 normal, real3 mirror, real perceptual, real NdotV) {
    real roughness = perceptual * perceptual;
    real narrowing = saturate((1.0 - roughness) * (1.0 - roughness + NdotV * NdotV));
    return lerp(normal, mirror, (sqrt(1.0 - roughness) + roughness) * narrowing);
}

float InfluenceFadeNormalWeight(float3 normal, float3 fromCenter) {
    return saturate(1.5 - 2.5 * dot(normal, fromCenter));
}

// `frame` has the normal as its last row. With `viewIsNormal`, toCamera is not read.
void SampleGGXDir(real2 u, real3 toCamera, real3x3 frame, real roughness, out real3 toLight, out real NdotL,
                  out real NdotH, out real VdotH, bool viewIsNormal = false) {
    NdotH = sqrt(SafeDiv(1.0 - u.x, 1.0 + u.x * (roughness * roughness - 1.0)));
    real3 halfway = SphericalToCartesian(TWO_PI * u.y, NdotH);
    real3 view = viewIsNormal ? real3(0, 0, 1) : mul(frame, toCamera);
    VdotH = saturate(dot(view, halfway));
    real3 local = 2.0 * VdotH * halfway - view;
    NdotL = local.z;
    toLight = mul(local, frame);
}

void SampleAnisoGGXDir(real2 u, real3 toCamera, real3 normal, real3 tangent, real3 bitangent, real along, real across,
                       out real3 halfway, out real3 toLight) {
    real2 slope = ShaderyPolar(sqrt(u.x / (1.0 - u.x)), u.y) * real2(along, across);
    halfway = normalize(normal + slope.x * tangent + slope.y * bitangent);
    toLight = 2.0 * saturate(dot(toCamera, halfway)) * halfway - toCamera;
}

void ImportanceSampleLambert(real2 u, real3x3 frame, out real3 toLight, out real NdotL, out real weight) {
    toLight = SampleHemisphereCosine(u.x, u.y, frame[2]);
    NdotL = saturate(dot(frame[2], toLight));
    weight = 1.0;
}

// The weight leaves out the Fresnel term.
void ImportanceSampleGGX(real2 u, real3 toCamera, real3x3 frame, real roughness, real NdotV, out real3 toLight,
                         out real VdotH, out real NdotL, out real weight) {
    real NdotH;
    SampleGGXDir(u, toCamera, frame, roughness, toLight, NdotL, NdotH, VdotH);
    weight = 4.0 * V_SmithJointGGX(NdotL, NdotV, roughness) * NdotL * VdotH / NdotH;
}

void ImportanceSampleAnisoGGX(real2 u, real3 toCamera, real3x3 frame, real along, real across, real NdotV,
                              out real3 toLight, out real VdotH, out real NdotL, out real weight) {
    real3 halfway;
    SampleAnisoGGXDir(u, toCamera, frame[2], frame[0], frame[1], along, across, halfway, toLight);
    real3 view = mul(frame, toCamera);
    real3 light = mul(frame, toLight);
    VdotH = saturate(dot(toCamera, halfway));
    NdotL = saturate(light.z);
    weight = 4.0 * V_SmithJointGGXAniso(view.x, view.y, NdotV, light.x, light.y, NdotL, along, across) * NdotL * VdotH /
             saturate(dot(frame[2], halfway));
}

// Heitz, "Sampling the GGX Distribution of Visible Normals". The results are in the frame's own space.
void SampleAnisoGGXVisibleNormal(float2 u, float3 toCamera, float3x3 frame, float along, float across, out float3 view,
                                 out float3 halfway, out float VdotH) {
    view = mul(frame, toCamera);
    float3 stretch = float3(along, across, 1.0);
    float3 pole = normalize(view * stretch);
    float3 side = pole.z < 0.9999 ? normalize(float3(-pole.y, pole.x, 0.0)) : float3(1, 0, 0);
    float2 disk = SampleDiskUniform(u.x, u.y);
    disk.y = lerp(SinFromCos(disk.x), disk.y, 0.5 + 0.5 * pole.z);
    float3 normal = mul(float3(disk, SafeSqrt(1.0 - dot(disk, disk))), GetLocalFrame(pole, side));
    halfway = normalize(float3(normal.xy, max(normal.z, 0.0)) * stretch);
    VdotH = saturate(dot(view, halfway));
}
void SampleGGXVisibleNormal(float2 u, float3 toCamera, float3x3 frame, float roughness, out float3 view,
                            out float3 halfway, out float VdotH) {
    SampleAnisoGGXVisibleNormal(u, toCamera, frame, roughness, roughness, view, halfway, VdotH);
}

// One texel of the split-sum table. Reflectance is lerp(x, y, f0); z is the diffuse term less a half.
real4 IntegrateGGXAndDisneyDiffuseFGD(real NdotV, real roughness, uint count = 4096) {
    real3 toCamera = real3(SinFromCos(NdotV), 0.0, NdotV);
    real3 sum = 0.0;
    for (uint index = 0u; index < count; ++index) {
        real2 u = Hammersley2d(index, count);
        real3 toLight;
        real VdotH, NdotL, weight;
        ImportanceSampleGGX(u, toCamera, k_identity3x3, roughness, NdotV, toLight, VdotH, NdotL, weight);
        if (NdotL > 0.0) sum.xy += weight * real2(ShaderySchlickWeight(VdotH), 1.0);
        ImportanceSampleLambert(u, k_identity3x3, toLight, NdotL, weight);
        if (NdotL > 0.0) sum.z += DisneyDiffuseNoPI(NdotV, NdotL, dot(toLight, toCamera), sqrt(roughness));
    }
    return real4(sum / count - real3(0.0, 0.0, 0.5), 0.0);
}

uint GetIBLRuntimeFilterSampleCount(uint mip) {
    const uint counts[8] = {0, 21, 34, 55, 89, 89, 89, 0};
    return counts[min(mip, 7u)];
}

#endif

// Fresnel, distribution, visibility and diffuse terms. Roughness is GGX's alpha.
#ifndef UNITY_BSDF_INCLUDED
#define UNITY_BSDF_INCLUDED

#include "Color.hlsl"

struct CBSDF {
    float3 diffR;
    float3 specR;
    float3 diffT;
    float3 specT;
};

// Fresnel

real ShaderySchlickWeight(real cosine) { return Pow4(1.0 - cosine) * (1.0 - cosine); }
real F_Schlick(real f0, real f90, real cosine) { return lerp(f0, f90, ShaderySchlickWeight(cosine)); }
real3 F_Schlick(real3 f0, real f90, real cosine) { return lerp(f0, f90, ShaderySchlickWeight(cosine)); }
real F_Schlick(real f0, real cosine) { return F_Schlick(f0, real(1.0), cosine); }
real3 F_Schlick(real3 f0, real cosine) { return F_Schlick(f0, real(1.0), cosine); }
real F_Transm_Schlick(real f0, real f90, real cosine) { return 1.0 - F_Schlick(f0, f90, cosine); }
real3 F_Transm_Schlick(real3 f0, real f90, real cosine) { return 1.0 - F_Schlick(f0, f90, cosine); }
real F_Transm_Schlick(real f0, real cosine) { return 1.0 - F_Schlick(f0, cosine); }
real3 F_Transm_Schlick(real3 f0, real cosine) { return 1.0 - F_Schlick(f0, cosine); }

#if SHADERY_URP >= 14
real CosCriticalAngle(real eta) { return SafeSqrt(1.0 - eta * eta); }
#endif

// Cook and Torrance's exact form, for unpolarised light.
real F_FresnelDielectric(real ior, real c) {
    // Past the critical angle g is zero, and all the light is reflected.
    real g = SafeSqrt(ior * ior + c * c - 1.0);
    return 0.5 * Sq((g - c) / (g + c)) * (1.0 + Sq((c * (g + c) - 1.0) / (c * (g - c) + 1.0)));
}

// `extinction2` is the square of the index's imaginary part.
real3 F_FresnelConductor(real3 eta, real3 extinction2, real c) {
    real sine2 = 1.0 - c * c;
    real3 realPart = eta * eta - extinction2 - sine2;
    real3 modulus = sqrt(realPart * realPart + 4.0 * eta * eta * extinction2);
    real3 mixed = c * sqrt(2.0 * (modulus + realPart));
    real3 s = (modulus + c * c - mixed) / (modulus + c * c + mixed);
    real3 base = modulus * c * c + sine2 * sine2;
    return 0.5 * s * (1.0 + (base - mixed * sine2) / (base + mixed * sine2));
}

TEMPLATE_2_REAL(IorToFresnel0, inside, outside, return Sq((inside - outside) / (inside + outside)))
real IorToFresnel0(real inside) { return Sq((inside - 1.0) / (inside + 1.0)); }
TEMPLATE_1_REAL(Fresnel0ToIor, f0, return 2.0 / (1.0 - sqrt(f0)) - 1.0)

// Fits of the reflectance under a coat of index 1.5.
TEMPLATE_1_REAL(ConvertF0ForAirInterfaceToF0ForClearCoat15, f0,
                return saturate(((0.978946 - 0.283835 * f0) * f0 + 0.326846) * f0 - 0.0256868))
TEMPLATE_1_REAL(ConvertF0ForAirInterfaceToF0ForClearCoat15Fast, f0,
                return saturate((0.526868 * f0 + 0.529324) * f0 - 0.0482256))

// Gulbrandsen, "Artist Friendly Metallic Fresnel".
real3 GetIorN(real3 f0, real3 edgeTint) { return lerp((1.0 - f0) / (1.0 + f0), Fresnel0ToIor(f0), edgeTint); }
// Gulbrandsen's formula has (n - 1)^2 where Unity's has (f0 - 1)^2.
real3 getIorK2(real3 f0, real3 n) { return (f0 * Sq(n + 1.0) - Sq(f0 - 1.0)) / (1.0 - f0); }

// Both the argument and the result point away from the surface.
real3 CoatRefract(real3 direction, real3 normal, real ratio) {
    real cosine = saturate(dot(normal, direction));
    return ratio * (direction - cosine * normal) + normal * sqrt(1.0 - ratio * ratio * (1.0 - cosine * cosine));
}

// GGX. Heitz, "Understanding the Masking-Shadowing Function in Microfacet-Based BRDFs".

real D_GGXNoPI(real NdotH, real roughness) {
    real squared = roughness * roughness;
    return SafeDiv(squared, Sq(1.0 + NdotH * NdotH * (squared - 1.0)));
}
real D_GGX(real NdotH, real roughness) { return D_GGXNoPI(NdotH, roughness) * INV_PI; }

float Lambda_GGX(float roughness, float3 v) { return 0.5 * length(float3(v.xy * roughness / v.z, 1.0)) - 0.5; }
real G_MaskingSmithGGX(real NdotV, real roughness) {
    return 2.0 / (1.0 + sqrt(1.0 + Sq(roughness) * (1.0 / Sq(NdotV) - 1.0)));
}

real GetSmithJointGGXPartLambdaV(real NdotV, real roughness) { return sqrt(lerp(Sq(NdotV), 1.0, Sq(roughness))); }
real V_SmithJointGGX(real NdotL, real NdotV, real roughness, real viewPart) {
    return 0.5 / max(NdotL * viewPart + NdotV * GetSmithJointGGXPartLambdaV(NdotL, roughness), REAL_MIN);
}
real V_SmithJointGGX(real NdotL, real NdotV, real roughness) {
    return V_SmithJointGGX(NdotL, NdotV, roughness, GetSmithJointGGXPartLambdaV(NdotV, roughness));
}
real DV_SmithJointGGX(real NdotH, real NdotL, real NdotV, real roughness, real viewPart) {
    return D_GGX(NdotH, roughness) * V_SmithJointGGX(NdotL, NdotV, roughness, viewPart);
}
real DV_SmithJointGGX(real NdotH, real NdotL, real NdotV, real roughness) {
    return D_GGX(NdotH, roughness) * V_SmithJointGGX(NdotL, NdotV, roughness);
}

real GetSmithJointGGXPartLambdaVApprox(real NdotV, real roughness) { return lerp(NdotV, 1.0, roughness); }
real V_SmithJointGGXApprox(real NdotL, real NdotV, real roughness, real viewPart) {
    return 0.5 / (NdotL * viewPart + NdotV * lerp(NdotL, 1.0, roughness));
}
real V_SmithJointGGXApprox(real NdotL, real NdotV, real roughness) {
    return V_SmithJointGGXApprox(NdotL, NdotV, roughness, lerp(NdotV, 1.0, roughness));
}

// Anisotropic GGX, with a roughness along the tangent and one across it.

real D_GGXAnisoNoPI(real TdotH, real BdotH, real NdotH, real along, real across) {
    real area = along * across;
    return SafeDiv(area * area * area, Sq(Length2(float3(TdotH * across, BdotH * along, NdotH * area))));
}
real D_GGXAniso(real TdotH, real BdotH, real NdotH, real along, real across) {
    return D_GGXAnisoNoPI(TdotH, BdotH, NdotH, along, across) * INV_PI;
}

real GetSmithJointGGXAnisoPartLambdaV(real TdotV, real BdotV, real NdotV, real along, real across) {
    return length(real3(TdotV * along, BdotV * across, NdotV));
}
real V_SmithJointGGXAniso(real TdotV, real BdotV, real NdotV, real TdotL, real BdotL, real NdotL, real along,
                          real across, real viewPart) {
    real lightPart = GetSmithJointGGXAnisoPartLambdaV(TdotL, BdotL, NdotL, along, across);
    return 0.5 / max(NdotL * viewPart + NdotV * lightPart, REAL_MIN);
}
real V_SmithJointGGXAniso(real TdotV, real BdotV, real NdotV, real TdotL, real BdotL, real NdotL, real along,
                          real across) {
    return V_SmithJointGGXAniso(TdotV, BdotV, NdotV, TdotL, BdotL, NdotL, along, across,
                                GetSmithJointGGXAnisoPartLambdaV(TdotV, BdotV, NdotV, along, across));
}
real DV_SmithJointGGXAniso(real TdotH, real BdotH, real NdotH, real NdotV, real TdotL, real BdotL, real NdotL,
                           real along, real across, real viewPart) {
    return D_GGXAniso(TdotH, BdotH, NdotH, along, across) *
           V_SmithJointGGXAniso(0.0, 0.0, NdotV, TdotL, BdotL, NdotL, along, across, viewPart);
}
real DV_SmithJointGGXAniso(real TdotH, real BdotH, real NdotH, real TdotV, real BdotV, real NdotV, real TdotL,
                           real BdotL, real NdotL, real along, real across) {
    return D_GGXAniso(TdotH, BdotH, NdotH, along, across) *
           V_SmithJointGGXAniso(TdotV, BdotV, NdotV, TdotL, BdotL, NdotL, along, across);
}

float GetProjectedRoughness(float TdotV, float BdotV, float NdotV, float along, float across) {
    float sine2 = 1.0 - NdotV * NdotV;
    return sine2 > 1e-6 ? length(float2(TdotV * along, BdotV * across)) * rsqrt(sine2) : along;
}

real G_CookTorrance(real NdotH, real NdotV, real NdotL, real HdotV) {
    return min(2.0 * NdotH * min(NdotV, NdotL) / HdotV, 1.0);
}

// Diffuse

real LambertNoPI() { return 1.0; }
real Lambert() { return INV_PI; }

// Burley's model, scaled so that it does not gain energy.
real DisneyDiffuseNoPI(real NdotV, real NdotL, real LdotV, real perceptualRoughness) {
    real grazing = 0.5 + perceptualRoughness * (1.0 + LdotV);
    return F_Schlick(real(1.0), grazing, NdotL) * F_Schlick(real(1.0), grazing, NdotV) / 1.03571;
}
#ifndef BUILTIN_TARGET_API
real DisneyDiffuse(real NdotV, real NdotL, real LdotV, real perceptualRoughness) {
    return DisneyDiffuseNoPI(NdotV, NdotL, LdotV, perceptualRoughness) * INV_PI;
}
#endif

// Hammon, "PBR Diffuse Lighting for GGX+Smith Microsurfaces".
real3 DiffuseGGXNoPI(real3 albedo, real NdotV, real NdotL, real NdotH, real LdotV, real roughness) {
    real facing = 0.5 * (1.0 + LdotV);
    real whenRough = facing * (0.9 - 0.4 * facing) * (1.0 + 0.5 / NdotH);
    real whenSmooth = 1.05 * (1.0 - ShaderySchlickWeight(NdotL)) * (1.0 - ShaderySchlickWeight(NdotV));
    return lerp(whenSmooth, whenRough, roughness) + albedo * (0.1159 * PI * roughness);
}
real3 DiffuseGGX(real3 albedo, real NdotV, real NdotL, real NdotH, real LdotV, real roughness) {
    return DiffuseGGXNoPI(albedo, NdotV, NdotL, NdotH, LdotV, roughness) * INV_PI;
}

// Thin films. Belcour and Barla, "A Practical Extension to Microfacet Theory for the Modeling of Varying Iridescence".

// The eye's response to a path difference in micrometres, as linear sRGB.
real3 EvalSensitivity(real pathDifference, real shift) {
    // Gaussians for X, Y and Z, and a second one for X.
    const float4 heights = float4(5.4856e-13, 4.4201e-13, 5.2481e-13, 9.7470e-14);
    const float4 centers = float4(1.6810e6, 1.7953e6, 2.2084e6, 2.2399e6);
    const float4 variances = float4(4.3278e9, 9.3046e9, 6.6121e9, 4.5282e9);
    float phase = TWO_PI * 1e-6 * pathDifference;
    float4 lobes = heights * sqrt(TWO_PI * variances) * cos(centers * phase + shift) * exp(-variances * phase * phase);
    return mul(XYZ_2_REC709_MAT, float3(lobes.x + lobes.w, lobes.yz) / 1.0685e-7);
}

// The film's index falls from 2 to 1 as it thickens to 3 micrometres.
real3 EvalIridescence(real outsideIor, real cosine, real thickness, real3 baseF0, real iorOverBase = 0.0) {
    real filmIor = 2.0 - thickness;
    real refracted2 = 1.0 - Sq(outsideIor / filmIor) * (1.0 - cosine * cosine);
    if (refracted2 < 0.0) return 1.0;
    real refracted = sqrt(refracted2);
    if (iorOverBase > 0.0) baseF0 = IorToFresnel0(iorOverBase * Fresnel0ToIor(baseF0 + 1e-4), filmIor.xxx);

    real top = F_Schlick(IorToFresnel0(filmIor, outsideIor), cosine);
    real3 bottom = F_Schlick(baseF0, refracted);
    real3 roundTrip = clamp(top * bottom, 1e-5, 0.9999);
    real3 returned = Sq(1.0 - top) * bottom / (1.0 - roundTrip);
    real path = 3.0 * thickness * refracted;
    real3 fringes = sqrt(roundTrip) * EvalSensitivity(path, PI) + roundTrip * EvalSensitivity(2.0 * path, TWO_PI);
    return max(top + returned + 2.0 * (returned - 1.0 + top) * fringes, 0.0);
}

// Cloth. Estevez and Kulla, "Production Friendly Microfacet Sheen BRDF".

real D_CharlieNoPI(real NdotH, real roughness) {
    return (1.0 + 0.5 / roughness) * PositivePow(1.0 - NdotH * NdotH, 0.5 / roughness);
}
real D_Charlie(real NdotH, real roughness) { return D_CharlieNoPI(NdotH, roughness) * INV_PI; }

real CharlieL(real x, real roughness) {
    real t = 1.0 - Sq(1.0 - saturate(roughness));
    float4 fit = lerp(float4(25.3245, 3.32435, 0.16801, -1.27393), float4(21.5473, 3.82987, 0.19823, -1.97760), t);
    return fit.x / (1.0 + fit.y * pow(abs(x), fit.z)) + fit.w * x + lerp(-4.85967, -4.32054, t);
}
real ShaderyCharlieLambda(real cosine, real roughness) {
    real nearer = CharlieL(min(cosine, 1.0 - cosine), roughness);
    return exp(cosine < 0.5 ? nearer : 2.0 * CharlieL(0.5, roughness) - nearer);
}
real V_Charlie(real NdotL, real NdotV, real roughness) {
    real masking = 1.0 + ShaderyCharlieLambda(NdotL, roughness) + ShaderyCharlieLambda(NdotV, roughness);
    return 0.25 / (masking * NdotL * NdotV);
}
real V_Ashikhmin(real NdotL, real NdotV) { return 0.25 / (NdotL + NdotV - NdotL * NdotV); }
real FabricLambertNoPI(real roughness) { return 1.0 - 0.5 * roughness; }
real FabricLambert(real roughness) { return FabricLambertNoPI(roughness) * INV_PI; }

// Hair

real3 ShiftTangent(real3 tangent, real3 normal, real shift) { return normalize(tangent + shift * normal); }
real3 D_KajiyaKay(real3 tangent, real3 halfway, real exponent) {
    real cosine = dot(tangent, halfway);
    return saturate(1.0 + cosine) * (exponent + 2.0) * INV_TWO_PI *
           pow(saturate(1.0 - cosine * cosine), 0.5 * exponent);
}

#endif

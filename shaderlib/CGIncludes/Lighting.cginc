// The built-in pipeline's Lambert and Blinn-Phong models.
#ifndef LIGHTING_INCLUDED
#define LIGHTING_INCLUDED

#include "UnityGlobalIllumination.cginc"

#define USING_LIGHT_MULTI_COMPILE

struct SurfaceOutput {
    half3 Albedo;
    half3 Normal;
    half3 Emission;
    half Specular;
    half Gloss;
    half Alpha;
};

half4 UnityLambertLight(SurfaceOutput surface, UnityLight light) {
    return half4(surface.Albedo * light.color * LambertTerm(surface.Normal, light.dir), surface.Alpha);
}

half4 UnityBlinnPhongLight(SurfaceOutput surface, half3 toCamera, UnityLight light) {
    float highlight = pow(BlinnTerm(surface.Normal, normalize(light.dir + toCamera)), 128.0 * surface.Specular);
    return UnityLambertLight(surface, light) + half4(light.color * _SpecColor.rgb * highlight * surface.Gloss, 0.0);
}

half4 LightingLambert(SurfaceOutput surface, UnityGI lighting) {
    return UnityLambertLight(surface, lighting.light) + half4(surface.Albedo * lighting.indirect.diffuse, 0.0);
}
half4 LightingBlinnPhong(SurfaceOutput surface, half3 toCamera, UnityGI lighting) {
    return UnityBlinnPhongLight(surface, toCamera, lighting.light) +
           half4(surface.Albedo * lighting.indirect.diffuse, 0.0);
}

void LightingLambert_GI(SurfaceOutput surface, UnityGIInput data, inout UnityGI lighting) {
    lighting = UnityGI_Base(data, 1.0, surface.Normal);
}
void LightingBlinnPhong_GI(SurfaceOutput surface, UnityGIInput data, inout UnityGI lighting) {
    lighting = UnityGI_Base(data, 1.0, surface.Normal);
}

struct UnityTessellationFactors {
    float edge[3] : SV_TessFactor;
    float inside : SV_InsideTessFactor;
};

#endif

// The built-in pipeline's physically based models.
#ifndef UNITY_PBS_LIGHTING_INCLUDED
#define UNITY_PBS_LIGHTING_INCLUDED

#include "UnityGBuffer.cginc"
#include "UnityGlobalIllumination.cginc"

#ifndef UNITY_BRDF_PBS
#define UNITY_BRDF_PBS BRDF1_Unity_PBS
#endif

struct SurfaceOutputStandard {
    half3 Albedo;
    float3 Normal;
    half3 Emission;
    half Metallic;
    half Smoothness;
    half Occlusion;
    half Alpha;
};

struct SurfaceOutputStandardSpecular {
    half3 Albedo;
    half3 Specular;
    float3 Normal;
    half3 Emission;
    half Smoothness;
    half Occlusion;
    half Alpha;
};

half4 ShaderyStandard(half4 diffuse, half3 specular, half transmitted, half smoothness, float3 normal, float3 toCamera,
                      UnityGI lighting) {
    half alpha;
    half3 base = PreMultiplyAlpha(diffuse.rgb, diffuse.a, transmitted, alpha);
    half4 color = UNITY_BRDF_PBS(base, specular, transmitted, smoothness, normalize(normal), toCamera, lighting.light,
                                 lighting.indirect);
    return half4(color.rgb, alpha);
}

half4 LightingStandard(SurfaceOutputStandard s, float3 toCamera, UnityGI lighting) {
    half3 specular;
    half transmitted;
    half3 diffuse = DiffuseAndSpecularFromMetallic(s.Albedo, s.Metallic, specular, transmitted);
    return ShaderyStandard(half4(diffuse, s.Alpha), specular, transmitted, s.Smoothness, s.Normal, toCamera, lighting);
}

half4 LightingStandardSpecular(SurfaceOutputStandardSpecular s, float3 toCamera, UnityGI lighting) {
    half transmitted;
    half3 diffuse = EnergyConservationBetweenDiffuseAndSpecular(s.Albedo, s.Specular, transmitted);
    return ShaderyStandard(half4(diffuse, s.Alpha), s.Specular, transmitted, s.Smoothness, s.Normal, toCamera,
                           lighting);
}

#define SHADERY_STANDARD_GI(name, Surface) \
    void name(Surface s, UnityGIInput data, inout UnityGI lighting) { \
        lighting = \
            UnityGlobalIllumination(data, s.Occlusion, s.Normal, \
                                    UnityGlossyEnvironmentSetup(s.Smoothness, data.worldViewDir, s.Normal, s.Albedo)); \
    }
SHADERY_STANDARD_GI(LightingStandard_GI, SurfaceOutputStandard)
SHADERY_STANDARD_GI(LightingStandardSpecular_GI, SurfaceOutputStandardSpecular)

#endif

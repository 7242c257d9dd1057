// Lookups in a reflection probe.
#ifndef UNITY_IMAGE_BASED_LIGHTING_INCLUDED
#define UNITY_IMAGE_BASED_LIGHTING_INCLUDED

#include "UnityStandardBRDF.cginc"

struct Unity_GlossyEnvironmentData {
    half roughness; // perceptual
    half3 reflUVW;
};

Unity_GlossyEnvironmentData UnityGlossyEnvironmentSetup(half smoothness, half3 toCamera, half3 normal, half3 f0) {
    Unity_GlossyEnvironmentData lookup = {1.0 - smoothness, reflect(-toCamera, normal)};
    return lookup;
}

half perceptualRoughnessToMipmapLevel(half perceptual) { return perceptual * UNITY_SPECCUBE_LOD_STEPS; }

half3 Unity_GlossyEnvironment(TextureCube probe, SamplerState probeSampler, half4 decode,
                              Unity_GlossyEnvironmentData lookup) {
    half mip = perceptualRoughnessToMipmapLevel(lookup.roughness * (1.7 - 0.7 * lookup.roughness));
    return DecodeHDR(probe.SampleLevel(probeSampler, lookup.reflUVW, mip), decode);
}

#endif

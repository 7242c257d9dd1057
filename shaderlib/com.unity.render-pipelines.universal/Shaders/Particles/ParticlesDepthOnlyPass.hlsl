// The particle shaders' depth prepass. Include the shader's input file first.
#ifndef UNIVERSAL_PARTICLES_LIT_DEPTH_ONLY_PASS_INCLUDED
#define UNIVERSAL_PARTICLES_LIT_DEPTH_ONLY_PASS_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/Shaders/Shadery/ParticleStages.hlsl"

VaryingsParticle DepthOnlyVertex(AttributesParticle vertex) { return ShaderyParticleVertex(vertex); }

half4 DepthOnlyFragment(VaryingsParticle pixel) : SV_Target {
#ifdef _ALPHATEST_ON
    SampleAlbedo(_BaseMap, sampler_BaseMap, ShaderyBeginParticle(pixel));
#endif
    return pixel.clipPos.z;
}

#endif

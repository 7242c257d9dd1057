// The particle shaders' normals prepass. Include the shader's input file first.
#ifndef UNIVERSAL_PARTICLES_LIT_DEPTH_NORMALS_PASS_INCLUDED
#define UNIVERSAL_PARTICLES_LIT_DEPTH_NORMALS_PASS_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/Shaders/Shadery/ParticleStages.hlsl"

VaryingsParticle DepthNormalsVertex(AttributesParticle vertex) { return ShaderyParticleVertex(vertex); }

half4 DepthNormalsFragment(VaryingsParticle pixel) : SV_Target {
    InputData data;
    InitializeInputData(pixel, ShaderyParticleSurface(ShaderyBeginParticle(pixel), _BumpScale).normalTS, data);
    return ShaderyEncodeNormal(data.normalWS);
}

#endif

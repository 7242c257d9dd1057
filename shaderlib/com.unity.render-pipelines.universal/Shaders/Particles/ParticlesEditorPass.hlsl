// The editor's outline and picking passes of particles. Include the shader's input file first.
#ifndef UNIVERSAL_PARTICLES_EDITOR_PASS_INCLUDED
#define UNIVERSAL_PARTICLES_EDITOR_PASS_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/Shaders/Shadery/ParticleStages.hlsl"

float _ObjectId;
float _PassValue;
float4 _SelectionID;

VaryingsParticle vertParticleEditor(AttributesParticle vertex) { return ShaderyParticleVertex(vertex); }

void fragParticleSceneClip(VaryingsParticle pixel) {
#ifdef _ALPHATEST_ON
    SampleAlbedo(_BaseMap, sampler_BaseMap, ShaderyBeginParticle(pixel));
#endif
}

half4 fragParticleSceneHighlight(VaryingsParticle pixel) : SV_Target {
    fragParticleSceneClip(pixel);
    return half4(_ObjectId, _PassValue, 1.0, 1.0);
}

half4 fragParticleScenePicking(VaryingsParticle pixel) : SV_Target {
    fragParticleSceneClip(pixel);
    return _SelectionID;
}

#endif

// Dithers between two levels of detail.
#ifndef UNIVERSAL_PIPELINE_LODCROSSFADE_INCLUDED
#define UNIVERSAL_PIPELINE_LODCROSSFADE_INCLUDED

#include "Core.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/GlobalSamplers.hlsl"

Texture2D _DitheringTexture;
float _DitheringTextureInvSize;

void LODFadeCrossFade(float4 positionCS) {
    float threshold = _DitheringTexture.Sample(sampler_PointRepeat, positionCS.xy * _DitheringTextureInvSize).a;
    clip(unity_LODFade.x - CopySign(threshold, unity_LODFade.x));
}

#endif

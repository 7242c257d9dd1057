// The material of the Unlit shader.
#ifndef UNIVERSAL_UNLIT_INPUT_INCLUDED
#define UNIVERSAL_UNLIT_INPUT_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/SurfaceInput.hlsl"

cbuffer UnityPerMaterial {
    float4 _BaseMap_ST;
    SHADERY_BASE_MAP_TEXEL_SIZE
    UNITY_TEXTURE_STREAMING_DEBUG_VARS;
    half4 _BaseColor;
    half _Cutoff;
    half _Surface;
};

#endif

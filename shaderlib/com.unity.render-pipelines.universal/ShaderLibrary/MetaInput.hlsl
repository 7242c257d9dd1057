// URP's names for the light-baking pass.
#ifndef UNIVERSAL_META_INPUT_INCLUDED
#define UNIVERSAL_META_INPUT_INCLUDED

#include "Lighting.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/MetaPass.hlsl"

#define MetaInput UnityMetaInput
#define MetaFragment UnityMetaFragment

float4 MetaVertexPosition(float4 positionOS, float2 uv1, float2 uv2, float4 staticTiling, float4 dynamicTiling) {
    return UnityMetaVertexPosition(positionOS.xyz, uv1, uv2, staticTiling, dynamicTiling);
}

#endif

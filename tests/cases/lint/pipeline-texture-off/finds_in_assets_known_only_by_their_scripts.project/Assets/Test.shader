Shader "Own/Test" {
SubShader { Tags { "Queue" = "Transparent" } Pass { HLSLPROGRAM
#pragma vertex Vertex
#pragma fragment Fragment
#include "Vertex.hlsl"

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl"
half4 Fragment(Varyings input) : SV_Target {
    return LoadSceneDepth(input.positionCS.xy);
}
ENDHLSL } } }

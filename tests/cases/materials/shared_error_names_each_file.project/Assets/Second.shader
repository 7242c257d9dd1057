Shader "Own/Second" { SubShader {  Pass { Tags { "LightMode" = "SRPDefaultUnlit" }
CGPROGRAM
#pragma vertex Vertex
#pragma fragment Fragment
float4 Vertex(float4 position : POSITION) : SV_Position { return position; }
#include "Broken.hlsl"
ENDCG } } }

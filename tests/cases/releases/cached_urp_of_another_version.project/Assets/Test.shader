Shader "Own/Test" { SubShader {  Pass { Tags { "LightMode" = "SRPDefaultUnlit" }
HLSLPROGRAM
#pragma vertex Vertex
#pragma fragment Fragment
float4 Vertex(float4 position : POSITION) : SV_Position { return position; }
float4 Fragment() : SV_Target { return 1; }
ENDHLSL } } }

Shader "Own/Sky" { SubShader { Tags { "Queue" = "Background" } Pass { Tags { "LightMode" = "ForwardBase" }
CGPROGRAM
#pragma vertex Vertex
#pragma fragment Fragment
float4 Vertex(float4 position : POSITION) : SV_Position { return position; }
float4 Fragment() : SV_Target { return 1; }
ENDCG } } }

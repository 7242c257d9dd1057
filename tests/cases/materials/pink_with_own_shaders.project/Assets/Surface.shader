Shader "Own/Surface" { SubShader { CGPROGRAM
#pragma surface surf Lambert
ENDCG } }

Shader "Tests/Flat"
{
    Properties
    {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _Gain ("Gain", Float) = 1
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader
    {
        Pass
        {
            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma shader_feature_local _HALVED

            float4x4 unity_ObjectToWorld, unity_MatrixVP;
            float4 _Color, _MainTex_ST;
            float _Gain;
            sampler2D _MainTex;

            float4 Vertex(float4 position : POSITION, inout float2 uv : TEXCOORD0) : SV_Position
            {
                uv = uv * _MainTex_ST.xy + _MainTex_ST.zw;
                return mul(unity_MatrixVP, mul(unity_ObjectToWorld, position));
            }

            float4 Fragment(float2 uv : TEXCOORD0) : SV_Target
            {
                float4 color = _Color * _Gain * tex2D(_MainTex, uv);
                #ifdef _HALVED
                color /= 2;
                #endif
                return color;
            }
            ENDHLSL
        }
    }
}

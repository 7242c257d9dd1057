// Magenta, for any scriptable pipeline.
Shader "Hidden/Core/FallbackError" {
    SubShader {
        Pass {
            Name "Error"

            HLSLPROGRAM
            #pragma vertex errorVertex
            #pragma fragment errorFragment

            float4x4 unity_MatrixVP;
            float4x4 unity_ObjectToWorld;

            float4 errorVertex(float3 position : POSITION) : SV_POSITION {
                return mul(unity_MatrixVP, mul(unity_ObjectToWorld, float4(position, 1.0)));
            }
            half4 errorFragment() : SV_Target { return half4(1, 0, 1, 1); }
            ENDHLSL
        }
    }
}

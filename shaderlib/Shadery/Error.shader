// Magenta, for what has no program that URP can run.
Shader "Hidden/Shadery/Error"
{
    SubShader
    {
        Pass
        {
            Name "Error"

            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment

            float4x4 unity_ObjectToWorld;
            float4x4 unity_MatrixVP;

            float4 Vertex(float4 position : POSITION) : SV_Position
            {
                return mul(unity_MatrixVP, mul(unity_ObjectToWorld, position));
            }

            float4 Fragment() : SV_Target
            {
                return float4(1, 0, 1, 1);
            }
            ENDHLSL
        }
    }
}

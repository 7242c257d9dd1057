Shader "Tests/Add"
{
    Properties { _Added ("Added", Vector) = (0, 0, 0, 0) }
    SubShader
    {
        Tags { "Queue" = "Transparent" }
        Pass
        {
            Blend One One
            ZWrite Off
            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            float4 _Added;
            float4 Vertex(float3 position : POSITION) : SV_Position { return TransformObjectToHClip(position); }
            float4 Fragment() : SV_Target { return _Added; }
            ENDHLSL
        }
    }
}

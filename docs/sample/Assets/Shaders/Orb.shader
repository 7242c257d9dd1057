// A glowing ball with a bright rim. Ripples run over it, and swell and fade.
Shader "Island/Orb"
{
    Properties
    {
        _CoreColor ("Core Color", Color) = (0.9, 0.35, 0.1, 1)
        [HDR] _RimColor ("Rim Color", Color) = (4, 2.6, 0.9, 1)
        _RimPower ("Rim Power", Range(0.5, 8)) = 2.5
        _Ripple ("Ripple", Range(0, 1)) = 0.3
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Transparent" "Queue" = "Transparent" }

        Pass
        {
            Name "Forward"
            Tags { "LightMode" = "UniversalForward" }
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off

            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment

            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            #include "Vertex.hlsl"

            CBUFFER_START(UnityPerMaterial)
                half4 _CoreColor;
                half4 _RimColor;
                half _RimPower;
                half _Ripple;
            CBUFFER_END

            half4 Fragment(Varyings input) : SV_Target
            {
                UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
                float3 ripple = sin(input.positionWS.yzx * 14) * _Ripple * sin(_Time.y);
                float3 normalWS = normalize(input.normalWS) + ripple;
                float3 viewWS = GetWorldSpaceNormalizeViewDir(input.positionWS);
                float facing = dot(normalWS, viewWS);
                float rim = pow(1 - facing, _RimPower);
                return half4(_CoreColor.rgb + _RimColor.rgb * rim, 1);
            }
            ENDHLSL
        }
    }
}

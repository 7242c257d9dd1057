// A see-through projection, with or without scan lines.
Shader "Island/Hologram"
{
    Properties
    {
        _Color ("Color", Color) = (0.2, 0.9, 1, 0.8)
        [Toggle(_SCANLINES)] _Scanlines ("Scan Lines", Float) = 0
        _LineDensity ("Line Density", Float) = 60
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
            #pragma shader_feature_local _SCANLINES

            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            #include "Vertex.hlsl"

            CBUFFER_START(UnityPerMaterial)
                half4 _Color;
                float _LineDensity;
            CBUFFER_END

            half4 Fragment(Varyings input) : SV_Target
            {
                half4 color = _Color;
                color.rgb *= 0.7 + 0.3 * normalize(input.normalWS).y;
            #ifdef _SCANLINES
                color.a *= 0.6 + 0.4 * sin(input.positionWS.y * _LinesDensity);
            #endif
                return color;
            }
            ENDHLSL
        }
    }
}

// A drifting bank of mist, for a quad.
Shader "Island/Mist"
{
    Properties
    {
        _Color ("Color", Color) = (1, 1, 1, 0.5)
        _Scale ("Scale", Float) = 0.4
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
            #include "Noise.hlsl"
            #include "Vertex.hlsl"

            CBUFFER_START(UnityPerMaterial)
                half4 _Color;
                float _Scale;
            CBUFFER_END

            half4 Fragment(Varyings input) : SV_Target
            {
                float2 place = (input.positionWS.xy + input.positionWS.z * 7) * _Scale + float2(_Time.x, 0);
                float density = 0.5;
                float weight = 0.5;
                [unroll]
                for (int octave = 0; octave < 8; octave++)
                {
                    density += (Noise(place) - 0.5) * weight;
                    place *= 2;
                    weight *= 0.5;
                }
                float2 fromCenter = input.uv * 2 - 1;
                float fade = saturate(1 - pow(length(fromCenter), 2));
                return half4(_Color.rgb, _Color.a * density * fade * fade);
            }
            ENDHLSL
        }
    }
}

// Shallow water: its colour follows the depth of the sea bed, and foam gathers at the shore.
Shader "Island/Water"
{
    Properties
    {
        _ShallowColor ("Shallow Color", Color) = (0.3, 0.85, 0.8, 0.35)
        _DeepColor ("Deep Color", Color) = (0.03, 0.35, 0.6, 1)
        _Visibility ("Visibility", Range(0.1, 5)) = 1
        _WaveSpeed ("Wave Speed", Range(0, 4)) = 1.5
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Transparent" "Queue" = "Transparent-10" }

        Pass
        {
            Name "Forward"
            Tags { "LightMode" = "UniversalForward" }
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off

            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma multi_compile_fog

            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl"

            CBUFFER_START(UnityPerMaterial)
                half4 _ShallowColor;
                half4 _DeepColor;
                half _Visibility;
                half _WaveSpeed;
            CBUFFER_END

            struct Attributes
            {
                float3 positionOS : POSITION;
            };

            struct Varyings
            {
                float4 positionCS : SV_POSITION;
                float3 positionWS : TEXCOORD0;
            };

            Varyings Vertex(Attributes input)
            {
                Varyings output;
                output.positionWS = TransformObjectToWorld(input.positionOS);
                output.positionCS = TransformWorldToHClip(output.positionWS);
                return output;
            }

            half4 Fragment(Varyings input) : SV_Target
            {
                float2 screenUV = GetNormalizedScreenSpaceUV(input.positionCS);
                float rawDepth = SampleSceneDepth(screenUV);
                float3 bedWS = ComputeWorldSpacePosition(screenUV, rawDepth, UNITY_MATRIX_I_VP);
                float waterDepth = input.positionWS.y - bedWS.y;
                half4 color = lerp(_ShallowColor, _DeepColor, saturate(waterDepth / _Visibility));

                float2 place = input.positionWS.xz;
                half phase = _Time.y * _WaveSpeed + place.y * 3 + sin(place.x * 1.7) + sin(place.x * 0.6 + place.y);
                half wave = sin(phase) * 0.5 + 0.5;
                color.rgb += wave * wave * 0.035;

                half foam = 1 - smoothstep(0.03, 0.06, waterDepth - wave * 0.05);
                color = lerp(color, half4(1, 1, 1, 0.9), foam);
                color.rgb = MixFog(color.rgb, InitializeInputDataFog(float4(input.positionWS, 1), 0));
                return color;
            }
            ENDHLSL
        }
    }
}

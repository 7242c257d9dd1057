// Lit stone that can be mossy, wet or snowed on.
Shader "Island/Stone"
{
    Properties
    {
        [MainColor] _BaseColor ("Color", Color) = (0.75, 0.72, 0.68, 1)
        [Toggle(_MOSS)] _Moss ("Moss", Float) = 0
        [Toggle(_WET)] _Wet ("Wet Foot", Float) = 0
        [Toggle(_SNOW)] _Snow ("Snow", Float) = 0
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Opaque" }

        HLSLINCLUDE
        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
        #include "Noise.hlsl"
        #include "Vertex.hlsl"

        CBUFFER_START(UnityPerMaterial)
            half4 _BaseColor;
        CBUFFER_END
        ENDHLSL

        Pass
        {
            Name "Forward"
            Tags { "LightMode" = "UniversalForward" }

            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE
            #pragma multi_compile_fragment _ _SHADOWS_SOFT
            #pragma multi_compile_fog
            #pragma multi_compile_local _ _MOSS
            #pragma multi_compile_local _ _WET
            #pragma multi_compile_local _ _SNOW

            half4 Fragment(Varyings input) : SV_Target
            {
                float3 normalWS = normalize(input.normalWS);
                float grain = Noise(input.positionWS.xy * 5 + input.positionWS.z * 3);
                half3 albedo = _BaseColor.rgb * (0.85 + 0.15 * grain);
            #ifdef _MOSS
                albedo = lerp(albedo, half3(0.12, 0.25, 0.05), smoothstep(0.8, 1.1, normalWS.y + grain * 0.4));
            #endif
            #ifdef _WET
                albedo *= lerp(0.5, 1, smoothstep(0.1, 0.3, input.positionWS.y));
            #endif
            #ifdef _SNOW
                albedo = lerp(albedo, 0.9, smoothstep(0.5, 0.7, normalWS.y));
            #endif
                Light sun = GetMainLight(TransformWorldToShadowCoord(input.positionWS));
                half3 light = SampleSH(normalWS) + LightingLambert(sun.color, sun.direction, normalWS) * sun.shadowAttenuation;
                return half4(MixFog(albedo * light, InitializeInputDataFog(float4(input.positionWS, 1), 0)), 1);
            }
            ENDHLSL
        }

        Pass
        {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0

            HLSLPROGRAM
            #pragma vertex ShadowVertex
            #pragma fragment Fragment

            float3 _LightDirection;

            Varyings ShadowVertex(Attributes input)
            {
                Varyings output = Vertex(input);
                float3 positionWS = ApplyShadowBias(output.positionWS, output.normalWS, _LightDirection);
                output.positionCS = TransformWorldToHClip(positionWS);
                return output;
            }

            half4 Fragment() : SV_Target { return 0; }
            ENDHLSL
        }

        Pass
        {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R

            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment

            half4 Fragment(Varyings input) : SV_Target { return input.positionCS.z; }
            ENDHLSL
        }

        Pass
        {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormals" }

            HLSLPROGRAM
            #pragma vertex Vertex
            #pragma fragment Fragment

            half4 Fragment(Varyings input) : SV_Target { return half4(normalize(input.normalWS), 0); }
            ENDHLSL
        }
    }
}

// Checked floor tiles that take lamps and write Rendering Layers. It was written for Unity 6.0.
Shader "Island/Tiles"
{
    Properties
    {
        [MainColor] _BaseColor ("Color", Color) = (0.8, 0.45, 0.3, 1)
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Opaque" }

        HLSLINCLUDE
        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"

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
            #pragma multi_compile _ _ADDITIONAL_LIGHTS
            #pragma multi_compile _ _FORWARD_PLUS
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/RenderingLayers.hlsl"

            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
            #include "Vertex.hlsl"

            struct Targets
            {
                half4 color : SV_Target0;
            #ifdef _WRITE_RENDERING_LAYERS
                float4 layers : SV_Target1;
            #endif
            };

            half3 Diffuse(Light light, float3 normalWS)
            {
                return LightingLambert(light.color * light.distanceAttenuation, light.direction, normalWS);
            }

            Targets Fragment(Varyings input)
            {
                InputData inputData = (InputData)0;
                inputData.positionWS = input.positionWS;
                inputData.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(input.positionCS);
                float3 normalWS = normalize(input.normalWS);

                half3 light = SampleSH(normalWS) + Diffuse(GetMainLight(), normalWS);
                uint count = GetAdditionalLightsCount();
                LIGHT_LOOP_BEGIN(count)
                    light += Diffuse(GetAdditionalLight(lightIndex, input.positionWS), normalWS);
                LIGHT_LOOP_END

                float2 tile = floor(input.uv * 8);
                Targets output;
                output.color = half4(_BaseColor.rgb * lerp(1, 0.6, fmod(tile.x + tile.y, 2)) * light, 1);
            #ifdef _WRITE_RENDERING_LAYERS
                output.layers = EncodeMeshRenderingLayer(GetMeshRenderingLayer());
            #endif
                return output;
            }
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

            #include "Vertex.hlsl"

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

            #include "Vertex.hlsl"

            half4 Fragment(Varyings input) : SV_Target { return half4(normalize(input.normalWS), 0); }
            ENDHLSL
        }
    }
}

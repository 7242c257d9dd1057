// Put it on a unit cube whose +Z points out of the surface. It needs the depth texture.
Shader "Shadery/Decal" {
    Properties {
        [MainTexture] [NoScaleOffset] _BaseMap ("Image or atlas", 2D) = "white" {}
        [MainColor] _BaseColor ("Tint", Color) = (1, 1, 1, 1)
        _Grid ("Atlas columns and rows", Vector) = (1, 1, 0, 0)
        _Cell ("Cell, from the top left", Float) = 0
        _Fade ("Life left", Range(0, 1)) = 1

        [Header(Projection)]
        _EdgeFade ("Edge fade", Range(0, 1)) = 0.02
        _DepthFade ("Depth fade", Range(0, 1)) = 0.3
        _AngleFade ("Angle fade (start, end in degrees)", Vector) = (60, 80, 0, 0)
        _DepthBias ("Depth bias (m)", Range(0, 0.1)) = 0.002

        [Header(Light)]
        [ToggleOff(_UNLIT)] _Lit ("Lit", Float) = 1
    }

    SubShader {
        // After the depth texture is made, and before every other transparent object.
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Transparent" "Queue" = "Transparent-499"
               "DisableBatching" = "True" }

        Pass {
            Name "Decal"
            Tags { "LightMode" = "UniversalForward" }
            Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha
            ZWrite Off
            // The far faces are in view even from inside the box, and only what lies before them can be in it.
            Cull Front
            ZTest GEqual

            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma shader_feature_local_fragment _UNLIT
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE
            #pragma multi_compile _ _ADDITIONAL_LIGHTS
            #if UNITY_VERSION >= 60010000
            #pragma multi_compile _ _CLUSTER_LIGHT_LOOP
            #else
            #pragma multi_compile _ _FORWARD_PLUS
            #endif
            #pragma multi_compile_fragment _ _ADDITIONAL_LIGHT_SHADOWS
            #pragma multi_compile_fragment _ _SHADOWS_SOFT _SHADOWS_SOFT_LOW _SHADOWS_SOFT_MEDIUM _SHADOWS_SOFT_HIGH
            #pragma multi_compile_fog
            #pragma multi_compile_instancing

            #include "DecalProjection.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

            TEXTURE2D(_BaseMap);
            SAMPLER(sampler_BaseMap);

            CBUFFER_START(UnityPerMaterial)
                float4 _Grid;
                float4 _AngleFade;
                float _EdgeFade;
                float _DepthFade;
                float _DepthBias;
            CBUFFER_END

            UNITY_INSTANCING_BUFFER_START(PerDecal)
                UNITY_DEFINE_INSTANCED_PROP(float4, _BaseColor)
                UNITY_DEFINE_INSTANCED_PROP(float, _Cell)
                UNITY_DEFINE_INSTANCED_PROP(float, _Fade)
            UNITY_INSTANCING_BUFFER_END(PerDecal)

            struct Attributes {
                float3 positionOS : POSITION;
                UNITY_VERTEX_INPUT_INSTANCE_ID
            };

            struct Varyings {
                float4 positionCS : SV_POSITION;
                UNITY_VERTEX_INPUT_INSTANCE_ID
                UNITY_VERTEX_OUTPUT_STEREO
            };

            Varyings Vertex(Attributes input) {
                Varyings output;
                UNITY_SETUP_INSTANCE_ID(input);
                UNITY_TRANSFER_INSTANCE_ID(input, output);
                UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
                output.positionCS = TransformObjectToHClip(input.positionOS);
                return output;
            }

            half4 SampleAtlas(DecalPoint decal, float cell) {
                float2 grid = max(_Grid.xy, 1);
                float row = floor((cell + 0.5) / grid.x);
                float2 uv = (float2(cell - row * grid.x, grid.y - 1 - row) + saturate(decal.uv)) / grid;
                return SAMPLE_TEXTURE2D_GRAD(_BaseMap, sampler_BaseMap, uv, decal.uvAlongX / grid,
                                             decal.uvAlongY / grid);
            }

            half3 Diffuse(Light light, float3 normalWS) {
                return light.color * light.distanceAttenuation * light.shadowAttenuation *
                       saturate(dot(normalWS, light.direction));
            }

            // The light on the surface under the decal, not on the box.
            half3 LightAt(float3 positionWS, float3 normalWS, float2 screenUV) {
                const half4 noShadowMask = 1;
                Light sun = GetMainLight(TransformWorldToShadowCoord(positionWS), positionWS, noShadowMask);
                // Forward+ leaves the per-object factor unset.
                sun.distanceAttenuation = 1;
                half3 light = SampleSH(normalWS) + Diffuse(sun, normalWS);
                #if defined(_FORWARD_PLUS) || defined(_CLUSTER_LIGHT_LOOP)
                // Forward+ keeps further directional lights out of its clusters.
                for (uint index = 0; index < min(URP_FP_DIRECTIONAL_LIGHTS_COUNT, MAX_VISIBLE_LIGHTS); ++index)
                    light += Diffuse(GetAdditionalLight(index, positionWS, noShadowMask), normalWS);
                #endif
                #if defined(_ADDITIONAL_LIGHTS) || defined(_FORWARD_PLUS) || defined(_CLUSTER_LIGHT_LOOP)
                // LIGHT_LOOP_BEGIN finds the cluster through a variable of this name.
                InputData inputData = (InputData)0;
                inputData.positionWS = positionWS;
                inputData.normalizedScreenSpaceUV = screenUV;
                uint count = GetAdditionalLightsCount();
                LIGHT_LOOP_BEGIN(count)
                    light += Diffuse(GetAdditionalLight(lightIndex, positionWS, noShadowMask), normalWS);
                LIGHT_LOOP_END
                #endif
                return light;
            }

            half4 Fragment(Varyings input) : SV_Target {
                UNITY_SETUP_INSTANCE_ID(input);
                UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
                float2 screenUV = GetNormalizedScreenSpaceUV(input.positionCS);
                DecalPoint decal = ProjectDecal(screenUV, _EdgeFade, _DepthFade, _AngleFade.xy, _DepthBias);
                half4 color = SampleAtlas(decal, UNITY_ACCESS_INSTANCED_PROP(PerDecal, _Cell));
                color *= UNITY_ACCESS_INSTANCED_PROP(PerDecal, _BaseColor);
                color.a *= decal.opacity * UNITY_ACCESS_INSTANCED_PROP(PerDecal, _Fade);
                clip(color.a - 1e-3);
                #ifndef _UNLIT
                color.rgb *= LightAt(decal.positionWS, decal.normalWS, screenUV);
                #endif
                float eyeDepth = -TransformWorldToView(decal.positionWS).z;
                color.rgb = MixFog(color.rgb, ComputeFogFactorZ0ToFar(max(eyeDepth - _ProjectionParams.y, 0)));
                return color;
            }
            ENDHLSL
        }
    }
}

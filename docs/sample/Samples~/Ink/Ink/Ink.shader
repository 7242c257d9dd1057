// Darkens the picture along the outlines of objects. InkFeature draws it over the whole screen.
Shader "Hidden/Island/Ink"
{
    Properties
    {
        _InkColor ("Ink Color", Color) = (0, 0, 0, 1)
        [HideInInspector] _Width ("Width in Pixels", Float) = 1
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" }

        Pass
        {
            Name "Ink"
            ZTest Always
            ZWrite Off
            Cull Off

            HLSLPROGRAM
            #pragma vertex Vert
            #pragma fragment Fragment

            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl"
            #include "Packages/com.unity.render-pipelines.core/Runtime/Utilities/Blit.hlsl"

            half4 _InkColor;
            float _Width;

            // One over the distance, which changes evenly across a flat surface.
            float Nearness(float2 uv)
            {
                return 1 / LinearEyeDepth(SampleSceneDepth(uv), _ZBufferParams);
            }

            half4 Fragment(Varyings input) : SV_Target
            {
                UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
                float2 uv = input.texcoord;
                float3 reach = float3(_Width / _ScreenParams.xy, 0);
                float around = Nearness(uv + reach.xz) + Nearness(uv - reach.xz) + Nearness(uv + reach.zy) + Nearness(uv - reach.zy);
                half edge = smoothstep(0.002, 0.005, 4 * Nearness(uv) - around);
                half4 color = SAMPLE_TEXTURE2D_X(_BlitTexture, sampler_PointClamp, uv);
                return half4(lerp(color.rgb, _InkColor.rgb, edge), color.a);
            }
            ENDHLSL
        }
    }
}

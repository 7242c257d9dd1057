// Flat colour in two tones. The pass tagged Outline draws a line round a smooth mesh, if a renderer feature asks for it.
Shader "Shadery/Toon"
{
    Properties
    {
        [MainColor] _BaseColor ("Colour", Color) = (0.9, 0.85, 0.75, 1)
        _ShadeColor ("Tint in the shade", Color) = (0.62, 0.64, 0.85, 1)
        _OutlineColor ("Outline colour", Color) = (0.14, 0.12, 0.22, 1)
        _OutlineWidth ("Outline width (pixels of 1080)", Range(0, 20)) = 4
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Opaque" }

        HLSLINCLUDE
        #pragma target 3.5
        #pragma vertex Vertex
        #pragma fragment Fragment
        ENDHLSL

        Pass
        {
            Name "Toon"
            Tags { "LightMode" = "UniversalForwardOnly" }

            HLSLPROGRAM
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
            #pragma multi_compile_fragment _ _SHADOWS_SOFT _SHADOWS_SOFT_LOW _SHADOWS_SOFT_MEDIUM _SHADOWS_SOFT_HIGH
            #if UNITY_VERSION >= 60010000
            #pragma multi_compile _ _CLUSTER_LIGHT_LOOP
            #else
            #pragma multi_compile _ _FORWARD_PLUS
            #endif
            #pragma multi_compile_fog
            #include "Toon.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "Outline"
            Tags { "LightMode" = "Outline" }
            Cull Front

            HLSLPROGRAM
            #pragma multi_compile_fog
            #define PASS_OUTLINE
            #include "Toon.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0

            HLSLPROGRAM
            #pragma multi_compile _ _CASTING_PUNCTUAL_LIGHT_SHADOW
            #define PASS_SHADOW
            #include "Toon.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R

            HLSLPROGRAM
            #define PASS_DEPTH
            #include "Toon.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormalsOnly" }

            HLSLPROGRAM
            #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT
            #define PASS_NORMALS
            #include "Toon.hlsl"
            ENDHLSL
        }
    }
}

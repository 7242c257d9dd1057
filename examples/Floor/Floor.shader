// A level floor that is textured by world position and never repeats.
Shader "Shadery/Endless Floor"
{
    Properties
    {
        [KeywordEnum(Repeat, Rotate, Flip, Wang)] _Layout ("Layout", Float) = 1
        [KeywordEnum(Low, Medium, High)] _Quality ("Quality", Float) = 1
        _CellSize ("Cell size (m)", Float) = 3
        [MainTexture] [NoScaleOffset] _BaseMap ("Colour map", 2D) = "white" {}
        [MainColor] _BaseColor ("Tint", Color) = (1, 1, 1, 1)
        _Variation ("Colour variation by cell", Range(0, 1)) = 0.2
        [Normal] [NoScaleOffset] _BumpMap ("Normal map", 2D) = "bump" {}
        _BumpScale ("Normal strength", Range(0, 3)) = 1
        _Smoothness ("Smoothness", Range(0, 1)) = 0.3

        [Header(Medium and high quality)]
        [NoScaleOffset] _NoiseMap ("Noise (linear, mean 0.5)", 2D) = "linearGrey" {}
        _DetailSize ("Detail size (m)", Float) = 0.7
        _DetailStrength ("Detail strength", Range(0, 2)) = 0.6

        [Header(High quality)]
        [NoScaleOffset] _HeightMap ("Height map", 2D) = "white" {}
        _PatchSize ("Size of the moss and puddle pattern (m)", Float) = 30
        _Overgrowth ("Moss", Range(0, 1)) = 0
        _MossColor ("Moss colour", Color) = (0.25, 0.3, 0.12, 1)
        _Wetness ("Puddles", Range(0, 1)) = 0

        [Header(Inlay)]
        [Toggle(_INLAY)] _Inlay ("Metal inlay", Float) = 0
        _InlayColor ("Colour", Color) = (0.95, 0.75, 0.42, 1)
        _InlaySmoothness ("Smoothness", Range(0, 1)) = 0.7
        _InlaySpacing ("Spacing (m)", Float) = 12
        _InlayRadius ("Radius of a star (m)", Float) = 1.5
        _InlayWidth ("Line width (m)", Float) = 0.06

        [Header(Distance)]
        _FadeStart ("Fade start (m)", Float) = 100
        _FadeEnd ("Fade end (m)", Float) = 300
        _HorizonColor ("Colour to fade to without fog", Color) = (0.8, 0.85, 0.9, 1)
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
            Name "ForwardLit"
            Tags { "LightMode" = "UniversalForwardOnly" }

            HLSLPROGRAM
            #include_with_pragmas "../Common/LitKeywords.hlsl"
            #pragma shader_feature_local_fragment _LAYOUT_REPEAT _LAYOUT_ROTATE _LAYOUT_FLIP _LAYOUT_WANG
            #pragma shader_feature_local_fragment _QUALITY_LOW _QUALITY_MEDIUM _QUALITY_HIGH
            #pragma shader_feature_local_fragment _INLAY
            #include "Floor.hlsl"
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
            #include "Floor.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R

            HLSLPROGRAM
            #define PASS_DEPTH
            #include "Floor.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormalsOnly" }

            HLSLPROGRAM
            #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT
            #pragma shader_feature_local_fragment _LAYOUT_REPEAT _LAYOUT_ROTATE _LAYOUT_FLIP _LAYOUT_WANG
            #pragma shader_feature_local_fragment _QUALITY_LOW _QUALITY_MEDIUM _QUALITY_HIGH
            #pragma shader_feature_local_fragment _INLAY
            #define PASS_NORMALS
            #include "Floor.hlsl"
            ENDHLSL
        }
    }
}

// Replaces each triangle of a mesh with blades of grass. With the floor's values, it grows where the floor has moss.
Shader "Shadery/Grass"
{
    Properties
    {
        [IntRange] _Blades ("Blades for each triangle", Range(1, 8)) = 8
        _Height ("Height (m)", Float) = 0.35
        _Width ("Width (m)", Float) = 0.015
        _RootColor ("Root colour", Color) = (0.16, 0.24, 0.07, 1)
        _TipColor ("Tip colour", Color) = (0.48, 0.6, 0.2, 1)
        _DryColor ("Dry colour", Color) = (0.78, 0.68, 0.36, 1)
        _Translucency ("Translucency", Range(0, 2)) = 0.6
        _Wind ("Wind (x, z, gusts a second)", Vector) = (0.3, 0.1, 0.4, 0)
        _ThinStart ("Thinning start (m)", Float) = 15
        _ThinEnd ("Thinning end (m)", Float) = 40

        [Header(As on the floor)]
        [KeywordEnum(Repeat, Rotate, Flip, Wang)] _Layout ("Layout", Float) = 1
        _CellSize ("Cell size (m)", Float) = 3
        [NoScaleOffset] _HeightMap ("Height map", 2D) = "black" {}
        [NoScaleOffset] _NoiseMap ("Noise (linear, mean 0.5)", 2D) = "linearGrey" {}
        _PatchSize ("Size of the moss pattern (m)", Float) = 30
        _Overgrowth ("Moss", Range(0, 1)) = 1
        [ToggleUI] _Inlay ("Metal inlay", Float) = 0
        _InlaySpacing ("Inlay spacing (m)", Float) = 12
        _InlayRadius ("Radius of a star (m)", Float) = 1.5
        _InlayWidth ("Line width (m)", Float) = 0.06
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Opaque" }
        Cull Off

        HLSLINCLUDE
        #pragma target 4.0
        #pragma require geometry
        #pragma vertex Vertex
        #pragma geometry Geometry
        #pragma fragment Fragment
        #pragma shader_feature_local _LAYOUT_REPEAT _LAYOUT_ROTATE _LAYOUT_FLIP _LAYOUT_WANG
        ENDHLSL

        Pass
        {
            Name "ForwardLit"
            Tags { "LightMode" = "UniversalForwardOnly" }

            HLSLPROGRAM
            #include_with_pragmas "../Common/LitKeywords.hlsl"
            #include "Grass.hlsl"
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
            #include "Grass.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R

            HLSLPROGRAM
            #define PASS_DEPTH
            #include "Grass.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormalsOnly" }

            HLSLPROGRAM
            #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT
            #define PASS_NORMALS
            #include "Grass.hlsl"
            ENDHLSL
        }
    }
}

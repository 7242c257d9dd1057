// Weathered stone for instanced meshes without uvs. Each instance has its own _BaseColor.
Shader "Shadery/Rock"
{
    Properties
    {
        [MainColor] _BaseColor ("Colour", Color) = (0.55, 0.52, 0.48, 1)
        [NoScaleOffset] _NoiseMap ("Noise (linear, mean 0.5)", 2D) = "linearGrey" {}
        _NoiseSize ("Noise size (m)", Float) = 1.5
        _Relief ("Relief (m)", Range(0, 0.3)) = 0.05
        _Smoothness ("Smoothness", Range(0, 1)) = 0.2
        _Overgrowth ("Moss", Range(0, 1)) = 0.3
        _MossColor ("Moss colour", Color) = (0.3, 0.35, 0.14, 1)
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Opaque" }

        HLSLINCLUDE
        #pragma target 3.5
        #pragma vertex Vertex
        #pragma fragment Fragment
        #pragma multi_compile_instancing
        ENDHLSL

        Pass
        {
            Name "ForwardLit"
            Tags { "LightMode" = "UniversalForwardOnly" }

            HLSLPROGRAM
            #include_with_pragmas "../Common/LitKeywords.hlsl"
            #include "Rock.hlsl"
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
            #include "Rock.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R

            HLSLPROGRAM
            #define PASS_DEPTH
            #include "Rock.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormalsOnly" }

            HLSLPROGRAM
            #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT
            #define PASS_NORMALS
            #include "Rock.hlsl"
            ENDHLSL
        }
    }
}

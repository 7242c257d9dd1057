// Rounds a low-polygon mesh that has smooth normals.
Shader "Shadery/Smooth Mesh"
{
    Properties
    {
        [MainColor] _BaseColor ("Colour", Color) = (0.8, 0.8, 0.8, 1)
        _Metallic ("Metallic", Range(0, 1)) = 0
        _Smoothness ("Smoothness", Range(0, 1)) = 0.5
        _Roundness ("Roundness", Range(0, 1)) = 1

        [Header(Tessellation)]
        [KeywordEnum(Screen, Distance)] _Factors ("Factors by", Float) = 0
        _MaxFactor ("Largest factor", Range(1, 63)) = 15
        _EdgePixels ("Screen: edge length (pixels)", Range(2, 100)) = 10
        _NearDistance ("Distance: largest factor within (m)", Float) = 10
        _FarDistance ("Distance: factor 1 beyond (m)", Float) = 100
    }

    SubShader
    {
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Opaque" }

        HLSLINCLUDE
        #pragma target 4.6
        #pragma vertex Vertex
        #pragma hull Hull
        #pragma domain Domain
        #pragma fragment Fragment
        #pragma shader_feature_local _FACTORS_SCREEN _FACTORS_DISTANCE
        ENDHLSL

        Pass
        {
            Name "ForwardLit"
            Tags { "LightMode" = "UniversalForwardOnly" }

            HLSLPROGRAM
            #include_with_pragmas "../Common/LitKeywords.hlsl"
            #include "SmoothMesh.hlsl"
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
            #include "SmoothMesh.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R

            HLSLPROGRAM
            #define PASS_DEPTH
            #include "SmoothMesh.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormalsOnly" }

            HLSLPROGRAM
            #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT
            #define PASS_NORMALS
            #include "SmoothMesh.hlsl"
            ENDHLSL
        }
    }
}

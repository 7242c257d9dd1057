// Mountains from a coarse level grid and a height map, coloured by height and slope.
Shader "Shadery/Terrain"
{
    Properties
    {
        [NoScaleOffset] _HeightMap ("Height map (linear, 16 bits or more)", 2D) = "black" {}
        _MapSize ("Width of the map (m)", Float) = 100
        _MapOffset ("Offset of the map (u, v)", Vector) = (0, 0, 0, 0)
        _Height ("Height (m)", Float) = 15

        [Header(Tessellation)]
        [KeywordEnum(Screen, Distance)] _Factors ("Factors by", Float) = 0
        _MaxFactor ("Largest factor", Range(1, 63)) = 15
        _EdgePixels ("Screen: edge length (pixels)", Range(2, 100)) = 10
        _NearDistance ("Distance: largest factor within (m)", Float) = 10
        _FarDistance ("Distance: factor 1 beyond (m)", Float) = 100

        [Header(Cover)]
        [NoScaleOffset] _NoiseMap ("Noise (linear, mean 0.5)", 2D) = "linearGrey" {}
        _NoiseSize ("Noise size (m)", Float) = 10
        _Relief ("Relief from the noise (m)", Float) = 0.2
        _ShoreColor ("Shore", Color) = (0.62, 0.56, 0.44, 1)
        _GrassColor ("Grass", Color) = (0.4, 0.44, 0.2, 1)
        _ForestColor ("Forest", Color) = (0.14, 0.22, 0.13, 1)
        _RockColor ("Rock", Color) = (0.44, 0.4, 0.38, 1)
        _SnowColor ("Snow", Color) = (0.92, 0.93, 0.96, 1)
        _ShoreLine ("Shore line (share of the height)", Range(0, 1)) = 0.1
        _TreeLine ("Tree line", Range(0, 1)) = 0.3
        _SnowLine ("Snow line", Range(0, 1)) = 0.45
        _RockSlope ("Bare rock above (degrees)", Range(0, 90)) = 42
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
            #include "Terrain.hlsl"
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
            #include "Terrain.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R

            HLSLPROGRAM
            #define PASS_DEPTH
            #include "Terrain.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormalsOnly" }

            HLSLPROGRAM
            #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT
            #define PASS_NORMALS
            #include "Terrain.hlsl"
            ENDHLSL
        }
    }
}

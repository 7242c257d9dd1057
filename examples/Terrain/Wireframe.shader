// Draws the triangles that Terrain or Smooth Mesh makes with the same values. Add it as a second material.
Shader "Shadery/Tessellation Wireframe"
{
    Properties
    {
        [MainColor] _LineColor ("Colour", Color) = (1, 1, 1, 0.6)
        _LineWidth ("Width (pixels)", Range(0.5, 4)) = 1

        [KeywordEnum(Height, Curved)] _Shape ("Shape", Float) = 0
        [NoScaleOffset] _HeightMap ("Height map (linear, 16 bits or more)", 2D) = "black" {}
        _MapSize ("Width of the map (m)", Float) = 100
        _MapOffset ("Offset of the map (u, v)", Vector) = (0, 0, 0, 0)
        _Height ("Height (m)", Float) = 15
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
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Transparent" "Queue" = "Transparent" }

        Pass
        {
            Name "Wireframe"
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off
            Offset -1, -1

            HLSLPROGRAM
            #pragma target 4.6
            #pragma vertex Vertex
            #pragma hull Hull
            #pragma domain Domain
            #pragma geometry Geometry
            #pragma fragment Fragment
            #pragma shader_feature_local _FACTORS_SCREEN _FACTORS_DISTANCE
            #pragma shader_feature_local _SHAPE_HEIGHT _SHAPE_CURVED
            #pragma multi_compile_fog

            #include "../Common/Passes.hlsl"

            CBUFFER_START(UnityPerMaterial)
                float4 _HeightMap_TexelSize;
                float4 _MapOffset;
                half4 _LineColor;
                float _LineWidth;
                float _MapSize;
                float _Height;
                float _Roundness;
                float _MaxFactor;
                float _EdgePixels;
                float _NearDistance;
                float _FarDistance;
            CBUFFER_END

            #ifdef _SHAPE_CURVED
                #include "CurvedShape.hlsl"
            #else
                #include "HeightShape.hlsl"
            #endif

            struct WireVaryings
            {
                float4 positionCS : SV_POSITION;
                float3 positionWS : TEXCOORD0;
                float3 weights : TEXCOORD1;
            };

            [maxvertexcount(3)]
            void Geometry(triangle Varyings corners[3], inout TriangleStream<WireVaryings> stream)
            {
                for (int index = 0; index < 3; ++index)
                {
                    WireVaryings output;
                    output.positionCS = corners[index].positionCS;
                    output.positionWS = corners[index].positionWS;
                    output.weights = float3(index == 0, index == 1, index == 2);
                    stream.Append(output);
                }
            }

            half4 Fragment(WireVaryings input) : SV_Target
            {
                float3 stepX = ddx(input.weights), stepY = ddy(input.weights);
                float3 pixels = input.weights * rsqrt(stepX * stepX + stepY * stepY + 1e-12);
                half cover = saturate(0.5 * _LineWidth + 0.5 - Min3(pixels.x, pixels.y, pixels.z));
                half fog = InitializeInputDataFog(float4(input.positionWS, 1), 0);
                return half4(MixFog(_LineColor.rgb, fog), _LineColor.a * cover);
            }
            ENDHLSL
        }
    }
}

#ifndef EFFECTS_TERRAIN_INCLUDED
#define EFFECTS_TERRAIN_INCLUDED

#include "../Common/Passes.hlsl"

CBUFFER_START(UnityPerMaterial)
    float4 _HeightMap_TexelSize;
    float4 _MapOffset;
    half4 _ShoreColor;
    half4 _GrassColor;
    half4 _ForestColor;
    half4 _RockColor;
    half4 _SnowColor;
    float _MapSize;
    float _Height;
    float _MaxFactor;
    float _EdgePixels;
    float _NearDistance;
    float _FarDistance;
    float _NoiseSize;
    float _ShoreLine;
    float _TreeLine;
    float _SnowLine;
    float _RockSlope;
CBUFFER_END

#include "HeightShape.hlsl"

TEXTURE2D(_NoiseMap); SAMPLER(sampler_NoiseMap);

// Around 0.
float NoiseAt(float2 place)
{
    return SAMPLE_TEXTURE2D(_NoiseMap, sampler_NoiseMap, place / _NoiseSize).r - 0.5;
}

// `level` is a share of the height, `slope` is in degrees, and `hollow` is above 0 in gullies and below 0 on ridges.
half3 GroundColor(float3 position, float level, float slope, float hollow)
{
    float coarse = NoiseAt(position.xz), fine = NoiseAt(5.3 * position.zx);
    float strata = NoiseAt(float2(0.2 * (position.x + position.z), 2 * position.y));

    half forest = smoothstep(0, 0.06, coarse + 0.8 * fine + 0.2 * hollow + 0.08 - 2.5 * abs(level - 0.6 * _TreeLine));
    half3 color = lerp(_GrassColor.rgb * (1 - 1.5 * coarse), _ForestColor.rgb * max(1 + 4 * fine, 0), forest);
    color = lerp(_ShoreColor.rgb, color, smoothstep(0, 0.006, level - _ShoreLine + 0.02 * coarse));

    float bare = slope - _RockSlope + 40 * fine - 15 * hollow + 250 * max(level - _TreeLine, 0);
    color = lerp(color, _RockColor.rgb * max(1 + 2.5 * strata + 1.5 * fine, 0), smoothstep(-4, 4, bare));

    // Snow slides off cliffs and lasts in gullies.
    float snow = min(level - _SnowLine, 0.1) + 0.15 * (coarse + fine + hollow) - 0.008 * max(slope - 35, 0);
    return lerp(color, _SnowColor.rgb, smoothstep(0, 0.02, snow));
}

Surface TerrainSurface(float3 position)
{
    // The normal comes from the map and not the triangles, so the light stays put when the factors change.
    float2 texels = position.xz / _MapSize * _HeightMap_TexelSize.z;
    float mip = max(0.5 * log2(length(ddx(texels)) * length(ddy(texels)) + 1e-12) - 0.5, 0);
    Neighbours around = NeighboursAt(position.xz, mip);
    float3 normal = NormalBetween(around);

    float height = dot(around.heights, 0.25);
    float hollow = clamp((HeightAt(position.xz, mip + 3) - height) / (2 * around.spacing), -1, 1);
    half3 albedo = GroundColor(position, height / max(_Height, 1e-5), degrees(acos(saturate(normal.y))), hollow);
    Surface surface = MattSurface(position, normal, albedo);
    surface.occlusion = saturate(0.9 - 0.6 * hollow);
    return surface;
}

half4 Fragment(Varyings input) : SV_Target
{
    return PASS_OUTPUT(TerrainSurface(input.positionWS), input.positionCS);
}

#endif

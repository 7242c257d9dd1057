#ifndef EFFECTS_TERRAIN_INCLUDED
#define EFFECTS_TERRAIN_INCLUDED

#include "../Common/Passes.hlsl"
#include "../Common/Relief.hlsl"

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
    float _Relief;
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

struct Ground
{
    // A share of the height.
    float level;
    // In degrees.
    float slope;
    // Above 0 in gullies, and below 0 on ridges.
    float hollow;
};

void Cover(inout Surface surface, Ground ground)
{
    float3 position = surface.positionWS;
    float coarse = NoiseAt(position.xz), fine = NoiseAt(6.3 * position.zx);
    float strata = NoiseAt(float2(0.7 * (position.x + position.z), 3 * position.y + 0.5 * position.x));

    float inForestBelt = 0.1 - 1.5 * abs(ground.level - 0.6 * _TreeLine);
    half forest = smoothstep(0, 0.05, coarse + fine + 0.2 * ground.hollow + inForestBelt);
    half land = smoothstep(0, 0.004, ground.level - _ShoreLine + 0.02 * coarse);
    float aboveTrees = max(ground.level - _TreeLine, 0);
    half rock = smoothstep(-3, 3, ground.slope - _RockSlope + 50 * fine - 15 * ground.hollow + 200 * aboveTrees);
    // Snow slides off cliffs and lasts in gullies.
    float drift = 0.25 * (coarse + fine + strata) + 0.1 * ground.hollow - 0.01 * max(ground.slope - 42, 0);
    half snow = smoothstep(0, 0.015, min(ground.level - _SnowLine, 0.2) + drift);

    half3 color = lerp(_GrassColor.rgb * (1 - 1.5 * coarse + fine), _ForestColor.rgb * max(1 + 3 * fine, 0), forest);
    color = lerp(_ShoreColor.rgb, color, land);
    color = lerp(color, _RockColor.rgb * max(1 + 2 * strata + fine, 0), rock);
    surface.albedo = lerp(color, _SnowColor.rgb, snow);

    float relief = (fine * (0.3 + forest * land + 0.5 * rock) + strata * rock) * (1 - 0.8 * snow);
    surface.normalWS = WithRelief(surface.normalWS, position, _Relief * relief);
    surface.occlusion = saturate(0.9 - 0.6 * ground.hollow);
}

Surface TerrainSurface(float3 position)
{
    // The normal comes from the map and not the triangles, so the light stays put when the factors change.
    float2 texels = position.xz / _MapSize * _HeightMap_TexelSize.z;
    float mip = max(0.5 * log2(length(ddx(texels)) * length(ddy(texels)) + 1e-12) - 0.5, 0);
    Neighbours around = NeighboursAt(position.xz, mip);
    float3 normal = NormalBetween(around);

    float height = dot(around.heights, 0.25);
    Ground ground;
    ground.level = height / max(_Height, 1e-5);
    ground.slope = degrees(acos(saturate(normal.y)));
    ground.hollow = clamp((HeightAt(position.xz, mip + 3) - height) / (2 * around.spacing), -1, 1);

    Surface surface = MattSurface(position, normal, 0);
    Cover(surface, ground);
    return surface;
}

half4 Fragment(Varyings input) : SV_Target
{
    return PASS_OUTPUT(TerrainSurface(input.positionWS), input.positionCS);
}

#endif

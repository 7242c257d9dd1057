// For the noise nodes. Each has Unity's integer hash, and a legacy one.
#ifndef SHADERY_GRAPH_NOISE_NODES_INCLUDED
#define SHADERY_GRAPH_NOISE_NODES_INCLUDED

// By a relative path, as the Core package of Unity's URP 12 has no hashes.
#include "../../com.unity.render-pipelines.core/ShaderLibrary/Shadery/HashFormulas.hlsl"

float ShaderySineRandom(float2 seed) { return ShaderySineHash(seed, float2(12.9898, 78.233)); }

float2 ShaderyCellRandom(float2 cell) { return ShaderyHashFraction(ShaderyHash2(ShaderyHashCell(cell))).xy; }

float4 ShaderyNoiseSineWave(float4 phase, float2 range) {
    float4 seeds = sin(phase) - sin(phase + 1.0);
    float4 random = float4(ShaderySineRandom(seeds.xx), ShaderySineRandom(seeds.yy), ShaderySineRandom(seeds.zz),
                           ShaderySineRandom(seeds.ww));
    return sin(phase) + lerp(range.x, range.y, random);
}

// The corners of a cell are in the order (0, 0), (1, 0), (0, 1), (1, 1).
float2 ShaderyCorner(int index) { return float2(index & 1, index >> 1); }
float ShaderyMixCorners(float4 corners, float2 shares) {
    float2 columns = lerp(corners.xy, corners.zw, shares.y);
    return lerp(columns.x, columns.y, shares.x);
}

float ShaderyValueNoise(float2 place, bool isLegacy) {
    float4 values = 0.0;
    [unroll] for (int index = 0; index < 4; ++index) {
        float2 corner = floor(place) + ShaderyCorner(index);
        values[index] = isLegacy ? ShaderySineRandom(corner) : ShaderyCellRandom(corner).x;
    }
    return ShaderyMixCorners(values, smoothstep(0.0, 1.0, frac(place)));
}

// Three octaves, of which `place` is the finest.
float ShaderySimpleNoise(float2 place, bool isLegacy) {
    return ShaderyValueNoise(place, isLegacy) / 8.0 + ShaderyValueNoise(place / 2.0, isLegacy) / 4.0 +
           ShaderyValueNoise(place / 4.0, isLegacy) / 2.0;
}

float ShaderyGradientNoise(float2 place, bool isLegacy) {
    float2 t = frac(place);
    float4 ramps = 0.0;
    [unroll] for (int index = 0; index < 4; ++index) {
        float2 corner = floor(place) + ShaderyCorner(index);
        float random = isLegacy ? ShaderyModHash(corner) : ShaderyCellRandom(corner).x;
        float2 slope = float2(frac(random + 0.5), abs(random)) - 0.5;
        ramps[index] = dot(normalize(slope), t - ShaderyCorner(index));
    }
    return 0.5 + ShaderyMixCorners(ramps, t * t * t * (10.0 - 15.0 * t + 6.0 * t * t));
}

// The distance to the nearest site, and that site's x within its cell.
float2 ShaderyVoronoi(float2 place, float angle, bool isLegacy) {
    float2 nearest = float2(8.0, 0.0);
    for (int index = 0; index < 9; ++index) {
        float2 shift = float2(index % 3, index / 3) - 1.0;
        float2 cell = floor(place) + shift;
        float2 angles = angle * (isLegacy ? ShaderySineHash2(cell) : ShaderyCellRandom(cell));
        float2 site = 0.5 + 0.5 * float2(sin(angles.y), cos(angles.x));
        float away = distance(shift + site, frac(place));
        if (away < nearest.x)
            nearest = float2(away, site.x);
    }
    return nearest;
}

#endif

// For the UV nodes. The warps take and give a place relative to their centre.
#ifndef SHADERY_GRAPH_UV_NODES_INCLUDED
#define SHADERY_GRAPH_UV_NODES_INCLUDED

// Anticlockwise.
float2 ShaderyTurned(float2 place, float angle) { return place * cos(angle) + float2(-place.y, place.x) * sin(angle); }

float2 ShaderyTwirl(float2 place, float strength) { return ShaderyTurned(place, strength * length(place)); }

float2 ShaderyRadialShear(float2 place, float2 strength) {
    return place + float2(place.y, -place.x) * strength * dot(place, place);
}

float2 ShaderySpherize(float2 place, float2 strength) { return place * (1.0 + strength * pow(dot(place, place), 2)); }

// Unity's whole turn is 6.28 here.
float2 ShaderyPolar(float2 place) { return float2(2.0 * length(place), atan2(place.x, place.y) / 6.28); }

// The small additions keep a whole number from being rounded down.
float2 ShaderyFlipbook(float2 uv, float2 grid, float tile, bool2 isInverted) {
    float index = floor(fmod(tile + 1e-5, grid.x * grid.y));
    float row = floor((index + 0.5) / grid.x);
    float2 cell = float2(index - row * grid.x, row);
    return (uv + (isInverted ? grid - 1.0 - cell : cell)) / grid;
}

// The largest power to which a unit vector's largest component can be raised without falling below `smallest`.
float ShaderySteepestBlend(float smallest) { return floor(log2(smallest) / log2(rsqrt(3.0))); }

float3x4 ShaderyTriplanarTexels(Texture2D map, SamplerState state, float3 place) {
    return float3x4(SAMPLE_TEXTURE2D(map, state, place.zy), SAMPLE_TEXTURE2D(map, state, place.xz),
                    SAMPLE_TEXTURE2D(map, state, place.xy));
}

float4 ShaderyTriplanar(Texture2D map, SamplerState state, float3 place, float3 weights) {
    return mul(weights / dot(weights, 1.0), ShaderyTriplanarTexels(map, state, place));
}

// `normal` has the plane's two axes first.
float3 ShaderyBumpOnPlane(float4 texel, float3 normal) {
    float3 bump = UnpackNormal(texel);
    return float3(normal.xy + bump.xy, normal.z * abs(bump.z));
}

float3 ShaderyTriplanarNormal(Texture2D map, SamplerState state, float3 place, float3 weights, float3 normal) {
    float3x4 texels = ShaderyTriplanarTexels(map, state, place);
    float3x3 normals = float3x3(ShaderyBumpOnPlane(texels[0], normal.zyx).zyx,
                                ShaderyBumpOnPlane(texels[1], normal.xzy).xzy, ShaderyBumpOnPlane(texels[2], normal));
    return mul(weights / dot(weights, 1.0), normals);
}

// These come only with their nodes, as a Custom Function may use the same names.
#ifdef SHADERY_GRAPH_PARALLAX
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/ParallaxMapping.hlsl"
#endif
#ifdef SHADERY_GRAPH_PARALLAX_OCCLUSION
#include "ParallaxOcclusion.hlsl"
#endif

#endif

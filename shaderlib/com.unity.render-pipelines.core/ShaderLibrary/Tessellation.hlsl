// Tessellation factors and Phong smoothing. Edge i lies opposite corner i.
#ifndef SHADERY_TESSELLATION_INCLUDED
#define SHADERY_TESSELLATION_INCLUDED

#include "Common.hlsl"

// Reads input0, input1 and input2, and writes output.
#define TESSELLATION_INTERPOLATE_BARY(field, weights) \
    output.field = weights.x * input0.field + weights.y * input1.field + weights.z * input2.field

// Boubekeur and Alexa, "Phong Tessellation".
real3 PhongTessellation(real3 position, real3 a, real3 b, real3 c, real3 normalA, real3 normalB, real3 normalC,
                        real3 weights, real strength) {
    real3 heights = real3(dot(position - a, normalA), dot(position - b, normalB), dot(position - c, normalC));
    real3 curved =
        position * (weights.x + weights.y + weights.z) - mul(heights * weights, real3x3(normalA, normalB, normalC));
    return lerp(position, curved, strength);
}

// Each edge's length on the screen as a share of `pixels`, at most 1.
real3 GetScreenSpaceTessFactor(real3 a, real3 b, real3 c, real4x4 toClip, real4 screenSize, real pixels) {
    real2 pixelA = ComputeNormalizedDeviceCoordinates(a, toClip) * screenSize.xy;
    real2 pixelB = ComputeNormalizedDeviceCoordinates(b, toClip) * screenSize.xy;
    real2 pixelC = ComputeNormalizedDeviceCoordinates(c, toClip) * screenSize.xy;
    return saturate(real3(distance(pixelB, pixelC), distance(pixelC, pixelA), distance(pixelA, pixelB)) / pixels);
}

// 1 up to `fullWithin`, falling to 0 at `noneBeyond`.
real3 GetDistanceBasedTessFactor(real3 a, real3 b, real3 c, real3 camera, real fullWithin, real noneBeyond) {
    real3 distances =
        real3(distance(0.5 * (b + c), camera), distance(0.5 * (c + a), camera), distance(0.5 * (a + b), camera));
    return saturate((noneBeyond - distances) / (noneBeyond - fullWithin));
}

real4 CalcTriTessFactorsFromEdgeTessFactors(real3 edges) { return real4(edges, Avg3(edges.x, edges.y, edges.z)); }

#endif

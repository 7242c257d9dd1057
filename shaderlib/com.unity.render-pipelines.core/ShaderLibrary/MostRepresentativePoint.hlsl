// Nearest points and angles of lights with an extent.
#ifndef UNITY_AREA_MRP_INCLUDED
#define UNITY_AREA_MRP_INCLUDED

#include "Common.hlsl"

// The sum of the spherical rectangle's angles, less those of a flat one.
float SolidAngleRectangle(float3 position, float4x3 corners) {
    float3 sides[4];
    for (uint edge = 0u; edge < 4u; ++edge) {
        sides[edge] = normalize(cross(corners[edge] - position, corners[(edge + 1u) & 3u] - position));
    }
    float angles = 0.0;
    for (uint corner = 0u; corner < 4u; ++corner) angles += FastACos(-dot(sides[corner], sides[(corner + 1u) & 3u]));
    return angles - TWO_PI;
}

float FlatAngleSegment(float3 position, float3 from, float3 to) {
    return FastACos(dot(normalize(from - position), normalize(to - position)));
}

float3 ClosestPointRectangle(float3 position, float3 center, float3 left, float3 up, float halfWidth, float halfHeight) {
    float3 offset = position - center;
    return center + left * clamp(dot(offset, left), -halfWidth, halfWidth) +
           up * clamp(dot(offset, up), -halfHeight, halfHeight);
}

float ShaderyAlongLine(float3 from, float3 to, float3 position) {
    return dot(position - from, to - from) / Length2(to - from);
}
float3 ClosestPointLine(float3 from, float3 to, float3 position) {
    return lerp(from, to, ShaderyAlongLine(from, to, position));
}
float3 ClosestPointSegment(float3 from, float3 to, float3 position) {
    return lerp(from, to, saturate(ShaderyAlongLine(from, to, position)));
}

#endif

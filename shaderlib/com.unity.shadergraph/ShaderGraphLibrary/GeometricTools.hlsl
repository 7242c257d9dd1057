// Shader Graph's ray tests. A pair of hits is (entry, exit), as distances along the ray.
#ifndef UNITY_SG_GEOMETRICTOOLS_INCLUDED
#define UNITY_SG_GEOMETRICTOOLS_INCLUDED

#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/GeometricTools.hlsl"

float2 BoxRayIntersect(float3 origin, float3 direction, float3 boxMin, float3 boxMax) {
    float3 low = (boxMin - origin) / direction;
    float3 high = (boxMax - origin) / direction;
    float3 enters = min(low, high);
    float3 leaves = max(low, high);
    return float2(Max3(enters.x, enters.y, enters.z), Min3(leaves.x, leaves.y, leaves.z));
}
float BoxRayIntersectSimple(float3 origin, float3 direction, float3 boxMin, float3 boxMax) {
    return IntersectRayAABBSimple(origin, direction, boxMin, boxMax);
}
float2 SphereRayIntersect(float3 origin, float3 direction, float radius, out bool hit) {
    float2 hits;
    hit = IntersectRaySphere(origin, direction, radius, hits);
    return hit ? hits : 0.0;
}
float SphereRayIntersectSimple(float3 origin, float3 direction, float radius) {
    return IntersectRaySphereSimple(origin, direction, radius);
}
float3 RayPlaneIntersect(float3 origin, float3 direction, float3 onPlane, float3 normal) {
    return IntersectRayPlane(origin, direction, onPlane, normal);
}

#endif

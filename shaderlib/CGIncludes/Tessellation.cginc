// The built-in pipeline's tessellation factors: three edges, each opposite its corner, and the inside.
#ifndef TESSELLATION_CGINC_INCLUDED
#define TESSELLATION_CGINC_INCLUDED

#include "UnityShaderVariables.cginc"

float3 ShaderyCornerInWorld(float4 corner) { return mul(unity_ObjectToWorld, corner).xyz; }
float4 ShaderyWithInsideFactor(float3 edges) { return float4(edges, (edges.x + edges.y + edges.z) / 3.0); }

float UnityCalcDistanceTessFactor(float4 corner, float fullWithin, float noneBeyond, float factor) {
    float away = distance(ShaderyCornerInWorld(corner), _WorldSpaceCameraPos);
    return factor * clamp((noneBeyond - away) / (noneBeyond - fullWithin), 0.01, 1.0);
}
float4 UnityCalcTriEdgeTessFactors(float3 corners) {
    return ShaderyWithInsideFactor(0.5 * (corners.yzx + corners.zxy));
}

float4 UnityDistanceBasedTess(float4 a, float4 b, float4 c, float fullWithin, float noneBeyond, float factor) {
    return UnityCalcTriEdgeTessFactors(float3(UnityCalcDistanceTessFactor(a, fullWithin, noneBeyond, factor),
                                              UnityCalcDistanceTessFactor(b, fullWithin, noneBeyond, factor),
                                              UnityCalcDistanceTessFactor(c, fullWithin, noneBeyond, factor)));
}

// Aims at pieces about `pixels` long.
float UnityCalcEdgeTessFactor(float3 from, float3 to, float pixels) {
    return max(distance(from, to) * _ScreenParams.y / (pixels * distance(0.5 * (from + to), _WorldSpaceCameraPos)),
               1.0);
}

float4 UnityEdgeLengthBasedTess(float4 a, float4 b, float4 c, float pixels) {
    float3x3 world = float3x3(ShaderyCornerInWorld(a), ShaderyCornerInWorld(b), ShaderyCornerInWorld(c));
    return ShaderyWithInsideFactor(float3(UnityCalcEdgeTessFactor(world[1], world[2], pixels),
                                          UnityCalcEdgeTessFactor(world[2], world[0], pixels),
                                          UnityCalcEdgeTessFactor(world[0], world[1], pixels)));
}

float UnityDistanceFromPlane(float3 position, float4 plane) { return dot(plane.xyz, position) + plane.w; }

// Tests the four side planes.
bool UnityWorldViewFrustumCull(float3 a, float3 b, float3 c, float margin) {
    bool culled = false;
    for (int side = 0; side < 4; ++side) {
        float4 plane = unity_CameraWorldClipPlanes[side];
        culled = culled || all(mul(float3x3(a, b, c), plane.xyz) + plane.w <= -margin);
    }
    return culled;
}

float4 UnityEdgeLengthBasedTessCull(float4 a, float4 b, float4 c, float pixels, float margin) {
    if (UnityWorldViewFrustumCull(ShaderyCornerInWorld(a), ShaderyCornerInWorld(b), ShaderyCornerInWorld(c), margin)) {
        return 0.0;
    }
    return UnityEdgeLengthBasedTess(a, b, c, pixels);
}

#endif

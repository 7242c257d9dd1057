// What the water learns from the depth and opaque textures. All of it holds for both kinds of camera.
#ifndef WATER_SCREEN_INCLUDED
#define WATER_SCREEN_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareOpaqueTexture.hlsl"

// The opaque surface that a pixel shows.
struct Bed {
    float2 screenUV;
    float3 positionWS;
    // Straight down from the water's level; negative for what stands above it.
    float depth;
};

float2 ScreenUVOf(float3 positionWS) {
    return ComputeNormalizedDeviceCoordinates(positionWS, UNITY_MATRIX_VP);
}

float EyeDepthOf(float3 positionWS) {
    return -TransformWorldToView(positionWS).z;
}

// 1 on the near plane and 0 on the far one. A load needs no derivatives, so it may stand in a loop.
float SceneNearness(float2 screenUV) {
    float depth = LoadSceneDepth(uint2(clamp(screenUV * _ScaledScreenParams.xy, 0, _ScaledScreenParams.xy - 1)));
    #if UNITY_REVERSED_Z
    return depth;
    #else
    return 1 - depth;
    #endif
}

float3 ScenePosition(float2 screenUV, float nearness) {
    #if UNITY_REVERSED_Z
    float clipDepth = nearness;
    #else
    float clipDepth = lerp(1, UNITY_NEAR_CLIP_VALUE, nearness);
    #endif
    return ComputeWorldSpacePosition(screenUV, clipDepth, UNITY_MATRIX_I_VP);
}

Bed BedAt(float2 screenUV, float level) {
    float nearness = SceneNearness(screenUV);
    Bed bed;
    bed.screenUV = screenUV;
    bed.positionWS = ScenePosition(screenUV, nearness);
    // Where nothing was drawn, the water has no bottom.
    bed.depth = nearness > 0 ? level - bed.positionWS.y : 1000;
    return bed;
}

// Whether all the pixels that a filtered, half-size opaque texture mixes at this place are under water.
bool IsSubmerged(float2 screenUV, float level) {
    float2 reach = 3 / _ScaledScreenParams.xy;
    float2 across = float2(reach.x, -reach.y);
    float nearest = max(max(SceneNearness(screenUV + reach), SceneNearness(screenUV - reach)),
                        max(SceneNearness(screenUV + across), SceneNearness(screenUV - across)));
    return ScenePosition(screenUV, nearest).y < level;
}

// The bed as seen through the surface, moved by `shiftWS`. A move that lands on something above the water is refused.
Bed RefractedBed(Bed straight, float3 surfaceWS, float3 shiftWS) {
    float2 screenUV = saturate(straight.screenUV + ScreenUVOf(surfaceWS + shiftWS) - ScreenUVOf(surfaceWS));
    Bed bent = BedAt(screenUV, surfaceWS.y);
    bool allowed = IsSubmerged(screenUV, surfaceWS.y);
    if (allowed && bent.depth > 0)
        straight = bent;
    return straight;
}

// How far a point lies behind the opaque surface that covers it.
float DistanceBehindScene(float3 positionWS) {
    float2 screenUV = ScreenUVOf(positionWS);
    return EyeDepthOf(positionWS) - EyeDepthOf(ScenePosition(screenUV, SceneNearness(screenUV)));
}

// Follows a ray in growing steps until it passes behind something, then halves the last step. Alpha is the confidence.
half4 ReflectScreen(float3 originWS, float3 directionWS, float reach) {
    // Twenty steps that grow by 30% add up to 630 times the first.
    float first = max(reach, 1e-3) / 630;
    float clear = 0;
    float blocked = first;
    bool found = false;
    [loop] for (int stride = 0; stride < 20 && !found; ++stride) {
        float behind = DistanceBehindScene(originWS + directionWS * blocked);
        found = behind > 0 && behind < 4 * first + 2 * (blocked - clear);
        if (!found) {
            clear = blocked;
            blocked = blocked * 1.3 + first;
        }
    }
    [loop] for (int halving = 0; halving < 5 && found; ++halving) {
        float middle = (clear + blocked) / 2;
        if (DistanceBehindScene(originWS + directionWS * middle) > 0)
            blocked = middle;
        else
            clear = middle;
    }
    float3 hitWS = originWS + directionWS * blocked;
    float2 screenUV = ScreenUVOf(hitWS);
    float2 border = saturate(min(screenUV, 1 - screenUV) * float2(40, 10));
    // A ray that ends far behind a surface has only passed its outline.
    float touches = saturate(2 - DistanceBehindScene(hitWS) / (0.5 * first + 0.04 * blocked));
    half confidence = found && EyeDepthOf(hitWS) > 0 ? border.x * border.y * touches : 0;
    return half4(SampleSceneColor(saturate(screenUV)), confidence);
}

#endif

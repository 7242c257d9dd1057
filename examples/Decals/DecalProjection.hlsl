// Finds what a pixel shows, from the depth texture, and where that lies in the unit cube of the object being drawn.
// It reads no material property, so a Shader Graph can call it too: name DecalProjection in a Custom Function node.
#ifndef DECAL_PROJECTION_INCLUDED
#define DECAL_PROJECTION_INCLUDED

#ifndef SHADERGRAPH_PREVIEW
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl"

struct DecalPoint {
    float3 positionWS;
    float3 normalWS;
    float2 uv;
    // The uv's change to the next pixel along x and y. Unlike ddx and ddy, they do not jump at an outline.
    float2 uvAlongX;
    float2 uvAlongY;
    float opacity;
};

// The inverse of the camera's whole transform serves both kinds of camera.
float3 DecalScenePosition(float2 screenUV) {
    float depth = SampleSceneDepth(screenUV);
    #if !UNITY_REVERSED_Z
    depth = lerp(UNITY_NEAR_CLIP_VALUE, 1, depth);
    #endif
    return ComputeWorldSpacePosition(screenUV, depth, UNITY_MATRIX_I_VP);
}

// One pixel's step along the surface. Of the two neighbours, the nearer is more likely to lie on the same one.
float3 DecalSurfaceStep(float2 screenUV, float2 pixel, float3 positionWS) {
    float3 ahead = DecalScenePosition(screenUV + pixel) - positionWS;
    float3 behind = positionWS - DecalScenePosition(screenUV - pixel);
    bool aheadIsNearer = dot(ahead, ahead) < dot(behind, behind);
    return any(screenUV - pixel < 0) || (aheadIsNearer && all(screenUV + pixel < 1)) ? ahead : behind;
}

// The box's +Z points out of the surface, at the viewer, who therefore has its +X on the left.
float2 DecalPlane(float3 inBox) {
    return float2(-inBox.x, inBox.y);
}

// edgeFade and depthFade are shares of the box's half size. angleFade holds the angles to the box's +Z, in degrees, at
// which fading starts and ends. depthBias, in metres, lifts the surface towards the camera for the test along Z.
DecalPoint ProjectDecal(float2 screenUV, float edgeFade, float depthFade, float2 angleFade, float depthBias) {
    DecalPoint decal;
    decal.positionWS = DecalScenePosition(screenUV);
    float3 viewWS = GetWorldSpaceNormalizeViewDir(decal.positionWS);
    float3 alongX = DecalSurfaceStep(screenUV, float2(1 / _ScaledScreenParams.x, 0), decal.positionWS);
    float3 alongY = DecalSurfaceStep(screenUV, float2(0, 1 / _ScaledScreenParams.y), decal.positionWS);
    float3 normalWS = SafeNormalize(cross(normalize(alongY), normalize(alongX)));
    decal.normalWS = dot(normalWS, viewWS) < 0 ? -normalWS : normalWS;

    float3x3 toBox = (float3x3)GetWorldToObjectMatrix();
    float3 inBox = TransformWorldToObject(decal.positionWS);
    decal.uv = DecalPlane(inBox) + 0.5;
    decal.uvAlongX = DecalPlane(mul(toBox, alongX));
    decal.uvAlongY = DecalPlane(mul(toBox, alongY));

    inBox.z += depthBias * dot(toBox[2], viewWS);
    float3 inside = smoothstep(0, max(float3(edgeFade, edgeFade, depthFade), 1e-5), 1 - 2 * abs(inBox));
    float angle = degrees(acos(clamp(dot(decal.normalWS, normalize(toBox[2])), -1, 1)));
    float facing = saturate((angleFade.y - angle) / max(angleFade.y - angleFade.x, 1e-3));
    decal.opacity = inside.x * inside.y * inside.z * facing;
    return decal;
}
#endif

// ScreenUV is a Screen Position node in its default mode.
void DecalProjection_float(float2 ScreenUV, float EdgeFade, float DepthFade, float2 AngleFade, float DepthBias,
                           out float2 UV, out float2 UVAlongX, out float2 UVAlongY, out float3 Position,
                           out float3 Normal, out float Opacity) {
    #ifdef SHADERGRAPH_PREVIEW
    UV = ScreenUV;
    UVAlongX = UVAlongY = 0;
    Position = 0;
    Normal = float3(0, 0, 1);
    Opacity = 1;
    #else
    DecalPoint decal = ProjectDecal(ScreenUV, EdgeFade, DepthFade, AngleFade, DepthBias);
    UV = decal.uv;
    UVAlongX = decal.uvAlongX;
    UVAlongY = decal.uvAlongY;
    Position = decal.positionWS;
    Normal = decal.normalWS;
    Opacity = decal.opacity;
    #endif
}

#endif

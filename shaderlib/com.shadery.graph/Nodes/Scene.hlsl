// For the nodes that read the camera, the object and the screen.
#ifndef SHADERY_GRAPH_SCENE_NODES_INCLUDED
#define SHADERY_GRAPH_SCENE_NODES_INCLUDED

// URP has these from version 14.
#ifndef SHADERGRAPH_RENDERER_BOUNDS_MIN
float4 unity_RendererBounds_Min;
float4 unity_RendererBounds_Max;
#endif

#ifdef SHADERY_GRAPH_MOTION_VECTORS
TEXTURE2D_X(_MotionVectorTexture);
#endif
#ifdef SHADERY_GRAPH_BLIT_SOURCE
TEXTURE2D_X(_BlitTexture);
#endif

float4 ShaderyLoadScreen(TEXTURE2D_X(map), float2 uv) {
    return LOAD_TEXTURE2D_X(map, uint2(uv * _ScaledScreenParams.xy));
}

float ShaderyEyeIndex() {
#if defined(UNITY_STEREO_INSTANCING_ENABLED) || defined(UNITY_STEREO_MULTIVIEW_ENABLED)
    return unity_StereoEyeIndex;
#else
    return 0.0;
#endif
}

float3 ShaderyObjectScale() {
    float3x3 axes = transpose((float3x3)UNITY_MATRIX_M);
    return float3(length(axes[0]), length(axes[1]), length(axes[2]));
}

// To the camera, or without perspective to its plane.
float3 ShaderyViewVector(float3 positionWS) {
    float3 toCamera = _WorldSpaceCameraPos - positionWS;
    float3 forward = GetViewForwardDir();
    return IsPerspectiveProjection() ? toCamera : dot(toCamera, forward) * forward;
}

float3 ShaderyBakedLight(float3 normalWS, float2 lightmapUV) {
#ifdef LIGHTMAP_ON
    return SampleLightmap(lightmapUV, normalWS);
#else
    return SampleSH(normalWS);
#endif
}

float ShaderyFogDensity(float3 positionOS) {
    float4 color;
    float density;
    SHADERGRAPH_FOG(positionOS, color, density);
    return density;
}

// These two hold only with perspective.
float ShaderySceneDepth01(float2 uv) { return Linear01Depth(SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv), _ZBufferParams); }
float ShaderyPerspectiveDepth(float2 uv) { return LinearEyeDepth(SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv), _ZBufferParams); }

float ShaderyUnprojectedDepth(float2 uv) {
    float3 position = ComputeWorldSpacePosition(uv, SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv), UNITY_MATRIX_I_VP);
    return abs(TransformWorldToView(position).z);
}

float ShaderySceneEyeDepth(float2 uv) {
    if (IsPerspectiveProjection())
        return ShaderyPerspectiveDepth(uv);
    return ShaderyUnprojectedDepth(uv);
}

// Unity negates all three differences on OpenGL, even the linear ones.
float ShaderyAsDepthRuns(float difference) { return UNITY_NEAR_CLIP_VALUE > 0.0 ? difference : -difference; }

float ShaderyRawDepthDifference(float2 uv, float3 positionWS) {
    float4 position = TransformWorldToHClip(positionWS);
    return ShaderyAsDepthRuns(position.z / position.w - SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv));
}

// As in Unity, the next two measure the position from the world's origin and not from the camera. The first also
// takes the planes for a scale and an offset, and the second is wrong without perspective.
float ShaderyDepthDifference01(float2 uv, float3 positionWS) {
    float share = saturate(length(positionWS) * _ProjectionParams.y - _ProjectionParams.z);
    return ShaderyAsDepthRuns(ShaderySceneDepth01(uv) - share);
}
float ShaderyEyeDepthDifference(float2 uv, float3 positionWS) {
    float depth = IsPerspectiveProjection() ? ShaderyUnprojectedDepth(uv) : ShaderyPerspectiveDepth(uv);
    return ShaderyAsDepthRuns(depth - length(positionWS));
}

#endif

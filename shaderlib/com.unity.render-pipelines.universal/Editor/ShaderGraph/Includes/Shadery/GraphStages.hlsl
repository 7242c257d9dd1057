// What the passes of an exported graph have in common.
#ifndef SHADERY_GRAPH_STAGES_INCLUDED
#define SHADERY_GRAPH_STAGES_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/Shaders/Shadery/Stages.hlsl"

PackedVaryings vert(Attributes vertex) { return PackVaryings(BuildVaryings(vertex)); }

// Runs the graph and the alpha test. An opaque graph may have no Alpha output.
SurfaceDescription ShaderyRunPixelGraph(Varyings pixel, out half alpha) {
    SHADERY_BEGIN_PIXEL(pixel);
    SurfaceDescription outputs = BuildSurfaceDescription(pixel);
#if defined(_ALPHATEST_ON)
    alpha = ShaderyAlphaTest(outputs.Alpha, outputs.AlphaClipThreshold);
#elif defined(_SURFACE_TYPE_TRANSPARENT) && SHADERPASS != SHADERPASS_META
    alpha = outputs.Alpha;
#else
    alpha = 1.0;
#endif
    return outputs;
}

#ifdef _SURFACE_TYPE_TRANSPARENT
#define SHADERY_GRAPH_ALPHA(alpha) alpha
#else
#define SHADERY_GRAPH_ALPHA(alpha) ShaderyOutputAlpha(alpha, 0.0)
#endif

#if !defined(_NORMALMAP)
#define SHADERY_GRAPH_NORMAL(pixel, outputs) pixel.normalWS
#elif _NORMAL_DROPOFF_OS
#define SHADERY_GRAPH_NORMAL(pixel, outputs) TransformObjectToWorldNormal(outputs.NormalOS)
#elif _NORMAL_DROPOFF_WS
#define SHADERY_GRAPH_NORMAL(pixel, outputs) outputs.NormalWS
#else
#define SHADERY_GRAPH_NORMAL(pixel, outputs) \
    mul(outputs.NormalTS, CreateTangentToWorld(pixel.normalWS, pixel.tangentWS.xyz, FastSign(pixel.tangentWS.w)))
#endif

#endif

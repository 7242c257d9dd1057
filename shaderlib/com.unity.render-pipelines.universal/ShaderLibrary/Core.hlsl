// What every URP shader includes: uniforms, transforms, fog and texture macros.
#ifndef UNIVERSAL_PIPELINE_CORE_INCLUDED
#define UNIVERSAL_PIPELINE_CORE_INCLUDED

#define FORCE_VIRTUAL_TEXTURING_OFF 1

// Forward+ has had three names.
#if defined(_FORWARD_PLUS) || defined(_CLUSTER_LIGHT_LOOP) || defined(_CLUSTERED_RENDERING)
#undef _ADDITIONAL_LIGHTS
#undef _ADDITIONAL_LIGHTS_VERTEX
#define _ADDITIONAL_LIGHTS 1
#define USE_FORWARD_PLUS 1
#define USE_CLUSTER_LIGHT_LOOP 1
#else
#define USE_FORWARD_PLUS 0
#define USE_CLUSTER_LIGHT_LOOP 0
#endif
#ifdef _CLUSTERED_RENDERING
#define USE_CLUSTERED_LIGHTING 1
#else
#define USE_CLUSTERED_LIGHTING 0
#endif

#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Common.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Packing.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Version.hlsl"
#if SHADERY_URP >= 17
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/GlobalSamplers.hlsl"
#endif
#include "Input.hlsl"

#if SHADERY_URP == 12
#ifndef SHADER_HINT_NICE_QUALITY
#define SHADER_HINT_NICE_QUALITY 1
#endif
#define SHADER_QUALITY_HIGH
#ifndef BUMP_SCALE_NOT_SUPPORTED
#define BUMP_SCALE_NOT_SUPPORTED !SHADER_HINT_NICE_QUALITY
#endif
#endif

// Clip z, which runs from near to 0, as a distance from 0 to far.
#define UNITY_Z_0_FAR_FROM_CLIPSPACE(z0) max((1.0 - (z0) / _ProjectionParams.y) * _ProjectionParams.z, 0.0)

// The _X forms are texture arrays in stereo rendering, and plain textures here.
#define SLICE_ARRAY_INDEX 0
#define TEXTURE2D_X(t) TEXTURE2D(t)
#define TEXTURE2D_X_FLOAT(t) TEXTURE2D_FLOAT(t)
#define TEXTURE2D_X_HALF(t) TEXTURE2D_HALF(t)
#define TYPED_TEXTURE2D_X(type, t) TYPED_TEXTURE2D(type, t)
#define TEXTURE2D_X_PARAM(t, s) TEXTURE2D_PARAM(t, s)
#define TEXTURE2D_X_ARGS(t, s) TEXTURE2D_ARGS(t, s)
#define SAMPLE_TEXTURE2D_X(t, s, uv) SAMPLE_TEXTURE2D(t, s, uv)
#define SAMPLE_TEXTURE2D_X_LOD(t, s, uv, lod) SAMPLE_TEXTURE2D_LOD(t, s, uv, lod)
#define LOAD_TEXTURE2D_X(t, texel) LOAD_TEXTURE2D(t, texel)
#define LOAD_TEXTURE2D_X_LOD(t, texel, lod) LOAD_TEXTURE2D_LOD(t, texel, lod)
#define GATHER_TEXTURE2D_X(t, s, uv) GATHER_TEXTURE2D(t, s, uv)
#define GATHER_RED_TEXTURE2D_X(t, s, uv) GATHER_RED_TEXTURE2D(t, s, uv)
#define GATHER_GREEN_TEXTURE2D_X(t, s, uv) GATHER_GREEN_TEXTURE2D(t, s, uv)
#define GATHER_BLUE_TEXTURE2D_X(t, s, uv) GATHER_BLUE_TEXTURE2D(t, s, uv)
#define GATHER_ALPHA_TEXTURE2D_X(t, s, uv) GATHER_ALPHA_TEXTURE2D(t, s, uv)
#define FRAMEBUFFER_INPUT_X_FLOAT(index) FRAMEBUFFER_INPUT_FLOAT(index)
#define FRAMEBUFFER_INPUT_X_HALF(index) FRAMEBUFFER_INPUT_HALF(index)
#define FRAMEBUFFER_INPUT_X_INT(index) FRAMEBUFFER_INPUT_INT(index)
#define FRAMEBUFFER_INPUT_X_UINT(index) FRAMEBUFFER_INPUT_UINT(index)
#define LOAD_FRAMEBUFFER_X_INPUT(index, pixel) LOAD_FRAMEBUFFER_INPUT(index, pixel)
#define LOAD_FRAMEBUFFER_INPUT_X(index, pixel) LOAD_FRAMEBUFFER_INPUT(index, pixel)

struct VertexPositionInputs {
    float3 positionWS;
    float3 positionVS;
    float4 positionCS;
    float4 positionNDC;
};

struct VertexNormalInputs {
    real3 tangentWS;
    real3 bitangentWS;
    float3 normalWS;
};

#include "ShaderVariablesFunctions.hlsl"
#include "Deprecated.hlsl"

#endif

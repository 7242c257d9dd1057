// Shader Graph's textures: a texture and its sampler as one value.
#ifndef UNITY_TEXTURE_INCLUDED
#define UNITY_TEXTURE_INCLUDED

#include "Common.hlsl"

#define UNITY_BARE_SAMPLER(name) SamplerState name

SamplerState default_sampler_Linear_Repeat;

struct UnitySamplerState {
    SamplerState samplerstate;
};

UnitySamplerState UnityBuildSamplerStateStructInternal(SamplerState state) {
    UnitySamplerState wrapped;
    wrapped.samplerstate = state;
    return wrapped;
}
#define UnityBuildSamplerStateStruct(name) UnityBuildSamplerStateStructInternal(name)

// The methods let the SAMPLE_TEXTURE macros take these structs. Each comes for a bare and for a wrapped sampler.
#define SHADERY_METHOD_1(Result, name, A) \
    Result name(SamplerState s, A a) { return tex.name(s, a); } \
    Result name(UnitySamplerState s, A a) { return tex.name(s.samplerstate, a); }
#define SHADERY_METHOD_2(name, A, B) \
    float4 name(SamplerState s, A a, B b) { return tex.name(s, a, b); } \
    float4 name(UnitySamplerState s, A a, B b) { return tex.name(s.samplerstate, a, b); }
#define SHADERY_METHOD_3(name, A, B) \
    float4 name(SamplerState s, A a, B b, B c) { return tex.name(s, a, b, c); } \
    float4 name(UnitySamplerState s, A a, B b, B c) { return tex.name(s.samplerstate, a, b, c); }
#define SHADERY_SAMPLING_METHODS(Coordinate) \
    SHADERY_METHOD_1(float4, Sample, Coordinate) \
    SHADERY_METHOD_2(SampleLevel, Coordinate, float) \
    SHADERY_METHOD_2(SampleBias, Coordinate, float)

struct UnityTexture2D {
    Texture2D tex;
    SamplerState samplerstate;
    float4 texelSize;
    float4 scaleTranslate;

    SHADERY_SAMPLING_METHODS(float2)
    SHADERY_METHOD_3(SampleGrad, float2, float2)
    SHADERY_METHOD_1(float, CalculateLevelOfDetail, float2)
    SHADERY_METHOD_1(float4, Gather, float2)
    SHADERY_METHOD_1(float4, GatherRed, float2)
    SHADERY_METHOD_1(float4, GatherGreen, float2)
    SHADERY_METHOD_1(float4, GatherBlue, float2)
    SHADERY_METHOD_1(float4, GatherAlpha, float2)
    float4 SampleCmpLevelZero(SamplerComparisonState s, float2 uv, float z) { return tex.SampleCmpLevelZero(s, uv, z); }
    float4 Load(int3 texel) { return tex.Load(texel); }
    float2 GetTransformedUV(float2 uv) { return uv * scaleTranslate.xy + scaleTranslate.zw; }
};

struct UnityTexture2DArray {
    Texture2DArray tex;
    SamplerState samplerstate;

    SHADERY_SAMPLING_METHODS(float3)
    SHADERY_METHOD_3(SampleGrad, float3, float2)
    float4 SampleCmpLevelZero(SamplerComparisonState s, float3 uv, float z) { return tex.SampleCmpLevelZero(s, uv, z); }
    float4 Load(int4 texel) { return tex.Load(texel); }
};

struct UnityTextureCube {
    TextureCube tex;
    SamplerState samplerstate;

    SHADERY_SAMPLING_METHODS(float3)
    SHADERY_METHOD_1(float4, Gather, float3)
};

struct UnityTexture3D {
    Texture3D tex;
    SamplerState samplerstate;

    SHADERY_SAMPLING_METHODS(float3)
    float4 Load(int4 texel) { return tex.Load(texel); }
};

UnityTexture2D UnityBuildTexture2DStructInternal(Texture2D map, SamplerState state, float4 texelSize, float4 tiling) {
    UnityTexture2D wrapped;
    wrapped.tex = map;
    wrapped.samplerstate = state;
    wrapped.texelSize = texelSize;
    wrapped.scaleTranslate = tiling;
    return wrapped;
}

#define SHADERY_TEXTURE_BUILDER(name, Wrapper, Bare) \
    Wrapper name(Bare map, SamplerState state) { \
        Wrapper wrapped; \
        wrapped.tex = map; \
        wrapped.samplerstate = state; \
        return wrapped; \
    }
SHADERY_TEXTURE_BUILDER(UnityBuildTexture2DArrayStructInternal, UnityTexture2DArray, Texture2DArray)
SHADERY_TEXTURE_BUILDER(UnityBuildTextureCubeStructInternal, UnityTextureCube, TextureCube)
SHADERY_TEXTURE_BUILDER(UnityBuildTexture3DStructInternal, UnityTexture3D, Texture3D)

#define UnityBuildTexture2DStruct(t) UnityBuildTexture2DStructInternal(t, sampler##t, t##_TexelSize, t##_ST)
#define UnityBuildTexture2DStructNoScale(t) \
    UnityBuildTexture2DStructInternal(t, sampler##t, t##_TexelSize, float4(1, 1, 0, 0))
#define UnityBuildTexture2DArrayStruct(t) UnityBuildTexture2DArrayStructInternal(t, sampler##t)
#define UnityBuildTextureCubeStruct(t) UnityBuildTextureCubeStructInternal(t, sampler##t)
#define UnityBuildTexture3DStruct(t) UnityBuildTexture3DStructInternal(t, sampler##t)

float4 tex2D(UnityTexture2D t, float2 uv) { return t.tex.Sample(t.samplerstate, uv); }
float4 tex2Dlod(UnityTexture2D t, float4 at) { return t.tex.SampleLevel(t.samplerstate, at.xy, at.w); }
float4 tex2Dbias(UnityTexture2D t, float4 at) { return t.tex.SampleBias(t.samplerstate, at.xy, at.w); }
float4 texCUBE(UnityTextureCube t, float3 direction) { return t.tex.Sample(t.samplerstate, direction); }
float4 texCUBEbias(UnityTextureCube t, float4 at) { return t.tex.SampleBias(t.samplerstate, at.xyz, at.w); }
float4 tex3D(UnityTexture3D t, float3 uvw) { return t.tex.Sample(t.samplerstate, uvw); }

#endif

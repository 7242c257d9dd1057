// A full-screen copy of colour, with or without depth.
#ifndef UNITY_CORE_BLIT_COLOR_AND_DEPTH_INCLUDED
#define UNITY_CORE_BLIT_COLOR_AND_DEPTH_INCLUDED

#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Common.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/DynamicScaling.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/GlobalSamplers.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/UnityInstancing.hlsl"

Texture2D _BlitTexture;
Texture2D _InputDepthTexture;
float4 _BlitScaleBias;
float _BlitMipLevel;

struct Attributes {
    uint vertexID : SV_VertexID;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings {
    float4 positionCS : SV_POSITION;
    float2 texcoord : TEXCOORD0;
};

struct PixelData {
    float4 color : SV_Target;
    float depth : SV_Depth;
};

Varyings Vert(Attributes vertex) {
    Varyings result = {GetFullScreenTriangleVertexPosition(vertex.vertexID),
                       DYNAMIC_SCALING_APPLY_SCALEBIAS(GetFullScreenTriangleTexCoord(vertex.vertexID))};
    return result;
}

float4 FragColorOnly(Varyings pixel) : SV_Target {
    return _BlitTexture.SampleLevel(sampler_LinearClamp, pixel.texcoord, _BlitMipLevel);
}

PixelData FragColorAndDepth(Varyings pixel) {
    PixelData copied = {FragColorOnly(pixel),
                        _InputDepthTexture.SampleLevel(sampler_PointClamp, pixel.texcoord, _BlitMipLevel).x};
    return copied;
}

#endif

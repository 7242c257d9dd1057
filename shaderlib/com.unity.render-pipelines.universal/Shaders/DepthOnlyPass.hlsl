// Draws into the depth prepass.
#ifndef UNIVERSAL_DEPTH_ONLY_PASS_INCLUDED
#define UNIVERSAL_DEPTH_ONLY_PASS_INCLUDED

#include "Shadery/Stages.hlsl"

struct Attributes {
    float4 position : POSITION;
    float2 texcoord : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings {
    float2 uv : TEXCOORD0;
    float4 positionCS : SV_POSITION;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

Varyings DepthOnlyVertex(Attributes vertex) {
    SHADERY_BEGIN_VERTEX(vertex, result);
    result.uv = SHADERY_CUT_OUT_UV(vertex.texcoord);
    result.positionCS = TransformObjectToHClip(vertex.position.xyz);
    return result;
}

half4 DepthOnlyFragment(Varyings pixel) : SV_Target {
    SHADERY_BEGIN_PIXEL(pixel);
    SHADERY_CUT_OUT(pixel.uv);
    return SHADERY_URP == 12 ? 0.0 : pixel.positionCS.z;
}

#endif

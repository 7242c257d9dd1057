// Draws into the normals prepass. With SHADERY_MAPPED_NORMALS, the including file defines ShaderySurfaceNormal.
#ifndef SHADERY_NORMALS_PASS_INCLUDED
#define SHADERY_NORMALS_PASS_INCLUDED

#include "Stages.hlsl"

struct Attributes {
    float4 positionOS : POSITION;
    float4 tangentOS : TANGENT;
    float2 texcoord : TEXCOORD0;
    float3 normal : NORMAL;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings {
    float4 positionCS : SV_POSITION;
    float2 uv : TEXCOORD1;
    float3 normalWS : TEXCOORD2;
#ifdef SHADERY_MAPPED_NORMALS
    half4 tangentWS : TEXCOORD4;
#endif
    half3 viewDirWS : TEXCOORD5;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

Varyings DepthNormalsVertex(Attributes vertex) {
    SHADERY_BEGIN_VERTEX(vertex, result);
    result.positionCS = TransformObjectToHClip(vertex.positionOS.xyz);
    result.normalWS = TransformObjectToWorldNormal(vertex.normal);
    result.viewDirWS = GetWorldSpaceNormalizeViewDir(TransformObjectToWorld(vertex.positionOS.xyz));
#ifdef SHADERY_MAPPED_NORMALS
    result.uv = TRANSFORM_TEX(vertex.texcoord, _BaseMap);
    result.tangentWS = ShaderyWorldTangent(vertex.tangentOS);
#elif defined(_ALPHATEST_ON)
    result.uv = TRANSFORM_TEX(vertex.texcoord, _BaseMap);
#endif
    return result;
}

#ifdef SHADERY_MAPPED_NORMALS
// In tangent space.
half3 ShaderySurfaceNormal(Varyings pixel);
#endif

half4 ShaderyShadeNormals(Varyings pixel) {
    SHADERY_BEGIN_PIXEL(pixel);
    SHADERY_CUT_OUT(pixel.uv);
#ifdef SHADERY_MAPPED_NORMALS
    return ShaderyEncodeNormal(mul(ShaderySurfaceNormal(pixel), ShaderyTangentFrame(pixel.tangentWS, pixel.normalWS)));
#else
    return ShaderyEncodeNormal(pixel.normalWS);
#endif
}
SHADERY_FRAGMENT_ENTRY(DepthNormalsFragment, ShaderyShadeNormals)

#endif

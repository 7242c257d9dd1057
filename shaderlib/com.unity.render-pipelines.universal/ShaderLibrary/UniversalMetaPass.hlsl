// The stages of the light-baking pass. The shader declares _BaseMap_ST first.
#ifndef UNIVERSAL_META_PASS_INCLUDED
#define UNIVERSAL_META_PASS_INCLUDED

#include "MetaInput.hlsl"

struct Attributes {
    float4 positionOS : POSITION;
    float3 normalOS : NORMAL;
    float2 uv0 : TEXCOORD0;
    float2 uv1 : TEXCOORD1;
    float2 uv2 : TEXCOORD2;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings {
    float4 positionCS : SV_POSITION;
    float2 uv : TEXCOORD0;
#ifdef EDITOR_VISUALIZATION
    float2 VizUV : TEXCOORD1;
    float4 LightCoord : TEXCOORD2;
#endif
};

Varyings UniversalVertexMeta(Attributes vertex) {
    Varyings result = (Varyings)0;
    result.positionCS = UnityMetaVertexPosition(vertex.positionOS.xyz, vertex.uv1, vertex.uv2);
    result.uv = TRANSFORM_TEX(vertex.uv0, _BaseMap);
    return result;
}

half4 UniversalFragmentMeta(Varyings pixel, MetaInput surface) { return UnityMetaFragment(surface); }

#endif

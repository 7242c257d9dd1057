// The vertex stages of Custom Render Textures. An update always covers the whole texture.
#ifndef UNITY_CUSTOM_TEXTURE_INCLUDED
#define UNITY_CUSTOM_TEXTURE_INCLUDED

#include "UnityCG.cginc"

float4 _CustomRenderTextureInfo;
sampler2D _SelfTexture2D;
sampler3D _SelfTexture3D;
samplerCUBE _SelfTextureCube;

#define _CustomRenderTextureWidth _CustomRenderTextureInfo.x
#define _CustomRenderTextureHeight _CustomRenderTextureInfo.y
#define _CustomRenderTextureDepth _CustomRenderTextureInfo.z
#define _CustomRenderTextureCubeFace _CustomRenderTextureInfo.w
#define _CustomRenderTexture3DSlice _CustomRenderTextureInfo.w

struct appdata_customrendertexture {
    uint vertexID : SV_VertexID;
};

struct v2f_customrendertexture {
    float4 vertex : SV_POSITION;
    float3 localTexcoord : TEXCOORD0;
    float3 globalTexcoord : TEXCOORD1;
    uint primitiveID : TEXCOORD2;
    float3 direction : TEXCOORD3;
};

struct appdata_init_customrendertexture {
    float4 vertex : POSITION;
    float2 texcoord : TEXCOORD0;
};

struct v2f_init_customrendertexture {
    float4 vertex : SV_POSITION;
    float3 texcoord : TEXCOORD0;
    float3 direction : TEXCOORD1;
};

float3 CustomRenderTextureComputeCubeDirection(float2 uv) {
    float2 p = 2.0 * uv - 1.0;
    uint face = uint(_CustomRenderTextureCubeFace);
    float side = (face & 1u) == 0u ? 1.0 : -1.0;
    return normalize(face < 2u ? float3(side, -p.y, -side * p.x)
                   : face < 4u ? float3(p.x, side, side * p.y)
                               : float3(side * p.x, -p.y, side));
}

float3 ShaderySliceCoordinate(float2 uv) {
    return float3(uv, (_CustomRenderTexture3DSlice + 0.5) / max(_CustomRenderTextureDepth, 1.0));
}

// Six vertices make the quad; each mask has a bit for each.
v2f_customrendertexture CustomRenderTextureVertexShader(appdata_customrendertexture vertex) {
    float2 uv = (uint2(0x2Cu, 0x16u) >> (vertex.vertexID % 6u)) & 1u;
    v2f_customrendertexture result = {float4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0), ShaderySliceCoordinate(uv),
                                      ShaderySliceCoordinate(uv), vertex.vertexID / 6u,
                                      CustomRenderTextureComputeCubeDirection(uv)};
    return result;
}

v2f_init_customrendertexture InitCustomRenderTextureVertexShader(appdata_init_customrendertexture vertex) {
    v2f_init_customrendertexture result = {UnityObjectToClipPos(vertex.vertex), ShaderySliceCoordinate(vertex.texcoord),
                                           CustomRenderTextureComputeCubeDirection(vertex.texcoord)};
    return result;
}

#endif

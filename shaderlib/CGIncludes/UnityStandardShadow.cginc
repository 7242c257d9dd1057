// The Standard shader's shadow caster.
#ifndef UNITY_STANDARD_SHADOW_INCLUDED
#define UNITY_STANDARD_SHADOW_INCLUDED

#include "UnityStandardUtils.cginc"

half4 _Color;
half _Cutoff;
sampler2D _MainTex;
float4 _MainTex_ST;

struct VertexInput {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float2 uv0 : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct VertexOutputShadowCaster {
    float2 tex : TEXCOORD1;
};

void vertShadowCaster(VertexInput v, out float4 projected : SV_POSITION, out VertexOutputShadowCaster result) {
    UNITY_SETUP_INSTANCE_ID(v);
    TRANSFER_SHADOW_CASTER_NOPOS(result, projected)
    result.tex = TRANSFORM_TEX(v.uv0, _MainTex);
}

// A blended surface casts through a 4x4 ordered dither.
half4 fragShadowCaster(float4 position : SV_POSITION, VertexOutputShadowCaster pixel) : SV_Target {
#if defined(_ALPHATEST_ON)
    clip(tex2D(_MainTex, pixel.tex).a * _Color.a - _Cutoff);
#elif defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON)
    const float4x4 ranks = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    uint2 cell = uint2(position.xy) & 3u;
    clip(tex2D(_MainTex, pixel.tex).a * _Color.a - (ranks[cell.y][cell.x] + 0.5) / 16.0);
#endif
#ifdef LOD_FADE_CROSSFADE
    UnityApplyDitherCrossFade(position.xy);
#endif
    return 0.0;
}

#endif

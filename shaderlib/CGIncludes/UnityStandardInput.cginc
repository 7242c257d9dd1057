// The Standard shader's properties, and the functions that sample its maps. A float4 uv has the detail maps' in zw.
#ifndef UNITY_STANDARD_INPUT_INCLUDED
#define UNITY_STANDARD_INPUT_INCLUDED

#include "UnityPBSLighting.cginc"

#if defined(_NORMALMAP) || defined(_PARALLAXMAP) || defined(DIRLIGHTMAP_COMBINED)
#define _TANGENT_TO_WORLD 1
#endif
#if defined(_DETAIL_MULX2) || defined(_DETAIL_MUL) || defined(_DETAIL_ADD) || defined(_DETAIL_LERP)
#define _DETAIL 1
#endif

sampler2D _MainTex, _BumpMap, _SpecGlossMap, _MetallicGlossMap, _OcclusionMap, _ParallaxMap, _EmissionMap;
sampler2D _DetailMask, _DetailAlbedoMap, _DetailNormalMap;
float4 _MainTex_ST, _DetailAlbedoMap_ST;
half4 _Color, _EmissionColor;
half _Cutoff, _BumpScale, _DetailNormalMapScale, _Metallic, _OcclusionStrength, _Parallax, _UVSec;
float _Glossiness, _GlossMapScale;

struct VertexInput {
    float4 vertex : POSITION;
    half3 normal : NORMAL;
    float2 uv0 : TEXCOORD0;
    float2 uv1 : TEXCOORD1;
#if defined(DYNAMICLIGHTMAP_ON) || defined(UNITY_PASS_META)
    float2 uv2 : TEXCOORD2;
#endif
#ifdef _TANGENT_TO_WORLD
    half4 tangent : TANGENT;
#endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

float4 TexCoords(VertexInput v) {
    float2 detail = _UVSec == 0.0 ? v.uv0 : v.uv1;
    return float4(TRANSFORM_TEX(v.uv0, _MainTex), TRANSFORM_TEX(detail, _DetailAlbedoMap));
}

half DetailMask(float2 uv) { return tex2D(_DetailMask, uv).a; }
half Occlusion(float2 uv) { return LerpOneTo(tex2D(_OcclusionMap, uv).g, _OcclusionStrength); }

half3 Albedo(float4 uv) {
    half3 base = tex2D(_MainTex, uv.xy).rgb * _Color.rgb;
#if defined(_DETAIL)
    half3 detail = tex2D(_DetailAlbedoMap, uv.zw).rgb;
#if defined(_DETAIL_MULX2)
    detail *= base * unity_ColorSpaceDouble.rgb;
#elif defined(_DETAIL_MUL)
    detail *= base;
#elif defined(_DETAIL_ADD)
    detail += base;
#endif
    base = lerp(base, detail, DetailMask(uv.xy));
#endif
    return base;
}

// The albedo's alpha holds either opacity or smoothness.
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
half Alpha(float2 uv) { return _Color.a; }
half ShaderySmoothness(float2 uv, half otherwise) { return tex2D(_MainTex, uv).a * _GlossMapScale; }
#else
half Alpha(float2 uv) { return tex2D(_MainTex, uv).a * _Color.a; }
half ShaderySmoothness(float2 uv, half otherwise) { return otherwise; }
#endif

half4 SpecularGloss(float2 uv) {
#ifdef _SPECGLOSSMAP
    half4 texel = tex2D(_SpecGlossMap, uv);
    return half4(texel.rgb, ShaderySmoothness(uv, texel.a * _GlossMapScale));
#else
    return half4(_SpecColor.rgb, ShaderySmoothness(uv, _Glossiness));
#endif
}

half2 MetallicGloss(float2 uv) {
#ifdef _METALLICGLOSSMAP
    half4 texel = tex2D(_MetallicGlossMap, uv);
    return half2(texel.r, ShaderySmoothness(uv, texel.a * _GlossMapScale));
#else
    return half2(_Metallic, ShaderySmoothness(uv, _Glossiness));
#endif
}

half3 Emission(float2 uv) {
#ifdef _EMISSION
    return tex2D(_EmissionMap, uv).rgb * _EmissionColor.rgb;
#else
    return 0.0;
#endif
}

#ifdef _NORMALMAP
half3 NormalInTangentSpace(float4 uv) {
    half3 base = UnpackScaleNormal(tex2D(_BumpMap, uv.xy), _BumpScale);
#ifdef _DETAIL
    half3 detail = UnpackScaleNormal(tex2D(_DetailNormalMap, uv.zw), _DetailNormalMapScale);
#ifndef _DETAIL_LERP
    detail = BlendNormals(base, detail);
#endif
    base = lerp(base, detail, DetailMask(uv.xy));
#endif
    return base;
}
#endif

float4 Parallax(float4 uv, half3 viewTS) {
#ifdef _PARALLAXMAP
    uv += ParallaxOffset1Step(tex2D(_ParallaxMap, uv.xy).g, _Parallax, viewTS).xyxy;
#endif
    return uv;
}

#endif

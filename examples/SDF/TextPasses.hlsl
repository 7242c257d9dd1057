// Distances are in spreads, positive inside the glyph. Colours leave with their alpha multiplied in.
#ifndef SDF_TEXT_PASSES_INCLUDED
#define SDF_TEXT_PASSES_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"

TEXTURE2D(_MainTex);
SAMPLER(sampler_MainTex);

CBUFFER_START(UnityPerMaterial)
    float4 _MainTex_TexelSize;
    half4 _FaceColor;
    half4 _OutlineColor;
    half4 _GlowColor;
    half4 _ShadowColor;
    float4 _ShadowOffset;
    float _Spread;
    float _Dilate;
    float _OutlineWidth;
    float _GlowWidth;
    float _GlowPower;
    float _ShadowSoftness;
    float _TexelsPerUnit;
CBUFFER_END

// Set by a RectMask2D.
float4 _ClipRect;

struct Attributes {
    float3 positionOS : POSITION;
    half4 color : COLOR;
    float2 uv : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings {
    float4 positionCS : SV_POSITION;
    half4 color : COLOR;
    float2 uv : TEXCOORD0;
    float2 positionOS : TEXCOORD1;
    float texelsPerPixel : TEXCOORD2;
    UNITY_VERTEX_OUTPUT_STEREO
};

// How many pixels a unit along one of the mesh's axes covers, at a point.
float PixelsPerUnit(float4 positionCS, float3 axisOS) {
    float4 axisCS = mul(UNITY_MATRIX_VP, float4(TransformObjectToWorldDir(axisOS, false), 0));
    float2 onScreen = (axisCS.xy - positionCS.xy * axisCS.w / positionCS.w) / positionCS.w;
    return length(onScreen * _ScaledScreenParams.xy / 2);
}

Varyings Vertex(Attributes input) {
    Varyings output;
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    output.positionCS = TransformObjectToHClip(input.positionOS);
    output.color = input.color;
    output.uv = input.uv;
    output.positionOS = input.positionOS.xy;
    output.texelsPerPixel = 0;
    #ifdef _NO_DERIVATIVES
    float area = PixelsPerUnit(output.positionCS, float3(1, 0, 0)) * PixelsPerUnit(output.positionCS, float3(0, 1, 0));
    output.texelsPerPixel = _TexelsPerUnit * rsqrt(max(area, 1e-8));
    #endif
    return output;
}

float FieldAt(float2 uv) {
    return 2 * SAMPLE_TEXTURE2D(_MainTex, sampler_MainTex, uv).a - 1;
}

// The width of a pixel, across the edge. The field's derivatives give only the edge's direction: their length falls to
// nothing in the middle of a thin stroke, which would make small text ragged. The length comes from the uv's.
float PixelWidth(Varyings input, float field) {
    #ifdef _NO_DERIVATIVES
    float texels = input.texelsPerPixel;
    #else
    float2 alongX = ddx(input.uv) * _MainTex_TexelSize.zw;
    float2 alongY = ddy(input.uv) * _MainTex_TexelSize.zw;
    float2 across = normalize(float2(ddx(field), ddy(field)) + 1e-6);
    float texelsInPixel = abs(alongX.x * alongY.y - alongX.y * alongY.x);
    float texels = texelsInPixel / max(length(across.x * alongY - across.y * alongX), 1e-8);
    #endif
    return max(texels / _Spread, 1e-5);
}

// The share of a ramp `width` wide that lies inside the glyph, grown by `growth`. The ramp never reaches past the end
// of the field, where it would show the quad.
half Coverage(float field, float growth, float width) {
    float start = max(-growth - width / 2, -1);
    return saturate((field - start) / width);
}

half4 Layer(half4 color, half coverage) {
    return half4(color.rgb, 1) * color.a * coverage;
}

half4 Masked(half4 color, Varyings input) {
    #ifdef UNITY_UI_CLIP_RECT
    float2 inside = step(_ClipRect.xy, input.positionOS) * step(input.positionOS, _ClipRect.zw);
    color *= inside.x * inside.y;
    #endif
    return color * input.color.a;
}

half4 UnderlayFragment(Varyings input) : SV_Target {
    float field = FieldAt(input.uv);
    float shadowField = FieldAt(input.uv - _ShadowOffset.xy * _Spread * _MainTex_TexelSize.xy);
    float pixel = PixelWidth(input, field);
    float outerEdge = _Dilate + _OutlineWidth;

    half4 color = Layer(_ShadowColor, smoothstep(0, 1, Coverage(shadowField, outerEdge, max(_ShadowSoftness, pixel))));

    // Light adds, so the glow has no alpha. It lies round the outline, inside a hollow letter too.
    float beyond = max(-field - outerEdge, (field + _Dilate) * (1 - _FaceColor.a));
    float glowWidth = max(min(_GlowWidth, 1 - outerEdge), 1e-4);
    color.rgb += Layer(_GlowColor, pow(saturate(1 - beyond / glowWidth), _GlowPower)).rgb;

    // The outline's share of what the face will leave uncovered, so that no background shows between the two.
    half face = Coverage(field, _Dilate, pixel);
    half ring = (Coverage(field, outerEdge, pixel) - face) / max(1 - face * _FaceColor.a, 1e-4);
    half4 outline = Layer(_OutlineColor, saturate(ring));
    return Masked(outline + color * (1 - outline.a), input);
}

half4 FaceFragment(Varyings input) : SV_Target {
    float field = FieldAt(input.uv);
    half4 color = half4(_FaceColor.rgb * input.color.rgb, _FaceColor.a);
    return Masked(Layer(color, Coverage(field, _Dilate, PixelWidth(input, field))), input);
}

#endif

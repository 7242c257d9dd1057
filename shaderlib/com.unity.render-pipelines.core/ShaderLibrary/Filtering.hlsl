// B-spline texture filters from four bilinear taps. Sigg and Hadwiger, "Fast Third-Order Texture Filtering".
#ifndef UNITY_FILTERING_INCLUDED
#define UNITY_FILTERING_INCLUDED

#include "Common.hlsl"

real2 BSpline2Left(real2 t) { return 0.5 * t * t; }
real2 BSpline2Middle(real2 t) { return 0.5 + t * (1.0 - t); }
real2 BSpline2Right(real2 t) { return BSpline2Left(1.0 - t); }

real2 BSpline3Leftmost(real2 t) { return t * t * t / 6.0; }
real2 BSpline3MiddleRight(real2 t) { return 2.0 / 3.0 + t * t * (0.5 * t - 1.0); }
real2 BSpline3MiddleLeft(real2 t) { return BSpline3MiddleRight(1.0 - t); }
real2 BSpline3Rightmost(real2 t) { return BSpline3Leftmost(1.0 - t); }

// Two taps on each axis. Offsets count from the centre of the texel at or before the position.
void BicubicFilter(float2 t, out float2 weights[2], out float2 offsets[2]) {
    weights[0] = BSpline3Rightmost(t) + BSpline3MiddleRight(t);
    weights[1] = 1.0 - weights[0];
    offsets[0] = BSpline3MiddleRight(t) / weights[0] - 1.0;
    offsets[1] = BSpline3Leftmost(t) / weights[1] + 1.0;
}

// Here they count from the corner of the texel that holds the position.
void BiquadraticFilter(float2 t, out float2 weights[2], out float2 offsets[2]) {
    float2 halfMiddle = 0.5 * BSpline2Middle(t);
    weights[0] = BSpline2Right(t) + halfMiddle;
    weights[1] = 1.0 - weights[0];
    offsets[0] = halfMiddle / weights[0] - 0.5;
    offsets[1] = BSpline2Left(t) / weights[1] + 0.5;
}

// The two places on each axis, and the second one's weight. `size` is (w, h, 1 / w, 1 / h).
struct ShaderyTaps {
    float4 places;
    float2 blend;
};

ShaderyTaps ShaderyCubicTaps(float2 uv, float4 size, float2 limit) {
    float2 texel = uv * size.xy - 0.5;
    float2 weights[2], offsets[2];
    BicubicFilter(frac(texel), weights, offsets);
    float4 places = (floor(texel).xyxy + 0.5 + float4(offsets[0], offsets[1])) * size.zwzw;
    ShaderyTaps taps = {min(places, limit.xyxy), weights[1]};
    return taps;
}

float4 ShaderyBlendTaps(Texture2D map, SamplerState s, ShaderyTaps taps) {
    return lerp(lerp(map.SampleLevel(s, taps.places.xy, 0), map.SampleLevel(s, taps.places.zy, 0), taps.blend.x),
                lerp(map.SampleLevel(s, taps.places.xw, 0), map.SampleLevel(s, taps.places.zw, 0), taps.blend.x),
                taps.blend.y);
}

float4 ShaderyBlendTaps(Texture2DArray map, SamplerState s, ShaderyTaps taps, float layer, float mip) {
    float4 p = taps.places;
    return lerp(
        lerp(map.SampleLevel(s, float3(p.xy, layer), mip), map.SampleLevel(s, float3(p.zy, layer), mip), taps.blend.x),
        lerp(map.SampleLevel(s, float3(p.xw, layer), mip), map.SampleLevel(s, float3(p.zw, layer), mip), taps.blend.x),
        taps.blend.y);
}

float4 SampleTexture2DBiquadratic(Texture2D map, SamplerState s, float2 uv, float4 size) {
    float2 texel = uv * size.xy;
    float2 weights[2], offsets[2];
    BiquadraticFilter(frac(texel), weights, offsets);
    ShaderyTaps taps = {(floor(texel).xyxy + float4(offsets[0], offsets[1])) * size.zwzw, weights[1]};
    return ShaderyBlendTaps(map, s, taps);
}

float4 SampleTexture2DBicubic(Texture2D map, SamplerState s, float2 uv, float4 size, float2 limit, uint eye) {
    return ShaderyBlendTaps(map, s, ShaderyCubicTaps(uv, size, limit));
}
float4 SampleTexture2DBicubic(Texture2DArray map, SamplerState s, float2 uv, float4 size, float2 limit, uint layer) {
    return ShaderyBlendTaps(map, s, ShaderyCubicTaps(uv, size, limit), layer, 0.0);
}
#if SHADERY_URP >= 14
float4 SampleTexture2DArrayBicubicLOD(Texture2DArray map, SamplerState s, float2 uv, float layer, float4 size,
                                      int mip) {
    return ShaderyBlendTaps(map, s, ShaderyCubicTaps(uv, size, float2(FLT_MAX, FLT_MAX)), layer, mip);
}
float4 SampleTexture2DArrayBicubic(Texture2DArray map, SamplerState s, float2 uv, float layer, float4 size) {
    return SampleTexture2DArrayBicubicLOD(map, s, uv, layer, size, 0);
}
#endif

#endif

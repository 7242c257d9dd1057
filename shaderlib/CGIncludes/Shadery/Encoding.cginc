// UnityCG's colour spaces, and its packing of colours, depths and normals.
#ifndef SHADERY_CG_ENCODING_INCLUDED
#define SHADERY_CG_ENCODING_INCLUDED

#ifdef UNITY_COLORSPACE_GAMMA
#define unity_ColorSpaceGrey half4(0.5, 0.5, 0.5, 0.5)
#define unity_ColorSpaceDouble half4(2.0, 2.0, 2.0, 2.0)
#define unity_ColorSpaceDielectricSpec half4(0.220916301, 0.220916301, 0.220916301, 0.779083699)
#define unity_ColorSpaceLuminance half4(0.22, 0.707, 0.071, 0.0)
bool IsGammaSpace() { return true; }
#else
#define unity_ColorSpaceGrey half4(0.214041144, 0.214041144, 0.214041144, 0.5)
#define unity_ColorSpaceDouble half4(4.5947938, 4.5947938, 4.5947938, 2.0)
#define unity_ColorSpaceDielectricSpec half4(0.04, 0.04, 0.04, 0.96)
#define unity_ColorSpaceLuminance half4(0.0396819152, 0.45802179, 0.00609653955, 1.0)
bool IsGammaSpace() { return false; }
#endif

// sRGB up to 1, and a power of 2.2 above.
float GammaToLinearSpaceExact(float c) {
    return c <= 0.04045 ? c / 12.92 : c < 1.0 ? pow(abs(c + 0.055) / 1.055, 2.4) : pow(abs(c), 2.2);
}
float LinearToGammaSpaceExact(float c) {
    return c <= 0.0031308 ? max(12.92 * c, 0.0)
           : c < 1.0      ? 1.055 * pow(abs(c), 1.0 / 2.4) - 0.055
                          : pow(abs(c), 1.0 / 2.2);
}

// Ian Taylor's approximations.
half3 GammaToLinearSpace(half3 c) { return c * (0.012522878 + c * (0.682171111 + c * 0.305306011)); }
half3 LinearToGammaSpace(half3 c) { return max(1.055 * pow(max(c, 0.0), 1.0 / 2.4) - 0.055, 0.0); }

half Luminance(half3 color) { return dot(color, unity_ColorSpaceLuminance.rgb); }
half LinearRgbToLuminance(half3 color) { return dot(color, half3(0.2126729, 0.7151522, 0.0721750)); }

// HDR and lightmaps

#define LIGHTMAP_RGBM_SCALE 5.0
#define EMISSIVE_RGBM_SCALE 97.0
half4 unity_Lightmap_HDR;
half4 unity_DynamicLightmap_HDR;

half4 UnityEncodeRGBM(half3 color, float range) {
    half3 scaled = color / range;
    half multiplier = ceil(255.0 * max(max(scaled.r, scaled.g), max(scaled.b, 0.02))) / 255.0;
    return half4(scaled / multiplier, multiplier);
}

// `decode` is a texture's _HDR value.
half3 DecodeHDR(half4 texel, half4 decode) {
    return texel.rgb * (decode.x * pow(max(lerp(1.0, texel.a, decode.w), 0.0), decode.y));
}
half3 DecodeHDR(half4 texel, half4 decode, int inGamma) {
    return DecodeHDR(texel, half4(decode.x, inGamma != 0 ? 1.0 : decode.y, decode.zw));
}
half3 DecodeLightmapRGBM(half4 texel, half4 decode) { return texel.rgb * (decode.x * pow(abs(texel.a), decode.y)); }
half3 DecodeLightmapDoubleLDR(half4 texel, half4 decode) { return texel.rgb * decode.x; }

// Lightmaps are plain HDR images here.
half3 DecodeLightmap(half4 texel, half4 decode = half4(1, 1, 0, 0)) { return texel.rgb; }
half3 DecodeRealtimeLightmap(half4 texel) { return texel.rgb; }
half3 DecodeDirectionalLightmap(half3 color, half4 dominant, half3 normal) {
    return color * (0.5 + dot(normal, dominant.xyz - 0.5)) / max(dominant.w, 1e-4);
}

// A value in [0, 1) as digits in base 255.

float4 EncodeFloatRGBA(float value) {
    float4 tails = frac(value * float4(1.0, 255.0, 65025.0, 16581375.0));
    return tails - tails.yzww / 255.0;
}
float DecodeFloatRGBA(float4 digits) { return dot(digits, 1.0 / float4(1.0, 255.0, 65025.0, 16581375.0)); }
float2 EncodeFloatRG(float value) {
    float2 tails = frac(value * float2(1.0, 255.0));
    return float2(tails.x - tails.y / 255.0, tails.y);
}
float DecodeFloatRG(float2 digits) { return digits.x + digits.y / 255.0; }

// View-space normals by stereographic projection.

float2 EncodeViewNormalStereo(float3 normal) { return 0.5 + normal.xy * (0.5 / 1.7777) / (1.0 + normal.z); }
float3 DecodeViewNormalStereo(float4 stored) {
    float2 plane = (2.0 * stored.xy - 1.0) * 1.7777;
    return float3(plane, 1.0) * (2.0 / (1.0 + dot(plane, plane))) - float3(0, 0, 1);
}
float4 EncodeDepthNormal(float depth, float3 normal) {
    return float4(EncodeViewNormalStereo(normal), EncodeFloatRG(depth));
}
void DecodeDepthNormal(float4 stored, out float depth, out float3 normal) {
    normal = DecodeViewNormalStereo(stored);
    depth = DecodeFloatRG(stored.zw);
}

// Normal maps. Unlike URP's, these rebuild z after the strength applies.

half3 ShaderyCompleteNormal(half2 stored, half strength) {
    half2 xy = (2.0 * stored - 1.0) * strength;
    return half3(xy, sqrt(1.0 - saturate(dot(xy, xy))));
}
half3 UnpackNormalDXT5nm(half4 texel) { return ShaderyCompleteNormal(texel.ag, 1.0); }
half3 UnpackNormalWithScale(half4 texel, float strength) {
    return ShaderyCompleteNormal(half2(texel.r * texel.a, texel.g), strength);
}
half3 UnpackNormalmapRGorAG(half4 texel) { return UnpackNormalWithScale(texel, 1.0); }
half3 UnpackNormal(half4 texel) { return UnpackNormalWithScale(texel, 1.0); }

#ifndef UNITY_COMMON_INCLUDED
// Sixteen bits, with the low byte in red.
float4 PackHeightmap(float height) {
    uint bits = uint(height * 65535.0);
    return float4(bits & 255u, (bits >> 8) & 255u, 0, 0) / 255.0;
}
float UnpackHeightmap(float4 texel) { return (texel.r + 256.0 * texel.g) / 257.0; }
#endif

#endif

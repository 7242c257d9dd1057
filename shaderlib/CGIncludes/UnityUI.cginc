// Helpers of the UI shaders.
#ifndef UNITY_UI_INCLUDED
#define UNITY_UI_INCLUDED

#include "HLSLSupport.cginc"

// 1 inside the rectangle (left, bottom, right, top), else 0.
float UnityGet2DClipping(float2 position, float4 rectangle) {
    return all(position >= rectangle.xy && position <= rectangle.zw);
}

// The main texture holds the colour, and another the alpha.
half4 UnityGetUIDiffuseColor(float2 uv, sampler2D colorMap, sampler2D alphaMap, half4 added) {
    return half4(tex2D(colorMap, uv).rgb, tex2D(alphaMap, uv).r) + added;
}

// Vertex colours that the canvas left in sRGB.
half3 UIGammaToLinear(half3 c) { return c <= 0.04045 ? c / 12.92 : pow(abs(c + 0.055) / 1.055, 2.4); }

#endif

// The built-in pipeline's screen position.
#ifndef UNITY_SHADER_VARIABLES_FUNCTIONS_DEPRECATED_INCLUDED
#define UNITY_SHADER_VARIABLES_FUNCTIONS_DEPRECATED_INCLUDED

#include "Input.hlsl"

// Divided by w, xy is the screen UV.
float4 ComputeScreenPos(float4 positionCS) {
    return float4(0.5 * (positionCS.xy * float2(1.0, _ProjectionParams.x) + positionCS.w), positionCS.zw);
}

#endif

// From object space to clip space.
#ifndef UNITY_SHADER_UTILITIES_INCLUDED
#define UNITY_SHADER_UTILITIES_INCLUDED

#include "UnityShaderVariables.cginc"
#include "UnityInstancing.cginc"

float4 UnityObjectToClipPos(float3 position) {
    return mul(UNITY_MATRIX_VP, mul(UNITY_MATRIX_M, float4(position, 1.0)));
}
float4 UnityObjectToClipPos(float4 position) { return UnityObjectToClipPos(position.xyz); }

#endif

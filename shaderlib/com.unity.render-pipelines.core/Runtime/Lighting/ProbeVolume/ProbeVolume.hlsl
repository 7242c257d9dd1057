// Adaptive probe volumes. A scene here has none, and outside them Unity uses the ambient probe.
#ifndef __PROBEVOLUME_HLSL__
#define __PROBEVOLUME_HLSL__

#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/AmbientProbe.hlsl"

void EvaluateAdaptiveProbeVolume(float3 positionWS, float3 normalWS, float3 toCamera, float2 pixel, out float3 light) {
    light = ShaderyAmbient(normalWS);
}
void EvaluateAdaptiveProbeVolume(float3 positionWS, float3 normalWS, float3 toCamera, float2 pixel, uint layers,
                                 out float3 light) {
    light = ShaderyAmbient(normalWS);
}
void EvaluateAdaptiveProbeVolume(float3 positionWS, float3 normalWS, float3 toCamera, float2 pixel, uint layers,
                                 out float3 light, out float4 occlusion) {
    light = ShaderyAmbient(normalWS);
    occlusion = 1.0;
}
void EvaluateAdaptiveProbeVolume(float3 positionWS, float2 pixel, out float3 light) {
    light = ShaderyAmbientLowBands(real3(0, 0, 0));
}

#endif

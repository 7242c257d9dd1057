// Instanced mesh particles. Shadery draws no particle systems, so each function leaves the vertex as it is.
#ifndef UNITY_STANDARD_PARTICLE_INSTANCING_INCLUDED
#define UNITY_STANDARD_PARTICLE_INSTANCING_INCLUDED

void vertInstancingSetup() {}
void vertInstancingColor(inout half4 color) {}
void vertInstancingUVs(float2 uv, out float2 frame, out float3 nextFrameAndBlend) {
    frame = uv;
    nextFrameAndBlend = float3(uv, 0.0);
}
void vertInstancingUVs(float2 uv, out float2 frame) { frame = uv; }

#endif

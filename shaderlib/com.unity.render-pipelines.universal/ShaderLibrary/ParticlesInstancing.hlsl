// Mesh particles drawn as procedural instances.
#ifndef UNIVERSAL_PARTICLESINSTANCING_INCLUDED
#define UNIVERSAL_PARTICLESINSTANCING_INCLUDED

#include "Core.hlsl"

#ifdef UNITY_PROCEDURAL_INSTANCING_ENABLED
#define UNITY_PARTICLE_INSTANCING_ENABLED

struct DefaultParticleInstanceData {
    float3x4 transform;
    uint color;
    float animFrame;
};

#ifndef UNITY_PARTICLE_INSTANCE_DATA
#define UNITY_PARTICLE_INSTANCE_DATA DefaultParticleInstanceData
#endif

StructuredBuffer<UNITY_PARTICLE_INSTANCE_DATA> unity_ParticleInstanceData;
float4 unity_ParticleUVShiftData; // whether animated, columns, cell width, cell height
half unity_ParticleUseMeshColors;

void ParticleInstancingMatrices(out float4x4 toWorld, out float4x4 toObject) {
    float3x4 rows = unity_ParticleInstanceData[unity_InstanceID].transform;
    toWorld = float4x4(rows[0], rows[1], rows[2], float4(0, 0, 0, 1));
    toObject = Inverse(toWorld);
}

void ParticleInstancingSetup() { ParticleInstancingMatrices(unity_ObjectToWorld, unity_WorldToObject); }
#else
void ParticleInstancingSetup() {}
#endif

#endif

// A light as a structured buffer would hold it.
#ifndef SHADERTYPES_CS_HLSL
#define SHADERTYPES_CS_HLSL

struct LightData {
    float4 position;
    float4 color;
    float4 attenuation;
    float4 spotDirection;
    float4 occlusionProbeChannels;
    uint layerMask;
};

#endif

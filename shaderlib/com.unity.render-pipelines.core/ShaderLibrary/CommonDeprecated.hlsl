// Old forms of functions in Common.hlsl.
#ifndef UNITY_COMMON_DEPRECATED_INCLUDED
#define UNITY_COMMON_DEPRECATED_INCLUDED

#include "Common.hlsl"

void LODDitheringTransition(uint3 seed, float fade) {
    float threshold = GenerateHashedRandomFloat(seed);
    clip((fade < 0.0 ? 1.0 + fade : fade) - (fade >= 0.5 ? threshold : 1.0 - threshold));
}

#endif

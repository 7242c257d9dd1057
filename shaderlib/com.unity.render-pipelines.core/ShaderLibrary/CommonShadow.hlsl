// Normal offset for shadow lookups.
#ifndef UNITY_COMMON_SHADOW_INCLUDED
#define UNITY_COMMON_SHADOW_INCLUDED

#include "Common.hlsl"

real3 GetShadowPosOffset(real NdotL, real3 normalWS, real2 texel) {
    return normalWS * (2.0 * texel.x * saturate(1.0 - NdotL));
}

#endif

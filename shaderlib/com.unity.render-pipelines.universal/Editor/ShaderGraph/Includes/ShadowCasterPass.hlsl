// An exported graph's shadow pass. Varyings.hlsl applies the bias.
#ifndef SG_SHADOW_PASS_INCLUDED
#define SG_SHADOW_PASS_INCLUDED

#include "DepthOnlyPass.hlsl"

#endif

// Entity instancing. UnityInstancing.hlsl defines its macros.
#ifndef UNITY_DOTS_INSTANCING_INCLUDED
#define UNITY_DOTS_INSTANCING_INCLUDED

#include "UnityInstancing.hlsl"

#endif

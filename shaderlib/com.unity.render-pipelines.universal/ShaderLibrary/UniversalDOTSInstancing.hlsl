// Entity instancing. The per-object values stay in UnityPerDraw.
#ifndef UNIVERSAL_DOTS_INSTANCING_INCLUDED
#define UNIVERSAL_DOTS_INSTANCING_INCLUDED

#include "Input.hlsl"

#endif

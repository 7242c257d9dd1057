// The unlit model.
#ifndef UNLIT_INCLUDED
#define UNLIT_INCLUDED

#include "Core.hlsl"
#include "Debug/Debugging3D.hlsl"
#include "SurfaceData.hlsl"

half4 UniversalFragmentUnlit(InputData data, half3 color, half alpha) {
    return half4(SHADERY_URP == 12 ? ShaderyAlphaPremultiply(color, alpha) : color, alpha);
}
half4 UniversalFragmentUnlit(InputData data, SurfaceData surface) {
    return UniversalFragmentUnlit(data, surface.albedo + surface.emission, surface.alpha);
}

#endif

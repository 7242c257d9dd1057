// The names that Unity 6.1 gave to the deferred renderer's targets.
#ifndef UNIVERSAL_GBUFFEROUTPUT_INCLUDED
#define UNIVERSAL_GBUFFEROUTPUT_INCLUDED

#include "UnityGBuffer.hlsl"

#define GBufferFragOutput FragmentOutput
#define PackGBuffersBRDFData BRDFDataToGbuffer
#define PackGBufferNormal PackNormal
#define PackGBufferMaterialFlags PackMaterialFlags

GBufferFragOutput PackGBuffersSurfaceData(SurfaceData surface, InputData data, half3 indirect) {
    return SurfaceDataToGbuffer(surface, data, indirect, kLightingSimpleLit);
}

#endif

// The Forward+ light iterator. Shadery builds no clusters, so it walks the object's own lights.
#ifndef UNIVERSAL_CLUSTERING_INCLUDED
#define UNIVERSAL_CLUSTERING_INCLUDED

#include "Input.hlsl"

int ShaderyObjectLightCount() { return int(min(unity_LightData.y, _AdditionalLightsCount.x)); }
int ShaderyObjectLight(uint slot) { return int(unity_LightIndices[slot >> 2][slot & 3u]); }

#if USE_FORWARD_PLUS
struct ClusterIterator {
    uint next;
    uint count;
};

// List 0 is the lights, and list 1 the reflection probes, of which there are none.
ClusterIterator ClusterInit(float2 screenUV, float3 positionWS, int list) {
    ClusterIterator iterator = {0u, list == 0 ? uint(ShaderyObjectLightCount()) : 0u};
    return iterator;
}

bool ClusterNext(inout ClusterIterator iterator, out uint light) {
    light = uint(ShaderyObjectLight(iterator.next & 7u));
    return iterator.next++ < iterator.count;
}
#endif

#endif

// An exported graph's depth prepass.
#ifndef SG_DEPTH_ONLY_PASS_INCLUDED
#define SG_DEPTH_ONLY_PASS_INCLUDED

#include "Shadery/GraphStages.hlsl"

half4 frag(PackedVaryings interpolated) : SV_Target {
    half alpha;
    ShaderyRunPixelGraph(UnpackVaryings(interpolated), alpha);
    return interpolated.positionCS.z;
}

#endif

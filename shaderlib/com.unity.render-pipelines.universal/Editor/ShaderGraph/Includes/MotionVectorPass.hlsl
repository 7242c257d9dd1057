// An exported graph's motion vector pass. Nothing moves within Shadery's single frame.
#ifndef SG_MOTION_VECTORS_PASS_INCLUDED
#define SG_MOTION_VECTORS_PASS_INCLUDED

#include "Shadery/GraphStages.hlsl"

half4 frag(PackedVaryings interpolated) : SV_Target {
    half alpha;
    ShaderyRunPixelGraph(UnpackVaryings(interpolated), alpha);
    return 0.0;
}

#endif

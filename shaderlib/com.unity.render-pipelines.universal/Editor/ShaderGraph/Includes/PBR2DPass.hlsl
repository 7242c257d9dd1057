// An exported Lit graph in the 2D renderer: unlit.
#ifndef SHADERY_GRAPH_2D_PASS_INCLUDED
#define SHADERY_GRAPH_2D_PASS_INCLUDED

#include "Shadery/GraphStages.hlsl"

half4 frag(PackedVaryings interpolated) : SV_Target {
    half alpha;
    half3 color = ShaderyRunPixelGraph(UnpackVaryings(interpolated), alpha).BaseColor;
    return half4(color, alpha);
}

#endif

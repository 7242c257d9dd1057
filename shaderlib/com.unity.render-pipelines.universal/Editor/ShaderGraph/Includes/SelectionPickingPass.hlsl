// An exported graph's passes for the editor's selection. It declares the values that they write.
#ifndef SG_SELECTION_PICKING_PASS_INCLUDED
#define SG_SELECTION_PICKING_PASS_INCLUDED

#include "Shadery/GraphStages.hlsl"

half4 frag(PackedVaryings interpolated) : SV_Target {
    half alpha;
    ShaderyRunPixelGraph(UnpackVaryings(interpolated), alpha);
#ifdef SCENESELECTIONPASS
    return half4(_ObjectId, _PassValue, 1.0, 1.0);
#else
    return _SelectionID;
#endif
}

#endif

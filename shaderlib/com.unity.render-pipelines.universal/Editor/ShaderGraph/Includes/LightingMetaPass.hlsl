// An exported graph's light-baking pass.
#ifndef SG_LIT_META_INCLUDED
#define SG_LIT_META_INCLUDED

#include "Shadery/GraphStages.hlsl"

half4 frag(PackedVaryings interpolated) : SV_Target {
    half alpha;
    SurfaceDescription outputs = ShaderyRunPixelGraph(UnpackVaryings(interpolated), alpha);
    UnityMetaInput baked = (UnityMetaInput)0;
    baked.Albedo = outputs.BaseColor;
    baked.Emission = outputs.Emission;
    return UnityMetaFragment(baked);
}

#endif
